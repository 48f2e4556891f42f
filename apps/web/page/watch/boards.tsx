// The states of a search on boards: one board for each piece, and one set of them for each stop.
import { useState } from "preact/hooks";
import { Arrow, RouteArrows } from "../board/arrows";
import { Board, type Look } from "../board/board";
import { entryAt, type Frame, indexIn } from "../board/frame";
import {
  heatColour,
  Men,
  Mover,
  On,
  pieceColour,
  PieceLabel,
  Stop,
  StopNumbers,
  TourNumber,
} from "../board/marks";
import { at, extentOf, fromWire, same, type Square } from "../board/squares";
import { usePage } from "../context";
import type { Trace } from "../engine/protocol";
import { Choice } from "../ui/fields";
import { layerOf, type Moment, pathTo } from "./replay";
import { useWords } from "./words";

export interface Shown {
  trace: Trace;
  moment: Moment;
}

export function frameOfTrace({ question, terrain }: Trace): Frame {
  const { rows, cols } = terrain.window;
  return { extent: extentOf(question), notation: question.notation, origin: at(0, 0), rows, cols };
}

/** The number by which people know the stop with this index. */
export function stopNumber({ question }: Trace, index: number): number {
  return question.numbered ? index + 1 : index;
}

export function TraceBoards({ trace, moment }: Shown) {
  const t = useWords();
  const { catalogue } = usePage();
  const { pieces, stops } = trace.question;
  // The boards follow the search, until the user picks another set. That lasts for one moment.
  const [picked, pick] = useState<{ moment: Moment; layer: number } | null>(null);
  const current = moment.states[Math.max(moment.taken, 0)];
  const followed = current ? layerOf(trace, current) : 1;
  const layer = picked?.moment === moment ? picked.layer : followed;
  return (
    <>
      {stops > 2 && (
        <div class="row layers">
          <span class="note">{t(trace.question.numbered ? "nextNumber" : "nextStop")}</span>
          <Choice
            label={t(trace.question.numbered ? "nextNumber" : "nextStop")}
            value={layer}
            options={Array.from({ length: stops - 1 }, (_, index) => index + 1)}
            show={(option) => stopNumber(trace, option)}
            onChange={(option) => pick({ moment, layer: option })}
          />
        </div>
      )}
      <div class={pieces.length > 1 ? "boards several" : "boards"}>
        {pieces.map((_, piece) => (
          <figure>
            {pieces.length > 1 && (
              <figcaption>
                <PieceLabel pieces={pieces} piece={piece} />
              </figcaption>
            )}
            <PieceBoard {...{ trace, moment, piece, layer }} isLive={layer === followed} />
          </figure>
        ))}
      </div>
      <p class="key note">
        <span>
          <i class="key-done" style={{ background: heatColour(catalogue, 0.3) }} /> {t("keyDone")}
        </span>
        <span>
          <i class="key-queued" /> {t("keyQueued")}
        </span>
        <span>{t("keyValue")}</span>
      </p>
    </>
  );
}

function PieceBoard(props: Shown & { piece: number; layer: number; isLive: boolean }) {
  const { trace, moment, piece, layer, isLive } = props;
  const t = useWords();
  const { language, catalogue } = usePage();
  const { question, terrain } = trace;
  const frame = frameOfTrace(trace);
  const latest = Math.max(trace.states.at(-1)?.time ?? 0, 1);
  const here = moment.states
    .map((state, index) => ({
      ...state,
      square: at(state.row, state.col),
      waits: index > moment.taken,
    }))
    .filter((state) => state.piece === piece && layerOf(trace, state) === layer);
  const byIndex = new Map(
    here.map((state) => [indexIn(frame, state.square), state] as const).reverse(),
  );
  const men = new Set(question.men.map(({ square }) => indexIn(frame, fromWire(square))));

  const taken = isLive && !moment.isOver ? moment.states[moment.taken] : undefined;
  const from = taken && at(taken.row, taken.col);
  const [row, col, triedPiece, outcome] = (taken && moment.tries.at(-1)) ?? [0, 0];
  const isKept = outcome === "added" || outcome === "improved";
  const colour = isKept ? pieceColour(catalogue, piece) : catalogue.colours.avoided;

  function look(square: Square): Look {
    const state = byIndex.get(indexIn(frame, square));
    const cell = entryAt(terrain.window, terrain.cells, square);
    if (!state && men.has(indexIn(frame, square))) return {};
    if (!state) return { terrain: cell === "#" ? "wall" : cell === "x" ? "avoided" : undefined };
    return {
      value: taken?.piece === piece && same(square, from) ? undefined : String(state.time),
      bold: true,
      fill: state.waits ? "#fff" : heatColour(catalogue, state.time / latest),
      notes: [t("timeIs", state.time), t(state.waits ? "keyQueued" : "keyDone")],
    };
  }

  const route = moment.isOver ? pathTo(trace, trace.goal) : [];
  const isOnThisBoard = (time: number) => {
    const before = route[Math.max(time - 1, 0)];
    return !!before && layerOf(trace, before) === layer && route[time]?.piece === piece;
  };
  return (
    <Board frame={frame} label={question.pieces[piece]?.label[language] ?? ""} look={look}>
      <Men frame={frame} men={question.men} />
      {here.map(
        ({ square, waits }) =>
          waits && (
            <On frame={frame} square={square}>
              <rect class="queued" x={6} y={6} width={88} height={88} rx={8} />
            </On>
          ),
      )}
      {terrain.stops.map(([index, wire]) => {
        const place = { frame, square: fromWire(wire) };
        if (!question.numbered) return index > 0 && <Stop {...place} />;
        const isDone = index < layer || (moment.isOver && trace.goal !== null && isLive);
        return (
          <TourNumber
            {...place}
            number={index + 1}
            state={isDone ? "done" : index === layer ? "next" : "ahead"}
          />
        );
      })}
      <RouteArrows
        frame={frame}
        legs={route.map((state) => ({ ...state, square: at(state.row, state.col) }))}
        shows={isOnThisBoard}
      />
      {!question.numbered && question.stops > 2 && (
        <StopNumbers
          frame={frame}
          stops={terrain.stops.slice(1).map(([, wire]) => fromWire(wire))}
        />
      )}
      {from && triedPiece === piece && taken.piece === piece && (
        <Arrow
          frame={frame}
          from={from}
          to={at(row, col)}
          colour={colour}
          kind={isKept ? "plain" : "refused"}
        />
      )}
      {from && triedPiece === piece && taken.piece !== piece && (
        <On frame={frame} square={from}>
          <circle class="switched" cx={50} cy={50} r={33} stroke={colour} />
        </On>
      )}
      {from && taken.piece === piece && (
        <Mover frame={frame} square={from} pieces={question.pieces} piece={piece} />
      )}
    </Board>
  );
}
