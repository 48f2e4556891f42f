import * as v from "valibot";
import { index, part, type StateOf, text } from "../schema";

export const watchPart = part(
  {
    source: v.optional(v.picklist(["explore", "tour", "judge"]), "explore"),
    tour: text("3\n6 2 4\n1 7 3\n8 5 9"),
    frame: v.optional(index, 0),
  },
  { display: ["source", "frame"] },
);

export type WatchState = StateOf<typeof watchPart>;
