import { refund } from "./allowances.ts";
import { deleteGame, type Game } from "./games.ts";
import { deleteSolves } from "./solves.ts";
import type { Sql } from "./sql.ts";

/** What a person has chosen for all their games, by name. */
export type Preferences = Readonly<Record<string, string | undefined>>;

export interface Forgotten {
  readonly deleted: number;
  readonly anonymised: number;
  /** The keys of the channels whose boards may name them. */
  readonly channels: readonly number[];
  /** The contests whose cards may. */
  readonly contests: readonly Pick<Game, "contest" | "guild">[];
}

/** A game or a solve that counts against their allowance. */
export interface Holding {
  readonly id: string;
  readonly bytes: number;
}

/** Few at a time, because a write holds up every press. */
const AT_ONCE = { games: 10, solves: 3 } as const;

/** What is stored of a person as such. */
export class People {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** In a server, its default view stands in for one that they have not chosen. */
  async preferences(user: string, guild: string | null = null): Promise<Preferences> {
    const query = `SELECT 'view', view FROM servers WHERE guild = ? AND view IS NOT NULL
                   UNION ALL SELECT name, value FROM preferences WHERE user = ?`;
    return Object.fromEntries(this.#sql.tuples<[string, string]>(query, guild, user));
  }

  /** Changes those that are named. An undefined value removes one. */
  prefer(user: string, changes: Preferences): Promise<void> {
    return this.#sql.write(() => {
      for (const [name, value] of Object.entries(changes)) {
        if (value === undefined) this.#sql.run("DELETE FROM preferences WHERE user = ? AND name = ?", user, name);
        else this.#sql.run("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", user, name, value);
      }
    });
  }

  /** How much of their allowance is used, and by what most. */
  async holdings(user: string, limit: number): Promise<{ bytes: number; largest: Holding[] }> {
    const query = `SELECT id, bytes FROM games WHERE payer = :user UNION ALL SELECT id, bytes FROM solves WHERE user = :user
                   ORDER BY bytes DESC, id LIMIT :limit`;
    const [bytes = 0] = this.#sql.values<number>("SELECT bytes FROM usage WHERE owner = ?", user);
    return { bytes, largest: this.#sql.rows(query, { user, limit }) };
  }

  /** Does to some of their holdings what `forget` does to all. Says how many of them were still theirs. */
  async giveUp(user: string, ids: readonly string[]): Promise<number> {
    const sql = this.#sql;
    let count = 0;
    for (const id of ids) {
      count += await sql.write(() => {
        const games = sql.values<number>("SELECT key FROM games WHERE id = ? AND payer = ?", id, user);
        for (const game of games) this.#leave(user, game);
        return games.length + deleteSolves(sql, "id = ? AND user = ?", id, user);
      });
    }
    return count;
  }

  /** Removes a user's id from every table, in many short writes. Done again, it finishes what a crash cut short. */
  async forget(user: string): Promise<Forgotten> {
    const sql = this.#sql;
    const channels = sql.values<number>(
      `SELECT channel FROM players CROSS JOIN games ON games.key = players.game
       WHERE user = ? AND channel IS NOT NULL AND status = 'playing'`,
      user,
    );
    const contests = sql.rows<Pick<Game, "contest" | "guild">>(
      `SELECT DISTINCT attempts.contest, guild FROM attempts JOIN games ON games.key = attempts.game WHERE user = :user
       UNION SELECT 'challenge ' || id, guild FROM challenges WHERE host = :user`,
      { user },
    );
    const theirs = `SELECT game FROM (SELECT game FROM players WHERE user = :user UNION ALL
                    SELECT key FROM games WHERE payer = :user) LIMIT ${AT_ONCE.games}`;
    const theirSolves = `id IN (SELECT id FROM solves WHERE user = ? LIMIT ${AT_ONCE.solves})`;
    let [deleted, anonymised] = [0, 0];
    for (;;) {
      const { kept, solves } = await sql.write(() => {
        const games = [...new Set(sql.values<number>(theirs, { user }))];
        const done = {
          kept: games.map((game) => this.#leave(user, game)),
          solves: deleteSolves(sql, theirSolves, user),
        };
        if (games.length + done.solves > 0) return done;
        for (const table of ["results", "points", "preferences", "attempts", "drafts"])
          sql.run(`DELETE FROM ${table} WHERE user = ?`, user);
        sql.run("UPDATE challenges SET host = NULL, host_name = NULL WHERE host = ?", user);
        sql.run("DELETE FROM usage WHERE owner = ?", user);
        return done;
      });
      if (kept.length + solves === 0) return { deleted, anonymised, channels, contests };
      anonymised += kept.filter(Boolean).length;
      deleted += kept.filter((isKept) => !isKept).length + solves;
    }
  }

  /** A game that is no channel's goes with its last player, and attempts go with their games. True if it is kept. */
  #leave(user: string, game: number): boolean {
    const sql = this.#sql;
    sql.run(
      "UPDATE players SET user = NULL, name = NULL, seat = NULL, invited = 0 WHERE user = ? AND game = ?",
      user,
      game,
    );
    const isShared = `SELECT 1 FROM games WHERE key = ?
      AND (channel IS NOT NULL OR EXISTS (SELECT 1 FROM players WHERE game = games.key AND user IS NOT NULL))`;
    if (sql.values(isShared, game).length === 0) {
      deleteGame(sql, game);
      return false;
    }
    sql.run("DELETE FROM results WHERE game = ? AND user = ?", game, user);
    const [bytes = 0] = sql.values<number>("SELECT bytes FROM games WHERE key = ? AND payer = ?", game, user);
    refund(sql, { user, guild: null }, bytes);
    // A press that read the players before this must not write them back.
    sql.run("UPDATE games SET revision = revision + 1, payer = nullif(payer, ?) WHERE key = ?", user, game);
    return true;
  }
}
