// C and C++: Clang compiles them to WebAssembly, which runs under WASI.
import { workers } from "built:runner";
import { loadPack } from "../packs";
import type { Ending } from "../protocol";
import { spawn, type Thread } from "../sandbox";
import type { Build, Tell, Toolchain } from "../toolchain";
import type { Compilation, Compiled } from "./compiler";
import { doubtOf, obstacleInErrors, secondAttempt, withoutComments } from "./differences";
import { precompiledHeaders } from "./llvm";

/** It is kept between checks, since the browser makes it faster the longer it runs. */
let compiler: Thread | undefined;

async function loadCompiler(tell: Tell): Promise<Thread> {
  if (compiler && !compiler.hasEnded) return compiler;
  const pack = await loadPack("clang", (done, total) => tell("loading", done, total));
  const thread = spawn(workers.compiler);
  await thread.ask({ pack });
  return (compiler = thread);
}

/** The flags that use a precompiled header, if the source includes one before it defines anything. */
function precompiledFlags(code: string): string[] {
  const opening = /^(\s*#\s*(include|pragma|define\s+_CRT_).*)*/.exec(code)?.[0] ?? "";
  const header = precompiledHeaders.find((name) => opening.split(/[<">]/).includes(name));
  return header ? ["-include-pch", `/usr/${header}.pch`] : [];
}

/** Where the code section's contents start. Debug information counts its addresses from there. */
function codeOffset(wasm: Uint8Array): number {
  const codeSection = 10;
  for (let at = 8; at < wasm.length;) {
    const id = wasm[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = wasm[at++] ?? 0;
      size |= (byte & 127) << shift;
      more = byte > 127;
    }
    if (id === codeSection) return at;
    at += size;
  }
  return 0;
}

/** One line such as `main.cpp:12: vector[] index out of bounds`, from what `addr2line` says. */
function describeTrap(name: string, trap: string, calls: string): string {
  // Clang records why a check fails as the name of a function that is inlined at its trap.
  const reason = /^__clang_trap_msg\$.*\$(?:.*failed: )?(.*)/m.exec(calls)?.[1];
  const line = new RegExp(`${name}:([1-9]\\d*)`).exec(calls)?.[1];
  const cause = reason ?? (/unreachable/i.test(trap) ? "aborted" : trap);
  return `${name}${line ? `:${line}` : ""}: ${cause}\n`;
}

async function build(name: string, source: string, tell: Tell): Promise<Build> {
  const clang = await loadCompiler(tell);
  tell("building", 0, 0);
  const code = withoutComments(source);
  const isCpp = name.endsWith(".cpp");
  const compile = (standard: string, flags: string[]) =>
    clang.ask<Compiled>({ name, source, standard, flags } satisfies Compilation);

  const first = await (isCpp ? compile("gnu++17", precompiledFlags(code)) : compile("gnu17", []));
  const retry = !first.wasm && isCpp && secondAttempt(code, first.said);
  const { said, wasm } = retry ? await compile(retry.standard, retry.flags) : first;
  if (!wasm) return { program: null, diagnostics: first.said, doubt: obstacleInErrors(first.said) };

  const located = new Map<string, Promise<string>>();
  async function explain(ending: Ending): Promise<Ending> {
    const { stop } = ending;
    // With no handler, an exception ends the program on a judge too.
    const hasHandler = /\bcatch\b/.test(code);
    if (stop && "obstacle" in stop && stop.obstacle.kind === "throw" && !hasHandler) {
      const errors = `${ending.errors}${name}: an exception was not caught\n`;
      return { ...ending, errors, stop: { trap: "", offsets: [] } };
    }
    if (!stop || !("trap" in stop) || !wasm) return ending;
    // The C++ library aborts where it would throw.
    if (hasHandler && /-fno-exceptions mode/.test(ending.errors)) {
      return { ...ending, stop: { obstacle: { kind: "throw" } } };
    }
    const offsets = stop.offsets.map((offset) => offset - codeOffset(wasm));
    const calls = located.get(offsets.join()) ?? clang.ask<string>({ offsets });
    located.set(offsets.join(), calls);
    const description = describeTrap(name, stop.trap, await calls);
    // A call through a pointer of another type works on most processors.
    if (/signature.mismatch/.test(stop.trap + (await calls))) {
      return { ...ending, stop: { obstacle: { kind: "gcc", detail: description.trim() } } };
    }
    return { ...ending, errors: ending.errors + description };
  }

  async function start(): Promise<Thread> {
    const thread = spawn(workers.wasi);
    await thread.ask({ wasm });
    return thread;
  }
  const program = { start, isReusable: true, explain };
  return { program, diagnostics: said, doubt: doubtOf(code, said) };
}

function toolchain(name: string): Toolchain {
  return { scale: { time: 4, memory: 2 }, build: (source, tell) => build(name, source, tell) };
}

export const c = toolchain("main.c");
export const cpp = toolchain("main.cpp");
