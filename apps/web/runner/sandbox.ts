// Workers that reach neither the network nor what the page stores. It takes two things: the frame's
// policy stops every request, and its `sandbox` gives it an origin of its own, with no storage.
import { frame } from "built:runner";
import type { FromWorker } from "./protocol";

const policy = `default-src 'none'; script-src 'sha256-${frame.hash}' 'wasm-unsafe-eval'; worker-src blob:`;
const frameDocument = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frame.script}\x3c/script>`;

/** An error that a worker did not catch, such as a syntax error in its script. */
export class WorkerError extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** A worker in the sandbox. It answers each request with one message, in order. */
export class Thread {
  hasEnded = false;
  private failure: Error | null = null;
  private readonly waiting: { resolve(reply: unknown): void; reject(error: Error): void }[] = [];

  constructor(private readonly port: MessagePort) {
    port.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("reply" in data) this.waiting.shift()?.resolve(data.reply);
      else this.end(new WorkerError(data.error, data.line));
    };
  }

  /** Rejects if the worker fails, or is ended first. */
  ask<Reply>(request: object): Promise<Reply> {
    if (this.failure) return Promise.reject(this.failure);
    this.port.postMessage(request);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  end(reason = new Error("the worker was ended")): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.failure = reason;
    this.port.postMessage(null);
    for (const request of this.waiting.splice(0)) request.reject(reason);
  }
}

let current: { element: HTMLIFrameElement; loaded: Promise<unknown>; threads: Thread[] } | null =
  null;

function openFrame() {
  const element = document.createElement("iframe");
  element.sandbox.add("allow-scripts");
  element.hidden = true;
  element.srcdoc = frameDocument;
  const loaded = new Promise((resolve) => (element.onload = resolve));
  // The body is Preact's.
  document.head.append(element);
  return { element, loaded, threads: [] };
}

/** Starts a worker whose script is these parts, joined. */
export function spawn(...parts: BlobPart[]): Thread {
  const sandbox = (current ??= openFrame());
  const { port1, port2 } = new MessageChannel();
  const script = new Blob(parts, { type: "text/javascript" });
  void sandbox.loaded.then(() => sandbox.element.contentWindow?.postMessage(script, "*", [port2]));
  const thread = new Thread(port1);
  sandbox.threads = [...sandbox.threads.filter(({ hasEnded }) => !hasEnded), thread];
  return thread;
}

/** Ends every worker. The next `spawn` opens a new frame. */
export function closeSandbox(reason?: Error): void {
  for (const thread of current?.threads ?? []) thread.end(reason);
  current?.element.remove();
  current = null;
}
