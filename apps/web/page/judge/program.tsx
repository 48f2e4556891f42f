// The learner's program, and the button that checks it.
import { useEffect } from "preact/hooks";
import { usePage } from "../context";
import { isBusy, useReply } from "../engine/use-reply";
import type { TabProps } from "../store";
import { cancelCheck, type Check, startCheck } from "./current-check";
import { type SourceLanguage, sourceLanguages } from "./languages";
import { type JudgeState, problemOf, withOurInput } from "./state";
import { TextBox } from "./text-box";
import { useWords } from "./words";

export const sourceBoxId = "program-source";

export function isAboutProblem({ request }: Check, state: JudgeState): boolean {
  return JSON.stringify(request.problem) === JSON.stringify(problemOf(state));
}

export function ProgramForm({
  state,
  update,
  store,
  check,
}: TabProps<"judge"> & { check: Check | null }) {
  const t = useWords();
  const { quick } = usePage();
  const { source, sourceName, sourceLanguage } = state;
  const hasSource = /\S/.test(source);
  const guess = useReply(
    quick,
    "guessLanguage",
    hasSource ? { source, fileName: sourceName } : null,
  );
  const named = (id: string | null | undefined) => sourceLanguages.find((one) => one.id === id);
  const guessed = named(guess.value?.language);
  const chosen = named(sourceLanguage) ?? guessed;
  const toolchain = chosen?.toolchain;
  const isRunning = check?.status === "running";

  const isOutdated = !!check && !isAboutProblem(check, state);
  useEffect(() => {
    if (isOutdated) cancelCheck();
  }, [isOutdated]);

  async function run() {
    if (!toolchain) return;
    const request = {
      problem: problemOf(state),
      source,
      language: chosen.id,
      name: chosen.fileName,
    };
    const report = await startCheck(request, toolchain);
    if (!report?.failure || !isAboutProblem({ request, status: "cancelled" }, store.state.judge))
      return;
    const { input, got } = report.failure;
    store.beginStep();
    update((old) => withOurInput(old, input, report.verdict === "wrong_answer" ? got : ""));
    store.beginStep();
  }

  return (
    <>
      <TextBox
        id={sourceBoxId}
        label={t("program")}
        value={source}
        lines={14}
        openLabel={t("openProgram")}
        placeholder={t("programPlaceholder")}
        onInput={(text, fileName) =>
          update({ source: text, sourceName: fileName, ...(fileName && { sourceLanguage: "" }) })
        }
      />
      <div class="row check-row" data-busy={isBusy(guess)}>
        <select
          aria-label={t("sourceLanguage")}
          value={sourceLanguage}
          onChange={(event) => update({ sourceLanguage: event.currentTarget.value })}
        >
          <option value="">{guessed ? t("guessed", guessed.name) : t("guessLanguage")}</option>
          {sourceLanguages.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
        <button
          class="primary"
          disabled={!hasSource || !toolchain || isRunning || (!sourceLanguage && isBusy(guess))}
          onClick={() => void run()}
        >
          {t("check")}
        </button>
      </div>
      {hasSource && !chosen && !isBusy(guess) && <p class="note">{t("noGuess")}</p>}
      {chosen && !toolchain && (
        <div class="verdict unsure" role="status">
          <p>{t("needsCommand", chosen.name)}</p>
          <CommandLine state={state} language={chosen} />
          <p>{t("orPasteOutput")}</p>
        </div>
      )}
    </>
  );
}

/** How to check the same program with the command. */
export function CommandLine({
  state,
  language,
}: {
  state: JudgeState;
  language?: SourceLanguage | undefined;
}) {
  const t = useWords();
  const problem = problemOf(state);
  const words = [
    typeof problem === "string" ? problem : problem.name,
    language?.fileName ?? "main",
  ];
  // A file's name comes from anyone, and must not become part of a command that is pasted.
  const [problemWord, fileWord] = words.map((word) =>
    /^\w[\w.-]*$/.test(word) ? word : "problem.toml",
  );
  return (
    <>
      <pre lang="en">
        chessroute check {problemWord} {fileWord}
      </pre>
      <p class="note">{t("whereCommand")}</p>
    </>
  );
}
