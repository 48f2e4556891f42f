// The Explore tab's state as a board and a query, and what each edit does to it.
import { allowsAlgebraic, contains, type Extent, extentOf, keyOf } from "../board/squares";
import { type Naming, nearestOn, parseSquare, same, splitSquares } from "../board/squares";
import { type Square, squareName } from "../board/squares";
import type { PastedBoard, Subject } from "../engine/protocol";
import type { ExploreState } from "./state";

type Change = Partial<ExploreState>;

export const tools = [
  "toolStart",
  "toolTarget",
  "toolStop",
  "toolWall",
  "toolAvoid",
  "toolMoves",
] as const;
export type Tool = (typeof tools)[number];

export function namingOf(state: Pick<ExploreState, "rows" | "cols" | "algebraic">): Naming {
  const extent = extentOf(state);
  return {
    extent,
    notation: state.algebraic && allowsAlgebraic(extent) ? "algebraic" : "from_zero",
  };
}

export function splitPieces(text: string): string[] {
  return text.normalize("NFKC").match(/[^\s,;\p{Cf}]+/gu) ?? [];
}

/** The squares of a list that can be drawn. */
export function squaresOf(extent: Extent, list: string): Square[] {
  return splitSquares(list).flatMap((word) => {
    const square = parseSquare(extent, word);
    return square && contains(extent, square) ? [square] : [];
  });
}

export function keysOf(extent: Extent, list: string): Set<string> {
  return new Set(squaresOf(extent, list).map(keyOf));
}

/** The query for the engine, or null while there is no start. */
export function subjectOf(state: ExploreState, pasted: PastedBoard | undefined, more: object = {}) {
  const visit = splitSquares(state.visit);
  if (visit.length === 0 || (state.pasted.trim() && !pasted)) return null;
  const shape = pasted?.men
    ? { fen: state.pasted, safe: state.safe }
    : pasted?.grid
      ? { grid: pasted.grid }
      : { rows: state.rows, cols: state.cols };
  const pieces = splitPieces(state.pieces);
  const query = {
    board: { ...shape, walls: splitSquares(state.walls), avoid: splitSquares(state.avoid) },
    ...(pieces.length > 0 && { pieces }),
    visit,
    order: state.anyOrder ? "any" : "given",
    ...more,
  };
  return { query, notation: namingOf(state).notation } satisfies Subject;
}

/**
 * The same squares on a board of another size, or in another notation. A stop that no longer fits
 * moves to the nearest square, and a wall is dropped. A word that names no square stays as typed.
 */
export function reshaped(state: ExploreState, change: Change): Change {
  const [before, after] = [namingOf(state), namingOf({ ...state, ...change })];
  const keepsNames = before.notation === "algebraic" && after.notation === "algebraic";
  const carry = (list: string, isStop: boolean) =>
    splitSquares(list)
      .flatMap((word) => {
        const square = parseSquare((keepsNames ? after : before).extent, word);
        if (!square) return [word];
        if (!isStop && !contains(after.extent, square)) return [];
        return [squareName(after, nearestOn(after.extent, square))];
      })
      .join(" ");
  return {
    ...change,
    visit: carry(state.visit, true),
    walls: carry(state.walls, false),
    avoid: carry(state.avoid, false),
    view: null,
  };
}

export function isMapWall(pasted: PastedBoard | undefined, { row, col }: Square): boolean {
  return pasted?.grid?.[Number(row)]?.[Number(col)] === "#";
}

export function sizeOf({ rows, cols }: PastedBoard) {
  return { rows: String(rows), cols: String(cols) };
}

/** Takes up a board that was just pasted. A new position starts afresh, with its own pieces. */
export function adopted(state: ExploreState, board: PastedBoard, isNewPosition: boolean): Change {
  const size = sizeOf(board);
  if (isNewPosition) return { ...size, view: null, pieces: "", visit: "", walls: "", avoid: "" };
  const change = reshaped(state, size);
  const naming = namingOf({ ...state, ...size });
  const open = squaresOf(naming.extent, change.visit ?? "").filter(
    (stop) => !isMapWall(board, stop),
  );
  return { ...change, visit: open.map((stop) => squareName(naming, stop)).join(" ") };
}

/** Whether the tool's mark is on the square, so that a click would take it off. */
export function isMarked(
  state: ExploreState,
  pasted: PastedBoard | undefined,
  tool: Tool,
  square: Square,
) {
  const list = tool === "toolWall" ? state.walls : state.avoid;
  return (
    keysOf(extentOf(state), list).has(keyOf(square)) ||
    (tool === "toolWall" && isMapWall(pasted, square))
  );
}

interface Stroke {
  tool: Tool;
  square: Square;
  /** For walls and avoided squares: whether this stroke takes them off. */
  erase: boolean;
}

export function applied(
  state: ExploreState,
  pasted: PastedBoard | undefined,
  stroke: Stroke,
): Change {
  const { tool, square, erase } = stroke;
  const naming = namingOf(state);
  const name = squareName(naming, square);
  const isHere = (word: string) => same(parseSquare(naming.extent, word), square);
  const others = (list: string) => splitSquares(list).filter((word) => !isHere(word));
  const [start, ...stops] = splitSquares(state.visit);
  // A square is one thing at a time, so each tool first clears it.
  const cleared: Change = {
    walls: others(state.walls).join(" "),
    avoid: others(state.avoid).join(" "),
    ...(pasted?.grid && isMapWall(pasted, square) && { pasted: opened(pasted.grid, square) }),
  };
  const visiting = (...words: string[]): Change => ({ ...cleared, visit: words.join(" ") });

  if (tool === "toolMoves") return {};
  if (tool === "toolWall" || tool === "toolAvoid") {
    if (erase) return isMarked(state, pasted, tool, square) ? cleared : {};
    if (splitSquares(state.visit).some(isHere)) return {};
    const field = tool === "toolWall" ? "walls" : "avoid";
    return { ...cleared, [field]: [...others(state[field]), name].join(" ") };
  }
  if (tool === "toolStart" || start === undefined) return visiting(name, ...stops);
  if (stops.some(isHere)) return visiting(start, ...stops.filter((word) => !isHere(word)));
  return visiting(start, ...(tool === "toolTarget" ? stops.slice(0, -1) : stops), name);
}

function opened(grid: string[], square: Square): string {
  const col = Number(square.col);
  return grid
    .map((line, row) =>
      row === Number(square.row) ? `${line.slice(0, col)}.${line.slice(col + 1)}` : line,
    )
    .join("\n");
}
