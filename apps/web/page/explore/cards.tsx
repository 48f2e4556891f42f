// The Explore tab's fields.
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { PieceIcon } from "../board/marks";
import { allowsAlgebraic, maxSide, parseSide } from "../board/squares";
import { usePage } from "../context";
import { Card, Choice, Field, Switch } from "../ui/fields";
import { adopted, reshaped, sizeOf, splitPieces } from "./edits";
import type { ExploreProps } from "./explore";
import { useWords } from "./words";

export function PieceCard({ state, update, explored }: ExploreProps) {
  const t = useWords();
  const { language, catalogue } = usePage();
  const list = useId();
  const typed = splitPieces(state.pieces);
  const [adding, setAdding] = useState(false);
  const several = adding || typed.length > 1;
  const isChosen = (name: string) => typed.some((word) => word.toLowerCase() === name);

  function toggle(name: string) {
    const others = several ? typed.filter((word) => word.toLowerCase() !== name) : [];
    const removes = isChosen(name) && others.length > 0;
    setAdding(several);
    update({ pieces: (removes ? others : [...others, name]).join(" ") });
  }
  return (
    <Card title={t("piece")}>
      <div class="pieces" role="group" aria-label={t("chessPieces")}>
        {catalogue.pieces
          .filter(({ figure }) => figure)
          .map((piece) => (
            <button aria-pressed={isChosen(piece.name)} onClick={() => toggle(piece.name)}>
              <PieceIcon piece={piece} />
              {piece.label[language]}
            </button>
          ))}
      </div>
      <Switch
        label={t("several")}
        checked={several}
        onChange={(on) => {
          setAdding(on);
          if (!on) update({ pieces: typed[0] ?? "" });
        }}
      />
      <Field
        label={t("pieces")}
        value={state.pieces}
        onInput={(pieces) => update({ pieces })}
        error={explored.errorAt("pieces")}
        placeholder={explored.pasted.value?.men ? t("ownPiece") : "knight"}
        hint={t("piecesHint")}
        list={list}
      />
      <datalist id={list}>
        {catalogue.pieces.map(({ name, label }) => (
          <option value={name}>{label[language]}</option>
        ))}
      </datalist>
    </Card>
  );
}

const sizes: Record<string, string> = {
  5: "5×5",
  8: "8×8",
  12: "12×12",
  24: "24×24",
  [String(maxSide)]: "10¹⁸",
  inf: "∞",
};

export function BoardCard({ state, update, explored }: ExploreProps) {
  const t = useWords();
  const { status, value: pasted } = explored.pasted;
  const hasPaste = state.pasted.trim() !== "";

  // Only a paste by the user changes the squares. A link brings its own.
  const edit = useRef<{ wasPosition: boolean } | null>(null);
  useEffect(() => {
    if (status !== "settled" || !pasted) return;
    const edited = edit.current;
    edit.current = null;
    if (edited) update((old) => adopted(old, pasted, !!pasted.men && !edited.wasPosition));
    else if (state.rows !== String(pasted.rows) || state.cols !== String(pasted.cols))
      update(sizeOf(pasted));
  }, [status, pasted, update, state.rows, state.cols]);

  const resize = (change: { rows?: string; cols?: string }) =>
    update((old) => reshaped(old, change));
  return (
    <Card title={t("board")}>
      <Choice
        label={t("size")}
        value={state.rows === state.cols && !hasPaste ? state.rows : undefined}
        options={Object.keys(sizes)}
        show={(side) => sizes[side]}
        disabled={hasPaste}
        onChange={(side) => resize({ rows: side, cols: side })}
      />
      <div class="pair">
        <SideField
          label={t("rows")}
          side={state.rows}
          disabled={hasPaste}
          onSide={(rows) => resize({ rows })}
        />
        <SideField
          label={t("cols")}
          side={state.cols}
          disabled={hasPaste}
          onSide={(cols) => resize({ cols })}
        />
      </div>
      <Field
        label={t("paste")}
        value={state.pasted}
        lines={state.pasted.includes("\n") ? 6 : 2}
        placeholder={"4k3/8/2p5/8/8/8/8/1N2K3 w\n..#.."}
        error={explored.errorAt("pasted")}
        onInput={(text) => {
          if (!text.trim()) edit.current = null;
          else edit.current ??= { wasPosition: !!pasted?.men };
          update({ pasted: text });
        }}
      >
        {hasPaste && (
          <button
            class="quiet"
            onClick={() => update({ pasted: "", pieces: state.pieces || "knight" })}
          >
            {t("clear")}
          </button>
        )}
      </Field>
      {pasted?.men && (
        <Switch label={t("safe")} checked={state.safe} onChange={(safe) => update({ safe })} />
      )}
    </Card>
  );
}

interface SideProps {
  label: string;
  side: string;
  disabled: boolean;
  onSide: (side: string) => void;
}

/** A side counts once it is entered, so that typing 12 does not pass through a board of 1. */
function SideField({ label, side, disabled, onSide }: SideProps) {
  const t = useWords();
  const [draft, setDraft] = useState<{ text: string; refused: boolean } | null>(null);
  useEffect(() => setDraft(null), [side]);
  return (
    <Field
      label={label}
      value={draft?.text ?? (/^10{6,}$/.test(side) ? `10^${side.length - 1}` : side)}
      disabled={disabled}
      error={draft?.refused ? t("badSide") : undefined}
      onInput={(text) => setDraft({ text, refused: false })}
      onCommit={(text) => {
        const parsed = parseSide(text);
        setDraft(parsed ? null : { text, refused: true });
        if (parsed) onSide(String(parsed));
      }}
    />
  );
}

export function SquaresCard({ state, update, explored }: ExploreProps) {
  const t = useWords();
  const { frame, errorAt } = explored;
  const field = (name: "visit" | "walls" | "avoid") => (
    <Field
      label={t(`${name}Field`)}
      value={state[name]}
      error={errorAt(name)}
      onInput={(text) => update({ [name]: text })}
    >
      {state[name] && (
        <button
          class="quiet"
          aria-label={`${t("clear")}: ${t(`${name}Field`)}`}
          onClick={() => update({ [name]: "" })}
        >
          {t("clear")}
        </button>
      )}
    </Field>
  );
  return (
    <Card title={t("squares")}>
      {field("visit")}
      <Switch
        label={t("anyOrder")}
        checked={state.anyOrder}
        error={errorAt("order")}
        onChange={(anyOrder) => update({ anyOrder })}
      />
      {field("walls")}
      {field("avoid")}
      <Choice
        label={t("notation")}
        value={frame.notation === "algebraic"}
        options={[true, false]}
        show={(algebraic) => t(algebraic ? "algebraic" : "rowCol")}
        disabled={!allowsAlgebraic(frame.extent)}
        onChange={(algebraic) => update((old) => reshaped(old, { algebraic }))}
      />
    </Card>
  );
}
