// What the engine says of the Explore tab's state.
import { defaultView, fits, frameOf, wholeSide, wireWindow } from "../board/frame";
import { at } from "../board/squares";
import { usePage } from "../context";
import type { Failure } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import type { ExploreState } from "./state";
import { namingOf, squaresOf, subjectOf } from "./edits";

/** Counting searches the whole board, so the page does it unasked only up to this side. */
const countedSide = 512;

export type ErrorPlace = "pieces" | "pasted" | "visit" | "walls" | "avoid" | "order" | "result";

function placeOf({ field }: Failure): ErrorPlace {
  const name = /^(?:board\.)?([a-z]*)/.exec(field)?.[1];
  if (name === "fen" || name === "grid") return "pasted";
  return (
    (["pieces", "visit", "walls", "avoid", "order"] as const).find((place) => place === name) ??
    "result"
  );
}

export function usePasted(state: ExploreState) {
  const { quick } = usePage();
  return useReply(quick, "board", state.pasted.trim() ? { text: state.pasted } : null);
}

export function useExplore(state: ExploreState) {
  const { searcher, quick, language } = usePage();
  const pasted = usePasted(state);
  const naming = namingOf(state);
  const visit = squaresOf(naming.extent, state.visit);
  const view = state.view ?? defaultView(naming.extent, visit[0] ?? at(0, 0));
  const frame = frameOf(naming, view);
  const window = wireWindow(frame);
  const subject = subjectOf(state, pasted.value);
  const isCounted = visit.length > 1 && !state.anyOrder && fits(naming.extent, countedSide);
  const counted = isCounted ? subjectOf(state, pasted.value, { count: true, route: false }) : null;
  const kind = state.hidden ? "puzzle" : "route";

  const terrain = useReply(quick, "terrain", subject && { subject, window });
  const route = useReply(searcher, "route", subject && { subject, language });
  const count = useReply(searcher, "route", counted && { subject: counted, language });
  const heat = useReply(
    searcher,
    "heat",
    subject && state.heat && !state.hidden ? { subject, window } : null,
  );
  const hasOverview =
    visit.length > 1 && !fits(naming.extent, wholeSide) && !!route.value?.steps.length;
  const overview = useReply(
    searcher,
    "picture",
    subject && hasOverview ? { subject, language, kind } : null,
  );

  function errorAt(place: ErrorPlace): Failure | undefined {
    if (place === "pasted" && pasted.error) return pasted.error;
    return route.error && placeOf(route.error) === place ? route.error : undefined;
  }
  return { pasted, visit, view, frame, subject, terrain, route, count, heat, overview, errorAt };
}

export type Explored = ReturnType<typeof useExplore>;
