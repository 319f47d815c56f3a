import { addJob, type Job } from "./jobs.ts";
import { addServer } from "./servers.ts";
import type { Sql } from "./sql.ts";

export interface Champion {
  readonly user: string;
  readonly role: string;
}

export interface ChampionRole {
  readonly role: string | null;
  /** Whether Discord refused the last attempt to move the role. */
  readonly isRefused: boolean;
  /** Those to whom the bot has given this role, or an earlier champion role. */
  readonly holders: readonly Champion[];
}

/** The role that goes to the winners of a server's week. */
export class Champions {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async of(guild: string): Promise<ChampionRole> {
    const query = "SELECT champion_role, is_champion_refused FROM servers WHERE guild = ?";
    const [[role = null, isRefused] = []] = await this.#sql.tuples<[string | null, number]>(query, guild);
    const holders = await this.#sql.rows<Champion>("SELECT user, role FROM champions WHERE guild = ?", guild);
    return { role, isRefused: isRefused === 1, holders };
  }

  setRole(guild: string, role: string | null, job: Job): Promise<void> {
    return this.#sql.write(async (sql) => {
      await addServer(sql, guild);
      await sql.run("UPDATE servers SET champion_role = ?, is_champion_refused = false WHERE guild = ?", role, guild);
      await addJob(sql, job);
    });
  }

  async setRefused(guild: string, isRefused: boolean): Promise<void> {
    const statement = "UPDATE servers SET is_champion_refused = ? WHERE guild = ?";
    await this.#sql.write((sql) => sql.run(statement, +isRefused, guild));
  }

  async setHolder(guild: string, { user, role }: Champion, holds: boolean): Promise<void> {
    const statement = holds
      ? "INSERT INTO champions VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
      : "DELETE FROM champions WHERE guild = ? AND user = ? AND role = ?";
    await this.#sql.write((sql) => sql.run(statement, guild, user, role));
  }
}
