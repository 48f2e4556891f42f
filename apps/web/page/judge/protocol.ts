// The requests that bridge/judge.cpp and bridge/check.cpp answer, and their replies.
import type { Ending, Job, Obstacle } from "../../runner/protocol";
import type { Language } from "../engine/protocol";

export type InBothLanguages<Value = string> = Record<Language, Value>;

/** A built-in problem's id or alias, or a teacher's file. */
export type ProblemSource = string | { name: string; text: string };

interface JudgeInput {
  problem: ProblemSource;
  input: string;
}

/** One case of an input, or the route that proves an output wrong. */
export type JudgeSubject = JudgeInput & ({ case: number } | { got: string });

interface Description {
  title: InBothLanguages;
  format: InBothLanguages;
}

export interface ProblemInfo extends Description {
  id: string;
  aliases: string[];
}

/** A line of an output, split round its first word that differs. */
export type MarkedLine = [before: string, word: string, after: string];

export interface Mismatch {
  /** From 0. Null if the output only goes on too long. */
  case: number | null;
  /** In a table, the wrong entry, from 0. */
  entry: [row: number, col: number] | null;
  expected: MarkedLine;
  got: MarkedLine;
  hint: InBothLanguages;
  /** Whether a route proves our answer. A subject with `got` then stands for it. */
  proof: boolean;
}

export interface Comparison {
  mismatch: Mismatch | null;
  /** Whether the words are right, but stand on other lines than in the right output. */
  hasOtherLines: boolean;
}

export interface Report {
  /** As in the command's JSON. */
  verdict: string;
  words: InBothLanguages<{
    verdict: string;
    afterVerdict: string;
    detail: string;
    cause: string;
    hint: string;
    notes: string[];
  }>;
  /** The compiler's errors, or the end of the failing run's stderr. */
  errors: string;
  /** The line of the source that an error names, or 0. */
  line: number;
  failure: { input: string; expected: string; got: string } | null;
}

/** What came of building the program. */
export interface Built {
  compiled: boolean;
  diagnostics: string;
  slowdown: number;
  /** With this, a program that does not pass is not judged. */
  doubt?: Obstacle | undefined;
}

export interface Advance {
  /** To start now. */
  runs: (Job & { id: number })[];
  /** Those of the running runs that still matter. */
  awaited: number[];
  progress: InBothLanguages;
  /** Of the tests that have started, from 0 to 1. */
  share: number;
  /** Null until the check is over. */
  report: Report | null;
}

export interface JudgeOperations {
  problem: [{ problem: ProblemSource }, Description];
  solve: [JudgeInput, { output: string; cases: number; titles: string[] }];
  generate: [{ problem: ProblemSource; size: "small" | "max"; seed: number }, { input: string }];
  hardInput: [
    { problem: ProblemSource; number: number },
    { input: string; number: number; total: number },
  ];
  compare: [JudgeInput & { got: string }, Comparison];

  guessLanguage: [{ source: string; fileName: string }, { language: string | null }];
  /** Begins a check, and gives the text to compile. */
  prepareCheck: [
    { problem: ProblemSource; source: string; language: string; name: string },
    { text: string },
  ];
  startCheck: [Built, object];
  advanceCheck: [
    { ended?: { id: number; ending: Ending }; running: number[]; slots: number },
    Advance,
  ];
}
