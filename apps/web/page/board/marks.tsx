// What stands on a board: pieces, stops, and the moves of a piece.
import type { ComponentChildren } from "preact";
import { usePage } from "../context";
import type { Catalogue, Man, Moves, PieceInfo } from "../engine/protocol";
import type { Translate } from "../words";
import { centreOf, type Frame, indexIn, type Point, unit, weightOf } from "./frame";
import { fromWire, keyOf, offsetName, shifted, type Square } from "./squares";

interface Placed {
  frame: Frame;
  square: Square;
}

export function pieceColour({ pieceColours }: Catalogue, piece: number): string {
  return pieceColours[piece % pieceColours.length] ?? "";
}

/** The heat scale, `share` of the way from near to far. */
export function heatColour({ heat }: Catalogue, share: number): string {
  return heat[Math.round(share * (heat.length - 1))] ?? "";
}

/** Draws its children in the box of 100 by 100 on a square, if that is on show. */
export function On({ frame, square, children }: Placed & { children: ComponentChildren }) {
  if (indexIn(frame, square) < 0) return null;
  const { x, y } = centreOf(frame, square);
  return <g transform={`translate(${x - unit / 2} ${y - unit / 2})`}>{children}</g>;
}

/** A piece of chess in a box of 100 by 100, in the current colour. */
function Figure({ letter }: { letter: string }) {
  const { drawings, drawingSize } = usePage().catalogue;
  return (
    <g transform={`translate(50 50) scale(${70 / drawingSize})`}>
      <path class="backing" d={drawings[letter]?.backing} stroke-width={drawingSize / 14} />
      <path d={drawings[letter]?.lines} fill="currentColor" />
    </g>
  );
}

/** A disc with letters, for a piece that has no drawing. */
function Token({ text, hollow = false }: { text: string; hollow?: boolean }) {
  return (
    <g class={hollow ? "token hollow" : "token"}>
      <circle cx={50} cy={50} r={33} />
      <text x={50} y={52}>
        {text}
      </text>
    </g>
  );
}

function Drawing({ piece }: { piece: PieceInfo }) {
  return piece.figure ? <Figure letter={piece.figure} /> : <Token text={piece.monogram} />;
}

export function PieceIcon({ piece }: { piece: PieceInfo }) {
  return (
    <svg class="piece-icon" viewBox="10 10 80 80" aria-hidden="true">
      <Drawing piece={piece} />
    </svg>
  );
}

/** A piece's name and drawing, in its colour on the board. */
export function PieceLabel({ pieces, piece }: { pieces: PieceInfo[]; piece: number }) {
  const { language, catalogue } = usePage();
  const info = pieces[piece];
  return (
    <span class="piece-label" style={{ "--piece": pieceColour(catalogue, piece) }}>
      {info && <PieceIcon piece={info} />}
      {info?.label[language]}
    </span>
  );
}

export function Mover({
  pieces,
  piece,
  ...place
}: Placed & { pieces: PieceInfo[]; piece: number }) {
  const { catalogue } = usePage();
  const info = pieces[piece];
  return (
    <On {...place}>
      <g class="mover" style={{ color: pieceColour(catalogue, piece) }} data-piece={info?.name}>
        {info ? <Drawing piece={info} /> : <circle cx={50} cy={50} r={20} fill="currentColor" />}
      </g>
    </On>
  );
}

/** "white rook". A variant's man has only his letter. */
export function manName(t: Translate, letter: string): string {
  const kind = letter.toLowerCase();
  const figure = (["k", "q", "r", "b", "n", "p"] as const).find((known) => known === kind);
  return t(letter === kind ? "blackMan" : "whiteMan", figure ? t(figure) : letter);
}

