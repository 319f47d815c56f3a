import { marksFor, type Sql, type Transaction } from "./sql.ts";

/** What some people achieved in one stage of a game. */
export interface Result {
  /** Results of one contest can be compared. */
  readonly contest: string;
  /** Where the stage, and so its replay, begins. */
  readonly fromStep: number;
  readonly users: readonly string[];
  readonly guild: string | null;
  readonly ranked: boolean;
  readonly won: boolean;
  readonly score: number;
  readonly steps: number;
  readonly hinted: boolean;
  readonly par: number | null;
  readonly at: number;
  /** The day whose daily it wins in time, which extends a streak. */
  readonly day: number | null;
  /** The day from which that streak goes on, if it is not the one before. */
  readonly dayBefore?: number;
  /** What it earns each of them in the channel whose game it is. */
  readonly points?: readonly { readonly user: string; readonly points: number }[];
}

export interface Ranked {
  readonly user: string;
  /** As of their newest game that has one. */
  readonly name: string | null;
}

export interface Earner extends Ranked {
  readonly points: number;
  readonly wins: number;
}

export interface Rank {
  /** Without those who have been forgotten. */
  readonly team: readonly Ranked[];
  readonly won: boolean;
  readonly score: number;
  readonly steps: number;
  readonly gameId: string;
  readonly fromStep: number;
}

export interface Streak extends Ranked {
  readonly length: number;
  readonly gameId: string;
}

/** The best of a person's results in one contest. Each of its merits may come from another game. */
export interface Best {
  readonly contest: string;
  readonly wins: number;
  readonly won: boolean;
  readonly unhinted: boolean;
  readonly atPar: boolean;
  readonly score: number;
  readonly steps: number;
}

/** One that is there already only learns its par. */
export async function addResult(
  sql: Transaction,
  game: number,
  { users, ranked, won, hinted, points, ...result }: Result,
): Promise<void> {
  const since = result.dayBefore ?? (result.day ?? 0) - 1;
  const fields = { ...result, game, since, people: users.length, ranked: +ranked, won: +won, hinted: +hinted };
  const streak = `SELECT coalesce(max(streak + CASE WHEN day < :day THEN 1 ELSE 0 END), 1)
                  FROM results WHERE user = :user AND day >= :since`;
  for (const user of users) {
    await sql.run(
      `INSERT INTO results VALUES (
         :game, :fromStep, :user, :people, :contest, :guild, :ranked, :won, :score, :steps, :hinted, :par, :at, :day,
         ${result.day === null ? "NULL" : `(${streak})`})
       ON CONFLICT (game, from_step, user) DO UPDATE SET par = excluded.par`,
      { ...fields, user },
    );
  }
  for (const earned of points ?? []) {
    await sql.run(
      `INSERT INTO points SELECT channel, :at, :user, :game, :points
       FROM games JOIN channels ON channels.key = games.channel WHERE games.key = :game`,
      { ...earned, game, at: result.at },
    );
  }
}

export class Results {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** The best result of each team of this many people, best first. Giving up earns no place. */
  async top(guild: string, contest: string, people: number, places: number): Promise<Rank[]> {
    type Row = Omit<Rank, "team" | "won"> & { user: string; won: number };
    for (let limit = 4 * people * places; ; limit *= 4) {
      const rows = await this.#sql.rows<Row>(
        `SELECT user, won, results.score, results.steps, id AS gameId, from_step AS fromStep
         FROM results CROSS JOIN games
         WHERE games.key = results.game AND results.guild = ? AND results.contest = ? AND people = ? AND ranked
           AND (won OR status <> 'given up')
         ORDER BY won DESC, results.score DESC, results.steps, at, game, from_step, user LIMIT ?`,
        ...[guild, contest, people, limit],
      );
      const teams = new Map<string, Omit<Rank, "team"> & { users: string[] }>();
      for (const { user, won, ...row } of rows) {
        const stage = `${row.gameId} ${row.fromStep}`;
        teams.set(stage, { ...row, won: won === 1, users: [...(teams.get(stage)?.users ?? []), user] });
      }
      const best = firstOfEach([...teams.values()], ({ users }) => users.join());
      // One more than is needed, because the limit may have cut the last team short.
      if (best.length > places || rows.length < limit) {
        const standings: Rank[] = [];
        for (const { users, ...rest } of best.slice(0, places)) {
          standings.push({ ...rest, team: await this.#named(users.map((user) => ({ user }))) });
        }
        return standings;
      }
    }
  }

  /** What each earned in one of a channel's games, which ended no earlier than `since`. */
  async pointsIn(channel: number, game: number, since: number): Promise<Map<string, number>> {
    const query = "SELECT user, points FROM points WHERE channel = ? AND at >= ? AND game = ?";
    return new Map(await this.#sql.tuples<[string, number]>(query, channel, since, game));
  }

  /** Of equals, whoever got there first comes first. */
  async topEarners(channel: number, since: number, places: number): Promise<Earner[]> {
    const earners = await this.#sql.rows<Omit<Earner, "name">>(
      `SELECT user, sum(points) AS points, count(*) AS wins FROM points WHERE channel = ? AND at >= ?
       GROUP BY user ORDER BY 2 DESC, max(at), user LIMIT ?`,
      ...[channel, since, places],
    );
    return this.#named(earners);
  }

  /** By how many dailies they have won there from this day on, as ranked. */
  async topWinners(guild: string, since: number, places: number): Promise<(Ranked & { wins: number })[]> {
    const winners = await this.#sql.rows<{ user: string; wins: number }>(
      `SELECT user, count(*) AS wins FROM results WHERE guild = ? AND day >= ? AND streak IS NOT NULL AND NOT hinted
       GROUP BY user ORDER BY 2 DESC, max(at), user LIMIT ?`,
      ...[guild, since, places],
    );
    return this.#named(winners);
  }

