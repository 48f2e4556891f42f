// The part of a move that crosses the frame. A ride may be 10^18 squares long, with neither end on show.
import { centreOf, type Frame, unit, wholeSide } from "./frame";
import { clamp, type Square } from "./squares";

/** A ride is drawn this many leaps each way from the frame's corner, since SVG has few digits. */
const drawnLeaps = BigInt(2 * wholeSide);

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

/** Exactly the same line, but for its far ends. */
function shortened({ origin }: Frame, from: Square, to: Square): [Square, Square] {
  const leaps = gcd(to.row - from.row, to.col - from.col);
  const [row, col] = [(to.row - from.row) / leaps, (to.col - from.col) / leaps];
  const nearest =
    ((origin.row - from.row) * row + (origin.col - from.col) * col) / (row * row + col * col);
  const after = (count: bigint): Square => {
    const made = clamp(count, [0n, leaps]);
    return { row: from.row + made * row, col: from.col + made * col };
  };
  return [after(nearest - drawnLeaps), after(nearest + drawnLeaps)];
}

/** The shares of the way from `a` to `b` at which it enters and leaves the range 0 to `size`. */
function crossing(a: number, b: number, size: number): [number, number] {
  const [low, high] = [-a / (b - a), (size - a) / (b - a)];
  return [Math.min(low, high), Math.max(low, high)];
}

/**
 * The ends of a line between two different squares, and the shares of the way at which it enters
 * and leaves the frame.
 * Null if no part of it is on show.
 */
export function lineThrough(frame: Frame, from: Square, to: Square) {
  const [first, last] = shortened(frame, from, to);
  const [a, b] = [centreOf(frame, first), centreOf(frame, last)];
  const across = crossing(a.x, b.x, frame.cols * unit);
  const down = crossing(a.y, b.y, frame.rows * unit);
  const [enters, leaves] = [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
  return enters < leaves ? { a, b, enters, leaves } : null;
}
