import { flag, part, side, type StateOf, text, view } from "../schema";

export const explorePart = part(
  {
    pieces: text("knight"),
    rows: side,
    cols: side,
    pasted: text(),
    visit: text("a1 h8"),
    walls: text(),
    avoid: text(),
    algebraic: flag(true),
    safe: flag(),
    anyOrder: flag(),
    heat: flag(true),
    hidden: flag(),
    view,
  },
  { display: ["view", "heat"] },
);

export type ExploreState = StateOf<typeof explorePart>;
