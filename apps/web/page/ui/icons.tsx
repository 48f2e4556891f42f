import { usePage } from "../context";

/** Strokes in a box of 24 by 24. Each name is also the key of the icon's label. */
const paths = {
  toolStart: "M6 21V4m0 1h12l-3 4 3 4H6",
  toolTarget: "M12 4a8 8 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0",
  toolStop: "M12 4a8 8 0 1 0 .01 0M12 9v6M9 12h6",
  toolWall: "M4 5h16v14H4zM4 12h16M12 5v7M8 12v7M16 12v7",
  toolAvoid: "M6 6l12 12M18 6 6 18",
  toolCost: "M3 19 10 7l4 7 2-3 5 8z",
  toolMoves: "M7 20V8h11m-4-4 4 4-4 4",
  first: "M6 5v14M18 5l-8 7 8 7z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  nextTurn: "M5 5l7 7-7 7M12 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7z",
  left: "M19 12H5m6-6-6 6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  hint: "M9 18h6M10 21h4M9 15a6 6 0 1 1 6 0z",
  solution: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M12 9a3 3 0 1 0 .01 0",
  dismiss: "M7 7l10 10M17 7 7 17",
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  onClick: () => void;
  disabled?: boolean;
  primary?: boolean;
}

/** It stays in the tab order while disabled, so the focus is not lost at the end of a run. */
export function IconButton({ icon, onClick, disabled = false, primary = false }: Props) {
  const { t } = usePage();
  return (
    <button
      class={primary ? "icon-button primary" : "icon-button"}
      aria-label={t(icon)}
      title={t(icon)}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
