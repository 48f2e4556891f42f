// The search in words: what just happened, the moves tried, and the queue.
import { PieceIcon } from "../board/marks";
import { at, contains, offsetName, squareName } from "../board/squares";
import { usePage } from "../context";
import type { Trace, TraceState, TraceTry } from "../engine/protocol";
import { Card } from "../ui/fields";
import { useFollow } from "../ui/steps";
import { frameOfTrace, type Shown, stopNumber } from "./boards";
import { useWords } from "./words";

function useVoice() {
  return { t: useWords(), language: usePage().language };
}
type Page = ReturnType<typeof useVoice>;

/** The queue shows this many of its first states, and as many of its last. */
const queueEnds = 18;

/** A square off the board has no algebraic name. */
function placeName(trace: Trace, row: number, col: number): string {
  const frame = frameOfTrace(trace);
  const isNamed = frame.notation !== "algebraic" || contains(frame.extent, at(row, col));
  return isNamed ? squareName(frame, at(row, col)) : "";
}

/** `c3`, or `(rook, 2,3, next 4)`: only the parts that tell this search's states apart. */
function stateName({ t, language }: Page, trace: Trace, state: TraceState): string {
  const { pieces, stops } = trace.question;
  const parts = [
    pieces.length > 1 && pieces[state.piece]?.label[language],
    placeName(trace, state.row, state.col),
    stops > 2 && (state.next < stops ? t("nextIs", stopNumber(trace, state.next)) : t("allDone")),
  ].filter(Boolean);
  return parts.length > 1 ? `(${parts.join(" · ")})` : parts.join("");
}

function describe({ t, language }: Page, trace: Trace, from: TraceState, attempt: TraceTry) {
  const [row, col, piece, outcome, index] = attempt;
  const state = trace.states[index ?? -1];
  const label = trace.question.pieces[piece]?.label[language] ?? "";
  const isSwitch = piece !== from.piece;
  const collects = state && state.next > from.next && trace.question.stops > 2;
  return {
    action: isSwitch ? t("switchTo") : offsetName(row - from.row, col - from.col),
    place: isSwitch ? label : placeName(trace, row, col),
    reason: [
      collects && t("collects", stopNumber(trace, from.next)),
      t(`${outcome}Reason`, state?.time ?? 0),
    ]
      .filter(Boolean)
      .join(" "),
  };
}

function commentary(page: Page, { trace, moment }: Shown): string {
  const { t } = page;
  const taken = moment.states[moment.taken];
  const goal = trace.states[trace.goal ?? -1];
  const attempt = moment.tries.at(-1);
  const several = trace.question.pieces.length > 1;
  if (!taken) return t(several ? "beginSeveral" : "begin");
  if (moment.isOver && goal) return t(several ? "foundSeveral" : "found", goal.time, goal.switches);
  if (moment.isOver) return t(trace.question.stops > 1 ? "notFound" : "filled");
  if (attempt) {
    const { action, place, reason } = describe(page, trace, taken, attempt);
    return `${t("trying", place ? `${action} → ${place}` : action)} ${reason}`;
  }
  const isGoal = goal && moment.taken === trace.turns.length - 1;
  return t(isGoal ? "takeGoal" : "take", stateName(page, trace, taken), taken.time);
}

export function Commentary(shown: Shown) {
  return (
    <p class="commentary" aria-live="polite">
      {commentary(useVoice(), shown)}
    </p>
  );
}

export function Tries({ trace, moment }: Shown) {
  const page = useVoice();
  const list = useFollow<HTMLOListElement>(moment);
  const taken = moment.states[moment.taken];
  return (
    <Card title={page.t("tries")}>
      <p class="taken">
        <span class="note">{page.t("taken")}</span>
        {taken ? <Chip trace={trace} state={taken} /> : "—"}
      </p>
      <ol class="tries" ref={list} tabindex={0} aria-label={page.t("tries")}>
        {taken &&
          moment.tries.map((attempt, index) => {
            const { action, place, reason } = describe(page, trace, taken, attempt);
            return (
              <li class={attempt[3]} aria-current={index === moment.tries.length - 1}>
                <code>{action}</code> <b>{place}</b> <span>{reason}</span>
              </li>
            );
          })}
      </ol>
    </Card>
  );
}

export function Queue({ trace, moment }: Shown) {
  const t = useWords();
  const queue = moment.states.slice(moment.taken + 1);
  const hidden = Math.max(queue.length - 2 * queueEnds, 0);
  const isFresh = !moment.isOver && moment.tries.at(-1)?.[3] === "added";
  const item = (state: TraceState) => (
    <li aria-current={isFresh && state === queue.at(-1)}>
      <Chip trace={trace} state={state} />
    </li>
  );
  return (
    <Card title={t("queue")}>
      <p class="note">{t("queueSize", queue.length, moment.states.length)}</p>
      <ol class="queue">
        {queue.slice(0, queueEnds).map(item)}
        {hidden > 0 && <li class="note">{t("andMore", hidden)}</li>}
        {queue.slice(queueEnds + hidden).map(item)}
      </ol>
    </Card>
  );
}

function Chip({ trace, state }: { trace: Trace; state: TraceState }) {
  const page = useVoice();
  const { pieces, stops } = trace.question;
  const piece = pieces.length > 1 && pieces[state.piece];
  const cost = [page.t("timeIs", state.time), piece && page.t("switchesAre", state.switches)];
  const name = [stateName(page, trace, state), ...cost].filter(Boolean).join(", ");
  return (
    <span class="chip" role="img" aria-label={name} title={name}>
      {piece && <PieceIcon piece={piece} />}
      <span>{placeName(trace, state.row, state.col)}</span>
      {stops > 2 && <small>→{state.next < stops ? stopNumber(trace, state.next) : "✓"}</small>}
      <b>{state.time}</b>
    </span>
  );
}
