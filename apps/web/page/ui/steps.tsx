// A route's narration, as a list.
import { useEffect, useRef, useState } from "preact/hooks";
import { pieceColour } from "../board/marks";
import { usePage } from "../context";
import type { Step } from "../engine/protocol";

/** A long route lists this many steps round the current one, and twice as many at each request. */
const batch = 500;

/** Keeps the list's current item in sight, without scrolling the page. */
export function useFollow<List extends HTMLElement>(position: unknown) {
  const list = useRef<List>(null);
  useEffect(() => {
    const item = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (item && list.current)
      list.current.scrollTop = item.offsetTop - list.current.clientHeight / 2;
  }, [position]);
  return list;
}

interface Props {
  steps: Step[];
  current?: number | undefined;
  /** Makes each step a button. */
  onPick?: (index: number) => void;
}

export function Steps({ steps, current, onPick }: Props) {
  const { t, catalogue } = usePage();
  const list = useFollow<HTMLOListElement>(current);
  const [listed, setListed] = useState(batch);
  const first = Math.max(0, Math.min((current ?? 0) - listed / 2, steps.length - listed));
  const more = (left: number) =>
    left > 0 && (
      <li>
        <button class="quiet" onClick={() => setListed(listed * 2)}>
          {t("showMore", left)}
        </button>
      </li>
    );
  return (
    <ol class="steps" ref={list} tabindex={0} aria-label={t("steps")}>
      {more(first)}
      {steps.slice(first, first + listed).map(({ piece, text }, offset) => {
        const index = first + offset;
        const line = [<b style={{ background: pieceColour(catalogue, piece) }}>{index}</b>, text];
        return (
          <li key={index} aria-current={index === current}>
            {onPick ? (
              <button class="step" onClick={() => onPick(index)}>
                {line}
              </button>
            ) : (
              line
            )}
          </li>
        );
      })}
      {more(steps.length - first - listed)}
    </ol>
  );
}
