// The state as the fragment of a link: `#VERSION.DATA`.
import * as v from "valibot";
import { deflate, inflate } from "./bytes";
import { initialState, type State, stateSchema, withUnsharedOf } from "./state";

const version = 1;
/** Browsers refuse addresses not far past this. */
const maxLength = 1_000_000;

export type LinkFault = "linkDamaged" | "linkNewer";

/** Null if the state is too large for a link. */
export async function writeLink(state: State): Promise<string | null> {
  const fragment = `#${version}.${await deflate(JSON.stringify(withUnsharedOf(initialState, state)))}`;
  return fragment.length <= maxLength ? fragment : null;
}

export async function readLink(fragment: string): Promise<State | LinkFault> {
  if (fragment.length <= 1) return initialState;
  const [, written, data] = /^#(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (Number(written) > version) return "linkNewer";
  if (Number(written) !== version || data === undefined) return "linkDamaged";
  try {
    const json = new TextDecoder().decode(await inflate(data));
    return withUnsharedOf(initialState, v.parse(stateSchema, JSON.parse(json)));
  } catch {
    return "linkDamaged";
  }
}
