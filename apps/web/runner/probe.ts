// A worker that measures how fast the machine is just now, as a share of a judge's machine.
import { serve } from "./serve";

/** A core of 2.5 GHz with nothing else to do: a round is six dependent instructions. */
const judgeRoundsPerMs = 400_000;
const restMs = 300;
/** Long enough for the system to share the core out several times. */
const sampleMs = 100;
const batch = 100_000;

function xorshift(seed: number): number {
  let state = seed;
  for (let round = 0; round < batch; round++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
  }
  return state;
}

serve(async () => {
  // The rest is taken here, since a browser slows the timers of a page in the background.
  await new Promise((resolve) => setTimeout(resolve, restMs));
  const start = performance.now();
  let rounds = 0;
  // The state never becomes 0. Testing it keeps the compiler from dropping the work.
  for (let state = 1; state !== 0 && performance.now() - start < sampleMs; rounds += batch) {
    state = xorshift(state);
  }
  return Math.min(1, rounds / (performance.now() - start) / judgeRoundsPerMs);
});
