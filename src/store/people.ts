import { refund } from "./allowances.ts";
import { deleteGame } from "./games.ts";
import { deleteSolves } from "./solves.ts";
import type { Sql, Transaction } from "./sql.ts";
import { refreshStandings, resultKeysOf } from "./standings-cache.ts";

/** What a person has chosen for all their games, by name. */
export type Preferences = Readonly<Record<string, string | undefined>>;

export interface Forgotten {
  readonly deleted: number;
  readonly anonymised: number;
  /** The keys of the channels whose boards may name them. */
  readonly channels: readonly number[];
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
  readonly #caches: readonly { clearCache(): void }[];

  constructor(sql: Sql, caches: readonly { clearCache(): void }[]) {
    this.#sql = sql;
    this.#caches = caches;
  }

  /** In a server, its default view stands in for one that they have not chosen. */
  async preferences(user: string, guild: string | null = null): Promise<Preferences> {
    const query = `SELECT 'serverView', view FROM servers WHERE guild = ? AND view IS NOT NULL
                   UNION ALL SELECT name, value FROM preferences WHERE user = ?`;
    const { serverView, ...own } = Object.fromEntries(await this.#sql.tuples<[string, string]>(query, guild, user));
    return serverView === undefined ? own : { view: serverView, ...own };
  }

  /** Changes those that are named. An undefined value removes one. */
  prefer(user: string, changes: Preferences): Promise<void> {
    return this.#sql.write(async (sql) => {
      for (const [name, value] of Object.entries(changes)) {
        if (value === undefined) await sql.run("DELETE FROM preferences WHERE user = ? AND name = ?", user, name);
        else
          await sql.run(
            "INSERT INTO preferences VALUES (?, ?, ?) ON CONFLICT (user, name) DO UPDATE SET value = excluded.value",
            user,
            name,
            value,
          );
      }
    });
  }

  /** How much of their allowance is used, and by what most. */
  async holdings(user: string, limit: number): Promise<{ bytes: number; largest: Holding[] }> {
    const query = `SELECT id, bytes FROM games WHERE payer = :user UNION ALL SELECT id, bytes FROM solves WHERE user = :user
                   ORDER BY bytes DESC, id LIMIT :limit`;
    const [bytes = 0] = await this.#sql.values<number>("SELECT bytes FROM usage WHERE owner = ?", user);
    return { bytes, largest: await this.#sql.rows(query, { user, limit }) };
  }

  /** Does to some of their holdings what `forget` does to all. Says how many of them were still theirs. */
  async deleteGames(user: string, ids: readonly string[]): Promise<number> {
    let count = 0;
    for (const id of ids) {
      count += await this.#sql.write(async (sql) => {
        const games = await sql.values<number>("SELECT key FROM games WHERE id = ? AND payer = ?", id, user);
        for (const game of games) await this.#leave(sql, user, game);
        return games.length + (await deleteSolves(sql, "id = ? AND user = ?", id, user));
      });
    }
    return count;
  }

  /** Removes a user's id from every table, in many short writes. Done again, it finishes what a crash cut short. */
  async forget(user: string): Promise<Forgotten> {
    const channels = await this.#sql.values<number>(
      `SELECT channel FROM players CROSS JOIN games
       WHERE games.key = players.game AND user = ? AND channel IS NOT NULL AND status = 'playing'`,
      user,
    );
    const theirs = `SELECT game FROM (SELECT game FROM players WHERE user = :user UNION ALL
                    SELECT key FROM games WHERE payer = :user) AS theirs LIMIT ${AT_ONCE.games}`;
    const theirSolves = `id IN (SELECT id FROM solves WHERE user = ? LIMIT ${AT_ONCE.solves})`;
    let [deleted, anonymised] = [0, 0];
    for (;;) {
      const { kept, solves } = await this.#sql.write(async (sql) => {
        const games = [...new Set(await sql.values<number>(theirs, { user }))];
        const done = { kept: [] as boolean[], solves: await deleteSolves(sql, theirSolves, user) };
        for (const game of games) done.kept.push(await this.#leave(sql, user, game));
        if (games.length + done.solves > 0) return done;
        for (const table of [
          "results",
          "points",
          "standings",
          "members",
          "seen",
          "preferences",
          "attempts",
          "drafts",
          "trials",
        ])
          await sql.run(`DELETE FROM ${table} WHERE user = ?`, user);
        await sql.run("UPDATE contests SET host = NULL WHERE host = ?", user);
        await sql.run("DELETE FROM usage WHERE owner = ?", user);
        return done;
      });
      if (kept.length + solves === 0) {
        for (const cache of this.#caches) cache.clearCache();
        return { deleted, anonymised, channels };
      }
      anonymised += kept.filter(Boolean).length;
      deleted += kept.filter((isKept) => !isKept).length + solves;
    }
  }

  /** Takes them out of a game, which is deleted unless it is a channel's or someone else has joined it. True if it is kept. */
  async #leave(sql: Transaction, user: string, game: number): Promise<boolean> {
    await sql.run(
      "UPDATE players SET user = NULL, name = NULL, seat = NULL, invited = false WHERE user = ? AND game = ?",
      user,
      game,
    );
    const isShared = `SELECT 1 FROM games WHERE key = ?
      AND (channel IS NOT NULL OR EXISTS (SELECT 1 FROM players WHERE game = games.key AND user IS NOT NULL AND NOT invited))`;
    if ((await sql.values(isShared, game)).length === 0) {
      await deleteGame(sql, game);
      return false;
    }
    const results = await resultKeysOf(sql, game);
    // Without their id, a bar could no longer keep their pair's result out of the rankings.
    await sql.run(
      `UPDATE results SET ranked = false WHERE game = ? AND guild IN (
         SELECT bars.guild FROM members JOIN bars ON bars.guild = members.guild AND bars.mark = members.mark WHERE user = ?)`,
      game,
      user,
    );
    const hadResults = await sql.run("DELETE FROM results WHERE game = ? AND user = ?", game, user);
    if (hadResults) await refreshStandings(sql, results);
    const [bytes = 0] = await sql.values<number>("SELECT bytes FROM games WHERE key = ? AND payer = ?", game, user);
    await refund(sql, { user, guild: null }, bytes);
    // A press that read the players before this must not write them back.
    await sql.run("UPDATE games SET revision = revision + 1, payer = nullif(payer, ?) WHERE key = ?", user, game);
    return true;
  }
}
