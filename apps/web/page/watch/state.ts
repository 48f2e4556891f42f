import * as v from "valibot";
import { index, part, speeds, type StateOf, text } from "../schema";

export const sources = ["explore", "tour", "judge"] as const;

export const watchPart = part(
  {
    source: v.optional(v.picklist(sources), "explore"),
    tour: text("3\n6 2 4\n1 7 3\n8 5 9"),
    frame: v.optional(index, 0),
    speed: v.optional(v.pipe(v.number(), v.values(speeds)), 1),
    /** The set of boards on show, by its next stop and by its budgets spent. Null follows the search. */
    next: v.nullish(index, null),
    spent: v.nullish(v.string(), null),
  },
  { display: ["source", "frame", "speed", "next", "spent"] },
);

export type WatchState = StateOf<typeof watchPart>;
