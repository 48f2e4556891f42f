// Node's ways of reading stdin as it arrives: `process.stdin` and `readline`.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { EventLoop } from "./loop";

/** Node reads a file in chunks of this size, and a program that expects only one fails there too. */
const chunkBytes = 64 << 10;

/** The values of one event, for `for await`. Those that come early wait in a queue. */
function iterate<Value>(emitter: EventEmitter, event: string, last: string, isOver: () => boolean) {
  const values: Value[] = [];
  let wake: (value?: unknown) => void = () => null;
  emitter.on(event, (value: Value) => wake(values.push(value)));
  emitter.on(last, () => wake());
  return (async function* () {
    while (values.length > 0 || !isOver()) {
      if (values.length === 0) await new Promise((resolve) => (wake = resolve));
      yield* values.splice(0);
    }
  })();
}

export class InputStream extends EventEmitter {
  readonly fd = 0;
  private isText = false;
  private isPaused = false;
  private isScheduled = false;
  private hasEnded = false;

  /** `take` removes up to that many bytes from the input. */
  constructor(
    private readonly loop: EventLoop,
    private readonly take: (bytes: number) => Buffer,
  ) {
    super();
    this.on("newListener", (event) => {
      if (event === "data" || event === "readable") this.resume();
    });
  }

  setEncoding(): this {
    this.isText = true;
    return this;
  }

  read(bytes = Infinity): Buffer | string | null {
    const chunk = this.take(bytes);
    if (chunk.length === 0) return null;
    return this.isText ? chunk.toString() : chunk;
  }

  resume(): this {
    this.isPaused = false;
    if (!this.isScheduled) this.loop.schedule(() => this.flow());
    this.isScheduled = true;
    return this;
  }

  pause(): this {
    this.isPaused = true;
    return this;
  }

  destroy(): this {
    return this.pause();
  }

  [Symbol.asyncIterator]() {
    return iterate(this, "data", "end", () => this.hasEnded);
  }

  private flow(): void {
    this.isScheduled = false;
    if (this.isPaused || this.hasEnded) return;
    this.emit("readable");
    const chunk = this.read(chunkBytes);
    if (chunk !== null) {
      this.resume().emit("data", chunk);
      return;
    }
    this.hasEnded = true;
    this.emit("end");
    this.emit("close");
  }
}

interface Output {
  write(text: string): unknown;
}

/** What `readline.createInterface` returns. */
export class Lines extends EventEmitter {
  private partial = "";
  private isClosed = false;
  private onAnswer: ((line: string) => void) | null = null;
  private promptText = "> ";

  constructor(
    private readonly input: InputStream,
    private readonly output?: Output,
  ) {
    super();
    input.on("data", (chunk: Buffer | string) => {
      const lines = (this.partial + chunk.toString()).split(/\r?\n/);
      this.partial = lines.pop() ?? "";
      // As in Node, `close` does not hold back the lines that have already been read.
      for (const line of lines) this.deliver(line);
    });
    input.on("end", () => {
      if (this.partial) this.deliver(this.partial);
      this.close();
    });
  }

  /** With no callback it returns a promise, as in `readline/promises`. */
  question(query: string, callback?: (line: string) => void): Promise<string> {
    this.output?.write(query);
    return new Promise((resolve) => (this.onAnswer = callback ?? resolve));
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.output?.write(this.promptText);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.pause().emit("close");
  }

  [Symbol.asyncIterator]() {
    return iterate(this, "line", "close", () => this.isClosed);
  }

  private deliver(line: string): void {
    const { onAnswer } = this;
    this.onAnswer = null;
    if (onAnswer) onAnswer(line);
    else this.emit("line", line);
  }
}
