// The card that picks the kind, the piece and the length, and saves a worksheet of such puzzles.
import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context";
import { failureOf } from "../engine/client";
import type { Failure } from "../engine/protocol";
import { saveFile } from "../ui/actions";
import { Card, Choice, ErrorText } from "../ui/fields";
import { Icon } from "../ui/icons";
import { FigureIcon } from "./figure-icon";
import type { Specification } from "./protocol";
import { kinds, maxMoves, movers } from "./state";
import { useWords } from "./words";

const figures = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" } as const;

function Worksheet({ specification }: { specification: Specification }) {
  const t = useWords();
  const { searcher, language } = usePage();
  /** The request in the works, as JSON. */
  const [asked, ask] = useState<string | null>(null);
  const [progress, setProgress] = useState<{ made: number; of: number } | null>(null);
  const [failed, fail] = useState<{ request: string; error: Failure } | null>(null);
  const request = JSON.stringify({ ...specification, language });

  useEffect(() => {
    if (asked === null) return;
    const abort = new AbortController();
    async function make(json: string) {
      for (;;) {
        const { html, ...made } = await searcher.send("worksheet", json, abort.signal);
        abort.signal.throwIfAborted();
        setProgress(made);
        if (html !== null) return saveFile("worksheet.html", "text/html", html);
      }
    }
    setProgress(null);
    fail(null);
    void make(asked)
      .catch(
        (error: unknown) =>
          abort.signal.aborted || fail({ request: asked, error: failureOf(error) }),
      )
      .then(() => abort.signal.aborted || ask(null));
    return () => abort.abort();
  }, [asked, searcher]);

  return (
    <div class="worksheet" data-busy={asked !== null}>
      <button onClick={() => ask(asked === null ? request : null)}>
        <Icon name={asked === null ? "download" : "dismiss"} />
        {t(asked === null ? "worksheet" : "cancel")}
      </button>
      {asked !== null && (
        <progress aria-label={t("composing")} value={progress?.made ?? 0} max={progress?.of} />
      )}
      <p class="note">
        {asked === null
          ? t("worksheetNote")
          : progress
            ? t("made", progress.made, progress.of)
            : t("composing")}
      </p>
      {failed?.request === request && <ErrorText error={failed.error} />}
    </div>
  );
}

interface Props {
  specification: Specification;
  /** Whether the puzzle on show is the one that the specification gives. */
  isInUse: boolean;
  onChange: (change: Partial<Specification>) => void;
}

export function Chooser({ specification, isInUse, onChange }: Props) {
  const t = useWords();
  const { kind, piece, moves } = specification;
  const setMoves = (wanted: number) => onChange({ moves: Math.min(Math.max(wanted, 1), maxMoves) });
  return (
    <Card title={t("choose")}>
      {!isInUse && <p class="note">{t("fromExplore")}</p>}
      <Choice
        label={t("kind")}
        value={isInUse ? kind : undefined}
        options={kinds}
        show={(option) => t(`kind-${option}`)}
        onChange={(option) => onChange({ kind: option })}
      />
      <div class="pieces" role="group" aria-label={t("mover")}>
        {movers.map((name) => {
          const figure = figures[name];
          return (
            <button
              aria-pressed={isInUse && name === piece}
              onClick={() => onChange({ piece: name })}
            >
              <FigureIcon figure={figure} />
              {t(figure)}
            </button>
          );
        })}
      </div>
      <div class="length">
        <span>{t("length")}</span>
        <button
          class="icon-button"
          aria-label={t("fewer")}
          onClick={() => moves > 1 && setMoves(moves - 1)}
        >
          <Icon name="zoomOut" />
        </button>
        <select
          aria-label={t("length")}
          value={moves}
          onChange={(event) => setMoves(Number(event.currentTarget.value))}
        >
          {Array.from({ length: maxMoves }, (_, index) => (
            <option value={index + 1}>{index + 1}</option>
          ))}
        </select>
        <button
          class="icon-button"
          aria-label={t("more")}
          onClick={() => moves < maxMoves && setMoves(moves + 1)}
        >
          <Icon name="zoomIn" />
        </button>
      </div>
      <Worksheet specification={specification} />
    </Card>
  );
}
