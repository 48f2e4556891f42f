// What each tab describes its part of the state with.
import * as v from "valibot";
import { parseSide } from "./board/squares";

export const text = (fallback = "") => v.optional(v.string(), fallback);
export const flag = (fallback = false) => v.optional(v.boolean(), fallback);
export const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const coordinate = v.pipe(v.string(), v.regex(/^-?\d{1,19}$/));
export const side = v.optional(
  v.pipe(
    v.string(),
    v.check((typed) => parseSide(typed)?.toString() === typed),
  ),
  "8",
);

export const speeds = [0.5, 1, 4, 16, 64];
export const zooms = [8, 16, 32] as const;

/** The part of a large board that is on show. Null leaves the choice to the page. */
export const view = v.nullish(
  v.object({ row: coordinate, col: coordinate, side: v.picklist(zooms) }),
  null,
);

export type View = v.InferOutput<typeof view>;

interface Roles<Field> {
  /** The fields that only choose what is on show. A change to them alone is not a step to undo. */
  display: Field[];
  /** The fields that are never written to a link or a saved page, and never read from one. */
  unshared?: Field[];
}

/** A tab's part of the state. Every field needs a default. */
export function part<Fields extends v.ObjectEntries>(
  fields: Fields,
  { display, unshared = [] }: Roles<keyof Fields & string>,
) {
  return { schema: v.object(fields), display, unshared };
}

export type StateOf<Part extends { schema: v.GenericSchema }> = v.InferOutput<Part["schema"]>;

/** Changes some fields of a part of the state. */
export type Update<Part> = (change: Partial<Part> | ((old: Part) => Partial<Part>)) => void;
