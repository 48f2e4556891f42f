// The ways round a board that is too large to show whole: pan, zoom, and the engine's overview.
import { useEffect, useMemo } from "preact/hooks";
import { usePage } from "../context";
import { type View, zooms } from "../schema";
import { IconButton } from "../ui/icons";
import { fits, type Frame, frameOf, isWhole, viewAround } from "./frame";
import { same, shifted, type Square, squareName, toWire } from "./squares";

type Shown = NonNullable<View>;

export function panned(frame: Frame, view: Shown, rows: number, cols: number): Shown {
  const [row, col] = toWire(shifted(frame.origin, rows, cols));
  return { row, col, side: view.side };
}

const directions = [
  ["left", 0, -1],
  ["up", -1, 0],
  ["down", 1, 0],
  ["right", 0, 1],
] as const;

interface Props {
  frame: Frame;
  view: Shown;
  start: Square | undefined;
  end: Square | undefined;
  onView: (view: Shown) => void;
}

export function Navigator({ frame, view, start, end, onView }: Props) {
  const { t } = usePage();
  if (fits(frame.extent, 12) && isWhole(frame)) return null;
  const centre = shifted(frame.origin, frame.rows >> 1, frame.cols >> 1);
  const corner = shifted(frame.origin, frame.rows - 1, frame.cols - 1);
  const closer = zooms.findLast((side) => side < Math.max(frame.rows, frame.cols));
  const wider = isWhole(frame) ? undefined : zooms.find((side) => side > view.side);
  const zoom = (icon: "zoomIn" | "zoomOut", side?: Shown["side"]) => (
    <IconButton
      icon={icon}
      disabled={!side}
      onClick={() => side && onView(viewAround(centre, side))}
    />
  );
  const jump = (label: string, square?: Square) =>
    square && <button onClick={() => onView(viewAround(square, view.side))}>{label}</button>;
  return (
    <div class="navigator" role="group" aria-label={t("navigator")}>
      <div class="row">
        {zoom("zoomIn", closer)}
        {zoom("zoomOut", wider)}
        {!isWhole(frame) &&
          directions.map(([icon, rows, cols]) => {
            const next = panned(frame, view, (rows * view.side) / 2, (cols * view.side) / 2);
            const stuck = same(frameOf(frame, next).origin, frame.origin);
            return <IconButton icon={icon} disabled={stuck} onClick={() => onView(next)} />;
          })}
        {!isWhole(frame) && [jump(t("toStart"), start), jump(t("toEnd"), end)]}
      </div>
      {!isWhole(frame) && (
        <p class="note">
          {t("showing", squareName(frame, frame.origin), squareName(frame, corner))}
        </p>
      )}
    </div>
  );
}

/** The engine's own diagram. As an image, nothing in it can run or touch the page's style. */
export function Overview({ svg }: { svg: string }) {
  const { t } = usePage();
  const url = useMemo(() => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img class="overview" src={url} alt={t("overview")} />;
}
