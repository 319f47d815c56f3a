import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { charge, type Payers, ROW_BYTES, refund } from "./allowances.ts";
import { addMark, type Mark } from "./entries.ts";
import { addJob, type Job } from "./jobs.ts";
import type { Members } from "./members.ts";
import { addSetup, type Compressed, dropUnusedSetups } from "./setups.ts";
import type { Queries, Sql, Transaction } from "./sql.ts";

/** A daily or a challenge. migrations/0012_contests.sql describes the fields. */
export interface Contest {
  readonly name: string;
  readonly guild: string | null;
  readonly day: number | null;
  readonly kind: string;
  readonly version: number;
  readonly setup: number;
  readonly seed: string;
  readonly title: string;
  readonly details: unknown;
  readonly fingerprint: string | null;
  readonly closesAt: number;
  readonly host: string | null;
  readonly hostName: string | null;
  readonly hostMark: string | null;
  readonly isAuthored: boolean;
  readonly source: string | null;
  readonly isPosted: boolean;
  readonly channel: string | null;
  readonly message: string | null;
}

export interface NewContest extends Omit<Contest, "setup" | "isPosted" | "channel" | "message"> {
  readonly idempotencyKey: string;
  readonly setup: Compressed;
  /** One for each person who knows its game already, and so cannot be ranked in it. */
  readonly marks: readonly Mark[];
}

export const MOST_OPEN = { ofHost: 10, ofServer: 100 } as const;

const OPEN_CHALLENGE = "day IS NULL AND is_posted AND closes_at > :now";

async function read(sql: Queries, condition: string, ...parameters: unknown[]): Promise<Contest[]> {
  const rows = await sql.rows<Contest & { details: string }>(
    `SELECT name, guild, day, kind, version, setup, seed, title, details, fingerprint, closes_at AS closesAt, host,
            (SELECT name FROM members WHERE user = host AND guild = coalesce(contests.guild, '')) AS hostName,
            host_mark AS hostMark, is_authored AS isAuthored, source, is_posted AS isPosted, channel, message
     FROM contests WHERE ${condition}`,
    ...parameters,
  );
  return rows.map((row) => ({
    ...row,
    isAuthored: Boolean(row.isAuthored),
    isPosted: Boolean(row.isPosted),
    details: JSON.parse(row.details),
  }));
}

export class Contests {
  readonly #sql: Sql;
  readonly #members: Members;

  constructor(sql: Sql, members: Members) {
    this.#sql = sql;
    this.#members = members;
  }

  async find(name: string): Promise<Contest | undefined> {
    return (await read(this.#sql, "name = ?", name))[0];
  }

  /** Those of this content that close after that time. */
  withFingerprint(fingerprint: string, after: number): Promise<Contest[]> {
    return read(this.#sql, "fingerprint = ? AND is_posted AND closes_at > ?", fingerprint, after);
  }

  /** The contests that close after that time and whose content this person has seen. */
  seenBy(user: string, after: number): Promise<Contest[]> {
    return read(
      this.#sql,
      "fingerprint IN (SELECT fingerprint FROM seen WHERE user = ?) AND closes_at > ?",
      user,
      after,
    );
  }

  openChallenges(guild: string, now: number): Promise<Contest[]> {
    return read(this.#sql, `guild = :guild AND ${OPEN_CHALLENGE} ORDER BY closes_at`, { guild, now });
  }

  /** Of every server. */
  openChallengesWithCards(now: number): Promise<Contest[]> {
    return read(this.#sql, `message IS NOT NULL AND ${OPEN_CHALLENGE}`, { now });
  }

  /** The challenges whose cards may name this person. */
  naming(user: string): Promise<Contest[]> {
    const theirs = "SELECT name FROM contests WHERE host = :user UNION SELECT contest FROM attempts WHERE user = :user";
    return read(this.#sql, `name IN (${theirs}) AND message IS NOT NULL`, { user });
  }

  /**
   * Stores the contest, or returns the earlier one with the same idempotency key. The key of a challenge that is over,
   * or was never posted, can be used again.
   */
  add({ marks, ...contest }: NewContest, now: number): Promise<Contest> {
    const { idempotencyKey, host, hostName, guild, day, seed, setup } = contest;
    return this.#sql.write(async (sql) => {
      const [earlier] = await read(sql, "cause = ?", idempotencyKey);
      if (earlier && (day !== null || (earlier.isPosted && earlier.closesAt > now))) return earlier;
      await sql.run("UPDATE contests SET cause = name WHERE cause = ?", idempotencyKey);
      const bytes = host === null ? 0 : ROW_BYTES.game + setup.data.length + seed.length;
      if (host !== null) {
        await checkRoom(sql, contest, now);
        await charge(sql, { user: host, guild }, bytes);
        await this.#members.add(sql, guild ?? "", host, hostName);
      }
      await sql.run(
        `INSERT INTO contests VALUES (
           :name, :idempotencyKey, :guild, :day, :kind, :version, :setup, :seed, :title, :details, :fingerprint, :closesAt,
           :host, NULL, :isAuthored, :source, :isPosted, NULL, NULL, :bytes)`,
        {
          ...contest,
          bytes,
          isAuthored: +contest.isAuthored,
          isPosted: +(day !== null),
          setup: await addSetup(sql, setup),
          details: JSON.stringify(contest.details),
        },
      );
      for (const mark of marks) await addMark(sql, mark);
      return (await read(sql, "name = ?", contest.name))[0] as Contest;
    });
  }

  /** From now on it counts against the limits, and the game that it was made from is closed for as long as it is open. */
  notePosted({ name, source, closesAt }: Contest): Promise<void> {
    return this.#sql.write(async (sql) => {
      await sql.run("UPDATE contests SET is_posted = true WHERE name = ?", name);
      await sql.run(
        `UPDATE games SET contest = ?, closes_at = ?, revision = revision + 1
         WHERE id = ? AND origin IN ('play', 'branch', 'channel')`,
        ...[name, closesAt, source],
      );
    });
  }

  /** Notes where its card is, with the jobs that need that. */
  place(name: string, channel: string | null, message: string | null, jobs: readonly Job[] = []): Promise<void> {
    return this.#sql.write(async (sql) => {
      await sql.run("UPDATE contests SET channel = ?, message = ? WHERE name = ?", channel, message, name);
      for (const job of jobs) await addJob(sql, job);
    });
  }

