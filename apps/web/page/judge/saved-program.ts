// Keeps the learner's program in this browser, so that it survives a reload. No link holds it.
import * as v from "valibot";
import type { Store } from "../store";

const key = "chessroute.program";
const saved = v.object({ source: v.string(), sourceName: v.string(), sourceLanguage: v.string() });

/** A browser may refuse storage, or have none left. The page then works without. */
function attempt(action: () => void): void {
  try {
    action();
  } catch {
    return;
  }
}

/** Call it before the first edit, so that bringing the program back is no step to undo. */
export function keepProgram(store: Store): void {
  attempt(() => {
    const program = v.parse(saved, JSON.parse(localStorage.getItem(key) ?? ""));
    store.state = { ...store.state, judge: { ...store.state.judge, ...program } };
  });
  let last = v.parse(saved, store.state.judge);
  store.subscribe(() => {
    const program = v.parse(saved, store.state.judge);
    const fields = Object.keys(program) as (keyof typeof program)[];
    if (fields.every((field) => program[field] === last[field])) return;
    last = program;
    attempt(() => localStorage.setItem(key, JSON.stringify(program)));
  });
}
