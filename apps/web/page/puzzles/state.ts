import * as v from "valibot";
import { coordinate, index, part, type StateOf, text } from "../schema";

export const kinds = ["reach", "stars", "check", "capture-all"] as const;
export const movers = ["king", "queen", "rook", "bishop", "knight", "pawn"] as const;
export const promotions = ["q", "r", "b", "n"] as const;
export const maxMoves = 50;

const move = v.object({
  square: v.tuple([coordinate, coordinate]),
  promotion: v.optional(v.picklist(promotions)),
});

export type Move = v.InferOutput<typeof move>;

export const puzzlesPart = part(
  {
    /** Whether the puzzle is composed here, or is the question on Explore's board. */
    source: v.optional(v.picklist(["composed", "explore"]), "composed"),
    kind: v.optional(v.picklist(kinds), "check"),
    piece: v.optional(v.picklist(movers), "knight"),
    moves: v.optional(v.pipe(index, v.minValue(1), v.maxValue(maxMoves)), 4),
    seed: v.optional(index, 1),
    /**
     * The composed puzzle, as a line of `batch`, or empty until it is made. A link holds the puzzle
     * itself, so it opens at once, and stays the same if the composer changes.
     */
    query: text(),
    /** The moves so far, and the query of the puzzle that they belong to. */
    played: v.optional(v.array(move), []),
    playedIn: text(),
  },
  { display: ["query"], unshared: ["played", "playedIn"] },
);

export type PuzzlesState = StateOf<typeof puzzlesPart>;
