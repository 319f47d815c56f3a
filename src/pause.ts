import { setImmediate as nextTurn } from "node:timers/promises";

/** The longest that one piece of work should hold the main thread. */
export const SLICE_MS = 5;

let last: Promise<void> = Promise.resolve();

/** Lets presses through. Paused work resumes one piece a turn, so that many pieces hold nothing up for longer. */
export function pause(): Promise<void> {
  last = last.then(() => nextTurn());
  return last;
}
