import { usePage } from "../context";
import type { Subject } from "../engine/protocol";
import { isBusy, useReply } from "../engine/use-reply";
import { type JudgeState, problemOf } from "./state";

/**
 * The case that the judge tab shows: the first wrong one, unless another is picked. `index` counts
 * from 0, and `subject` is null until that case is known.
 */
export function useShownCase(state: JudgeState) {
  const { searcher } = usePage();
  const { input, got } = state;
  const problem = problemOf(state);
  const hasInput = /\S/.test(input);
  const solved = useReply(searcher, "solve", hasInput ? { problem, input } : null);
  const hasOutput = hasInput && /\S/.test(got);
  const compared = useReply(searcher, "compare", hasOutput ? { problem, input, got } : null);

  const cases = solved.value?.cases ?? 0;
  const mismatch = compared.value?.mismatch;
  const index = Math.max(Math.min(state.case ?? mismatch?.case ?? 0, cases - 1), 0);
  const isFinding = state.case === null && isBusy(compared) && !compared.value;
  const isWrong = !!mismatch?.proof && index === mismatch.case;
  const subject: Subject = isWrong ? { problem, input, got } : { problem, input, case: index };
  return {
    solved,
    compared,
    cases,
    index,
    isWrong,
    subject: cases > 0 && !isFinding ? subject : null,
  };
}
