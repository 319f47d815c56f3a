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

/** From 0 for Monday. Day 0 was a Thursday. */
export function weekdayOf(day: number): number {
  return (day + 3) % 7;
}

/** The Monday. */
export function weekStart(day: number): number {
  return day - weekdayOf(day);
}

export function monthStart(day: number): number {
  return day + 1 - new Date(dayStart(day)).getUTCDate();
}

export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
