import { addJob, type Job } from "./jobs.ts";
import { addServer } from "./servers.ts";
import type { Sql, Transaction } from "./sql.ts";

/** Why the bot posts nothing in a channel. `off` is by choice. */
export type PauseReason = "off" | "permissions" | "locked" | "automod" | "refused" | "deleted" | "removed";

export interface ChannelSettings {
  readonly id: string;
  readonly kind: string;
  readonly pack: string | null;
  /** Seconds. */
  readonly cooldown: number;
  /** Stages a day, or 0 for any number. */
  readonly pace: number;
  readonly role: string | null;
}

/** A channel with a game of its own. The migrations `channels` and `plans` describe the fields. */
export interface Channel extends ChannelSettings {
  readonly key: number;
  readonly guild: string;
  /** The server's default view. */
  readonly view: string | null;
  readonly pauseReason: PauseReason | null;
  readonly place: number;
  readonly game: string | null;
  readonly board: string | null;
  readonly postedAt: number;
  readonly shown: string;
  readonly pendingPost: "board" | "new stage" | null;
  /** As JSON. */
  readonly places: string;
  readonly pacedDay: number;
  readonly pacedCount: number;
  readonly isResting: boolean;
  readonly pingedDay: number;
  readonly remindedFor: number;
  readonly record: number | null;
}

export type ChannelChange = Partial<Omit<Channel, "key" | "guild" | "view">>;

/** Whether it counts towards its server's limit, as in `RUNNING`. */
export function isRunning({ pauseReason }: Channel): boolean {
  return pauseReason !== "off" && pauseReason !== "deleted";
}

const COLUMNS: Readonly<Record<string, string>> = {
  postedAt: "posted_at",
  pauseReason: "trouble",
  pendingPost: "owed",
  pacedDay: "paced_day",
  pacedCount: "paced_count",
  isResting: "is_resting",
  pingedDay: "pinged_day",
  remindedFor: "reminded_for",
};

const RENAMED = Object.entries(COLUMNS)
  .map(([name, column]) => `${column} AS ${name}`)
  .join();

const RUNNING =
  "SELECT count(*) FROM channels WHERE guild = :guild AND coalesce(trouble, '') NOT IN ('off', 'deleted')";

export class Channels {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async find(key: number): Promise<Channel | undefined> {
    return (await this.#read("key = ?", key))[0];
  }

  async at(id: string | null): Promise<Channel | undefined> {
    return (await this.#read("id = ?", id))[0];
  }

  async ofGuild(guild: string): Promise<Channel[]> {
    return this.#read("guild = ? ORDER BY key", guild);
  }

  /**
   * Turns one on with these settings: the one with this key, or else a new one. Gives its key, or undefined if that
   * would make more than `most` run in its server. `job` is stored with it, with its key for the subject.
   */
  open(
    guild: string,
    settings: ChannelSettings & ChannelChange & { key?: number },
    most: number,
    job: Omit<Job, "subject">,
  ): Promise<number | undefined> {
    const { key: known, ...change } = settings;
    return this.#sql.write(async (sql) => {
      const [others = 0] = await sql.values<number>(`${RUNNING} AND id <> :id`, { guild, id: change.id });
      if (others >= most) return undefined;
      await addServer(sql, guild);
      const insert = `INSERT INTO channels (id, guild, kind, cooldown) VALUES (:id, :guild, :kind, :cooldown)
                      ON CONFLICT (id) DO UPDATE SET id = :id RETURNING key`;
      const key = known ?? ((await sql.values(insert, { ...change, guild }))[0] as number);
      await this.#update(sql, key, { ...change, pauseReason: null });
      await addJob(sql, { ...job, subject: `${key}` });
      return key;
    });
  }

  /** Changes only the fields that are given, so that a press and a job do not undo each other's. */
  change(key: number, change: ChannelChange, jobs: readonly Job[] = []): Promise<void> {
    return this.#sql.write(async (sql) => {
      await this.#update(sql, key, change);
      for (const job of jobs) await addJob(sql, job);
    });
  }

  async #update(sql: Transaction, key: number, change: ChannelChange): Promise<void> {
    const fields = Object.keys(change).map((name) => `${COLUMNS[name] ?? name} = :${name}`);
    const values = { ...change, key, isResting: Number(change.isResting) };
    if (fields.length > 0) await sql.run(`UPDATE channels SET ${fields.join()} WHERE key = :key`, values);
  }

  async #read(condition: string, parameter: unknown): Promise<Channel[]> {
    const rows = await this.#sql.rows<Omit<Channel, "isResting"> & { isResting: number }>(
      `SELECT key, id, guild, kind, pack, cooldown, pace, role, view, place, places, game, board, shown, record, ${RENAMED}
       FROM channels JOIN servers USING (guild) WHERE ${condition}`,
      parameter,
    );
    return rows.map((row) => ({ ...row, isResting: row.isResting === 1 }));
  }
}
