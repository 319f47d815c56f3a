import { DAY_MS } from "../time/calendar.ts";
import type { Store } from "./store.ts";

const SOLVE_KEPT_MS = 30 * DAY_MS;
const CHALLENGE_KEPT_MS = 90 * DAY_MS;
/** A daily is kept after it closes, because the next day's card still offers it. */
export const DAILY_KEPT_DAYS = 3;
/** Few at a time, because a write holds up every press. */
const BATCH = 3;

/** Deletes old solves with their maps, old contests, and who entered them. Games are never deleted for their age. */
export async function expire(store: Store, now: number, signal: AbortSignal): Promise<void> {
  await store.entries.dropExpired(now);
  await store.invitations.dropExpired(now);
  const closed = { daily: now - DAILY_KEPT_DAYS * DAY_MS, challenge: now - CHALLENGE_KEPT_MS, hostMark: now };
  while (!signal.aborted && (await store.solves.deleteBefore(now - SOLVE_KEPT_MS, BATCH)) > 0);
  while (!signal.aborted && (await store.contests.deleteClosedBefore(closed, BATCH)) > 0);
  await store.upkeep.erase(signal);
}
