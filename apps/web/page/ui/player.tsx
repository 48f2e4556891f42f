// Play, pause, step and go back, over positions from 0 to `last`.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../context";
import { speeds } from "../schema";
import { IconButton } from "./icons";

const stepMs = 700;
/** At high speeds one tick covers several steps. */
const shortestTickMs = 40;

interface Props {
  position: number;
  last: number;
  onSeek: (position: number) => void;
  /** Where a longer stride leads, if there is such a thing. */
  stride?: number;
  /** Stops the playing. */
  held?: boolean;
  /** For a caller that remembers the speed. */
  speed?: number;
  onSpeed?: (speed: number) => void;
}

export function Player({ position, last, onSeek, stride, ...props }: Props) {
  const { t, replaced } = usePage();
  // Playing belongs to the state in which it began, so a link or an undo pauses it.
  const [begunIn, begin] = useState<number | null>(null);
  const [ownSpeed, setOwnSpeed] = useState(1);
  const { speed = ownSpeed, onSpeed = setOwnSpeed } = props;
  const playing = begunIn === replaced && position < last && !props.held;
  const seek = useRef(onSeek);
  seek.current = onSeek;

  useLayoutEffect(() => {
    if (!playing) return begin(null);
    const steps = Math.ceil((shortestTickMs * speed) / stepMs);
    const next = Math.min(position + steps, last);
    const timer = setTimeout(() => seek.current(next), (steps * stepMs) / speed);
    return () => clearTimeout(timer);
  }, [playing, position, last, speed]);

  function jump(to: number) {
    begin(null);
    onSeek(to);
  }
  function toggle() {
    if (position === last) onSeek(0);
    begin(playing ? null : replaced);
  }
  const [atStart, atEnd] = [position === 0, position === last];
  return (
    <div class="player" role="group" aria-label={t("player")}>
      <div class="row">
        <IconButton icon="first" disabled={atStart} onClick={() => jump(0)} />
        <IconButton icon="back" disabled={atStart} onClick={() => jump(position - 1)} />
        <IconButton icon={playing ? "pause" : "play"} primary onClick={toggle} />
        <IconButton icon="forward" disabled={atEnd} onClick={() => jump(position + 1)} />
        {stride !== undefined && (
          <IconButton icon="nextTurn" disabled={atEnd} onClick={() => jump(stride)} />
        )}
        <IconButton icon="last" disabled={atEnd} onClick={() => jump(last)} />
      </div>
      <div class="row timeline">
        <input
          type="range"
          aria-label={t("position")}
          max={last}
          value={position}
          onInput={(event) => jump(event.currentTarget.valueAsNumber)}
        />
        <span class="note">
          {position} / {last}
        </span>
        <select
          aria-label={t("speed")}
          value={speed}
          onChange={(event) => onSpeed(Number(event.currentTarget.value))}
        >
          {speeds.map((option) => (
            <option value={option}>{option}×</option>
          ))}
        </select>
      </div>
    </div>
  );
}
