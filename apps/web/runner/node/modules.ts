// The parts of Node's library with which programs for a judge read and write.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { Job } from "../protocol";
import { type Channel, resultPath, Stopped, type Streams } from "../streams";
import { format } from "./format";
import { InputStream, Lines } from "./input";
import type { EventLoop } from "./loop";

type Path = string | number;
type Encoding = string | { encoding?: string } | undefined;
type Data = string | Uint8Array;

const channels: Record<Path, Channel | undefined> = {
  1: "stdout",
  "/dev/stdout": "stdout",
  2: "stderr",
  "/dev/stderr": "stderr",
  [resultPath]: "result",
};

/** On BOJ a program runs in the root folder, so `./dev/stdin` and `dev/stdin` work too. */
function isStdin(path: Path): boolean {
  return path === 0 || /^(\.{0,2}\/)*(dev\/stdin|dev\/fd\/0|proc\/self\/fd\/0)$/.test(String(path));
}

function noSuchFile(path: Path): Error {
  const error = new Error(`ENOENT: no such file or directory, open '${path}'`);
  return Object.assign(error, { code: "ENOENT" });
}

export function missing(name: string): Stopped {
  return new Stopped({ obstacle: { kind: "missing", detail: name } });
}

/** Calling a function that Node has and we lack is our gap, and not the program's fault. */
function partial<Module extends object>(name: string, module: Module, lacks: RegExp): Module {
  return new Proxy(module, {
    get(target, key) {
      if (key in target || typeof key !== "string" || !lacks.test(key)) {
        return Reflect.get(target, key);
      }
      throw missing(`${name}.${key}`);
    },
  });
}
/** `await` and `import` look for these on any module. */
const anyName = /^(?!then$|default$|__esModule$)/;

function outputStream(streams: Streams, channel: Channel, fd: number) {
  const write = (data: Data, ...rest: unknown[]) => {
    if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
      throw new TypeError('The "chunk" argument must be of type string or an instance of Buffer');
    }
    streams.write(channel, data);
    const callback = rest.at(-1);
    if (typeof callback === "function") queueMicrotask(callback as () => void);
    return true;
  };
  const end = (data: Data = "") => write(data);
  return Object.assign(new EventEmitter(), { fd, write, end, close: end });
}

function fileSystem(job: Job, streams: Streams, loop: EventLoop) {
  const input = Buffer.from(job.input);
  let position = 0;
  const take = (bytes: number) => {
    const chunk = input.subarray(position, position + bytes);
    position += chunk.length;
    return chunk;
  };
  const open = (path: Path) => {
    if (!isStdin(path) && !channels[path]) throw noSuchFile(path);
    return isStdin(path) ? 0 : path;
  };

  function readFileSync(path: Path, options?: Encoding): Data {
    open(path);
    // Opening the file by its name starts from its beginning.
    const bytes = path === 0 ? take(Infinity) : Buffer.from(input);
    return (typeof options === "object" ? options.encoding : options) ? bytes.toString() : bytes;
  }
  function writeSync(path: Path, data: Data, offset = 0, length = data.length - offset): number {
    const channel = channels[path];
    if (!channel) throw missing(`fs.writeFileSync("${path}")`);
    const written = typeof data === "string" ? data : data.subarray(offset, offset + length);
    streams.write(channel, written);
    return written.length;
  }
  const writeFileSync = (path: Path, data: Data) => void writeSync(path, data);
  const statSync = (path: Path) => ({ size: open(path) === 0 ? input.length : 0 });

  const promises = {
    readFile: (path: Path, options?: Encoding) =>
      Promise.resolve().then(() => readFileSync(path, options)),
  };
  const fs = {
    ...{ readFileSync, writeSync, writeFileSync, statSync },
    appendFileSync: writeFileSync,
    fstatSync: statSync,
    openSync: open,
    closeSync: () => undefined,
    existsSync: isStdin,
    promises: partial("fs.promises", promises, anyName),
    readSync(_: number, target: Uint8Array, offset = 0, length = target.length - offset) {
      const chunk = take(length);
      target.set(chunk, offset);
      return chunk.length;
    },
    readFile(path: Path, ...rest: [...Encoding[], (error: unknown, data?: Data) => void]) {
      const callback = rest.pop() as (error: unknown, data?: Data) => void;
      loop.schedule(() => {
        if (isStdin(path)) callback(null, readFileSync(path, rest[0] as Encoding));
        else callback(noSuchFile(path));
      });
    },
    createReadStream(path: Path | null, options?: { fd?: number }) {
      open(options?.fd ?? path ?? "");
      return new InputStream(loop, take);
    },
    createWriteStream(path: Path) {
      const channel = channels[path];
      if (!channel) throw missing(`fs.createWriteStream("${path}")`);
      return outputStream(streams, channel, 3);
    },
  };
  return partial("fs", fs, anyName);
}

function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const elapsed = performance.now() * 1e6 - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), Math.floor(elapsed % 1e9)];
}

function assert(value: unknown, message = "The expression evaluated to a falsy value"): void {
  if (!value) throw Object.assign(new Error(message), { name: "AssertionError" });
}

/** Node's modules by name, and the globals that it has and a worker lacks. */
export function nodeLibrary(job: Job, streams: Streams, loop: EventLoop, exit: () => void) {
  const fs = fileSystem(job, streams, loop);
  const process = Object.assign(new EventEmitter(), {
    stdin: fs.createReadStream(0),
    stdout: outputStream(streams, "stdout", 1),
    stderr: outputStream(streams, "stderr", 2),
    platform: "linux",
    argv: ["node", "main.js"],
    env: job.hasOutputPath ? { OUTPUT_PATH: resultPath } : {},
    exitCode: 0,
    cwd: () => "/",
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(Math.floor(performance.now() * 1e6)) }),
    nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]) =>
      queueMicrotask(() => callback(...values)),
    exit(code?: number) {
      process.exitCode = code ?? process.exitCode;
      exit();
    },
  });

  const printer =
    (channel: Channel) =>
    (...values: unknown[]) =>
      streams.write(channel, `${format(...values)}\n`);
  const [log, error] = [printer("stdout"), printer("stderr")];
  const console = { log, info: log, debug: log, error, warn: error, trace: error };

  type Options = { input: InputStream; output?: typeof process.stdout };
  const createInterface = (first: InputStream | Options, output?: Options["output"]) =>
    first instanceof InputStream ? new Lines(first, output) : new Lines(first.input, first.output);
  const readline = { createInterface, promises: { createInterface } };
  const join = (...names: string[]) => names.join("/");

  const globals = {
    Buffer,
    process: partial("process", process, /Usage$|^(uptime|openStdin|versions?|pid|binding)$/),
    console: partial("console", console, anyName),
  };
  const modules: Record<string, object | undefined> = {
    fs,
    "fs/promises": fs.promises,
    readline: partial("readline", readline, anyName),
    "readline/promises": readline,
    process: globals.process,
    console: globals.console,
    buffer: { Buffer },
    events: EventEmitter,
    os: partial("os", { EOL: "\n", platform: () => "linux" }, anyName),
    path: partial("path", { join, resolve: join }, anyName),
    util: partial("util", { format }, anyName),
    assert: partial("assert", Object.assign(assert, { ok: assert }), anyName),
  };
  return { globals, modules };
}
