// The pieces that move, and their prices and budgets.
import { useId, useState } from "preact/hooks";
import { PieceIcon } from "../board/marks";
import { usePage } from "../context";
import { Card, ErrorText, Field, Switch } from "../ui/fields";
import type { ExploreProps } from "./explore";
import { splitPieces, typedFor } from "./lists";
import { useWords } from "./words";

export function PieceCard(props: ExploreProps) {
  const { state, update, explored } = props;
  const t = useWords();
  const { language, catalogue, replaced } = usePage();
  const list = useId();
  const typed = splitPieces(catalogue, state.pieces);
  // The switch may be on before a second piece is chosen, until an undo or a link replaces them.
  const [addingIn, setAdding] = useState<number | null>(null);
  const several = addingIn === replaced || typed.length > 1;
  const isChosen = (name: string) => typed.some((word) => word.toLowerCase() === name);

  function toggle(name: string) {
    const others = several ? typed.filter((word) => word.toLowerCase() !== name) : [];
    const removes = isChosen(name) && others.length > 0;
    setAdding(several ? replaced : null);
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
          setAdding(on ? replaced : null);
          if (!on) update({ pieces: typed[0] ?? "" });
        }}
      />
      {several && (
        <Switch label={t("mix")} checked={state.mix} onChange={(mix) => update({ mix })} />
      )}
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
      {typed.length > 0 && <Prices {...props} pieces={typed} />}
    </Card>
  );
}

function Prices({ state, update, explored, pieces }: ExploreProps & { pieces: string[] }) {
  const t = useWords();
  const { language, catalogue } = usePage();
  const fields = ["prices", "budgets"] as const;
  const isSet = pieces.some((piece) => fields.some((field) => typedFor(state[field], piece)));
  const [isOpen, setOpen] = useState(false);
  const labelOf = (piece: string) =>
    catalogue.pieces.find(({ name }) => name === piece)?.label[language] ?? piece;
  return (
    <details open={isOpen || isSet} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("pricesAndBudgets")}</summary>
      {[...new Set(pieces)].map((piece) => (
        <div class="pair" key={piece}>
          {fields.map((field) => (
            <Field
              label={t(`${field}Field`, labelOf(piece))}
              value={typedFor(state[field], piece)}
              placeholder={field === "prices" ? "1" : "∞"}
              numeric
              onInput={(text) => update({ [field]: { ...state[field], [piece]: text } })}
            />
          ))}
        </div>
      ))}
      <ErrorText error={explored.errorAt("prices")} />
      <p class="note">{t("pricesHint")}</p>
    </details>
  );
}
