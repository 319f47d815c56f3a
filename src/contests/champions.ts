/** Moves a server's champion role to the winners of its last week. */

import { DiscordAPIError, RESTJSONErrorCodes as ErrorCodes } from "discord.js";
import { hasCode } from "../discord/errors.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import { GRACE_MS } from "../sessions/access.ts";
import type { Champion } from "../store/champions.ts";
import { RANKINGS } from "../store/standings-cache.ts";
import type { Services } from "../table/services.ts";
import { HOUR_MS, weekStart } from "../time/calendar.ts";
import { startOf } from "../time/days.ts";
import { todayIn } from "./calendar.ts";
import { winnersOf } from "./rankings.ts";

const MOST_CHAMPIONS = 100;

/** Returns when to run again: once the next week is decided, or in an hour if a role could not be moved. */
export async function moveChampionRole(
  services: Services,
  job: RunningJob,
  pace: () => Promise<unknown>,
): Promise<number | undefined> {
  const { store, poster, now } = services;
  const guild = job.subject;
  const { role, holders, isRefused: wasRefused } = await store.champions.of(guild);
  if (role === null && holders.length === 0) return undefined;
  const { day, zoning } = await todayIn(services, guild);
  // Sunday's games can still be finished for a while on Monday.
  const decidedAt = (monday: number): number => startOf(zoning, monday) + GRACE_MS;
  const monday = weekStart(day) - (now() < decidedAt(weekStart(day)) ? 7 : 0);
  const winners = winnersOf(await store.standings.page({ guild, ranking: RANKINGS.week(monday - 7) }, MOST_CHAMPIONS));
  const champions = role === null ? [] : winners.flatMap(({ team }) => team.map(({ user }) => ({ user, role })));
  const lacking = (some: readonly Champion[], others: readonly Champion[]): Champion[] =>
    some.filter((one) => !others.some(({ user, role }) => user === one.user && role === one.role));

  job.release();
  let [isRefused, isDone] = [false, true];
  for (const champion of [...lacking(holders, champions), ...lacking(champions, holders)]) {
    const gives = champions.includes(champion);
    const obstacle = poster.roleObstacle(guild, champion.role);
    try {
      if (!obstacle && !isRefused) await pace().then(() => poster.setRole(guild, champion.user, champion.role, gives));
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      // Someone who has left the server has no role to gain or lose.
      isRefused ||= !hasCode(error, ErrorCodes.UnknownMember, ErrorCodes.UnknownRole);
    }
    const isStuck = isRefused || (obstacle !== undefined && (gives || obstacle !== "deleted"));
    // The id of someone who has used /forget is not kept for another try.
    const isForgotten = !(await store.members.serversOf(champion.user)).includes(guild);
    if (!isStuck || isForgotten) await store.champions.setHolder(guild, champion, gives && !isStuck);
    isDone &&= !isStuck;
  }
  if (isRefused !== wasRefused) await store.champions.setRefused(guild, isRefused);
  return isDone ? decidedAt(monday + 7) : now() + HOUR_MS;
}
