/**
 * Derives every ranking from `results` and `points`. Each function works one person's lines out anew from all that
 * bears on them, so the order in which results come or go does not matter.
 */

import { BEST_DAYS, MOST_SAVED_DAYS, type PlayedDay, pointsOfBestDays, streakOf } from "../engine/scoring.ts";
import { dayOf, dayStart, monthStart, weekStart } from "../time/calendar.ts";
import type { Queries, Transaction } from "./sql.ts";

/** The names of rankings. That of one person's games in a contest is the contest's own. */
export const RANKINGS = {
  pairs: (contest: string): string => `${contest} pairs`,
  /** Its score is the best grade of the day, as points. A win with hints counts as finished. */
  grades: (day: number): string => `grades ${day}`,
  week: (day: number): string => `week ${weekStart(day)}`,
  month: (day: number): string => `month ${monthStart(day)}`,
  streaks: (day: number): string => `streaks ${day}`,
  channel: (key: number, day?: number): string => `channel ${key} ${day === undefined ? "all" : weekStart(day)}`,
} as const;

/** What tells which rankings a result bears on. */
export interface ResultKey {
  readonly user: string;
  readonly guild: string | null;
  readonly contest: string;
  readonly day: number | null;
}

interface Line {
  readonly partner?: string;
  readonly merit?: number;
  readonly at: number;
  readonly wins: number;
  readonly score: number;
  readonly steps?: number;
  readonly game?: number;
  readonly fromStep?: number;
}

/** Neither a score nor a count of steps comes near this. */
const SPAN = 2 ** 24;

/** A win comes before any failure, then the higher score, then the fewer steps. */
function meritOf({ wins, score, steps = 0 }: Line): number {
  return (wins * SPAN + score) * SPAN - steps;
}

/** A pair has one line, under the lower of its ids. */
async function insert(sql: Transaction, user: string, guild: string, ranking: string, line: Line): Promise<void> {
  const { partner = "", score, merit = score, at, wins, steps = 0, game = null, fromStep = 0 } = line;
  const [first, second] = partner && partner < user ? [partner, user] : [user, partner];
  await sql.run(
    "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
    ...[first, guild, ranking, second, merit, at, wins, score, steps, game, fromStep],
  );
}

/** Replaces their line, or removes it. */
async function setTotal(
  sql: Transaction,
  user: string,
  guild: string,
  ranking: string,
  line: Line | false,
): Promise<void> {
  await sql.run("DELETE FROM standings WHERE user = ? AND guild = ? AND ranking = ?", user, guild, ranking);
  if (line) await insert(sql, user, guild, ranking, line);
}

export function resultKeysOf(sql: Queries, game: number): Promise<ResultKey[]> {
  return sql.rows("SELECT user, guild, contest, day FROM results WHERE game = ?", game);
}

/** Call it after these results have come, changed or gone. */
export async function refreshStandings(sql: Transaction, results: readonly ResultKey[]): Promise<void> {
  const work = new Map<string, () => Promise<void>>();
  for (const { user, guild, contest, day } of results) {
    if (day !== null) work.set(`${user} streaks`, () => refreshStreaks(sql, user, day));
    if (guild === null) continue;
    work.set(`${user} ${guild} ${contest}`, () => refreshContest(sql, user, guild, contest));
    if (day !== null) work.set(`${user} ${guild} ${day}`, () => refreshDay(sql, user, guild, day));
  }
  for (const refresh of work.values()) await refresh();
}

/** Their best ranked game alone, and their best with each partner. */
async function refreshContest(sql: Transaction, user: string, guild: string, contest: string): Promise<void> {
  const values = { user, guild, contest, pairs: RANKINGS.pairs(contest) };
  await sql.run(
    "DELETE FROM standings WHERE user = :user AND guild = :guild AND ranking IN (:contest, :pairs)",
    values,
  );
  await sql.run(
    "DELETE FROM standings WHERE partner = :user AND partner <> '' AND guild = :guild AND ranking = :pairs",
    values,
  );
  const results = await sql.rows<Line & { people: number }>(
    `SELECT people, CAST(grade > 0 AS INTEGER) AS wins, score, steps, at, game, from_step AS fromStep, coalesce((
       SELECT max(user) FROM results WHERE game = own.game AND from_step = own.from_step AND user <> :user), '') AS partner
     FROM results AS own WHERE user = :user AND contest = :contest AND guild = :guild AND ranked ORDER BY at, game`,
    values,
  );
  // Best first, because `insert` keeps only a team's first line.
  for (const result of results.sort((a, b) => meritOf(b) - meritOf(a)))
    await insert(sql, user, guild, result.people > 1 ? values.pairs : contest, { ...result, merit: meritOf(result) });
}

