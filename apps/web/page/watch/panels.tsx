// The search in words: what just happened, the queue, the moves tried, and the goals.
import { PieceIcon } from "../board/marks";
import { Card } from "../ui/fields";
import { Steps, useFollow } from "../ui/steps";
import type { Trace, TraceState } from "./protocol";
import { hasLegs, type Shown } from "./replay";
import { useVoice } from "./voice";
import { useWords } from "./words";

/** A long queue shows this many of its first states, and as many of its last. */
const queueEnds = 60;

export function Commentary({ trace, moment }: Shown) {
  return (
    <p class="commentary" aria-live="polite">
      {useVoice(trace).commentary(moment)}
    </p>
  );
}

export function Queue({ trace, moment }: Shown) {
  const t = useWords();
  const list = useFollow<HTMLOListElement>(moment);
  const front = moment.taken + 1;
  const queue = moment.states.slice(front);
  const hidden = Math.max(queue.length - 2 * queueEnds, 0);
  const [, , , outcome, changed, , oldSwitches] = (!moment.isOver && moment.tries.at(-1)) || [];
  const items = queue.map((state, offset) => {
    const isFresh = outcome !== "seen" && front + offset === changed;
    return (
      <li key={front + offset} aria-current={isFresh}>
        <Chip
          {...{ trace, state }}
          oldSwitches={isFresh && outcome === "improved" ? oldSwitches : undefined}
        />
      </li>
    );
  });
  const { switches, numbered } = trace.question;
  const legend = [
    hasLegs(trace) && `→ ${t(numbered ? "nextNumber" : "nextStop")}`,
    trace.budgets.length > 0 && t("keySpent"),
    t("keyTime"),
    switches && t("keySwitches"),
  ];
  return (
    <section class="card queue-card" aria-label={t("queue")}>
      <div class="row spaced">
        <h2>{t("queue")}</h2>
        <p class="note">{t("queueSize", queue.length, moment.states.length)}</p>
      </div>
      <ol class="queue" ref={list} tabindex={0} aria-label={t("queue")}>
        {items.slice(0, queueEnds)}
        {hidden > 0 && <li class="note">{t("andMore", hidden)}</li>}
        {items.slice(queueEnds + hidden)}
      </ol>
      <p class="note">{legend.filter(Boolean).join(" · ")}</p>
    </section>
  );
}

export function Tries({ trace, moment }: Shown) {
  const t = useWords();
  const voice = useVoice(trace);
  const list = useFollow<HTMLOListElement>(moment);
  const taken = moment.states[moment.taken];
  return (
    <Card title={t("tries")}>
      <p class="taken">
        <span class="note">{t("taken")}</span>
        {taken ? <Chip trace={trace} state={taken} /> : "—"}
      </p>
      <ol class="tries" ref={list} tabindex={0} aria-label={t("tries")}>
        {taken &&
          moment.tries.map((tried, index) => {
            const { action, place, reason } = voice.attempt(taken, tried);
            return (
              <li class={tried[3]} aria-current={index === moment.tries.length - 1}>
                {action}
                {place && " → "}
                <b>{place}</b> <span>{reason}</span>
              </li>
            );
          })}
      </ol>
      <p class="note">{t(trace.question.notation === "algebraic" ? "axesChess" : "axes")}</p>
    </Card>
  );
}

/** Every state that ends a route at the least time. The last frame marks the winner. */
export function Goals({ trace, moment }: Shown) {
  const t = useWords();
  return (
    <Card title={t("goals")}>
      <ol class="goals">
        {trace.goals.map((index) => {
          const state = trace.states[index];
          const wins = moment.isOver && index === trace.winner;
          return (
            <li aria-current={wins}>
              {state && <Chip trace={trace} state={state} />}
              {wins && <b>{t("winner")}</b>}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

export function WinningRoute({ trace }: { trace: Trace }) {
  const t = useWords();
  return (
    <Card title={t("wholeRoute")}>
      <Steps steps={trace.steps} />
    </Card>
  );
}

function Chip(props: { trace: Trace; state: TraceState; oldSwitches?: number | undefined }) {
  const { trace, state, oldSwitches } = props;
  const voice = useVoice(trace);
  const { pieces, stops, switches } = trace.question;
  const piece = switches && pieces[state.piece];
  const name = `${voice.name(state)}, ${voice.cost(state)}`;
  return (
    <span class="chip" role="img" aria-label={name} title={name}>
      {piece && <PieceIcon piece={piece} />}
      <span>{voice.place(state.row, state.col)}</span>
      {hasLegs(trace) && <small>→{state.next < stops ? voice.stop(state.next) : "✓"}</small>}
      {trace.budgets.map(({ moves }, index) => (
        <small>
          {state.spent[index]}/{moves}
        </small>
      ))}
      <b>
        {state.time}
        {switches && <small> {switchesMark(state.switches, oldSwitches)}</small>}
      </b>
    </span>
  );
}

/** `⇄1`, or `⇄2→1` at the moment that a better way replaces the old. */
export function switchesMark(switches: number, old?: number): string {
  return old === undefined ? `⇄${switches}` : `⇄${old}→${switches}`;
}
