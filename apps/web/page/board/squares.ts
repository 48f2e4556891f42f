// Squares and sides as the page's fields spell them. The engine has the last word on each; this is
// what it takes to draw them, and to turn a click back into text.
import type { Notation, WireSquare } from "../engine/protocol";

export interface Square {
  row: bigint;
  col: bigint;
}

export type Side = bigint | "inf";

export interface Extent {
  rows: Side;
  cols: Side;
}

export const maxSide = 10n ** 18n;

export const fromWire = ([row, col]: WireSquare): Square => at(row, col);
export const toWire = ({ row, col }: Square): WireSquare => [String(row), String(col)];
export const keyOf = ({ row, col }: Square): string => `${row},${col}`;

export function at(row: bigint | number | string, col: bigint | number | string): Square {
  return { row: BigInt(row), col: BigInt(col) };
}

export function shifted({ row, col }: Square, rows: number, cols: number): Square {
  return { row: row + BigInt(rows), col: col + BigInt(cols) };
}

export function same(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return !!a && !!b && a.row === b.row && a.col === b.col;
}

/** The squares along the straight line from one square to another, without the first. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const [rows, cols] = [Number(to.row - from.row), Number(to.col - from.col)];
  const length = Math.max(Math.abs(rows), Math.abs(cols));
  const part = (whole: number, index: number) => Math.round((whole * (index + 1)) / length);
  return Array.from({ length }, (_, index) => shifted(from, part(rows, index), part(cols, index)));
}

/** `inf`, or a whole number from 1 to 10^18, which may be written as `10^18` or `1e18`. */
export function parseSide(typed: string): Side | null {
  const text = typed.normalize("NFKC").replace(/[\s,_]/g, "");
  if (/^(inf|∞)$/i.test(text)) return "inf";
  const power = /^(?:10\^|1e)(\d\d?)$/i.exec(text)?.[1];
  const side = power ? 10n ** BigInt(power) : /^\d+$/.test(text) ? BigInt(text) : 0n;
  return side >= 1n && side <= maxSide ? side : null;
}

/** Requires sides in the form that `parseSide` returns. */
export function extentOf({ rows, cols }: { rows: string; cols: string }): Extent {
  return { rows: rows === "inf" ? rows : BigInt(rows), cols: cols === "inf" ? cols : BigInt(cols) };
}

/** The first and the last coordinate that a query may name along a side. */
export function bounds(side: Side): [bigint, bigint] {
  return side === "inf" ? [-maxSide, maxSide] : [0n, side - 1n];
}

export function clamp(value: bigint, [low, high]: [bigint, bigint]): bigint {
  return value < low ? low : value > high ? high : value;
}

export function nearestOn(extent: Extent, { row, col }: Square): Square {
  return { row: clamp(row, bounds(extent.rows)), col: clamp(col, bounds(extent.cols)) };
}

export function contains(extent: Extent, square: Square): boolean {
  return same(nearestOn(extent, square), square);
}

export function allowsAlgebraic({ rows, cols }: Extent): boolean {
  return rows !== "inf" && cols !== "inf" && cols <= 26n;
}

/** A board, and the way that its squares are named. */
export interface Naming {
  extent: Extent;
  notation: Notation;
}

export function rowName({ extent, notation }: Naming, row: bigint): string {
  if (notation === "algebraic" && extent.rows !== "inf") return String(extent.rows - row);
  return String(notation === "from_one" ? row + 1n : row);
}

export function colName({ notation }: Naming, col: bigint): string {
  if (notation === "algebraic") return (Number(col) + 10).toString(36);
  return String(notation === "from_one" ? col + 1n : col);
}

export function squareName(naming: Naming, { row, col }: Square): string {
  const names = [rowName(naming, row), colName(naming, col)];
  return naming.notation === "algebraic" ? names.reverse().join("") : names.join(",");
}

/** `−2,+1`. */
export function offsetName(rows: number, cols: number): string {
  return `${signed(rows)},${signed(cols)}`;
}

export function signed(n: number): string {
  return n > 0 ? `+${n}` : n < 0 ? `−${-n}` : "0";
}

/**
 * The words of a list of squares, such as `a1, h8` or `(0, 0) → (7, 7)`. More than two numbers with
 * only commas between them, as in `1,000,000,2`, stay one word, which names no square.
 */
export function splitSquares(text: string): string[] {
  const bare = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[()[\]→]|->/g, " ")
    .replaceAll("−", "-");
  const words =
    bare.match(/[-+]?\d+\s*,\s*[-+]?\d+(?:,[-+]?\d+)*(?:=\w*)?(?![^\s,;])|[^\s,;]+/g) ?? [];
  return words.map((word) => word.replace(/\s/g, ""));
}

/** The square that a word names, which may be off the board. */
export function parseSquare(extent: Extent, word: string): Square | null {
  const [, row, col] = /^([-+]?\d+),([-+]?\d+)$/.exec(word) ?? [];
  if (row && col) return at(row, col);
  const [, file, rank] = /^([a-z])(\d+)$/i.exec(word) ?? [];
  if (!file || !rank || extent.rows === "inf" || !allowsAlgebraic(extent)) return null;
  return at(extent.rows - BigInt(rank), parseInt(file, 36) - 10);
}
