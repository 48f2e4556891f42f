// One check of a program: the engine's checker says what to run, and the sandbox runs it.
import { Pool } from "../../runner/pool";
import type { Ending } from "../../runner/protocol";
import type { Stage, Toolchain } from "../../runner/toolchain";
import { compileEngine, Engine } from "../engine/client";
import type { Request } from "../engine/protocol";
import type { InBothLanguages, Report } from "./protocol";

export interface CheckProgress {
  /** A stage of the toolchain's, or else the checker's own words. */
  stage: Stage | InBothLanguages;
  /** From 0 to 1, or null if nobody can tell. */
  share: number | null;
}

/** Each run may take much memory, so a machine with many cores still gets only a few at once. */
const slots = Math.min(Math.max(navigator.hardwareConcurrency >> 1, 2), 4);

/** An engine of its own keeps the check's state, whatever the other tabs ask for and cancel. */
let checker: Promise<Engine> | undefined;

/** Rejects soon after `signal` aborts, and then leaves the engine to the next check. */
export async function runCheck(
  request: Request<"prepareCheck">,
  toolchain: Toolchain,
  onProgress: (progress: CheckProgress) => void,
  signal: AbortSignal,
): Promise<Report> {
  function tell(stage: CheckProgress["stage"], share: number | null): void {
    signal.throwIfAborted();
    onProgress({ stage, share });
  }
  const engine = await (checker ??= compileEngine().then((module) => new Engine(module)));
  const call: Engine["call"] = (operation, fields) => {
    signal.throwIfAborted();
    return engine.call(operation, fields);
  };

  const { text } = await call("prepareCheck", request);
  const build = await toolchain.build(text, (stage, done, total) =>
    tell(stage, total > 0 ? done / total : null),
  );
  const { program, diagnostics, doubt } = build;
  await call("startCheck", {
    compiled: !!program,
    diagnostics,
    doubt,
    slowdown: toolchain.scale.time,
  });

  const pool = program && new Pool(program);
  const running = new Map<number, { stop: AbortController; ended: Promise<[number, Ending]> }>();
  let ended: Pick<Request<"advanceCheck">, "ended"> = {};
  try {
    for (;;) {
      const next = await call("advanceCheck", { ...ended, running: [...running.keys()], slots });
      if (next.report) return next.report;
      tell(next.progress, next.share < 1 ? next.share : null);
      for (const [id, { stop }] of running) {
        if (next.awaited.includes(id)) continue;
        stop.abort();
        running.delete(id);
      }
      for (const { id, ...job } of next.runs) {
        if (!pool) throw new Error("the checker asked for a run of a program that was not built");
        const stop = new AbortController();
        const memoryBytes = job.memoryBytes * toolchain.scale.memory;
        const ending = pool.run({ ...job, memoryBytes }, stop.signal);
        running.set(id, { stop, ended: ending.then((value) => [id, value]) });
      }
      // The race also takes the rejection of a run that is dropped later.
      const [id, ending] = await Promise.race([...running.values()].map((run) => run.ended));
      running.delete(id);
      ended = { ended: { id, ending } };
    }
  } finally {
    pool?.close();
  }
}
