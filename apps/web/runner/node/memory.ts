// A browser does not tell how large a worker's heap is, and kills the process when it is full.
// Nearly every program that fills it does so by pushing onto one array, such as a queue with no
// visited check. So `push` weighs an array now and then, and never overestimates by much.

const samples = 256;
const slotBytes = 8;
/** What Node spends on an object before its fields. */
const headerBytes = 24;

function shallowBytes(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (Array.isArray(value)) return 2 * headerBytes + slotBytes * value.length;
  return headerBytes + slotBytes * Object.keys(value).length;
}

/** An element that is in the array many times is counted once. */
function weigh(array: unknown[]): number {
  const step = Math.ceil(array.length / samples);
  const sampled = new Set<unknown>();
  for (let index = 0; index < array.length; index += step) sampled.add(array[index]);
  const isShared = sampled.size < Math.ceil(array.length / step);
  let bytes = 0;
  for (const element of sampled) bytes += shallowBytes(element);
  return slotBytes * array.length + bytes * (isShared ? 1 : step);
}

/** Calls `onFull` when one array alone holds more than this many bytes. */
export function watchArrays(limitBytes: number, onFull: () => void): void {
  const { push } = Array.prototype;
  function watchedPush(this: unknown[]): number {
    // eslint-disable-next-line prefer-rest-params -- The optimiser inlines this form.
    const length = push.apply(this, arguments as never);
    const isPowerOfTwo = (length & (length - 1)) === 0;
    if (length >= 64 && isPowerOfTwo && isDue(length) && weigh(this) > limitBytes) onFull();
    return length;
  }
  // A short queue passes the same length again and again, so those are weighed ever more rarely.
  const passes = new Float64Array(33);
  function isDue(length: number): boolean {
    const size = Math.clz32(length);
    const count = (passes[size] = (passes[size] ?? 0) + 1);
    return count <= 1024 || count % 1024 === 0;
  }
  Object.defineProperty(Array.prototype, "push", { value: watchedPush });
}