  /** Moves its deadline to the job's time. False if it was over by then. */
  close(name: string, job: Job): Promise<boolean> {
    const values = { name, now: job.dueAt };
    return this.#sql.write(async (sql) => {
      if (!(await sql.run("UPDATE contests SET closes_at = :now WHERE name = :name AND closes_at > :now", values)))
        return false;
      await sql.run("UPDATE games SET closes_at = :now, revision = revision + 1 WHERE contest = :name", values);
      await addJob(sql, job);
      return true;
    });
  }

  /** Keeps their open challenges counted under this mark, for when their id is gone. */
  async markHost(host: string, mark: string, now: number): Promise<void> {
    const statement = `UPDATE contests SET host_mark = :mark WHERE host = :host AND ${OPEN_CHALLENGE}`;
    await this.#sql.write((sql) => sql.run(statement, { host, mark, now }));
  }

  async withoutFingerprint(): Promise<Contest | undefined> {
    return (await read(this.#sql, "fingerprint IS NULL LIMIT 1"))[0];
  }

  async setFingerprint(name: string, fingerprint: string): Promise<void> {
    await this.#sql.write((sql) => sql.run("UPDATE contests SET fingerprint = ? WHERE name = ?", fingerprint, name));
  }

  /** Deletes up to `limit` that closed before these times, and says how many. The games that were played at them stay. */
  deleteClosedBefore(times: { daily: number; challenge: number; hostMark: number }, limit: number): Promise<number> {
    return this.#sql.write(async (sql) => {
      await sql.run(
        "UPDATE contests SET host_mark = NULL WHERE host_mark IS NOT NULL AND closes_at < :hostMark",
        times,
      );
      const deleted = await sql.rows<Payers & { setup: number; bytes: number }>(
        `DELETE FROM contests WHERE name IN (
           SELECT name FROM contests WHERE closes_at < :daily AND (day IS NOT NULL OR closes_at < :challenge) LIMIT :limit)
         RETURNING host AS user, guild, setup, bytes`,
        { ...times, limit },
      );
      for (const contest of deleted) await refund(sql, contest, contest.bytes);
      await dropUnusedSetups(
        sql,
        deleted.map(({ setup }) => setup),
      );
      return deleted.length;
    });
  }
}

async function checkRoom(
  sql: Transaction,
  owners: Pick<Contest, "host" | "hostMark" | "guild">,
  now: number,
): Promise<void> {
  const open = async (whose: string): Promise<number> =>
    (await sql.values(`SELECT 1 FROM contests WHERE (${whose}) AND ${OPEN_CHALLENGE}`, { ...owners, now })).length;
  if ((await open("host = :host OR host_mark = :hostMark")) >= MOST_OPEN.ofHost)
    throw new Refusal(say("challenges-of-host", { most: MOST_OPEN.ofHost }));
  if ((await open("guild = :guild")) >= MOST_OPEN.ofServer)
    throw new Refusal(say("challenges-of-server", { most: MOST_OPEN.ofServer }));
}
