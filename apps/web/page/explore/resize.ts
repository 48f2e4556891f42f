// The same squares on a board of another size, in another notation, or on a map just pasted.
// Nothing is lost: what does not fit waits in `offBoard` for a board that it fits.
import { at, contains, keyOf, type Naming, nearestOn, same } from "../board/squares";
import { type Square, squareName } from "../board/squares";
import type { PastedBoard } from "../engine/protocol";
import { entriesOf, type Entry, isWallIn, namingOf } from "./lists";
import { type Change, type ExploreState, nothingOffBoard } from "./state";

type Shape = Partial<Pick<ExploreState, "rows" | "cols" | "algebraic">>;

export function sizeOf({ rows, cols }: PastedBoard) {
  return { rows: String(rows), cols: String(cols) };
}

/** The row of rank 1, where squares are named as in chess. */
function firstRankOf({ extent, notation }: Naming): bigint | null {
  return notation === "algebraic" && extent.rows !== "inf" ? extent.rows - 1n : null;
}

/** The start and the targets, each where it belongs unless the user has moved its stand-in. */
function trueStops({ visit, offBoard }: ExploreState, { extent }: Naming): Entry[] {
  const [homes, standIns] = [offBoard.visit, offBoard.standIns].map((list) =>
    entriesOf(extent, list),
  );
  return entriesOf(extent, visit).map((entry, index) =>
    same(entry.square, standIns?.[index]?.square) ? (homes?.[index] ?? entry) : entry,
  );
}

/** The open square of a map nearest to `home` that is not `taken`, or else `home`. */
function nearestOpen(grid: string[], home: Square, taken: Square[]): Square {
  const [homeRow, homeCol] = [Number(home.row), Number(home.col)];
  let [best, least] = [home, Infinity];
  for (const [row, line] of grid.entries()) {
    for (let col = line.indexOf("."); col >= 0; col = line.indexOf(".", col + 1)) {
      const distance = (row - homeRow) ** 2 + (col - homeCol) ** 2;
      if (distance < least && !taken.some((other) => same(other, at(row, col))))
        [best, least] = [at(row, col), distance];
    }
  }
  return best;
}

/**
 * A square keeps its name: `c3` counts from the bottom, and `2,3` from the top. A stop that does not
 * fit stands on the nearest open square meanwhile. A word that names no square stays as typed.
 */
export function reshaped(state: ExploreState, shape: Shape, grid?: string[] | null): Change {
  const { offBoard } = state;
  const before = namingOf(state);
  const stops = trueStops(state, before);
  // Someone who types `2,3` on a chess board thinks in rows and columns.
  const isTypedInRows = before.notation === "algebraic" && /^[^a-z]*\d[^a-z]*$/i.test(state.visit);
  const algebraic = shape.algebraic ?? (state.algebraic && !isTypedInRows);
  const after = namingOf({ ...state, ...shape, algebraic });

  const remembered = offBoard.firstRank === null ? null : BigInt(offBoard.firstRank);
  const oldRank = state.algebraic && algebraic ? (firstRankOf(before) ?? remembered) : null;
  const newRank = firstRankOf(after);
  const fitting = (rows: bigint) =>
    stops.filter(({ square }) => square && contains(after.extent, down(square, rows))).length;
  const byRank = oldRank === null || newRank === null ? 0n : newRank - oldRank;
  // Squares picked on a board with no ranks may fit better by their rows than by their old ranks.
  const shift = before.notation !== "algebraic" && fitting(0n) > fitting(byRank) ? 0n : byRank;

  const homes = stops.map(({ square }) => square && down(square, shift));
  const standIns: Square[] = [];
  const visit = homes.map((home, index) => {
    const near = home && nearestOn(after.extent, home);
    const placed = near && grid && isWallIn(grid, near) ? nearestOpen(grid, near, standIns) : near;
    if (placed) standIns.push(placed);
    return placed ? squareName(after, placed) : (stops[index]?.word ?? "");
  });
  const isDisplaced = homes.every(Boolean) && homes.some((home, n) => !same(home, standIns[n]));

  function carry(field: "walls" | "avoid" | "costs" | "opened") {
    const waiting = field === "opened" ? "" : offBoard[field];
    const blocks = field === "walls" || field === "avoid";
    const [on, off]: [string[], string[]] = [[], []];
    for (const { word, square, suffix } of entriesOf(before.extent, `${state[field]} ${waiting}`)) {
      const moved = square && down(square, shift);
      // A wall also waits while a stop stands on its square.
      if (!moved) on.push(word);
      else if (!contains(after.extent, moved) || (blocks && standIns.some((s) => same(s, moved))))
        off.push(keyOf(moved) + suffix);
      else on.push(squareName(after, moved) + suffix);
    }
    return { on: on.join(" "), off: off.join(" ") };
  }
  const [walls, avoid, costs] = [carry("walls"), carry("avoid"), carry("costs")];

  return {
    ...shape,
    algebraic,
    visit: visit.join(" "),
    walls: walls.on,
    avoid: avoid.on,
    costs: costs.on,
    opened: carry("opened").on,
    view: null,
    offBoard: {
      walls: walls.off,
      avoid: avoid.off,
      costs: costs.off,
      visit: isDisplaced ? homes.map((home) => home && keyOf(home)).join(" ") : "",
      standIns: isDisplaced ? standIns.map(keyOf).join(" ") : "",
      firstRank: newRank === null && oldRank !== null ? String(oldRank) : null,
    },
  };
}

function down({ row, col }: Square, rows: bigint): Square {
  return { row: row + rows, col };
}

/** Takes up a board that was just pasted. Another position starts afresh, with its own pieces. */
export function adopted(state: ExploreState, board: PastedBoard, previous?: PastedBoard): Change {
  const size = sizeOf(board);
  if (!board.men) {
    const isSameMap = board.grid?.join() === previous?.grid?.join();
    const kept = { ...state, opened: isSameMap ? state.opened : "" };
    return { ...reshaped(kept, size, board.grid), pieces: state.pieces || "knight" };
  }
  if (JSON.stringify(board.men) === JSON.stringify(previous?.men)) return size;
  const emptied = { pieces: "", visit: "", walls: "", avoid: "", costs: "", opened: "" };
  return { ...size, ...emptied, view: null, offBoard: nothingOffBoard };
}