/** The day's grade, and the points of its week and its month. */
async function refreshDay(sql: Transaction, user: string, guild: string, day: number): Promise<void> {
  const results = await sql.rows<{ day: number; points: number; ranked: number; at: number }>(
    "SELECT day, grade AS points, ranked, at FROM results WHERE user = ? AND day BETWEEN ? AND ? AND guild = ?",
    ...[user, day - 31, day + 31, guild],
  );
  const lastOf = (some: typeof results): number => Math.max(...some.map(({ at }) => at));
  for (const [nameOf, days] of [
    [RANKINGS.week, BEST_DAYS],
    [RANKINGS.month, 31],
  ] as const) {
    const wins = results.filter((one) => one.ranked && one.points > 0 && nameOf(one.day) === nameOf(day));
    const line = { score: pointsOfBestDays(wins, days), wins: wins.length, at: lastOf(wins) };
    await setTotal(sql, user, guild, nameOf(day), wins.length > 0 && line);
  }
  const ofDay = results.filter((one) => one.day === day);
  const score = Math.max(...ofDay.map(({ points, ranked }) => (ranked ? points : Math.min(points, 1))));
  await setTotal(sql, user, guild, RANKINGS.grades(day), ofDay.length > 0 && { score, wins: 0, at: lastOf(ofDay) });
}

export function playedDaysOf(sql: Queries, user: string): Promise<PlayedDay[]> {
  const query = "SELECT day, max(skipped) AS skipped FROM results WHERE user = ? AND day > 0 AND extends_streak";
  return sql.rows(`${query} GROUP BY day ORDER BY day`, user);
}

/**
 * A streak ends without any write. So it has a line for each day that it lasts unless they play again, in each server
 * where it was played. `around` is a day that may be today.
 */
async function refreshStreaks(sql: Transaction, user: string, around: number): Promise<void> {
  await sql.run("DELETE FROM standings WHERE user = ? AND ranking LIKE 'streaks %'", user);
  const played = await playedDaysOf(sql, user);
  const latest = await sql.rows<{ guild: string; day: number; at: number; game: number }>(
    `SELECT guild, max(day) AS day, max(at) AS at, max(game) AS game FROM results
     WHERE user = ? AND day > 0 AND extends_streak AND guild IS NOT NULL GROUP BY guild`,
    user,
  );
  // From the day before, which it is in a zone that is behind, to the last that saved days can reach.
  const daysNear = (day: number): number[] => Array.from({ length: MOST_SAVED_DAYS + 3 }, (_, at) => day - 1 + at);
  const last = played.at(-1)?.day ?? around;
  for (const today of new Set([...daysNear(last), ...daysNear(around)])) {
    const { length, since } = streakOf(played, today);
    for (const { guild, at, game } of latest.filter(({ day }) => length > 0 && day >= since))
      await insert(sql, user, guild, RANKINGS.streaks(today), { score: length, wins: length, at, game });
  }
}

/** Their points in a game channel: of the week that has this time, and of all time. */
export async function refreshPoints(sql: Transaction, user: string, channel: number, at: number): Promise<void> {
  const monday = weekStart(dayOf(at));
  for (const [ranking, from, to] of [
    [RANKINGS.channel(channel, monday), dayStart(monday), dayStart(monday + 7)],
    [RANKINGS.channel(channel), 0, Number.MAX_SAFE_INTEGER],
  ] as const) {
    const [line] = await sql.rows<Line & { guild: string }>(
      `SELECT guild, sum(points) AS score, count(*) AS wins, max(at) AS at FROM points CROSS JOIN channels
       WHERE user = ? AND channel = ? AND at >= ? AND at < ? AND key = channel GROUP BY guild`,
      ...[user, channel, from, to],
    );
    if (line) await setTotal(sql, user, line.guild, ranking, line);
  }
}

/** Rebuilds all of one person's standings, and returns the servers that they are in. */
export async function rebuildStandings(sql: Transaction, user: string): Promise<Set<string>> {
  await sql.run("DELETE FROM standings WHERE user = ?", user);
  const query = "SELECT user, guild, contest, day FROM results WHERE user = ? ORDER BY at";
  const results = await sql.rows<ResultKey>(query, user);
  await refreshStandings(sql, results);
  const earned = await sql.rows<{ guild: string; channel: number; at: number }>(
    "SELECT guild, channel, at FROM points JOIN channels ON key = channel WHERE user = ?",
    user,
  );
  const weeks = new Map(earned.map((one) => [RANKINGS.channel(one.channel, dayOf(one.at)), one]));
  for (const { channel, at } of weeks.values()) await refreshPoints(sql, user, channel, at);
  return new Set([...results, ...earned].flatMap(({ guild }) => guild ?? []));
}
