/** The days of dailies: UTC's, or those of a server's own time zone. Either way they are counted from 1970. */

import { DateTime } from "luxon";
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS } from "./calendar.ts";

export interface Zoning {
  /** Null where the days are UTC's. */
  readonly zone: string | null;
  /** The first day whose dailies are the server's own, and not the installation's. */
  readonly ownFrom: number | null;
  /** The first day in `zone`. It begins at `changeAt`, when the day before it ends as it would have. */
  readonly changeDay: number | null;
  readonly changeAt: number | null;
}

export const UTC: Zoning = { zone: null, ownFrom: null, changeDay: null, changeAt: null };

/** The first day in a zone that is far ahead lasts this long at least, so that no day is skipped. */
const SHORTEST_DAY_MS = 12 * HOUR_MS;
/** No day is longer, even the first in a zone that is far behind. */
const LONGEST_DAY_MS = 3 * DAY_MS;

export function dayIn(zoning: Zoning, time: number): number {
  const { zone, changeDay, changeAt } = zoning;
  if (changeDay !== null && changeAt !== null && time > changeAt - LONGEST_DAY_MS) {
    if (time < changeAt) return changeDay - 1;
    if (time < startOf(zoning, changeDay + 1)) return changeDay;
  }
  return zone === null ? dayOf(time) : dayOf(time + DateTime.fromMillis(time, { zone }).offset * MINUTE_MS);
}

export function startOf(zoning: Zoning, day: number): number {
  const { changeDay, changeAt } = zoning;
  if (changeDay === null || changeAt === null || day > changeDay + 1) return timeOn(zoning, day);
  if (day <= changeDay) return changeAt - (changeDay - day) * DAY_MS;
  return Math.max(timeOn(zoning, day), changeAt + SHORTEST_DAY_MS);
}

/** An hour that a clock change skips comes with the next, and one that it repeats comes once. */
export function timeOn({ zone }: Pick<Zoning, "zone">, day: number, hour = 0): number {
  const { year, month, day: date } = DateTime.fromMillis(day * DAY_MS, { zone: "utc" });
  const local = DateTime.fromObject({ year, month, day: date, hour }, { zone: zone ?? "utc" });
  return Math.min(...local.getPossibleOffsets().map((reading) => reading.toMillis()));
}

/** Today keeps its games and its end. */
export function rezoned(before: Zoning, zone: string, now: number): Zoning {
  if (zone === before.zone) return before;
  const changeDay = dayIn(before, now) + 1;
  return {
    zone,
    ownFrom: Math.min(before.ownFrom ?? changeDay, changeDay),
    changeDay,
    changeAt: startOf(before, changeDay),
  };
}
