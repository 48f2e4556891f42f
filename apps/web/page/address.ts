// Keeps the address bar in step with the state, both ways, and the state across a reload.
import * as v from "valibot";
import { type LinkFault, maxLinkLength, readLink, writeLink } from "./link";
import { savedFragment } from "./saved-page";
import { initialState, type State, stateSchema } from "./state";
import type { Store } from "./store";

export type Notice = LinkFault | "linkTooLong";

/** Safari lets a page rewrite its address 100 times in 30 seconds. */
const rewriteMs = 350;
const storageKey = "chessroute";

export function addressWith(fragment: string): string {
  return location.href.replace(/#.*/, "") + fragment;
}

/** What this browser tab held before it was reloaded, which may be ahead of its address. */
function reloadedState(): State | null {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const kept = visit?.type === "reload" && sessionStorage.getItem(storageKey);
    return kept ? v.parse(stateSchema, JSON.parse(kept)) : null;
  } catch {
    return null;
  }
}

function keepForReload(state: State): void {
  try {
    sessionStorage.removeItem(storageKey);
    if (state !== initialState) sessionStorage.setItem(storageKey, JSON.stringify(state));
  } catch {
    // The storage is full or switched off, so a reload reads the address.
  }
}

export async function openingState(): Promise<State | LinkFault> {
  return reloadedState() ?? readLink(location.hash || savedFragment);
}

/** `notify` gets what the user must be told, and null once that no longer holds. */
export function followAddress(store: Store, notify: (notice: Notice | null) => void): void {
  /** The fragment that stands for the state. Any other is a link that is about to be opened. */
  let known = location.hash;
  /** Until the first change the address stays as it came, so that a damaged one can be mended. */
  let written = store.state;
  let isRewriting = false;

  async function rewrite() {
    const { state } = store;
    const before = known;
    if (state !== written) {
      const fragment = await writeLink(state);
      if (location.hash === before && known === before) {
        const fits = fragment !== null && fragment.length <= maxLinkLength;
        known = fits ? fragment : "";
        written = state;
        history.replaceState(null, "", addressWith(known));
        notify(fits ? null : "linkTooLong");
      }
    }
    isRewriting = false;
    schedule();
  }
  function schedule() {
    if (isRewriting || store.state === written) return;
    isRewriting = true;
    setTimeout(() => void rewrite(), rewriteMs);
  }
  async function open(fragment: string) {
    const linked = await readLink(fragment || savedFragment);
    if (location.hash !== fragment) return;
    if (typeof linked !== "string") store.load(linked);
    notify(typeof linked === "string" ? linked : null);
    known = fragment;
    written = store.state;
  }

  store.subscribe(schedule);
  addEventListener("hashchange", () => void open(location.hash));
  addEventListener("pagehide", () => keepForReload(store.state));
}
