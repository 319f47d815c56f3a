import { deleteGame } from "./games.ts";
import { deleteSolves } from "./solves.ts";
import type { Sql } from "./sql.ts";

/** What a person has chosen for all their games, by name. */
export type Preferences = Readonly<Record<string, string | undefined>>;

export interface Forgotten {
  readonly deleted: number;
  readonly anonymised: number;
  /** The keys of the channels whose boards may name them. */
  readonly channels: readonly number[];
}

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

  /** Removes a user's id from every table. A game that is no channel's goes with its last player, and attempts go with their games. */
  async forget(user: string): Promise<Forgotten> {
    const sql = this.#sql;
    const forgotten = await sql.write(() => {
      const channels = sql.values<number>(
        `SELECT channel FROM players CROSS JOIN games ON games.key = players.game
         WHERE user = ? AND channel IS NOT NULL AND status = 'playing'`,
        user,
      );
      const theirs = sql.values<number>(
        "UPDATE players SET user = NULL, name = NULL, seat = NULL, invited = 0 WHERE user = ? RETURNING game",
        user,
      );
      const isShared = `SELECT 1 FROM games WHERE key = ?
        AND (channel IS NOT NULL OR EXISTS (SELECT 1 FROM players WHERE game = games.key AND user IS NOT NULL))`;
      const shared = new Set(theirs.filter((game) => sql.values(isShared, game)[0]));
      for (const game of theirs) {
        // A press that read the players before this must not write them back.
        if (shared.has(game)) sql.run("UPDATE games SET revision = revision + 1 WHERE key = ?", game);
        else deleteGame(sql, game);
      }
      sql.run("DELETE FROM results WHERE user = ?", user);
      sql.run("DELETE FROM points WHERE user = ?", user);
      sql.run("DELETE FROM preferences WHERE user = ?", user);
      return {
        deleted: theirs.length - shared.size + deleteSolves(sql, "user = ?", user),
        anonymised: shared.size,
        channels,
      };
    });
    // Old pages linger in the write-ahead log until it is emptied.
    sql.rows("PRAGMA wal_checkpoint(TRUNCATE)");
    return forgotten;
  }
}
