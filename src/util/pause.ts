import { setImmediate as nextTurn } from "node:timers/promises";

/** The longest that one piece of work should hold the main thread. */
const SLICE_MS = 5;

let last: Promise<void> = Promise.resolve();

/** Lets presses through. Paused work resumes one piece a turn, so that many pieces hold nothing up for longer. */
export function pause(): Promise<void> {
  last = last.then(() => nextTurn());
  return last;
}

/** Gives a function for long work to call often. It pauses whenever a slice of time is used up. */
export function slices(): () => Promise<void> | undefined {
  let end = performance.now() + SLICE_MS;
  const startSlice = (): void => {
    end = performance.now() + SLICE_MS;
  };
  return () => (performance.now() > end ? pause().then(startSlice) : undefined);
}

/** Gives a function of whose calls at most `count` resolve in any `spanMs`. */
function atMost(count: number, spanMs: number): () => Promise<void> {
  const moments: number[] = Array(count).fill(-spanMs);
  return async () => {
    const wait = Math.max(0, (moments.shift() as number) + spanMs - performance.now());
    moments.push(performance.now() + wait);
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  };
}

/** Its calls resolve evenly, at most this many in a second. */
export function pacer(perSecond: number): () => Promise<void> {
  return atMost(1, 1000 / perSecond);
}

/** Requests that leave a second apart can arrive closer together. */
const SAFE_SECOND_MS = 1100;

/** Likewise, but as many as a second allows resolve at once. */
export function limiter(perSecond: number): () => Promise<void> {
  return perSecond < 1 ? pacer(perSecond) : atMost(Math.floor(perSecond), SAFE_SECOND_MS);
}
