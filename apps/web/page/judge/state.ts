import * as v from "valibot";
import { flag, index, part, type StateOf, text, view } from "../schema";

export const judgePart = part(
  {
    problem: text("boj-16952"),
    input: text("3\n6 2 4\n1 7 3\n8 5 9\n"),
    /** Whether the input is the user's own, which a change of problem must not replace. */
    typed: flag(),
    seed: v.optional(index, 0),
    got: text(),
    /** From 0. Null is the first wrong case, or else the first. */
    case: v.nullish(index, null),
    /** Null is the start of a tour, and the end of any other route. */
    step: v.nullish(index, null),
    view,
  },
  { display: ["case", "step", "view"] },
);

export type JudgeState = StateOf<typeof judgePart>;
