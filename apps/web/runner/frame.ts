// The script of the sandboxed frame. For each script that the page sends, it starts a worker, and
// passes messages between that worker and the port that came with it. `null` ends the worker.
import type { FromWorker } from "./protocol";

addEventListener("message", ({ source, data, ports: [port] }: MessageEvent<Blob>) => {
  if (source !== parent || !port) return;
  const url = URL.createObjectURL(data);
  const worker = new Worker(url);
  const send = (message: FromWorker) => port.postMessage(message);
  worker.onmessage = (event) => send({ reply: event.data });
  worker.onerror = (event) => {
    event.preventDefault();
    send({ error: event.message, line: event.lineno });
  };
  port.onmessage = (event) => {
    if (event.data !== null) return worker.postMessage(event.data);
    worker.terminate();
    URL.revokeObjectURL(url);
    port.close();
  };
});