/** The men on the squares in `taken` are drawn faintly. */
export function Men({ frame, men, taken = [] }: { frame: Frame; men: Man[]; taken?: Square[] }) {
  const { colours, drawings } = usePage().catalogue;
  const gone = new Set(taken.map(keyOf));
  return men.map(({ square, letter }) => (
    <On frame={frame} square={fromWire(square)}>
      <g class={gone.has(square.join()) ? "man captured" : "man"} style={{ color: colours.ink }}>
        {drawings[letter] ? (
          <Figure letter={letter} />
        ) : (
          <Token text={letter} hollow={letter !== letter.toLowerCase()} />
        )}
      </g>
    </On>
  ));
}

export function Stop(place: Placed) {
  const { colours } = usePage().catalogue;
  return (
    <On {...place}>
      <circle class="stop-edge" cx={50} cy={50} r={30} />
      <circle class="stop" cx={50} cy={50} r={30} stroke={colours.target} />
    </On>
  );
}

/** Each target's place in the order, from 1. A square that comes again lists its first few. */
export function StopNumbers({ frame, stops }: { frame: Frame; stops: Square[] }) {
  const { colours } = usePage().catalogue;
  const numbers = new Map<string, { square: Square; all: number[] }>();
  for (const [index, square] of stops.entries()) {
    const entry = numbers.get(keyOf(square)) ?? { square, all: [] };
    entry.all.push(index + 1);
    numbers.set(keyOf(square), entry);
  }
  return [...numbers.values()].map(({ square, all }) => (
    <On frame={frame} square={square}>
      <Badge
        at={{ x: 80 - 8 * Math.min(all.length - 1, 2), y: 19 }}
        size={15 * weightOf(frame)}
        colour={colours.target}
        dark
        text={all.slice(0, 2).join() + (all.length > 2 ? "…" : "")}
      />
    </On>
  ));
}

/** A number of a tour's board, in the square's corner. */
export function TourNumber(props: Placed & { number: number; state: "done" | "next" | "ahead" }) {
  const { colours } = usePage().catalogue;
  const text = String(props.number);
  const width = Math.min(13 + 13 * text.length, 92);
  return (
    <On frame={props.frame} square={props.square}>
      <g
        class={`tour-number ${props.state}`}
        transform={`scale(${Math.min(1 + props.frame.cols / 22, 100 / (width + 8))})`}
        style={{ color: colours.target }}
      >
        <rect x={4} y={4} width={width} height={26} rx={6} />
        <text x={4 + width / 2} y={17.5} font-size={Math.min(20, 130 / text.length)}>
          {text}
        </text>
      </g>
    </On>
  );
}

interface BadgeProps {
  at: Point;
  size: number;
  colour: string;
  text: number | string;
  square?: boolean;
  dark?: boolean;
}

export function Badge({ at, size, colour, text, square, dark }: BadgeProps) {
  const half = size * Math.max(1, 0.3 + 0.42 * String(text).length);
  return (
    <g class={dark ? "badge dark" : "badge"} transform={`translate(${at.x} ${at.y})`}>
      <rect
        x={-half}
        y={-size}
        width={half * 2}
        height={size * 2}
        rx={square ? 4 : size}
        fill={colour}
      />
      <text y={1} font-size={size * 1.25}>
        {text}
      </text>
    </g>
  );
}

/** Where the pieces could go from one square, with each move's offset. */
export function MoveMarks({ frame, moves }: { frame: Frame; moves: Moves }) {
  const { catalogue } = usePage();
  const from = fromWire(moves.from);
  return (
    <g class="moves">
      <On frame={frame} square={from}>
        <rect class="origin" x={4} y={4} width={92} height={92} rx={8} />
      </On>
      {moves.moves.map(({ piece, offset, outcome }) => {
        const text = offsetName(...offset);
        return (
          <On frame={frame} square={shifted(from, ...offset)}>
            <g
              class={outcome === "added" ? "move" : "move refused"}
              style={{ color: pieceColour(catalogue, piece) }}
            >
              <rect x={6} y={31} width={88} height={38} rx={19} />
              <text x={50} y={51} font-size={Math.min(23, 108 / text.length)}>
                {text}
              </text>
            </g>
          </On>
        );
      })}
    </g>
  );
}
