// Loads a runtime from the files beside the page. A page that was opened from disk cannot fetch, so
// each file is a script that hands its bytes over in base64. apps/web/runtimes.js writes them.
import { packPaths } from "built:runner";
import type { Pack } from "./protocol";

type PackName = keyof typeof packPaths;

/** A stretch of one file, and how many such parts the runtime has. */
interface Part {
  parts: number;
  file: string;
  base64: string;
}

/** The message is the path of the file. */
export class MissingRuntime extends Error {}

/** Loading several parts at once hides a host's delay. */
const partsAtOnce = 4;
const delivered = new WeakMap<object, Part>();
const loaded = new Map<string, Promise<{ parts: number; file: string; bytes: Blob }>>();

Object.assign(globalThis, {
  chessrouteRuntime: (part: Part) =>
    document.currentScript && delivered.set(document.currentScript, part),
});

function decoded(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof decoded };
  if (fromBase64) return fromBase64(base64);
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

async function fetchPart(path: string) {
  const script = Object.assign(document.createElement("script"), { src: path });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  const part = delivered.get(script);
  if (!part) {
    loaded.delete(path);
    throw new MissingRuntime(path);
  }
  return { parts: part.parts, file: part.file, bytes: new Blob([decoded(part.base64)]) };
}

/** A part is fetched once. One that failed is tried again the next time. */
function loadPart(name: PackName, number: number) {
  const path = `${packPaths[name]}-${number}.js`;
  const part = loaded.get(path) ?? fetchPart(path);
  loaded.set(path, part);
  return part;
}

/** Rejects with `MissingRuntime`, or with whatever `onPart` throws. */
export async function loadPack(
  name: PackName,
  onPart: (done: number, total: number) => void,
): Promise<Pack> {
  onPart(0, 0);
  const { parts } = await loadPart(name, 1);
  const pack: Pack = {};
  for (let number = 1; number <= parts; number++) {
    // If a part fails, its own turn reports that.
    for (let ahead = number; ahead < number + partsAtOnce && ahead <= parts; ahead++) {
      loadPart(name, ahead).catch(() => null);
    }
    const { file, bytes } = await loadPart(name, number);
    pack[file] = new Blob([pack[file] ?? "", bytes]);
    onPart(number, parts);
  }
  return pack;
}
