// The Explore tab's state as a query for the engine.
import { fits } from "../board/frame";
import { at, extentOf, keyOf, splitSquares } from "../board/squares";
import { type Catalogue, type PastedBoard, querySubject, type Subject } from "../engine/protocol";
import { costsOf, gridOf, isWallIn, namingOf, splitPieces, typedFor } from "./lists";
import { sizeOf } from "./resize";
import type { ExploreState } from "./state";

/** A query lists the cost of every square, so costs are painted only up to this side. */
export const paintedSide = 512;

export const orders = ["given", "any", "nearest"] as const;

export function orderOf({ anyOrder, nearest }: ExploreState): (typeof orders)[number] {
  return nearest ? "nearest" : anyOrder ? "any" : "given";
}

/** Whether the route ends on a check or a last capture, so that the targets do not count. */
export function hasGoal(state: ExploreState, pasted: PastedBoard | undefined): boolean {
  return !!pasted?.men && state.goal !== "visit";
}

/** Why the painted costs cannot go into a query: a word's key, and what fills its blank. */
export function costFault(state: ExploreState) {
  const extent = extentOf(state);
  const { costs, badWord } = costsOf(extent, state.costs);
  if (badWord !== undefined) return ["badCost", badWord] as const;
  return costs.size > 0 && !fits(extent, paintedSide)
    ? (["costsTooLarge", paintedSide] as const)
    : null;
}

/** Every square's cost, with null for a wall of the pasted map. Null if no cost is set. */
function costMatrix(state: ExploreState, pasted: PastedBoard | undefined) {
  const { costs } = costsOf(extentOf(state), state.costs);
  if (costs.size === 0 && !pasted?.costs) return null;
  const grid = gridOf(state, pasted);
  return Array.from({ length: Number(state.rows) }, (_, row) =>
    Array.from({ length: Number(state.cols) }, (_, col) => {
      const square = at(row, col);
      if (isWallIn(grid, square)) return null;
      return costs.get(keyOf(square)) ?? pasted?.costs?.[row]?.[col] ?? 1;
    }),
  );
}

function boardOf(state: ExploreState, pasted: PastedBoard | undefined) {
  const costs = costMatrix(state, pasted);
  const grid = gridOf(state, pasted);
  return {
    ...(pasted?.men && { fen: state.pasted, safe: state.safe }),
    ...(costs ? { costs } : grid ? { grid } : !pasted && { rows: state.rows, cols: state.cols }),
    ...(state.solidCorners && { solid_corners: true }),
    walls: splitSquares(state.walls),
    avoid: splitSquares(state.avoid),
  };
}

/** The question, with any `more` fields of `batch`. Null while there is no start, or no board. */
export function subjectOf(
  typed: ExploreState,
  pasted: PastedBoard | undefined,
  catalogue: Catalogue,
  more: object = {},
): Subject | null {
  // A link need not give the size of its pasted board.
  const state = { ...typed, ...(pasted && sizeOf(pasted)) };
  const visit = splitSquares(state.visit);
  if (visit.length === 0 || (state.pasted.trim() && !pasted) || costFault(state)) return null;
  const pieces = splitPieces(catalogue, state.pieces);
  const perPiece = (field: "prices" | "budgets") => {
    const given = pieces
      .map((piece) => [piece, typedFor(state[field], piece).trim()] as const)
      .filter(([, amount]) => amount);
    return given.length > 0 && { [field]: Object.fromEntries(given) };
  };
  const query = {
    board: boardOf(state, pasted),
    ...(pieces.length > 0 && { pieces }),
    ...(pieces.length > 1 && state.mix && { mix: true }),
    ...perPiece("prices"),
    ...perPiece("budgets"),
    ...(pasted?.men && state.captures && { captures: true }),
    ...(hasGoal(state, pasted)
      ? { visit: visit.slice(0, 1), goal: state.goal }
      : { visit, order: visit.length > 1 ? orderOf(state) : "given" }),
    ...more,
  };
  return querySubject(query, namingOf(state).notation);
}
