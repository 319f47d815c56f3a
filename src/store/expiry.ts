import { DAY_MS, dayOf } from "../time/calendar.ts";
import type { Store } from "./store.ts";

const SOLVE_KEPT_MS = 30 * DAY_MS;
const CHALLENGE_KEPT_MS = 90 * DAY_MS;
/** Few at a time, because a write holds up every press. */
const BATCH = 3;

/** Deletes old solves with their maps, old challenges, and who entered past contests. Games are never deleted for their age. */
export async function expire(store: Store, now: number, signal: AbortSignal): Promise<void> {
  await store.contests.dropExpired(now, dayOf(now));
  await store.invitations.dropExpired(now);
  while (!signal.aborted && (await store.solves.deleteBefore(now - SOLVE_KEPT_MS, BATCH)) > 0);
  while (!signal.aborted && (await store.challenges.deleteClosedBefore(now - CHALLENGE_KEPT_MS, BATCH)) > 0);
  await store.upkeep.erase(signal);
}
