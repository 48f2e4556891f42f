// What a program writes in one run, and how a runtime stops the program part way.
import type { Ending, Job, Stop } from "./protocol";

/** The file that `OUTPUT_PATH` names. */
export const resultPath = "/tmp/result";
const keptErrors = 16 << 10;

export type Channel = "stdout" | "stderr" | "result";

/** Thrown through the program's own calls, to end it. */
export class Stopped extends Error {
  constructor(readonly stop: Stop) {
    super("the program was stopped");
  }
}

export class Streams {
  private readonly texts = { stdout: "", stderr: "", result: "" };
  private readonly decoders = {
    stdout: new TextDecoder("utf-8", { ignoreBOM: true }),
    stderr: new TextDecoder(),
    result: new TextDecoder("utf-8", { ignoreBOM: true }),
  };
  private outputBytes = 0;

  constructor(private readonly job: Job) {}

  /** Throws `Stopped` past the limit on output. As on a judge, stderr does not count towards it. */
  write(channel: Channel, data: string | Uint8Array): void {
    this.texts[channel] +=
      typeof data === "string" ? data : this.decoders[channel].decode(data, { stream: true });
    if (channel !== "stderr") this.outputBytes += data.length;
    else if (this.texts.stderr.length > 16 * keptErrors) this.texts.stderr = this.errors();
    if (this.outputBytes > this.job.outputBytes) throw new Stopped({ limit: "output" });
  }

  errors(): string {
    return this.texts.stderr.slice(-keptErrors);
  }

  /** The page fills in the time. */
  ending(exitCode: number, stop: Stop | null): Ending {
    const output = (this.texts.result || this.texts.stdout).slice(0, this.job.outputBytes);
    return { exitCode, stop, output, errors: this.errors(), seconds: 0 };
  }
}

/** Whether the browser's own stack is full, which happens long before a judge's would be. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
