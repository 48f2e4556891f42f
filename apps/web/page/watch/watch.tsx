// The tab that plays the library's BFS a step at a time.
import { useMemo } from "preact/hooks";
import { usePage } from "../context";
import type { Subject, Trace } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { subjectOf } from "../explore/edits";
import { usePasted } from "../explore/use-explore";
import type { TabProps } from "../store";
import { Progress } from "../ui/actions";
import { Card, Choice, ErrorText, Field } from "../ui/fields";
import { Player } from "../ui/player";
import { TraceBoards } from "./boards";
import { Commentary, Queue, Tries } from "./panels";
import { lastFrame, momentAt } from "./replay";
import { useWords } from "./words";

const tourProblem = "boj-16952";

export function Watch({ state: watch, update, store }: TabProps<"watch">) {
  const { explore, judge } = store.state;
  const t = useWords();
  const { searcher } = usePage();
  const pasted = usePasted(explore);
  const subjects: Record<typeof watch.source, Subject | null> = {
    explore: subjectOf(explore, pasted.value, { order: "given" }),
    tour: { problem: tourProblem, input: watch.tour, case: 0 },
    judge: { problem: judge.problem, input: judge.input, case: judge.case ?? 0 },
  };
  const subject = subjects[watch.source];
  const trace = useReply(searcher, "trace", subject && { subject });
  const isTour = watch.source === "tour";
  return (
    <div class="watch">
      <div class="row">
        <Choice
          label={t("source")}
          value={watch.source}
          options={["explore", "tour", "judge"] as const}
          show={(source) => t(`${source}Source`)}
          onChange={(source) => update({ source, frame: 0 })}
        />
        <Progress of={[pasted, trace]} />
      </div>
      {watch.source === "explore" && explore.anyOrder && <p class="note">{t("watchOrder")}</p>}
      {!subject && <p class="plain">{t("watchEmpty")}</p>}
      {!isTour && <ErrorText error={trace.error} />}
      <div class="columns">
        {trace.value && (
          <Replay trace={trace.value} frame={watch.frame} onSeek={(frame) => update({ frame })} />
        )}
        {isTour && (
          <Card title={t("tourSource")}>
            <Field
              label={t("tourField")}
              value={watch.tour}
              lines={4}
              hint={t("tourHint")}
              error={trace.error}
              onInput={(tour) => update({ tour, frame: 0 })}
            />
          </Card>
        )}
      </div>
    </div>
  );
}

function Replay({
  trace,
  frame,
  onSeek,
}: {
  trace: Trace;
  frame: number;
  onSeek: (frame: number) => void;
}) {
  const last = useMemo(() => lastFrame(trace), [trace]);
  const position = Math.min(frame, last);
  const moment = useMemo(() => momentAt(trace, position), [trace, position]);
  const shown = { trace, moment };
  return (
    <>
      <div class="stage">
        <Player
          position={position}
          last={last}
          stride={Math.min(moment.nextTurn, last)}
          onSeek={onSeek}
        />
        <Commentary {...shown} />
        <TraceBoards {...shown} />
      </div>
      <div class="side">
        <Tries {...shown} />
        <Queue {...shown} />
      </div>
    </>
  );
}
