// The tab for a judge's problem: a learner's program checked, and any input with its routes.
import type { TabProps } from "../store";
import { Card } from "../ui/fields";
import { CaseView } from "./case";
import { useCurrentCheck } from "./current-check";
import { InputCard, useInputMaker } from "./inputs";
import { ProblemPicker } from "./problem";
import { isAboutProblem, ProgramForm } from "./program";
import { CheckView } from "./report";
import { useShownCase } from "./shown-case";
import { type JudgeState, problemOf, rewound } from "./state";
import { useWords } from "./words";

export function Judge({ state, update, store }: TabProps<"judge">) {
  const t = useWords();
  const shown = useShownCase(state);
  const maker = useInputMaker(update);
  const check = useCurrentCheck();

  /** The user's own input stays. Any other gives way to a small input of the new problem. */
  function pickProblem(choice: Pick<JudgeState, "problem" | "problemFile">) {
    const isOwn = state.typed && /\S/.test(state.input);
    update({ ...choice, ...rewound, hard: null, ...(!isOwn && { input: "", got: "" }) });
    const problem = problemOf({ ...state, ...choice });
    maker.place(isOwn ? null : { problem, size: "small", seed: state.seed });
  }

  return (
    <div class="columns judge">
      <Card title={t("checkProgram")}>
        <ProblemPicker state={state} onPick={pickProblem} />
        <ProgramForm {...{ state, update, store, check }} />
      </Card>
      <div class="side findings">
        {check && isAboutProblem(check, state) && <CheckView check={check} state={state} />}
        {shown.subject && (
          <CaseView
            {...{ state, update }}
            {...{ subject: shown.subject, index: shown.index, cases: shown.cases }}
            isWrong={shown.isWrong}
            onWatch={() => store.open("watch", { source: "judge", frame: 0 })}
          />
        )}
      </div>
      <InputCard {...{ state, update, shown, maker }} />
    </div>
  );
}
