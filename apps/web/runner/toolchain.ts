// What the runner needs from each language.
import type { Ending, Obstacle } from "./protocol";
import type { Thread } from "./sandbox";

export type Stage = "loading" | "building";

/** `total` is 0 where it is not known. It throws once the check is cancelled. */
export type Tell = (stage: Stage, done: number, total: number) => void;

/** A program that is ready to run. */
export interface Program {
  /** A worker that answers a `Job` with an `Ending`. Its start-up is no part of a run's time. */
  start(): Promise<Thread>;
  /** Whether a worker leaves nothing of one run for the next, and so can be kept. */
  isReusable: boolean;
  /** Whether nothing bounds its memory, so that it is to blame if the sandbox dies. */
  canFillHeap?: boolean;
  /** Adds what only the toolchain knows, such as the line of a trap. */
  explain?(ending: Ending): Promise<Ending>;
}

export interface Build {
  /** Null if it did not compile. */
  program: Program | null;
  /** The compiler's errors, or its warnings if there is a program. */
  diagnostics: string;
  /** If set, the source may mean something else here than on a judge, so a failure proves nothing. */
  doubt?: Obstacle | undefined;
}

export interface Toolchain {
  /** The page's limits are the command's times these. docs/page-check.md gives the reasons. */
  scale: { time: number; memory: number };
  build(source: string, tell: Tell): Promise<Build>;
}
