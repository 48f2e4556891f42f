// A trace's states and tries in words.
import type { Frame } from "../board/frame";
import { at, contains, extentOf, signed, squareName } from "../board/squares";
import { usePage } from "../context";
import type { Trace, TraceState, TraceTry } from "./protocol";
import { comparesGoals, hasLegs, type Moment } from "./replay";
import { useWords } from "./words";

export function frameOfTrace({ question, terrain }: Trace): Frame {
  const { rows, cols } = terrain.window;
  return { extent: extentOf(question), notation: question.notation, origin: at(0, 0), rows, cols };
}

export function useVoice(trace: Trace) {
  const t = useWords();
  const { language } = usePage();
  const { question, budgets } = trace;
  const frame = frameOfTrace(trace);

  const piece = (index: number) => question.pieces[index]?.label[language] ?? "";

  /** The number by which people know the stop with this index. */
  const stop = (index: number) => (question.numbered ? index + 1 : index);

  /** A square off the board has no algebraic name. */
  function place(row: number, col: number): string {
    const isNamed = frame.notation !== "algebraic" || contains(frame.extent, at(row, col));
    return isNamed ? squareName(frame, at(row, col)) : "";
  }

  /** "knight moves 1 of 2". */
  function spending(spent: number[]): string {
    return budgets
      .map((budget, index) => t("spent", piece(budget.piece), spent[index] ?? 0, budget.moves))
      .join(", ");
  }

  /** `c3`, or `(rook · 2,3 · next 4)`: only the parts that tell this search's states apart. */
  function name(state: TraceState): string {
    const isDone = state.next >= question.stops;
    const parts = [
      question.switches && piece(state.piece),
      place(state.row, state.col),
      hasLegs(trace) && (isDone ? t("allDone") : t("nextIs", stop(state.next))),
      spending(state.spent),
    ].filter(Boolean);
    return parts.length > 1 ? `(${parts.join(" · ")})` : parts.join("");
  }

  /** "time 3, switches 1". */
  function cost({ time, switches }: Pick<TraceState, "time" | "switches">): string {
    return question.switches ? t("timeAndSwitches", time, switches) : t("timeIs", time);
  }

  function attempt(from: TraceState, tried: TraceTry) {
    const [row, col, mover, outcome, index, switches, oldSwitches] = tried;
    if (outcome === "over_budget")
      return { action: piece(mover), place: "", reason: t("over_budgetReason") };
    const state = trace.states[index ?? -1];
    const time = state?.time ?? 0;
    const isSwitch = row === from.row && col === from.col;
    const isMixed = question.pieces.length > 1 && !question.switches;
    const offset = t("offset", signed(row - from.row), signed(col - from.col));
    const collects = state && state.next > from.next && hasLegs(trace);
    const reason =
      outcome === "improved"
        ? t("improvedReason", time, oldSwitches, switches)
        : t(
            `${outcome}Reason`,
            cost({ time, switches: outcome === "seen" ? oldSwitches : switches }),
          );
    const spends = outcome === "added" && state && state.spent.join() !== from.spent.join();
    return {
      action: isSwitch ? t("switchTo") : isMixed ? `${piece(mover)}: ${offset}` : offset,
      place: isSwitch ? piece(mover) : place(row, col),
      reason: [
        collects && t("collects", stop(from.next)),
        reason,
        spends && t("spends", spending(state.spent)),
      ]
        .filter(Boolean)
        .join(" "),
    };
  }

  function opening(): string {
    if (budgets.length > 0) return t("beginBudget");
    return t(question.switches ? "beginSeveral" : "begin");
  }

  function ending(): string {
    const winner = trace.states[trace.winner ?? -1];
    if (winner)
      return t(question.switches ? "foundSeveral" : "found", winner.time, winner.switches);
    return t(question.stops > 1 ? "notFound" : "filled");
  }

  /** What has just happened. */
  function commentary(moment: Moment): string {
    const taken = moment.states[moment.taken];
    const tried = moment.tries.at(-1);
    if (question.numbered && question.stops === 1) return t("onlyNumber");
    if (moment.isOver) return ending();
    if (!taken) return opening();
    if (tried) {
      const told = attempt(taken, tried);
      const move = told.place ? `${told.action} → ${told.place}` : told.action;
      return `${t("trying", move)} ${told.reason}`;
    }
    const key = !moment.isAtGoal ? "take" : comparesGoals(trace) ? "takeFirstGoal" : "takeGoal";
    return t(key, name(taken), cost(taken), trace.goals.length);
  }

  return { piece, stop, place, spending, name, cost, attempt, commentary };
}
