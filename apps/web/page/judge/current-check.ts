// The check that is under way, or the last one. It outlives the tab, so that a learner can watch
// the BFS on the failing input and come back to the report.
import { useEffect, useState } from "preact/hooks";
import { MissingRuntime } from "../../runner/packs";
import { closeSandbox } from "../../runner/sandbox";
import type { Toolchain } from "../../runner/toolchain";
import { failureOf } from "../engine/client";
import type { Failure, Request } from "../engine/protocol";
import type { Report } from "./protocol";
import { type CheckProgress, runCheck } from "./run-check";

type Status =
  | { status: "running"; progress: CheckProgress }
  | { status: "done"; report: Report }
  | { status: "cancelled" }
  /** `path` is the file of a runtime that could not be loaded. */
  | { status: "missing"; path: string }
  | { status: "failed"; error: Failure };

export type Check = Status & { request: Request<"prepareCheck"> };

let current: Check | null = null;
let abort = new AbortController();
const listeners = new Set<(check: Check | null) => void>();

function publish(check: Check): void {
  current = check;
  for (const listener of listeners) listener(check);
}

export function cancelCheck(): void {
  if (current?.status !== "running") return;
  abort.abort();
  closeSandbox();
  publish({ request: current.request, status: "cancelled" });
}

/** Resolves to the report, or to null if the check did not come to one. */
export async function startCheck(request: Check["request"], toolchain: Toolchain) {
  cancelCheck();
  const { signal } = (abort = new AbortController());
  const tell = (status: Status) => signal.aborted || publish({ ...status, request });
  const onProgress = (progress: CheckProgress) => tell({ status: "running", progress });
  onProgress({ stage: "loading", share: null });
  try {
    const report = await runCheck(request, toolchain, onProgress, signal);
    tell({ status: "done", report });
    return signal.aborted ? null : report;
  } catch (error) {
    if (error instanceof MissingRuntime) tell({ status: "missing", path: error.message });
    else tell({ status: "failed", error: failureOf(error) });
    return null;
  }
}

export function useCurrentCheck(): Check | null {
  const [check, setCheck] = useState(current);
  useEffect(() => {
    setCheck(current);
    listeners.add(setCheck);
    return () => void listeners.delete(setCheck);
  }, []);
  return check;
}
