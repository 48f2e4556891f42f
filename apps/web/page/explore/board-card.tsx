// The board's size, a pasted position or map, and the rules that hold on it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { maxSide, parseSide } from "../board/squares";
import { usePage } from "../context";
import type { PastedBoard } from "../engine/protocol";
import { Card, Choice, ErrorText, Field, Switch } from "../ui/fields";
import type { ExploreProps } from "./explore";
import { adopted, reshaped, sizeOf } from "./resize";
import { goals } from "./state";
import { useWords } from "./words";

const sizes: Record<string, string> = {
  5: "5×5",
  8: "8×8",
  12: "12×12",
  24: "24×24",
  [String(maxSide)]: "10¹⁸",
  inf: "∞",
};

export function BoardCard(props: ExploreProps) {
  const { state, update, explored } = props;
  const t = useWords();
  return (
    <Card title={t("board")}>
      <Size {...props} />
      <Paste {...props} />
      {explored.pasted.value?.men && <ChessRules {...props} />}
      <Switch
        label={t("solidCorners")}
        checked={state.solidCorners}
        onChange={(solidCorners) => update({ solidCorners })}
      />
    </Card>
  );
}

/** A side that is being typed. It counts once entered, so that 12 does not pass through 1. */
interface Draft {
  text: string;
  isRefused: boolean;
}

function Size({ state, update }: ExploreProps) {
  const t = useWords();
  const { replaced } = usePage();
  const hasPaste = state.pasted.trim() !== "";
  const [drafts, setDrafts] = useState<{ rows?: Draft; cols?: Draft }>({});
  useLayoutEffect(() => setDrafts({}), [replaced, hasPaste]);

  function sideField(name: "rows" | "cols") {
    const side = state[name];
    const draft = (value: Draft | undefined) => setDrafts((old) => ({ ...old, [name]: value }));
    return (
      <Field
        label={t(name)}
        value={drafts[name]?.text ?? (/^10{6,}$/.test(side) ? `10^${side.length - 1}` : side)}
        disabled={hasPaste}
        error={drafts[name]?.isRefused ? t("badSide") : undefined}
        onInput={(text) => draft({ text, isRefused: false })}
        onCommit={(text) => {
          const parsed = parseSide(text);
          draft(parsed ? undefined : { text, isRefused: true });
          if (parsed) update((old) => reshaped(old, { [name]: String(parsed) }));
        }}
      />
    );
  }
  const isPreset = state.rows === state.cols && !hasPaste && !drafts.rows && !drafts.cols;
  const { walls, avoid, costs } = state.offBoard;
  const waiting = [walls, avoid, costs].join(" ").match(/\S+/g)?.length;
  return (
    <>
      <Choice
        label={t("size")}
        value={isPreset ? state.rows : undefined}
        options={Object.keys(sizes)}
        show={(side) => sizes[side]}
        disabled={hasPaste}
        onChange={(side) => {
          setDrafts({});
          update((old) => reshaped(old, { rows: side, cols: side }));
        }}
      />
      <div class="pair">
        {sideField("rows")}
        {sideField("cols")}
      </div>
      {waiting && <p class="note">{t("offBoard", waiting)}</p>}
    </>
  );
}

function Paste({ state, update, store, explored }: ExploreProps) {
  const t = useWords();
  const { replaced } = usePage();
  const { status, value: pasted } = explored.pasted;

  // Only a paste by the user changes the squares. A link or an undo brings its own.
  const edit = useRef<{ previous: PastedBoard | undefined; replaced: number } | null>(null);
  useLayoutEffect(() => {
    if (status !== "settled" || !pasted) return;
    const edited = edit.current;
    edit.current = null;
    if (edited?.replaced === replaced) update((old) => adopted(old, pasted, edited.previous));
    else if (state.rows !== String(pasted.rows) || state.cols !== String(pasted.cols))
      store.correct("explore", sizeOf(pasted));
  }, [status, pasted, update, store, replaced, state.rows, state.cols]);

  function onInput(text: string) {
    if (!text.trim() || edit.current?.replaced !== replaced) edit.current = null;
    if (text.trim()) edit.current ??= { previous: pasted, replaced };
    update({ pasted: text, ...(!text.trim() && { opened: "", pieces: state.pieces || "knight" }) });
  }
  return (
    <Field
      label={t("paste")}
      value={state.pasted}
      lines={state.pasted.includes("\n") ? 6 : 2}
      placeholder={"4k3/8/2p5/8/8/8/8/1N2K3 w\n..#.."}
      error={explored.errorAt("pasted")}
      hint={t("pasteHint")}
      onInput={onInput}
    >
      {state.pasted && (
        <button class="quiet" onClick={() => onInput("")}>
          {t("clear")}
        </button>
      )}
    </Field>
  );
}

function ChessRules({ state, update, explored }: ExploreProps) {
  const t = useWords();
  const hasGoal = state.goal !== "visit";
  return (
    <>
      <Choice
        label={t("goal")}
        value={state.goal}
        options={goals}
        show={(goal) => t(`${goal}Goal`)}
        onChange={(goal) => update({ goal })}
      />
      <Switch
        label={t("captures")}
        checked={state.captures || hasGoal}
        disabled={hasGoal}
        onChange={(captures) => update({ captures })}
      />
      <Switch label={t("safe")} checked={state.safe} onChange={(safe) => update({ safe })} />
      <ErrorText error={explored.errorAt("rules")} />
    </>
  );
}
