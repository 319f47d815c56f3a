export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** Days since 1970, in UTC. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function dayStart(day: number): number {
  return day * DAY_MS;
}

/** The Monday, at midnight UTC. Day 0 was a Thursday. */
export function weekStart(time: number): number {
  const day = dayOf(time);
  return dayStart(day - ((day + 3) % 7));
}

export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
