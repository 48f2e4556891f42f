// The requests that the C++ bridge answers, and its replies. It mirrors apps/web/bridge.
// A coordinate travels as a decimal string, since it may pass 2^53.
import type { JudgeOperations, JudgeSubject, ProblemInfo } from "../judge/protocol";

export type Language = "en" | "ko";
export type Notation = "algebraic" | "from_zero" | "from_one";
export type WireSquare = [row: string, col: string];

/** A finite rectangle of a board. Replies list its squares row by row. */
export interface WireWindow {
  origin: WireSquare;
  rows: number;
  cols: number;
}

/** What a request is about: a query as `batch` reads it, or one case of a judge's input. */
export type Subject = { query: object; notation: Notation } | JudgeSubject;

export type Figure = "k" | "q" | "r" | "b" | "n" | "p";

export interface PieceInfo {
  name: string;
  label: Record<Language, string>;
  /** Null for a piece that is not one of chess. */
  figure: Figure | null;
  monogram: string;
}

export interface Catalogue {
  pieces: PieceInfo[];
  problems: ProblemInfo[];
  /** SVG paths by FEN letter, centred on the origin. A king is `drawingSize` high. */
  drawings: Record<string, { backing: string; lines: string } | undefined>;
  drawingSize: number;
  colours: Record<"light" | "dark" | "wall" | "avoided" | "target" | "ink", string>;
  pieceColours: string[];
  /** Even samples of the heat scale, from near to far. */
  heat: string[];
}

export interface Man {
  square: WireSquare;
  /** As in FEN. */
  letter: string;
}

export interface Question {
  rows: string;
  cols: string;
  notation: Notation;
  start: WireSquare;
  end: WireSquare;
  /** How many squares there are to visit, the start among them. */
  stops: number;
  pieces: PieceInfo[];
  men: Man[];
  numbered: boolean;
  /** Whether the board is small enough for the BFS to be watched. */
  watchable: boolean;
}

/** The answer as the command prints it, less the route. */
export interface Answer {
  reachable: boolean;
  time?: number | string;
  moves?: number | string;
  switches?: number | string;
  count?: string;
}

export interface Step {
  square: WireSquare;
  piece: number;
  /** How many squares to visit are collected by now, the start among them. */
  collected: number;
  text: string;
}

export interface Route {
  question: Question;
  /** The question in words. */
  title: string;
  answer: Answer;
  /** The cost in words, or why there is no route. */
  summary: string;
  /** Empty if there is no route, or if it is too long to list. */
  steps: Step[];
}

export interface Terrain {
  window: WireWindow;
  /** A character a square: `#` for a wall, `x` if avoided, and otherwise `.`. */
  cells: string;
  /** The squares to visit that lie in the window, each with its index. */
  stops: [index: number, square: WireSquare][];
  pieces: PieceInfo[];
}

export interface Heat {
  window: WireWindow;
  distances: (string | null)[];
}

export type Outcome = "added" | "improved" | "seen" | "off_board" | "wall" | "avoided" | "lamed";

export interface Moves {
  from: WireSquare;
  moves: { piece: number; offset: [number, number]; outcome: Outcome }[];
}

export interface TraceState {
  row: number;
  col: number;
  piece: number;
  next: number;
  time: number;
  switches: number;
  parent: number | null;
}

export type TraceTry = [
  row: number,
  col: number,
  piece: number,
  outcome: Outcome,
  state: number | null,
];

export interface Trace {
  question: Question;
  terrain: Terrain;
  states: TraceState[];
  turns: TraceTry[][];
  goal: number | null;
}

export interface PastedBoard {
  rows: number;
  cols: number;
  /** Of a position. */
  men: Man[] | null;
  /** Of a map, in `.` and `#`. */
  grid: string[] | null;
}

type About<Rest = unknown> = { subject: Subject } & Rest;

interface QuestionOperations {
  catalogue: [object, Catalogue];
  board: [{ text: string }, PastedBoard];
  route: [About<{ language: Language }>, Route];
  terrain: [About<{ window: WireWindow }>, Terrain];
  heat: [About<{ window: WireWindow }>, Heat];
  moves: [About<{ from: WireSquare }>, Moves];
  trace: [About, Trace];
  picture: [About<{ language: Language; kind: "route" | "puzzle" | "distances" }>, { svg: string }];
}

/** Each name stands for its request and its reply. */
type Operations = QuestionOperations & JudgeOperations;

export type Operation = keyof Operations;
export type Request<Name extends Operation> = Operations[Name][0];
export type Reply<Name extends Operation> = Operations[Name][1];

export interface Failure {
  /** In English. */
  message: string;
  /** The same in Korean. A fault of the browser or of the page itself has none. */
  korean?: string;
  /** The field of the query at fault, such as `board.walls`. Empty if none is. */
  field: string;
  /** From 1, or 0 if not known. */
  line: number;
}

export type Envelope = { value: unknown } | { error: Failure };

/** A worker's first message holds the compiled engine, and each later one a request. */
export type ToWorker = { module: WebAssembly.Module } | { operation: Operation; json: string };

/** The subject for a query with the fields that `batch` reads. */
export function querySubject(query: object, notation: Notation): Subject {
  return { query, notation };
}
