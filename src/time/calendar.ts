export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Days since 1970, in UTC. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function dayStart(day: number): number {
  return day * DAY_MS;
}

/** The Monday. Day 0 was a Thursday. */
export function weekStart(day: number): number {
  return day - ((day + 3) % 7);
}

export function monthStart(day: number): number {
  return day + 1 - new Date(dayStart(day)).getUTCDate();
}

export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
