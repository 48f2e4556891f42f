// Node's event loop, as far as a program can tell: it ends when nothing is left to wait for.

type Callback = (...values: unknown[]) => void;

const nativeSetTimeout = setTimeout.bind(globalThis);

export class EventLoop {
  private readonly pending = new Set<object>();
  private readonly tasks: (() => void)[] = [];
  /** A timer of no delay waits 4 ms once it is nested, and a message does not. */
  private readonly channel = new MessageChannel();

  constructor(private readonly onIdle: () => void) {
    this.channel.port1.onmessage = () => this.tasks.shift()?.();
  }

  /** Returns a handle for `cancel`. */
  schedule(callback: () => void, delayMs = 0, handle = {}): object {
    this.pending.add(handle);
    const task = () => {
      if (this.pending.delete(handle)) callback();
      // The browser reports a promise that was rejected and not handled in a task of its own.
      this.soon(() => this.pending.size > 0 || nativeSetTimeout(() => this.checkIdle()));
    };
    if (delayMs > 1) nativeSetTimeout(task, delayMs);
    else this.soon(task);
    return handle;
  }

  /** The global functions that a program schedules work with. */
  timers() {
    const cancel = (handle: object) => {
      if (this.pending.delete(handle)) this.schedule(() => null);
    };
    return {
      setImmediate: (callback: Callback, ...values: unknown[]) =>
        this.schedule(() => callback(...values)),
      setTimeout: (callback: Callback, delayMs?: number, ...values: unknown[]) =>
        this.schedule(() => callback(...values), delayMs),
      setInterval: (callback: Callback, delayMs?: number, ...values: unknown[]) => {
        const handle = {};
        const repeat = () => {
          this.schedule(repeat, delayMs, handle);
          callback(...values);
        };
        return this.schedule(repeat, delayMs, handle);
      },
      clearImmediate: cancel,
      clearTimeout: cancel,
      clearInterval: cancel,
    };
  }

  private soon(task: () => void): void {
    this.tasks.push(task);
    this.channel.port2.postMessage(null);
  }

  private checkIdle(): void {
    if (this.pending.size === 0) this.onIdle();
  }
}
