// The worker's side of `Thread`.
import type { Pack } from "./protocol";

/** Answers each request in turn. An error that `answer` throws ends the worker. */
export function serve(answer: (request: never) => unknown): void {
  let previous = Promise.resolve();
  self.onmessage = ({ data }) => {
    previous = previous
      .then(async () => self.postMessage(await answer(data as never)))
      .catch(reportError);
  };
}

/** One file of a runtime, as if it had been fetched. */
export function unpacked(pack: Pack, name: string): Response {
  const stream = pack[name]?.stream().pipeThrough(new DecompressionStream("gzip"));
  if (!stream) throw new Error(`the runtime has no file ${name}`);
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(stream, { headers: { "Content-Type": type } });
}
