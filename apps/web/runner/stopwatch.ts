// Times a run as an idle machine would. A page cannot read a worker's CPU time, and the wall clock
// would blame a program for a slow phone or a busy computer. So a probe works beside the program,
// and each stretch of time counts only as much as the probe got done in it.
import { workers } from "built:runner";
import { closeSandbox, spawn, type Thread } from "./sandbox";

/** Most runs end sooner, and need no probe. */
const firstProbeMs = 300;
/** A longer gap between two samples means that the machine slept, or the page was frozen. */
const longestGapMs = 2000;
/** If the probe is silent for this many ticks of a second, the frame's process has died. */
const silentTicks = 10;

/** The browser killed the sandbox, which it does when a worker's heap is full. */
export class SandboxDied extends Error {}

export class Stopwatch {
  /** Settles once the limit has passed, unless the watch is stopped first. */
  readonly expired: Promise<null>;
  private countedMs = 0;
  private sampledAt = performance.now();
  private speed = 1;
  private probe: Thread | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly limitSeconds: number) {
    this.expired = new Promise((resolve) => {
      // The probe fails only when it is ended, and by then nobody waits.
      this.timer = setTimeout(() => void this.count().then(resolve, () => null), firstProbeMs);
    });
  }

  /** Returns the seconds counted. */
  stop(): number {
    clearTimeout(this.timer);
    this.probe?.end();
    return (this.countedMs + this.uncountedMs()) / 1000;
  }

  private uncountedMs(): number {
    return Math.min(performance.now() - this.sampledAt, longestGapMs) * this.speed;
  }

  private async count(): Promise<null> {
    const probe = (this.probe = spawn(workers.probe));
    while (this.countedMs <= this.limitSeconds * 1000) {
      this.expectSample(silentTicks);
      this.speed = await probe.ask<number>({});
      this.countedMs += this.uncountedMs();
      this.sampledAt = performance.now();
    }
    return null;
  }

  private expectSample(ticks: number): void {
    clearTimeout(this.timer);
    if (ticks === 0) closeSandbox(new SandboxDied());
    else this.timer = setTimeout(() => this.expectSample(ticks - 1), 1000);
  }
}
