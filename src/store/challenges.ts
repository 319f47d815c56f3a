import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { charge, type Payers, ROW_BYTES, refund } from "./allowances.ts";
import { addMark, type Mark } from "./contests.ts";
import { addJob, type Job } from "./jobs.ts";
import { addSetup, type Compressed, dropUnusedSetups } from "./setups.ts";
import type { Sql } from "./sql.ts";

/** One game that everyone may try once. migrations/0009_challenges.sql describes the fields. */
export interface Challenge {
  readonly id: string;
  readonly guild: string | null;
  readonly host: string | null;
  readonly hostName: string | null;
  readonly isAuthored: boolean;
  readonly kind: string;
  readonly version: number;
  readonly setup: number;
  readonly seed: string;
  readonly title: string;
  readonly details: unknown;
  readonly closesAt: number;
  readonly channel: string | null;
  readonly message: string | null;
}

export interface NewChallenge extends Omit<Challenge, "setup" | "channel" | "message"> {
  readonly idempotencyKey: string;
  readonly setup: Compressed;
  readonly marks: readonly Mark[];
  /** The key of the game that it was made from, which is closed for as long as it is open. */
  readonly source?: number;
  readonly now: number;
}

export const MOST_OPEN = { ofHost: 10, ofServer: 100 } as const;

export function challengeContest(id: string): string {
  return `challenge ${id}`;
}

export class Challenges {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async find(id: string): Promise<Challenge | undefined> {
    const [row] = await this.#sql.rows<Challenge & { details: string }>(
      `SELECT id, guild, host, host_name AS hostName, is_authored AS isAuthored, kind, version, setup, seed, title,
              details, closes_at AS closesAt, channel, message FROM challenges WHERE id = ?`,
      id,
    );
    return row && { ...row, isAuthored: Boolean(row.isAuthored), details: JSON.parse(row.details) };
  }

  /** Gives the id of the one that its idempotency key has made, which is its own unless that was done before. */
  add({ marks, source, ...challenge }: NewChallenge): Promise<string> {
    const { id, idempotencyKey, host, guild, closesAt, now } = challenge;
    return this.#sql.write(async (sql) => {
      const [earlier] = await sql.values<string>("SELECT id FROM challenges WHERE cause = ?", idempotencyKey);
      if (earlier) return earlier;
      const open = async (column: string, owner: string | null): Promise<number> =>
        (await sql.values(`SELECT 1 FROM challenges WHERE ${column} = ? AND closes_at > ?`, owner, now)).length;
      if ((await open("host", host)) >= MOST_OPEN.ofHost)
        throw new Refusal(say("challenges-of-host", { most: MOST_OPEN.ofHost }));
      if ((await open("guild", guild)) >= MOST_OPEN.ofServer)
        throw new Refusal(say("challenges-of-server", { most: MOST_OPEN.ofServer }));
      const bytes = ROW_BYTES.game + challenge.setup.data.length + challenge.seed.length;
      await charge(sql, { user: host, guild }, bytes);
      await sql.run(
        `INSERT INTO challenges VALUES (:id, :idempotencyKey, :guild, :host, :hostName, :isAuthored, :kind, :version, :setup, :seed,
                                        :title, :details, :closesAt, NULL, NULL, :bytes)`,
        {
          ...challenge,
          bytes,
          isAuthored: +challenge.isAuthored,
          setup: await addSetup(sql, challenge.setup),
          details: JSON.stringify(challenge.details),
        },
      );
      for (const mark of marks) await addMark(sql, mark);
      if (source !== undefined) {
        const statement =
          "UPDATE games SET contest = ?, closes_at = ?, revision = revision + 1 WHERE key = ? AND origin = 'play'";
        await sql.run(statement, challengeContest(id), closesAt, source);
      }
      return id;
    });
  }

  /** Notes where its card is, with the jobs that need that. */
  place(id: string, channel: string | null, message: string | null, jobs: readonly Job[] = []): Promise<void> {
    return this.#sql.write(async (sql) => {
      await sql.run("UPDATE challenges SET channel = ?, message = ? WHERE id = ?", channel, message, id);
      for (const job of jobs) await addJob(sql, job);
    });
  }

  /** Deletes up to `limit` of them, and says how many. The games that were played at them stay. */
  deleteClosedBefore(time: number, limit: number): Promise<number> {
    return this.#sql.write(async (sql) => {
      const deleted = await sql.rows<Payers & { setup: number; bytes: number }>(
        `DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE closes_at < ? LIMIT ?)
         RETURNING host AS user, guild, setup, bytes`,
        time,
        limit,
      );
      for (const challenge of deleted) await refund(sql, challenge, challenge.bytes);
      await dropUnusedSetups(
        sql,
        deleted.map(({ setup }) => setup),
      );
      return deleted.length;
    });
  }
}
