// What the page asks of a worker that runs a learner's program, and what the worker answers.

/** One run of the program. The limits are the page's own, already scaled. */
export interface Job {
  input: string;
  seconds: number;
  memoryBytes: number;
  outputBytes: number;
  /** Whether the judge names a file for the output in `OUTPUT_PATH`, as HackerRank does. */
  hasOutputPath: boolean;
}

/** A limit of the browser, which a right program may meet too. It is never the program's fault. */
export interface Obstacle {
  kind: "recursion" | "throw" | "long" | "threads" | "memory" | "missing" | "gcc";
  /** The header, module, function or line at issue. */
  detail?: string;
}

/** Why a run was stopped before its end. */
export type Stop =
  | { limit: "time" | "memory" | "output" }
  | { obstacle: Obstacle }
  /** WebAssembly trapped. `offsets` are the calls under way, innermost first. */
  | { trap: string; offsets: number[] };

export interface Ending {
  exitCode: number;
  stop: Stop | null;
  output: string;
  /** The end of stderr. */
  errors: string;
  seconds: number;
}

/** A runtime's files by name, each compressed with gzip. */
export type Pack = Record<string, Blob>;

/** What the frame passes on from a worker: a reply, or an error that nothing caught. */
export type FromWorker = { reply: unknown } | { error: string; line: number };
