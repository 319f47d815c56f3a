import { charge } from "./allowances.ts";
import type { Sql, Transaction } from "./sql.ts";

/** A keyed hash that holds until a contest is over, whatever is forgotten meanwhile. */
export interface Mark {
  readonly mark: string;
  readonly expiresAt: number;
}

/** A person's first game of a daily or a challenge. Its mark stands for the two. */
export interface Attempt extends Mark {
  readonly user: string;
  readonly contest: string;
}

export async function addMark(sql: Transaction, { mark, expiresAt }: Mark): Promise<void> {
  await sql.run(
    `INSERT INTO marks VALUES (:mark, :expiresAt)
     ON CONFLICT (mark) DO UPDATE SET expires_at = excluded.expires_at WHERE excluded.expires_at > marks.expires_at`,
    { mark, expiresAt },
  );
}

export async function addAttempt(sql: Transaction, attempt: Attempt, game: number): Promise<void> {
  await sql.run("INSERT INTO attempts VALUES (?, ?, ?) ON CONFLICT DO NOTHING", attempt.user, attempt.contest, game);
  await addMark(sql, attempt);
}

/** Time zones are at most two days apart, and a daily outlives its day by an hour. */
const DAILY_KEPT_DAYS = 3;

/** The games of the dailies, and who has entered those and the challenges. */
export class Contests {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async daily(contest: string): Promise<unknown> {
    const [json] = await this.#sql.values<string>("SELECT setup FROM dailies WHERE contest = ?", contest);
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** The first one offered stands, and is returned. */
  async offerDaily(contest: string, day: number, daily: unknown, marks: readonly Mark[]): Promise<unknown> {
    await this.#sql.write(async (sql) => {
      await sql.run("INSERT INTO dailies VALUES (?, ?, ?) ON CONFLICT DO NOTHING", contest, day, JSON.stringify(daily));
      for (const mark of marks) await addMark(sql, mark);
    });
    return this.daily(contest);
  }

  /** The id of the user's first game that is still stored. */
  async attempt(user: string, contest: string): Promise<string | undefined> {
    const query =
      "SELECT id FROM attempts JOIN games ON games.key = attempts.game WHERE user = ? AND attempts.contest = ?";
    return (await this.#sql.values<string>(query, user, contest))[0];
  }

  async isMarked(mark: string, now: number): Promise<boolean> {
    return (await this.#sql.values("SELECT 1 FROM marks WHERE mark = ? AND expires_at > ?", mark, now)).length > 0;
  }

  /** Gives a daily that was begun outside any server to this one, unless another was first. */
  adopt(game: number, guild: string): Promise<void> {
    return this.#sql.write(async (sql) => {
      const [bytes] = await sql.values<number>(
        "UPDATE games SET guild = ?, revision = revision + 1 WHERE key = ? AND guild IS NULL RETURNING bytes",
        guild,
        game,
      );
      if (bytes === undefined) return;
      await charge(sql, { user: null, guild }, bytes);
      await sql.run("UPDATE results SET guild = ? WHERE game = ?", guild, game);
    });
  }

  dropExpired(now: number, today: number): Promise<void> {
    return this.#sql.write(async (sql) => {
      await sql.run("DELETE FROM marks WHERE expires_at <= ?", now);
      await sql.run("DELETE FROM dailies WHERE day < ?", today - DAILY_KEPT_DAYS);
    });
  }
}
