// The request that bridge/watch.cpp answers, and its reply.
import type { Language, Outcome, Question, Step, Subject, Terrain } from "../engine/protocol";

export interface TraceState {
  row: number;
  col: number;
  piece: number;
  /** The index of the square to stop on next, or their number after the last. */
  next: number;
  /** The moves made so far against each of the trace's budgets. */
  spent: number[];
  time: number;
  switches: number;
}

export type TraceTry = [
  row: number,
  col: number,
  piece: number,
  outcome: Outcome,
  /** The state that a legal try leads to, the switches that it offers, and those that it found. */
  state: number | null,
  switches: number,
  oldSwitches: number,
];

export interface Trace {
  question: Question;
  terrain: Terrain;
  budgets: { piece: number; moves: number }[];
  /** In the order in which they join the queue, which begins with the first `starts` of them. */
  states: TraceState[];
  starts: number;
  /** What is tried once each state is taken from the queue. */
  turns: TraceTry[][];
  /** The states that end a route at the least time, and the one with the fewest switches. */
  goals: number[];
  winner: number | null;
  /** The winner's route. */
  steps: Step[];
}

export interface WatchOperations {
  trace: [{ subject: Subject; language: Language }, Trace];
}
