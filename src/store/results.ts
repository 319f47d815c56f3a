import { type Grade, pointsOf, type Streak, streakOf } from "../engine/scoring.ts";
import type { Members } from "./members.ts";
import type { Sql, Transaction } from "./sql.ts";
import { playedDaysOf, refreshPoints, refreshStandings } from "./standings-cache.ts";

/** What some people achieved in one stage of a game. */
export interface Result {
  /** Results of one contest can be compared. */
  readonly contest: string;
  /** Where the stage, and so its replay, begins. */
  readonly fromStep: number;
  readonly users: readonly string[];
  readonly guild: string | null;
  readonly ranked: boolean;
  readonly grade: Grade;
  readonly score: number;
  readonly steps: number;
  readonly hinted: boolean;
  readonly par: number | null;
  readonly at: number;
  /** Of a daily that ended in time. */
  readonly day: number | null;
  readonly extendsStreak: boolean;
  /** What it earns each of them in the channel whose game it is. */
  readonly points?: readonly { readonly user: string; readonly points: number }[];
}

/** Where a stored result is ranked, if it is. */
export interface Placing extends Pick<Result, "contest" | "guild" | "users" | "ranked" | "day"> {
  /** The team's size, including those who have been forgotten. */
  readonly people: number;
}

/** The best of a person's wins in one contest. Each of its merits may come from another game. */
export interface Best {
  readonly contest: string;
  readonly wins: number;
  readonly perfects: number;
  readonly won: boolean;
  readonly unhinted: boolean;
  readonly atPar: boolean;
  readonly score: number;
  readonly steps: number;
}

/** If the result is stored already, only its par and grade are updated. */
export async function addResult(sql: Transaction, members: Members, game: number, result: Result): Promise<void> {
  const { users, guild, contest, day, at, ranked, hinted, extendsStreak, points = [] } = result;
  const flags = { ranked: +ranked, hinted: +hinted, extendsStreak: +extendsStreak };
  for (const user of users) {
    await sql.run(
      `INSERT INTO results (game, from_step, user, people, contest, guild, ranked, grade, score, steps, hinted, par, at, day,
                            extends_streak)
       VALUES (:game, :fromStep, :user, :people, :contest, :guild, :ranked, :grade, :score, :steps, :hinted, :par, :at, :day,
               :extendsStreak)
       ON CONFLICT (game, from_step, user) DO UPDATE SET par = excluded.par, grade = excluded.grade`,
      { ...result, ...flags, game, user, people: users.length, grade: pointsOf(result.grade) },
    );
  }
  await refreshStandings(
    sql,
    users.map((user) => ({ user, guild, contest, day })),
  );
  for (const earned of points) {
    const [channel] = await sql.values<number>(
      `INSERT INTO points SELECT channel, :at, :user, :game, :points
       FROM games JOIN channels ON channels.key = games.channel WHERE games.key = :game RETURNING channel`,
      { ...earned, game, at },
    );
    if (channel !== undefined) await refreshPoints(sql, earned.user, channel, at);
  }
  if (guild === null) return;
  for (const user of new Set([...users, ...points.map((earned) => earned.user)])) await members.add(sql, guild, user);
}

export class Results {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Of the game's last stage that has one. */
  async latestOf(game: number): Promise<Placing | undefined> {
    const rows = await this.#sql.rows<Omit<Placing, "users" | "ranked"> & { user: string; ranked: number }>(
      `SELECT user, people, contest, guild, ranked, day FROM results
       WHERE game = :game AND from_step = (SELECT max(from_step) FROM results WHERE game = :game)`,
      { game },
    );
    return rows[0] && { ...rows[0], ranked: rows[0].ranked === 1, users: rows.map(({ user }) => user) };
  }

  /** What each earned in one of a channel's games, which ended no earlier than `since`. */
  async pointsIn(channel: number, game: number, since: number): Promise<Map<string, number>> {
    const query = "SELECT user, points FROM points WHERE channel = ? AND at >= ? AND game = ?";
    return new Map(await this.#sql.tuples<[string, number]>(query, channel, since, game));
  }

  /** Of each contest that they have won. */
  async bests(user: string): Promise<Best[]> {
    const rows = await this.#sql.rows<Omit<Best, "unhinted" | "atPar"> & { unhinted: number }>(
      `SELECT contest, count(*) AS wins, max(CAST(NOT hinted AS INTEGER)) AS unhinted,
              count(CASE WHEN grade = ? THEN 1 END) AS perfects,
              max(score) AS score, min(steps) AS steps
       FROM results WHERE user = ? AND grade > 0 GROUP BY contest`,
      pointsOf("perfect"),
      user,
    );
    return rows.map((best) => ({
      ...best,
      won: true,
      unhinted: best.unhinted === 1,
      atPar: best.perfects > 0,
    }));
  }

  async streak(user: string, today: number): Promise<Streak> {
    return streakOf(await playedDaysOf(this.#sql, user), today);
  }
}
