/** What day it is in a server, and what its contests are called. */

import type { Services } from "../table/services.ts";
import { weekdayOf } from "../time/calendar.ts";
import { dayIn, startOf, type Zoning } from "../time/days.ts";

export const HARDEST = 6;
/** The difficulty of a newly generated challenge. */
export const USUAL_DIFFICULTY = 4;
/** The daily's difficulty on each weekday, starting with Monday. */
const DIFFICULTIES = [1, 2, 3, 4, 5, HARDEST, 3] as const;

export interface Day {
  readonly day: number;
  readonly closesAt: number;
  readonly zoning: Zoning;
}

export function dayAt(zoning: Zoning, day: number): Day {
  return { day, closesAt: startOf(zoning, day + 1), zoning };
}

export async function todayIn({ store, now }: Pick<Services, "store" | "now">, guild: string | null): Promise<Day> {
  const zoning = await store.servers.zoning(guild);
  return dayAt(zoning, dayIn(zoning, now()));
}

export function difficultyOn(day: number): number {
  return DIFFICULTIES[weekdayOf(day)] as number;
}

/** The server, if that day's dailies are its own. Null if they are the installation's. */
export function ownerOn({ ownFrom }: Zoning, day: number, guild: string | null): string | null {
  return ownFrom !== null && day >= ownFrom ? guild : null;
}

export function dailyName(kind: string, day: number | "", owner: string | null = null): string {
  return owner === null ? `daily ${kind} ${day}` : `daily ${kind} ${day} ${owner}`;
}

export function challengeName(id: string): string {
  return `challenge ${id}`;
}

/** A challenge's name without its prefix, as used in control ids and job subjects. */
export function challengeId(name: string): string {
  return name.replace(challengeName(""), "");
}
