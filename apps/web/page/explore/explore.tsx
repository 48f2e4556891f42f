// The Explore tab: a board to edit, and the route, the count and the heat map that follow from it.
import { useRef, useState } from "preact/hooks";
import { RouteArrows } from "../board/arrows";
import { Board, type Look } from "../board/board";
import { entryAt } from "../board/frame";
import { HeatKey, heatLooks } from "../board/heat";
import { Men, MoveMarks, Mover, Stop, StopNumbers } from "../board/marks";
import { Navigator, Overview, panned } from "../board/navigator";
import { fromWire, keyOf, same, type Square, squareName, toWire } from "../board/squares";
import { usePage } from "../context";
import type { Figure, Moves } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import type { ExploreState } from "./state";
import type { Update } from "../schema";
import { Choice } from "../ui/fields";
import { Icon } from "../ui/icons";
import { BoardCard, PieceCard, SquaresCard } from "./cards";
import { applied, isMapWall, isMarked, keysOf, type Tool, tools } from "./edits";
import { Result } from "./result";
import { type Explored, useExplore } from "./use-explore";
import { useWords } from "./words";

export interface ExploreProps {
  state: ExploreState;
  update: Update<ExploreState>;
  explored: Explored;
}

export function Explore({ state, update }: Omit<ExploreProps, "explored">) {
  const props = { state, update, explored: useExplore(state) };
  return (
    <div class="columns explore">
      <Editor {...props} />
      <div class="side">
        <Result {...props} />
        <PieceCard {...props} />
        <BoardCard {...props} />
        <SquaresCard {...props} />
      </div>
    </div>
  );
}

/** What the user has put on each square, under the heat map. */
function useLook({ state, explored }: ExploreProps): (square: Square) => Look {
  const t = useWords();
  const { catalogue } = usePage();
  const { frame, visit, pasted, terrain } = explored;
  const heatAt = heatLooks(catalogue, explored.heat.value);
  const [walls, avoided] = [keysOf(frame.extent, state.walls), keysOf(frame.extent, state.avoid)];
  const men = new Map(pasted.value?.men?.map(({ square, letter }) => [square.join(), letter]));
  return (square) => {
    const key = keyOf(square);
    const man = men.get(key);
    const heat = heatAt(square);
    const cell = terrain.value && entryAt(terrain.value.window, terrain.value.cells, square);
    const stop = visit.findIndex((other) => same(other, square));
    const isWall = walls.has(key) || isMapWall(pasted.value, square);
    const isAvoided = avoided.has(key) || (cell === "x" && !man);
    return {
      ...(!isWall && heat),
      terrain: isWall ? "wall" : isAvoided ? "avoided" : undefined,
      notes: [
        man && t(man < "a" ? "whiteMan" : "blackMan", t(man.toLowerCase() as Figure)),
        stop === 0 && t("start"),
        stop > 0 && t("targetNumber", stop),
        heat.value && t("distance", heat.value),
      ],
    };
  };
}

function Editor(props: ExploreProps) {
  const { state, update, explored } = props;
  const t = useWords();
  const { quick } = usePage();
  const { frame, view, visit, subject, pasted, route, heat, overview } = explored;
  const [tool, setTool] = useState<Tool>("toolTarget");
  const [pointed, point] = useState<Square | null>(null);
  const erasing = useRef(false);
  const moves = useReply(quick, "moves", subject && pointed && { subject, from: toWire(pointed) });
  const [start, ...stops] = visit;
  const steps = state.hidden ? [] : (route.value?.steps ?? []);

  function pick(square: Square, dragged: boolean) {
    if (dragged && tool !== "toolWall" && tool !== "toolAvoid") return;
    if (!dragged) erasing.current = isMarked(state, pasted.value, tool, square);
    const erase = erasing.current;
    // The moves would cover the answer to the click, so they wait for the next square.
    point(tool === "toolMoves" ? square : null);
    // The view stays where it is, though the start that it was centred on moves.
    update((old) => ({ ...applied(old, pasted.value, { tool, square, erase }), view }));
  }

  return (
    <div class="stage">
      <Choice
        class="tools"
        label={t("tool")}
        value={tool}
        options={tools}
        onChange={setTool}
        show={(option) => [<Icon name={option} />, t(option)]}
      />
      <Board
        frame={frame}
        label={t("board")}
        look={useLook(props)}
        onPick={pick}
        paints={tool === "toolWall" || tool === "toolAvoid"}
        onPoint={point}
        onPan={(rows, cols) => update({ view: panned(frame, view, rows, cols) })}
      >
        <Men
          frame={frame}
          men={pasted.value?.men?.filter(({ square }) => !same(fromWire(square), start)) ?? []}
        />
        {stops.map((square) => (
          <Stop frame={frame} square={square} />
        ))}
        <RouteArrows
          frame={frame}
          legs={steps.map(({ square, piece }) => ({ square: fromWire(square), piece }))}
        />
        {start && (
          <Mover
            frame={frame}
            square={start}
            pieces={explored.terrain.value?.pieces ?? []}
            piece={steps[0]?.piece ?? 0}
          />
        )}
        {stops.length > 1 && !state.anyOrder && <StopNumbers frame={frame} stops={stops} />}
        {moves.value && <MoveMarks frame={frame} moves={moves.value} />}
      </Board>
      <div class="captions">
        <p class="caption" aria-live="polite">
          {moves.value ? (
            <MovesCaption
              moves={moves.value}
              name={squareName(frame, fromWire(moves.value.from))}
            />
          ) : (
            t(start ? `${tool}Hint` : pasted.value?.men ? "pickMan" : "toolStartHint")
          )}
        </p>
        {heat.value && <HeatKey heat={heat.value} />}
      </div>
      <Navigator
        frame={frame}
        view={view}
        start={start}
        end={stops.at(-1)}
        onView={(next) => update({ view: next })}
      />
      {overview.value && <Overview svg={overview.value.svg} />}
    </div>
  );
}

function MovesCaption({ moves: { moves }, name }: { moves: Moves; name: string }) {
  const t = useWords();
  const legal = moves.filter(({ outcome }) => outcome === "added").length;
  const outside = moves.filter(({ outcome }) => outcome === "off_board").length;
  return t("movesCaption", name, legal, moves.length - legal - outside, outside);
}
