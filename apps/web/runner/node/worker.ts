// The worker that runs JavaScript as Node.js would, once. The program comes before this script, as
// the body of a function: so it needs no `eval`, and its lines keep their numbers.
import type { Ending, Job, Stop } from "../protocol";
import { isStackOverflow, Stopped, Streams } from "../streams";
import { EventLoop } from "./loop";
import { watchArrays } from "./memory";
import { missing, nodeLibrary } from "./modules";

declare function chessrouteProgram(...commonJs: unknown[]): unknown;

const reply = self.postMessage.bind(self);
/** A program may use these as variables that it never declares. In a worker they are taken. */
const takenNames = ["name", "location", "origin", "navigator", "fonts", "caches"];

function stopOf(error: unknown): Stop | null {
  if (error instanceof Stopped) return error.stop;
  if (isStackOverflow(error)) return { obstacle: { kind: "recursion" } };
  if (error instanceof EvalError) return missing("eval").stop;
  return /allocation failed|out of memory/i.test(String(error)) ? { limit: "memory" } : null;
}

/** The error with its calls. toolchain.ts drops those that are not the program's. */
function traceOf(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const trace = stack.startsWith(String(error)) ? stack : `${String(error)}\n${stack}`;
  return `${trace.replaceAll(scriptUrl, "main.js").trimEnd()}\n`;
}
const scriptUrl = self.location.href;

function run(job: Job): void {
  let hasEnded = false;
  const end = (exitCode: number, stop: Stop | null) => {
    if (!hasEnded) reply(streams.ending(exitCode & 255, stop) satisfies Ending);
    hasEnded = true;
  };
  /** The page ends this worker. The throw only keeps the program from going on till then. */
  const halt = (exitCode: number, stop: Stop | null): never => {
    end(exitCode, stop);
    throw new Stopped(stop ?? { limit: "time" });
  };
  const fail = (error: unknown) => {
    const stop = stopOf(error);
    if (!stop) streams.write("stderr", traceOf(error));
    end(1, stop);
  };
  const exit = () => {
    const { process } = globals;
    const listeners = process.listeners("exit") as ((code: number) => void)[];
    process.removeAllListeners("exit");
    for (const listener of listeners) listener(process.exitCode);
    halt(process.exitCode, null);
  };

  const streams = new Streams(job);
  const loop = new EventLoop(exit);
  const { globals, modules } = nodeLibrary(job, streams, loop, exit);
  const module = { exports: {} };
  function require(name: string): object {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    return halt(
      1,
      name.endsWith("worker_threads") ? { obstacle: { kind: "threads" } } : missing(name).stop,
    );
  }
  require.main = module;

  const undeclared = Object.fromEntries(takenNames.map((name) => [name, undefined]));
  const added = { ...undeclared, ...globals, ...loop.timers(), global: globalThis };
  for (const [name, value] of Object.entries(added)) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  watchArrays(job.memoryBytes, () => halt(1, { limit: "memory" }));
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error ?? event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });
  loop.schedule(() => {
    try {
      const result = chessrouteProgram.call(
        module.exports,
        module.exports,
        require,
        module,
        "main.js",
        ".",
      );
      if (result instanceof Promise) result.catch(fail);
    } catch (error) {
      fail(error);
    }
  });
}

// The first message only asks whether the script has loaded.
self.onmessage = () => {
  self.onmessage = ({ data }: MessageEvent<Job>) => run(data);
  reply(null);
};
