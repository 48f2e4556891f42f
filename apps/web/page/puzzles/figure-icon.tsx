import { PieceIcon } from "../board/marks";
import type { Figure } from "../engine/protocol";

/** The drawing of a chess man, who need not be in the catalogue of pieces. */
export function FigureIcon({ figure }: { figure: Figure }) {
  return <PieceIcon piece={{ figure, name: "", label: { en: "", ko: "" }, monogram: "" }} />;
}
