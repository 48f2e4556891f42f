// Deflated bytes as text: the zlib format, whose checksum shows damage, in URL-safe base64.

/** A few bytes can inflate to gigabytes, and a link may come from anyone. */
export const maxInflated = 32 << 20;
const argumentsAtOnce = 8192;

export async function deflate(data: Blob): Promise<string> {
  const stream = data.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let binary = "";
  for (let first = 0; first < bytes.length; first += argumentsAtOnce)
    binary += String.fromCharCode(...bytes.subarray(first, first + argumentsAtOnce));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if the text is damaged or cut short. */
export async function inflate(base64: string): Promise<ArrayBuffer> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > maxInflated) throw new RangeError("too much data");
    chunks.push(read.value);
  }
  return new Blob(chunks).arrayBuffer();
}
