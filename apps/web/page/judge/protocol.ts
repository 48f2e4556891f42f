// The requests that bridge/judge.cpp answers, and its replies.
import type { Language } from "../engine/protocol";

/** One case of an input, or the route that proves an output wrong. */
export type JudgeSubject =
  | { problem: string; input: string; case: number }
  | { problem: string; input: string; got: string };

export interface ProblemInfo {
  id: string;
  aliases: string[];
  title: Record<Language, string>;
  format: Record<Language, string>;
}

export interface Mismatch {
  /** From 0. Null if the output only goes on too long. */
  case: number | null;
  expected: string;
  got: string;
  hint: string;
  /** Whether a route proves our answer. A subject with `got` then stands for it. */
  proof: boolean;
}

export type Difficulty = "small" | "hard" | "max";

interface JudgeInput {
  problem: string;
  input: string;
}

export interface JudgeOperations {
  solve: [JudgeInput, { output: string; cases: number; skipped: boolean }];
  generate: [{ problem: string; difficulty: Difficulty; seed: number }, { input: string }];
  compare: [JudgeInput & { got: string; language: Language }, { mismatch: Mismatch | null }];
}