  /** Whether anyone there has a place in one of a day's contests, or won one with hints. */
  async isPlayed(guild: string, contests: readonly string[], day: number): Promise<boolean> {
    const query = `SELECT 1 FROM results WHERE guild = :guild AND day = :day AND streak IS NOT NULL
                   UNION ALL SELECT 1 FROM results WHERE guild = :guild AND ranked
                   AND contest IN (${marksFor(contests)}) LIMIT 1`;
    return (await this.#sql.values(query, ...contests, { guild, day })).length > 0;
  }

  /** Of each contest that they have won. */
  async bests(user: string): Promise<Best[]> {
    return (
      await this.#sql.rows<Omit<Best, "unhinted" | "atPar"> & { unhinted: number; atPar: number | null }>(
        `SELECT contest, count(*) AS wins, max(CAST(NOT hinted AS INTEGER)) AS unhinted,
                max(CAST(steps <= par AS INTEGER)) AS atPar, max(score) AS score, min(steps) AS steps
         FROM results WHERE user = ? AND won GROUP BY contest`,
        user,
      )
    ).map((best) => ({ ...best, won: true, unhinted: best.unhinted === 1, atPar: best.atPar === 1 }));
  }

  async longestStreak(user: string): Promise<number> {
    return (await this.#sql.values<number | null>("SELECT max(streak) FROM results WHERE user = ?", user))[0] ?? 0;
  }

  /** A streak is alive until a whole day passes without a win. */
  async streak(user: string, yesterday: number): Promise<number> {
    const query = "SELECT max(streak) FROM results WHERE user = ? AND day >= ?";
    return (await this.#sql.values<number | null>(query, user, yesterday))[0] ?? 0;
  }

  /** `winsADay` is how many dailies there are. */
  async topStreaks(
    guild: string,
    yesterday: number,
    today: number,
    places: number,
    winsADay: number,
  ): Promise<Streak[]> {
    // After a change to a zone that is behind, there are wins of tomorrow.
    const wins: Omit<Streak, "name">[] = [];
    const query = `SELECT user, streak AS length, id AS gameId FROM results CROSS JOIN games
                   WHERE games.key = results.game AND results.guild = ? AND results.day = ? AND streak IS NOT NULL
                   ORDER BY streak DESC, game LIMIT ?`;
    for (let day = today + 1; day >= yesterday; day--) {
      wins.push(...(await this.#sql.rows<Omit<Streak, "name">>(query, guild, day, places * winsADay)));
    }
    wins.sort((a, b) => b.length - a.length);
    return this.#named(firstOfEach(wins, ({ user }) => user).slice(0, places));
  }

  /** One after another, so that a ranking takes only one of the connections. */
  async #named<Row extends { user: string }>(rows: readonly Row[]): Promise<(Row & Ranked)[]> {
    const query = "SELECT name FROM players WHERE user = ? AND name IS NOT NULL ORDER BY game DESC LIMIT 1";
    const named: (Row & Ranked)[] = [];
    for (const row of rows) named.push({ ...row, name: (await this.#sql.values<string>(query, row.user))[0] ?? null });
    return named;
  }
}

function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
