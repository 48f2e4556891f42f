// The Puzzles tab: a composed maze, or the question on Explore's board, to play by hand.
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../context";
import type { Route, Subject } from "../engine/protocol";
import { isBusy, useReply } from "../engine/use-reply";
import { usePasted, useSubject } from "../explore/use-explore";
import type { TabProps } from "../store";
import { ErrorText } from "../ui/fields";
import { Chooser } from "./chooser";
import { Play } from "./play";
import type { Specification } from "./protocol";
import { useWords } from "./words";

export function Puzzles(tab: TabProps<"puzzles">) {
  const t = useWords();
  const { searcher, language } = usePage();
  const { state, update, store } = tab;
  const { kind, piece, moves, seed, query } = state;
  const specification = { kind, piece, moves, seed };
  const isComposed = state.source === "composed";

  const composed = useReply(searcher, "compose", isComposed && !query ? specification : null);
  const made = composed.status === "settled" ? composed.value?.query : undefined;
  useLayoutEffect(() => {
    if (made) store.correct("puzzles", { query: made });
  }, [made, store]);

  const pasted = usePasted(store.state.explore);
  const explored = useSubject(store.state.explore);
  const own: Subject | null = query ? { query, notation: "algebraic" } : null;
  const subject = isComposed ? own : isBusy(pasted) ? null : explored;
  const best = useReply(searcher, "route", subject && { subject, language });

  // The last puzzle stays on show until the next is ready, so that the page does not jump.
  const shown = useRef<{ subject: Subject; best: Route } | null>(null);
  const isReady = !!subject && best.status === "settled" && !!best.value;
  if (subject && best.value && isReady) shown.current = { subject, best: best.value };
  const jobs = [composed, best, ...(isComposed ? [] : [pasted])];
  const error = jobs.find((job) => job.status === "settled" && job.error)?.error;
  const isWaiting = jobs.some(isBusy) || !!made;
  const isSlow = jobs.some(({ status }) => status === "slow");
  const isCancelled = jobs.some(({ status }) => status === "cancelled");

  const choose = (change: Partial<Specification>) =>
    update({ ...change, source: "composed", query: "", played: [] });
  return (
    <div class="columns puzzles">
      <div class={isReady ? "stage" : "stage stale"} data-busy={isWaiting}>
        {shown.current && (
          <Play
            key={JSON.stringify(shown.current.subject)}
            {...tab}
            {...shown.current}
            onNext={() => choose({ seed: seed + 1 })}
          />
        )}
        {!isReady && (isSlow || !isWaiting) && (
          <div class="veil" role="status">
            {isSlow && <span class="spinner" />}
            {isSlow && t(subject ? "searching" : "composing")}
            {isSlow && (
              <button onClick={() => jobs.forEach((job) => job.cancel())}>{t("cancel")}</button>
            )}
            {isCancelled && (
              <button onClick={() => jobs.forEach((job) => job.retry())}>
                {t(subject ? "retry" : "composeAgain")}
              </button>
            )}
            {!isSlow && !isCancelled && <ErrorText error={error ?? t("nothingToPlay")} />}
          </div>
        )}
      </div>
      <div class="side">
        <Chooser specification={specification} isInUse={isComposed} onChange={choose} />
      </div>
    </div>
  );
}
