import { UTC, type Zoning } from "../time/days.ts";
import { deleteGame } from "./games.ts";
import type { Sql, Transaction } from "./sql.ts";

export interface ServerSettings {
  readonly view: string | null;
  /** Where games may be started. None means everywhere. */
  readonly gameChannels: readonly string[];
  readonly bars: number;
}

/** Whatever is left out stays as it is. */
export interface ServerChange {
  readonly view?: string;
  /** Is applied before `allow` and `disallow`. */
  readonly allowEverywhere?: boolean;
  readonly allow?: string;
  readonly disallow?: string;
}

export async function addServer(sql: Transaction, guild: string): Promise<boolean> {
  return (await sql.run("INSERT INTO servers (guild) VALUES (?) ON CONFLICT DO NOTHING", guild)) > 0;
}

/** What a server's managers and moderators have set. */
export class Servers {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** False if it was there already. */
  async add(guild: string): Promise<boolean> {
    if ((await this.#sql.values("SELECT 1 FROM servers WHERE guild = ?", guild)).length > 0) return false;
    return this.#sql.write((sql) => addServer(sql, guild));
  }

  /** Those that have set anything, or were told that they can. */
  async all(): Promise<string[]> {
    return this.#sql.values("SELECT guild FROM servers");
  }

  async settings(guild: string): Promise<ServerSettings> {
    return {
      view: (await this.#sql.values<string | null>("SELECT view FROM servers WHERE guild = ?", guild))[0] ?? null,
      gameChannels: await this.gameChannels(guild),
      bars: (await this.bars(guild)).length,
    };
  }

  async language(guild: string): Promise<string | null> {
    return (await this.#sql.values<string | null>("SELECT language FROM servers WHERE guild = ?", guild))[0] ?? null;
  }

  setLanguage(guild: string, language: string | null): Promise<void> {
    return this.#sql.write(async (sql) => {
      await addServer(sql, guild);
      await sql.run("UPDATE servers SET language = ? WHERE guild = ?", language, guild);
    });
  }

  async zoning(guild: string | null): Promise<Zoning> {
    const query =
      "SELECT zone, own_from AS ownFrom, change_day AS changeDay, change_at AS changeAt FROM servers WHERE guild = ?";
    return (await this.#sql.rows<Zoning>(query, guild))[0] ?? UTC;
  }

  setZoning(guild: string, zoning: Zoning): Promise<void> {
    return this.#sql.write(async (sql) => {
      await addServer(sql, guild);
      const statement =
        "UPDATE servers SET zone = :zone, own_from = :ownFrom, change_day = :changeDay, change_at = :changeAt WHERE guild = :guild";
      await sql.run(statement, { ...zoning, guild });
    });
  }

  async gameChannels(guild: string | null): Promise<string[]> {
    return this.#sql.values("SELECT channel FROM game_channels WHERE guild = ? ORDER BY channel", guild);
  }

  change(guild: string, { view, allowEverywhere, allow, disallow }: ServerChange): Promise<void> {
    return this.#sql.write(async (sql) => {
      await addServer(sql, guild);
      if (view) await sql.run("UPDATE servers SET view = ? WHERE guild = ?", view, guild);
      if (allowEverywhere) await sql.run("DELETE FROM game_channels WHERE guild = ?", guild);
      if (allow) await sql.run("INSERT INTO game_channels VALUES (?, ?) ON CONFLICT DO NOTHING", guild, allow);
      if (disallow) await sql.run("DELETE FROM game_channels WHERE guild = ? AND channel = ?", guild, disallow);
    });
  }

  /** The marks of those who are barred. */
  async bars(guild: string): Promise<string[]> {
    return this.#sql.values("SELECT mark FROM bars WHERE guild = ?", guild);
  }

  /** False if it was so already. */
  setBar(guild: string, mark: string, isBarred: boolean): Promise<boolean> {
    const statement = isBarred
      ? "INSERT INTO bars VALUES (?, ?) ON CONFLICT DO NOTHING"
      : "DELETE FROM bars WHERE guild = ? AND mark = ?";
    return this.#sql.write(async (sql) => {
      await addServer(sql, guild);
      return (await sql.run(statement, guild, mark)) > 0;
    });
  }

  /** Deletes its settings, channels, bars and packs, and the channels' games that nobody played. */
  purge(guild: string): Promise<void> {
    return this.#sql.write(async (sql) => {
      await sql.run("DELETE FROM servers WHERE guild = ?", guild);
      await sql.run("DELETE FROM standings WHERE guild = ? AND ranking LIKE 'channel %'", guild);
      await sql.run("DELETE FROM levels WHERE guild = ?", guild);
      const unplayed = `SELECT key FROM games WHERE guild = ? AND channel IS NOT NULL
                        AND NOT EXISTS (SELECT 1 FROM players WHERE game = games.key AND user IS NOT NULL)`;
      for (const game of await sql.values<number>(unplayed, guild)) await deleteGame(sql, game);
    });
  }
}
