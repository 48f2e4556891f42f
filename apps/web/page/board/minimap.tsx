// The whole of a large board in small: its walls, the route, and the part on show.
import type { TargetedPointerEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { usePage } from "../context";
import type { Subject } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import type { View } from "../schema";
import type { Leg } from "./arrows";
import { fits, type Frame, viewAround, wholeSide, wireWindow } from "./frame";
import { pieceColour } from "./marks";
import { at, type Extent, type Square } from "./squares";

/** The map has a pixel for each square. */
const mappedSide = 2048;
/** A strip is stretched to at least this share of its length, so that it can be clicked. */
const thinnest = 1 / 8;

/** Whether the board is too large to show whole, but small enough for a map. */
export function hasMinimap(extent: Extent): boolean {
  return !fits(extent, wholeSide) && fits(extent, mappedSide);
}

interface Props {
  frame: Frame;
  view: NonNullable<View>;
  onView: (view: NonNullable<View>) => void;
  /** Whose walls to draw. A caller that has them gives null, and rows of `.` and `#` or a list. */
  subject: Subject | null;
  grid?: string[] | null | undefined;
  walls?: Square[];
  legs?: Leg[];
  /** The start, then the targets. */
  stops?: Square[];
}

export function Minimap(props: Props) {
  return hasMinimap(props.frame.extent) ? <BoardMap {...props} /> : null;
}

function BoardMap({
  frame,
  view,
  onView,
  subject,
  grid,
  walls = [],
  legs = [],
  stops = [],
}: Props) {
  const { t, quick, catalogue } = usePage();
  const [rows, cols] = [Number(frame.extent.rows), Number(frame.extent.cols)];
  const window = wireWindow({ origin: at(0, 0), rows, cols });
  const cells = useReply(quick, "terrain", subject && { subject, window }).value?.cells;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { light, wall, target } = catalogue.colours;

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    // A large map has too many walls to draw one by one. So they become a mask, which is coloured.
    const mask = pen.createImageData(cols, rows);
    for (let row = 0; row < rows; row++) {
      const line = cells?.slice(row * cols, (row + 1) * cols) ?? grid?.[row] ?? "";
      for (let col = 0; col < cols; col++) {
        if (line[col] === "#") mask.data[4 * (row * cols + col) + 3] = 255;
      }
    }
    pen.putImageData(mask, 0, 0);
    for (const [colour, where] of [
      [wall, "source-in"],
      [light, "destination-over"],
    ] as const) {
      pen.fillStyle = colour;
      pen.globalCompositeOperation = where;
      pen.fillRect(0, 0, cols, rows);
    }
  }, [cells, grid, rows, cols, light, wall]);

  function show({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>) {
    const box = currentTarget.getBoundingClientRect();
    const row = Math.floor(((clientY - box.top) / box.height) * rows);
    const col = Math.floor(((clientX - box.left) / box.width) * cols);
    onView(viewAround(at(row, col), view.side));
  }

  const xy = ({ row, col }: Square) => `${Number(col) + 0.5},${Number(row) + 0.5}`;
  const dots = (squares: Square[]) => squares.map((square) => `M${xy(square)}h.001`).join("");
  const route = legs.map(({ square }) => xy(square)).join(" ");
  const shown = `M${frame.origin.col} ${frame.origin.row}h${frame.cols}v${frame.rows}h${-frame.cols}z`;
  return (
    <div
      class="minimap"
      role="img"
      aria-label={t("minimap")}
      title={t("minimap")}
      style={{ "--aspect": Math.min(Math.max(cols / rows, thinnest), 1 / thinnest) }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        show(event);
      }}
      onPointerMove={(event) => event.buttons === 1 && show(event)}
    >
      <canvas ref={canvas} width={cols} height={rows} />
      <svg viewBox={`0 0 ${cols} ${rows}`} preserveAspectRatio="none">
        <path class="walls" d={dots(walls)} stroke={wall} />
        <polyline class="rim" points={route} />
        <polyline points={route} stroke={pieceColour(catalogue, 0)} />
        <path class="dots rim" d={dots(stops)} />
        <path class="dots" d={dots(stops.slice(0, 1))} stroke={pieceColour(catalogue, 0)} />
        <path class="dots" d={dots(stops.slice(1))} stroke={target} />
        <path class="rim" d={shown} />
        <path class="shown" d={shown} />
      </svg>
    </div>
  );
}
