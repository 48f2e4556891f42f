// The tab for a judge's problem: an input, its output, its routes, and a learner's output checked.
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { usePage } from "../context";
import type { Request, Subject } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import type { TabProps } from "../store";
import { CopyButton, Progress, saveFile } from "../ui/actions";
import { Card, ErrorText, Field } from "../ui/fields";
import { Icon } from "../ui/icons";
import { CaseView } from "./case";
import type { Difficulty, Mismatch } from "./protocol";
import { useWords } from "./words";

/** A text area lays out all that it holds, so it gets only the start of a long output. */
const shownOutput = 20_000;
const difficulties: Difficulty[] = ["hard", "small", "max"];
const rewound = { case: null, step: null, view: null };

export function Judge({ state, update, store }: TabProps<"judge">) {
  const t = useWords();
  const { language, searcher } = usePage();
  const { problem, input, got } = state;
  const [order, setOrder] = useState<Request<"generate"> | null>(null);
  const generated = useReply(searcher, "generate", order);
  const solved = useReply(searcher, "solve", input.trim() ? { problem, input } : null);
  const compared = useReply(
    searcher,
    "compare",
    input.trim() && got.trim() ? { problem, input, got, language } : null,
  );

  useLayoutEffect(() => {
    if (!order || generated.status !== "settled" || !generated.value) return;
    update({
      ...rewound,
      ...generated.value,
      problem: order.problem,
      seed: order.seed,
      typed: false,
      got: "",
    });
    setOrder(null);
  }, [order, generated.status, generated.value, update]);

  const mismatch = compared.value?.mismatch;
  const showsProof = !!mismatch?.proof && state.case === null;
  const cases = solved.value?.cases ?? 0;
  const index = Math.min(state.case ?? mismatch?.case ?? 0, cases - 1);
  const subject: Subject = showsProof ? { problem, input, got } : { problem, input, case: index };
  const output = solved.value?.output ?? "";

  return (
    <div class="columns judge">
      <div class="side">
        <Card title={t("problem")}>
          <ProblemPicker
            id={order?.problem ?? problem}
            onPick={(id) => {
              if (state.typed && input.trim()) update({ ...rewound, problem: id });
              else setOrder({ problem: id, difficulty: "small", seed: state.seed });
            }}
          />
          <Field
            label={t("input")}
            value={input}
            lines={6}
            error={solved.error}
            hint={solved.value?.skipped ? t("skippedTitle") : undefined}
            onInput={(text) => update({ ...rewound, input: text, typed: true })}
          >
            <CopyButton label={t("copy")} text={() => input} />
            <SaveButton name="input.txt" text={input} />
          </Field>
          <Field
            label={t("output")}
            value={output.slice(0, shownOutput)}
            lines={3}
            hint={output.length > shownOutput ? t("outputCut") : undefined}
          >
            <CopyButton label={t("copy")} text={() => output} />
            <SaveButton name="output.txt" text={output} />
          </Field>
          <Progress of={[generated, solved, compared]} />
        </Card>
        <Card title={t("check")}>
          <p class="note">{t("checkHint")}</p>
          <div class="row" role="group" aria-label={t("generate")}>
            {difficulties.map((difficulty) => (
              <button
                class={difficulty === "hard" ? "primary" : ""}
                onClick={() => setOrder({ problem, difficulty, seed: state.seed + 1 })}
              >
                {t(`${difficulty}Input`)}
              </button>
            ))}
          </div>
          <ErrorText error={generated.error} />
          <Field
            label={t("got")}
            value={got}
            lines={3}
            error={solved.error ? undefined : compared.error}
            onInput={(text) => update({ ...rewound, got: text })}
          />
          <div aria-live="polite">
            {mismatch !== undefined && <Verdict mismatch={mismatch} cases={cases} />}
          </div>
        </Card>
      </div>
      {cases > 0 && (
        <CaseView
          {...{ state, update, subject, index, cases }}
          isWrong={showsProof}
          onWatch={() => {
            update({ case: index });
            store.open("watch", { source: "judge", frame: 0 });
          }}
        />
      )}
    </div>
  );
}

function ProblemPicker({ id, onPick }: { id: string; onPick: (id: string) => void }) {
  const t = useWords();
  const { language, catalogue } = usePage();
  const note = useId();
  const info = catalogue.problems.find((problem) => problem.id === id);
  return (
    <div class="field">
      <select
        aria-label={t("problem")}
        aria-describedby={note}
        value={id}
        onChange={(event) => onPick(event.currentTarget.value)}
      >
        {catalogue.problems.map((problem) => (
          <option value={problem.id}>
            {[problem.id, ...problem.aliases].join(" · ")} — {problem.title[language]}
          </option>
        ))}
      </select>
      <p class="note" id={note}>
        {info?.format[language]}
      </p>
    </div>
  );
}

function SaveButton({ name, text }: { name: string; text: string }) {
  const t = useWords();
  return (
    <button
      class="quiet"
      aria-label={`${t("download")}: ${name}`}
      onClick={() => saveFile(name, "text/plain", text)}
    >
      <Icon name="download" />
      {t("download")}
    </button>
  );
}

function Verdict({ mismatch, cases }: { mismatch: Mismatch | null; cases: number }) {
  const t = useWords();
  if (!mismatch) {
    return (
      <div class="verdict right">
        <b>{t("matches")}</b>
        <p>{t("matchesHint")}</p>
      </div>
    );
  }
  return (
    <div class="verdict wrong">
      <b>{mismatch.case === null ? t("tooLong") : t("wrongCase", mismatch.case + 1, cases)}</b>
      <dl>
        <dt>{t("expected")}</dt>
        <dd>{mismatch.expected || t("nothing")}</dd>
        <dt>{t("yours")}</dt>
        <dd>{mismatch.got || t("nothing")}</dd>
      </dl>
      {mismatch.hint && <p>{mismatch.hint}</p>}
      {mismatch.proof && <p>{t("seeProof")}</p>}
    </div>
  );
}
