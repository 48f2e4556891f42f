// The Puzzles tab's requests and replies. It mirrors apps/web/bridge/puzzles.cpp.
import type { Language, Man, PieceInfo, Subject, WireSquare, WireWindow } from "../engine/protocol";
import type { Move, PuzzlesState } from "./state";

export type Specification = Pick<PuzzlesState, "kind" | "piece" | "moves" | "seed">;

/** The board after some moves, as the player may see it. */
export interface Moment {
  task: "reach" | "stars" | "ordered" | "nearest" | "check" | "capture-all";
  safe: boolean;
  captures: boolean;
  window: WireWindow;
  /** A character a square: `#` for a wall, `x` if it is shut whatever attacks it, or `.`. */
  cells: string;
  /** Empty on a board without costs. */
  costs: number[];
  men: Man[];
  mover: WireSquare;
  piece: PieceInfo;
  /** The squares still to visit. */
  stops: WireSquare[];
  /** Where the mover can go, whether that is safe or not. */
  landings: WireSquare[];
  /** Empty unless asked for. */
  attacked: WireSquare[];
  /** The moves so far in SAN, or empty where there is none. */
  notation: string;
  /** What the moves came to, once they finish the puzzle. */
  result: { time: number; price: number | null } | null;
}

export interface Trial {
  /** The `cause` that `verify` gives, or null for a legal move. */
  refusal: string | null;
  attack: { from: WireSquare; to: WireSquare; text: string } | null;
  /** Whether the player must still choose what the pawn becomes. */
  promotes: boolean;
}

interface Played {
  subject: Subject;
  played: Move[];
}

export interface PuzzleOperations {
  compose: [Specification, { query: string }];
  /** Each call adds a puzzle, and the last one brings the file. */
  worksheet: [
    Specification & { language: Language },
    { made: number; of: number; html: string | null },
  ];
  moment: [Played & { window: WireWindow; attacks: boolean }, Moment];
  /** Judges the last of the moves. */
  tryMove: [Played & { language: Language }, Trial];
  /** Null if no best route begins with these moves. */
  hint: [Played, { square: WireSquare | null }];
}
