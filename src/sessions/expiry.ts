import { setImmediate as yieldToPresses } from "node:timers/promises";
import type { Store } from "../store/store.ts";
import { dayOf, dayStart } from "./access.ts";

const SOLVE_KEPT_DAYS = 30;
/** Few at a time, because a write holds up every press. */
const BATCH = 10;

/** Deletes old solves with their maps, and who began past dailies. Games are never deleted for their age. */
export async function expire(store: Store, now: number, signal: AbortSignal): Promise<void> {
  store.write(() => store.dailies.dropEntrantsBefore(dayOf(now)));
  while (!signal.aborted) {
    const keys = store.catalogue.solvesBefore(now - dayStart(SOLVE_KEPT_DAYS), BATCH);
    if (keys.length === 0) return;
    store.write(() => {
      for (const key of keys) store.games.delete(key);
    });
    await yieldToPresses();
  }
}
