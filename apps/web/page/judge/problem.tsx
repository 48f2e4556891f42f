// Picks the problem: a built-in one, or a teacher's file.
import { useId } from "preact/hooks";
import { usePage } from "../context";
import { useReply } from "../engine/use-reply";
import { ErrorText } from "../ui/fields";
import { type JudgeState, problemOf } from "./state";
import { OpenButton, TextBox, useFileReader } from "./text-box";
import { useWords } from "./words";

interface Props {
  state: JudgeState;
  onPick: (choice: Pick<JudgeState, "problem" | "problemFile">) => void;
}

export function ProblemPicker({ state, onPick }: Props) {
  const t = useWords();
  const { language, catalogue, quick } = usePage();
  const id = useId();
  const { problem, problemFile } = state;
  const described = useReply(quick, "problem", { problem: problemOf(state) });
  const pickFile = (text: string, name: string) =>
    onPick({ problem: "", problemFile: { name, text } });
  const files = useFileReader(pickFile);
  const isFile = !problem && !!problemFile;
  return (
    <>
      <div class="field">
        <div class="field-head">
          <label for={id}>{t("problem")}</label>
          <OpenButton label={t("openProblem")} onFile={files.read} />
        </div>
        <select
          id={id}
          aria-describedby={`${id}-note`}
          value={problem}
          onChange={(event) => onPick({ problem: event.currentTarget.value, problemFile })}
        >
          {problemFile && (
            <option value="">
              {problemFile.name}
              {isFile && described.value && ` — ${described.value.title[language]}`}
            </option>
          )}
          {/* An alias is listed by itself, since its judge has limits of its own. */}
          {catalogue.problems
            .flatMap(({ id, aliases, title }) => [id, ...aliases].map((name) => ({ name, title })))
            .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
            .map(({ name, title }) => (
              <option key={name} value={name}>
                {name} — {title[language]}
              </option>
            ))}
        </select>
        <p class="note" id={`${id}-note`}>
          {described.value?.format[language]}
        </p>
        <ErrorText error={files.refusal ?? (isFile ? undefined : described.error)} />
      </div>
      {isFile && (
        <TextBox
          label={t("problemFile")}
          value={problemFile.text}
          lines={5}
          error={described.error}
          onInput={(text, name) => pickFile(text, name || problemFile.name)}
        />
      )}
    </>
  );
}
