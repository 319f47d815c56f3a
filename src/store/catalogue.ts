import type { Database, Statement } from "./database.ts";
import { type GameSummary, SUMMARY } from "./games.ts";

/** Lists of games. Each walks one user's or one server's index, so the size of the database does not matter. */
export class Catalogue {
  readonly #ofUser: Statement<[string, number, number], GameSummary>;
  readonly #countOfUser: Statement<[string], number>;
  readonly #unfinished: Statement<[string, number], GameSummary>;
  readonly #lastPlayed: Statement<[string], GameSummary>;
  readonly #ofGuild: Statement<[string, number], GameSummary>;
  readonly #solvesBefore: Statement<[number, number], number>;

  constructor(db: Database) {
    const listed = "origin <> 'unread'";
    const theirs = `players CROSS JOIN games ON games.key = players.game WHERE user = ? AND ${listed}`;
    const mine = `SELECT ${SUMMARY} FROM ${theirs}`;
    // An invitation from anyone must not take the place of the games that they have played.
    const newestPlayed = "ORDER BY invited, played_at DESC, key DESC";
    this.#ofUser = db.prepare(`${mine} ORDER BY players.game DESC LIMIT ? OFFSET ?`);
    this.#countOfUser = db.prepare<[string], number>(`SELECT count(*) FROM ${theirs}`).pluck();
    this.#unfinished = db.prepare(`${mine} AND status = 'playing' AND origin <> 'import' ${newestPlayed} LIMIT ?`);
    this.#lastPlayed = db.prepare(`${mine} ${newestPlayed} LIMIT 1`);
    this.#ofGuild = db.prepare(`SELECT ${SUMMARY} FROM games WHERE guild = ? AND ${listed} ORDER BY key DESC LIMIT ?`);
    this.#solvesBefore = db
      .prepare<[number, number], number>("SELECT key FROM games WHERE kind = 'solve' AND created_at < ? LIMIT ?")
      .pluck();
  }

  /** Newest first. */
  ofUser(user: string, limit: number, offset = 0): GameSummary[] {
    return this.#ofUser.all(user, limit, offset);
  }

  countOfUser(user: string): number {
    return this.#countOfUser.get(user) ?? 0;
  }

  /** The most recently played first. */
  unfinished(user: string, limit: number): GameSummary[] {
    return this.#unfinished.all(user, limit);
  }

  lastPlayed(user: string): GameSummary | undefined {
    return this.#lastPlayed.get(user);
  }

  /** Newest first. */
  ofGuild(guild: string, limit: number): GameSummary[] {
    return this.#ofGuild.all(guild, limit);
  }

  solvesBefore(time: number, limit: number): number[] {
    return this.#solvesBefore.all(time, limit);
  }
}
