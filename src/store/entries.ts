/** Who has entered which contest, and who has seen which stage. */

import { LRUCache } from "lru-cache";
import type { Sql, Transaction } from "./sql.ts";

/** A keyed hash that holds until a contest is over, whatever is forgotten meanwhile. */
export interface Mark {
  readonly mark: string;
  readonly expiresAt: number;
}

/** A person's first game of a daily or a challenge. Its mark is a hash of the person and the contest. */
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

const SEEN = "SELECT 1 FROM seen WHERE user = :user AND fingerprint = :fingerprint";

/** The person's ranked attempts at this content that are under way, other than the game in which they see it. */
const SPOILED = `SELECT key FROM contests CROSS JOIN attempts CROSS JOIN games
  WHERE fingerprint = :fingerprint AND attempts.user = :user AND attempts.contest = name AND key = attempts.game
    AND id <> :game AND status = 'playing' AND origin <> 'practice'`;

/** Records that they saw this content in `game`, and turns their other ranked attempts at it into practice. */
export async function addSeen(sql: Transaction, user: string, game: string, fingerprint: string): Promise<void> {
  await sql.run("INSERT INTO seen VALUES (?, ?) ON CONFLICT DO NOTHING", user, fingerprint);
  await sql.run(`UPDATE games SET origin = 'practice', revision = revision + 1 WHERE key IN (${SPOILED})`, {
    user,
    game,
    fingerprint,
  });
}

export class Entries {
  readonly #sql: Sql;
  /** Spares a press the look at the database. */
  readonly #noted = new LRUCache<string, true>({ max: 4000 });

  constructor(sql: Sql) {
    this.#sql = sql;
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

  addMarks(marks: readonly Mark[]): Promise<void> {
    return this.#sql.write(async (sql) => {
      for (const mark of marks) await addMark(sql, mark);
    });
  }

  async hasSeen(user: string, fingerprint: string | null): Promise<boolean> {
    return (await this.#sql.values(SEEN, { user, fingerprint })).length > 0;
  }

  /** Notes that they see a stage in this game. */
  async see(user: string, game: string, fingerprint: string): Promise<void> {
    const [key, values] = [`${user} ${game} ${fingerprint}`, { user, game, fingerprint }];
    if (this.#noted.get(key)) return;
    const isNews = await this.#sql.values(`SELECT 1 WHERE NOT EXISTS (${SEEN}) OR EXISTS (${SPOILED})`, values);
    if (isNews.length > 0) await this.#sql.write((sql) => addSeen(sql, user, game, fingerprint));
    this.#noted.set(key, true);
  }

  clearCache(): void {
    this.#noted.clear();
  }

  async dropExpired(now: number): Promise<void> {
    await this.#sql.write((sql) => sql.run("DELETE FROM marks WHERE expires_at <= ?", now));
  }
}
