// Reads the Explore tab's text fields, as far as it takes to draw them and to edit them by clicks.
import { allowsAlgebraic, contains, type Extent, extentOf, keyOf } from "../board/squares";
import { type Naming, parseSquare, splitSquares, type Square } from "../board/squares";
import type { Catalogue, PastedBoard } from "../engine/protocol";
import type { ExploreState } from "./state";

export const maxCost = 255;

export function namingOf(state: Pick<ExploreState, "rows" | "cols" | "algebraic">): Naming {
  const extent = extentOf(state);
  return {
    extent,
    notation: state.algebraic && allowsAlgebraic(extent) ? "algebraic" : "from_zero",
  };
}

/** A word of a list, such as `c3` or `c3=5`. */
export interface Entry {
  word: string;
  /** Null if the word names no square. It may be off the board. */
  square: Square | null;
  /** From the `=` on, or "". */
  suffix: string;
}

export function entriesOf(extent: Extent, list: string): Entry[] {
  return splitSquares(list.replace(/\s*=\s*/g, "=")).map((word) => {
    const [, name = "", suffix = ""] = /^([^=]*)(.*)$/.exec(word) ?? [];
    return { word, square: parseSquare(extent, name), suffix };
  });
}

/** The squares of a list that can be drawn. */
export function squaresOf(extent: Extent, list: string): Square[] {
  return entriesOf(extent, list).flatMap(({ square }) =>
    square && contains(extent, square) ? [square] : [],
  );
}

export function keysOf(extent: Extent, list: string): Set<string> {
  return new Set(squaresOf(extent, list).map(keyOf));
}

/** The costs of a list by their squares' keys, and the first word that gives no cost. */
export function costsOf(extent: Extent, list: string) {
  const costs = new Map<string, number>();
  let badWord: string | undefined;
  for (const { word, square, suffix } of entriesOf(extent, list)) {
    const cost = /^=\d+$/.test(suffix) ? Number(suffix.slice(1)) : Infinity;
    if (square && contains(extent, square) && cost <= maxCost) costs.set(keyOf(square), cost);
    else badWord ??= word;
  }
  return { costs, badWord };
}

/** The pasted map's rows in `.` and `#`, without the walls that the user took away. */
export function gridOf(state: ExploreState, pasted: PastedBoard | undefined): string[] | null {
  if (!pasted?.grid || !state.opened) return pasted?.grid ?? null;
  const grid = [...pasted.grid];
  for (const square of squaresOf(extentOf(state), state.opened)) {
    const [row, col] = [Number(square.row), Number(square.col)];
    const line = grid[row];
    if (line?.[col]) grid[row] = `${line.slice(0, col)}.${line.slice(col + 1)}`;
  }
  return grid;
}

export function isWallIn(grid: string[] | null | undefined, { row, col }: Square): boolean {
  return grid?.[Number(row)]?.[Number(col)] === "#";
}

/**
 * The pieces in a text such as `knight, xiangqi horse (3,1)`. Spaces and commas part them, but for
 * those inside a leap or a name. A name in the page's own words becomes the engine's.
 */
export function splitPieces({ pieces }: Catalogue, text: string): string[] {
  const words =
    text
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/(?<![\d:])(\d+)\s*[,:]\s*(\d+)(?![\d:])/g, "$1:$2")
      .replace(/\([^()]*\)/g, (leap) => leap.replace(/\s/g, ""))
      .match(/[^\s,;]+/g) ?? [];
  const named = (typed: string) =>
    pieces.find(({ name, label }) => [name.replace("-", " "), label.ko].includes(typed))?.name;
  const found: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const pair = named(`${word} ${words[0] ?? ""}`.toLowerCase());
    if (pair) words.shift();
    found.push(pair ?? named(word) ?? word);
  }
  return found;
}

/** What was typed as a piece's price or budget, or "". */
export function typedFor(byPiece: Record<string, string>, piece: string): string {
  return (Object.hasOwn(byPiece, piece) && byPiece[piece]) || "";
}
