/** The days of dailies: UTC's, or those of a server's own time zone. Either way they are counted from 1970. */

import { DateTime, Info } from "luxon";
import { DAY_MS, dayOf } from "./calendar.ts";

export interface Zoning {
  /** Null where the dailies are the installation's. */
  readonly zone: string | null;
  /** If a change of zone skipped ahead, the day before `bridgeTo` is `bridgeFrom`. */
  readonly bridgeFrom: number | null;
  readonly bridgeTo: number | null;
}

export const UTC: Zoning = { zone: null, bridgeFrom: null, bridgeTo: null };

export function dayIn({ zone }: Pick<Zoning, "zone">, time: number): number {
  return zone === null ? dayOf(time) : dayOf(time + DateTime.fromMillis(time, { zone }).offset * 60_000);
}

/** An hour that a clock change skips comes with the next, and one that it repeats comes once. */
export function timeOn({ zone }: Pick<Zoning, "zone">, day: number, hour = 0): number {
  const { year, month, day: date } = DateTime.fromMillis(day * DAY_MS, { zone: "utc" });
  const local = DateTime.fromObject({ year, month, day: date, hour }, { zone: zone ?? "utc" });
  return Math.min(...local.getPossibleOffsets().map((reading) => reading.toMillis()));
}

export function dayBefore({ bridgeFrom, bridgeTo }: Zoning, day: number): number {
  return day === bridgeTo && bridgeFrom !== null ? bridgeFrom : day - 1;
}

/** Nobody could have played a day that the new zone has already left, so it breaks no streak. */
export function rezoned(before: Zoning, zone: string, now: number): Zoning {
  const [was, is] = [dayIn(before, now), dayIn({ zone }, now)];
  return is > was ? { zone, bridgeFrom: dayBefore(before, was), bridgeTo: is } : { ...before, zone };
}

export const ZONES: readonly string[] = ["UTC", ...Intl.supportedValuesOf("timeZone")];

/** By its name or its city, in any case. */
export function findZone(typed: string): string | undefined {
  const wanted = typed.trim().replaceAll(" ", "_");
  const isNamed = (zone: string): boolean => `/${zone}`.toLowerCase().endsWith(`/${wanted.toLowerCase()}`);
  return ZONES.find(isNamed) ?? (wanted.includes("/") && Info.isValidIANAZone(wanted) ? wanted : undefined);
}
