import { setImmediate as nextTurn } from "node:timers/promises";

/** The longest that one piece of work should hold the main thread. */
export const SLICE_MS = 5;

let last: Promise<void> = Promise.resolve();

/** Lets presses through. Paused work resumes one piece a turn, so that many pieces hold nothing up for longer. */
export function pause(): Promise<void> {
  last = last.then(() => nextTurn());
  return last;
}

/** Gives a function whose calls resolve evenly, at most this many in a second. */
export function pacer(perSecond: number): () => Promise<void> {
  let next = 0;
  return () => {
    const wait = Math.max(0, next - performance.now());
    next = performance.now() + wait + 1000 / perSecond;
    return new Promise((resolve) => setTimeout(resolve, wait));
  };
}

/** Likewise, but as many as a second allows resolve at once. */
export function limiter(perSecond: number): () => Promise<void> {
  const burst = Math.max(1, Math.floor(perSecond));
  const spanMs = 1000 * Math.max(1, 1 / perSecond);
  const moments: number[] = Array(burst).fill(-spanMs);
  return async () => {
    const wait = Math.max(0, (moments.shift() as number) + spanMs - performance.now());
    moments.push(performance.now() + wait);
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  };
}
