import type { PauseReason } from "./channels.ts";
import { addJob, type Job } from "./jobs.ts";
import { addServer } from "./servers.ts";
import type { Sql } from "./sql.ts";

export interface DailyCardSettings {
  readonly guild: string;
  readonly channel: string;
  readonly hour: number;
  readonly role: string | null;
}

/** A server's daily card. migrations/0009_challenges.sql describes the fields. */
export interface DailyCard extends DailyCardSettings {
  readonly pauseReason: PauseReason | null;
  readonly day: number;
  readonly message: string | null;
  readonly runDay: number;
  readonly run: number;
}

export class DailyCards {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async find(guild: string): Promise<DailyCard | undefined> {
    const columns = "guild, channel, hour, role, trouble AS pauseReason, day, message, run_day AS runDay, run";
    return (await this.#sql.rows<DailyCard>(`SELECT ${columns} FROM greetings WHERE guild = ?`, guild))[0];
  }

  /** In another channel, or after a refusal, the day's card is posted again. */
  set(settings: DailyCardSettings, job: Job): Promise<void> {
    return this.#sql.write(async (sql) => {
      await addServer(sql, settings.guild);
      await sql.run(
        "UPDATE greetings SET day = 0, message = NULL WHERE guild = :guild AND (channel <> :channel OR trouble IS NOT NULL)",
        settings,
      );
      await sql.run(
        `INSERT INTO greetings (guild, channel, hour, role) VALUES (:guild, :channel, :hour, :role)
         ON CONFLICT (guild) DO UPDATE SET channel = :channel, hour = :hour, role = :role, trouble = NULL`,
        settings,
      );
      await addJob(sql, job);
    });
  }

  /** What became of a day's card, unless the channel has been changed meanwhile. */
  async record(card: DailyCard): Promise<void> {
    const statement = `UPDATE greetings SET trouble = :pauseReason, day = :day, message = :message, run_day = :runDay, run = :run
                       WHERE guild = :guild AND channel = :channel`;
    await this.#sql.write((sql) => sql.run(statement, card));
  }

  async remove(guild: string): Promise<void> {
    await this.#sql.write((sql) => sql.run("DELETE FROM greetings WHERE guild = ?", guild));
  }
}
