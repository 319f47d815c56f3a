import type { PauseReason } from "./channels.ts";
import { addJob, type Job } from "./jobs.ts";
import { addServer } from "./servers.ts";
import type { Sql } from "./sql.ts";

export interface DailyCardSettings {
  readonly guild: string;
  readonly channel: string;
  readonly hour: number;
  readonly role: string | null;
  readonly firstDay: number;
}

/** A server's daily card. migrations/0009_challenges.sql and 0012_contests.sql describe the fields. */
export interface DailyCard extends DailyCardSettings {
  readonly pauseReason: PauseReason | null;
  readonly day: number;
  readonly previousDay: number;
  readonly previousMessage: string | null;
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
    const query = `SELECT guild, channel, hour, role, first_day AS firstDay, trouble AS pauseReason, day,
                          previous_day AS previousDay, previous_message AS previousMessage, message,
                          run_day AS runDay, run FROM greetings WHERE guild = ?`;
    return (await this.#sql.rows<DailyCard>(query, guild))[0];
  }

  /** If the channel changes, the last card's message id is dropped. */
  set(settings: DailyCardSettings, ...jobs: Job[]): Promise<void> {
    return this.#sql.write(async (sql) => {
      await addServer(sql, settings.guild);
      await sql.run(
        `INSERT INTO greetings (guild, channel, hour, role, first_day) VALUES (:guild, :channel, :hour, :role, :firstDay)
         ON CONFLICT (guild) DO UPDATE SET channel = :channel, hour = :hour, role = :role, first_day = :firstDay,
           trouble = NULL, message = CASE WHEN greetings.channel = :channel THEN greetings.message END,
           previous_message = NULL`,
        settings,
      );
      for (const job of jobs) await addJob(sql, job);
    });
  }

  /** A card that was posted. If the cards were turned off or moved meanwhile, that stands. */
  async record(card: DailyCard, ...jobs: Job[]): Promise<void> {
    const statement = `UPDATE greetings SET day = :day, previous_day = :previousDay, run_day = :runDay, run = :run,
                         trouble = CASE WHEN trouble = 'off' THEN trouble END,
                         message = CASE WHEN channel = :channel THEN :message END, previous_message = :previousMessage
                       WHERE guild = :guild`;
    await this.#sql.write(async (sql) => {
      await sql.run(statement, card);
      for (const job of jobs) await addJob(sql, job);
    });
  }

  /** Records why a post failed, unless the cards were turned off or moved meanwhile. */
  async pause({ guild, channel }: DailyCard, reason: PauseReason): Promise<void> {
    const statement =
      "UPDATE greetings SET trouble = ? WHERE guild = ? AND channel = ? AND coalesce(trouble, '') <> 'off'";
    await this.#sql.write((sql) => sql.run(statement, reason, guild, channel));
  }

  /** Whether anyone there has made a move in a daily of these days. */
  async isPlayed(guild: string, first: number, last: number): Promise<boolean> {
    const query = "SELECT 1 FROM games WHERE guild = ? AND day BETWEEN ? AND ? AND steps > 0 LIMIT 1";
    return (await this.#sql.values(query, guild, first, last)).length > 0;
  }
}
