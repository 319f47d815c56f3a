import type { Sql } from "./sql.ts";

/** Work for a server at a set time. There is at most one for each name and subject. */
export interface Job {
  readonly name: string;
  readonly subject: string;
  readonly guild: string;
  readonly dueAt: number;
}

export interface ClaimedJob extends Pick<Job, "name" | "subject"> {
  /** Above 1 if an earlier claim failed or was cut off, and so may have been half done. */
  readonly tries: number;
  readonly revision: number;
}

export interface Shards {
  readonly shardCount: number;
  readonly shardIds: readonly number[];
}

export function shardKeyOf(guild: string): number {
  return Number(BigInt(guild) >> 22n);
}

/** If it is there already, it keeps the earlier time. */
export function addJob(sql: Sql, { guild, ...job }: Job): void {
  sql.run(
    `INSERT INTO jobs (name, subject, shard_key, due_at) VALUES (:name, :subject, :shardKey, :dueAt)
     ON CONFLICT DO UPDATE SET due_at = min(due_at, :dueAt), revision = revision + 1`,
    { ...job, shardKey: shardKeyOf(guild) },
  );
}

const DUE = `FROM jobs WHERE name IN (SELECT value FROM json_each(:names)) AND due_at <= :now AND leased_until <= :now
             AND shard_key % :shardCount IN (SELECT value FROM json_each(:shardIds)) ORDER BY due_at LIMIT :limit`;
const THIS = "name = :name AND subject = :subject";

export class Jobs {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  add(job: Job): Promise<void> {
    return this.#sql.write(() => addJob(this.#sql, job));
  }

  async cancel(job: Pick<Job, "name" | "subject">): Promise<void> {
    await this.#sql.write(() => this.#sql.run(`DELETE FROM jobs WHERE ${THIS}`, job));
  }

  /** The subjects of every job of this name. */
  async subjects(name: string): Promise<string[]> {
    return this.#sql.values("SELECT subject FROM jobs WHERE name = ?", name);
  }

  /** Takes due jobs of these names and shards, which nobody else gets before `until`. One asked for again meanwhile is due when that says. */
  async claim(
    names: readonly string[],
    shards: Shards,
    now: number,
    until: number,
    limit: number,
  ): Promise<ClaimedJob[]> {
    const wanted = {
      now,
      limit,
      names: JSON.stringify(names),
      shardCount: BigInt(shards.shardCount),
      shardIds: JSON.stringify(shards.shardIds),
    };
    // Most looks find nothing, and need not wait for the write lock.
    if (this.#sql.values(`SELECT 1 ${DUE}`, wanted).length === 0) return [];
    const statement = `UPDATE jobs SET leased_until = :until, due_at = :until, tries = tries + 1
                       WHERE (name, subject) IN (SELECT name, subject ${DUE}) RETURNING name, subject, tries, revision`;
    return this.#sql.write(() => this.#sql.rows<ClaimedJob>(statement, { ...wanted, until }));
  }

  /** Keeps others off it until then. */
  async hold(job: ClaimedJob, until: number): Promise<void> {
    await this.#sql.write(() =>
      this.#sql.run(`UPDATE jobs SET leased_until = :until WHERE ${THIS}`, { ...job, until }),
    );
  }

  /** Lets it rest until then, or until it is asked for again. After a success, `tries` is 0. */
  async postpone(job: ClaimedJob, dueAt: number): Promise<void> {
    const statement = `UPDATE jobs SET leased_until = 0, tries = :tries, due_at = iif(revision = :revision, :dueAt, due_at) WHERE ${THIS}`;
    await this.#sql.write(() => this.#sql.run(statement, { ...job, dueAt }));
  }

  /** Removes it, unless it was asked for again while it ran. */
  finish(job: ClaimedJob): Promise<void> {
    return this.#sql.write(() => {
      this.#sql.run(`DELETE FROM jobs WHERE ${THIS} AND revision = :revision`, job);
      this.#sql.run(`UPDATE jobs SET leased_until = 0, tries = 0 WHERE ${THIS}`, job);
    });
  }
}
