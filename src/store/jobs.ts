import { marksFor, type Sql, type Transaction } from "./sql.ts";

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

export function keyOf({ name, subject }: ClaimedJob): string {
  return `${name} ${subject}`;
}

export function shardKeyOf(guild: string): number {
  return Number(BigInt(guild) >> 22n);
}

/** If it is there already, it keeps the earlier time. */
export async function addJob(sql: Transaction, { guild, ...job }: Job): Promise<void> {
  await sql.run(
    `INSERT INTO jobs (name, subject, shard_key, due_at) VALUES (:name, :subject, :shardKey, :dueAt)
     ON CONFLICT (name, subject) DO UPDATE
     SET due_at = CASE WHEN jobs.due_at < :dueAt THEN jobs.due_at ELSE :dueAt END, revision = jobs.revision + 1`,
    { ...job, shardKey: shardKeyOf(guild) },
  );
}

const THIS = "name = :name AND subject = :subject";

export class Jobs {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  add(...jobs: Job[]): Promise<void> {
    return this.#sql.write(async (sql) => {
      for (const job of jobs) await addJob(sql, job);
    });
  }

  async cancel(job: Pick<Job, "name" | "subject">): Promise<void> {
    await this.#sql.write((sql) => sql.run(`DELETE FROM jobs WHERE ${THIS}`, job));
  }

  /** Makes those of this name due by then at the latest. */
  async bringForward(name: string, latest: number): Promise<void> {
    const statement = "UPDATE jobs SET due_at = :latest WHERE name = :name AND due_at > :latest AND leased_until = 0";
    await this.#sql.write((sql) => sql.run(statement, { name, latest }));
  }

  /** The subjects of every job of this name. */
  async subjects(name: string): Promise<string[]> {
    return this.#sql.values("SELECT subject FROM jobs WHERE name = ?", name);
  }

  /**
   * Leases the due jobs of these names and shards until `until`, except those whose keys are in `running`. A job that is
   * added again during its lease runs again afterwards.
   */
  async claim(
    names: readonly string[],
    shards: Shards,
    now: number,
    until: number,
    limit: number,
    running: readonly string[] = [],
  ): Promise<ClaimedJob[]> {
    const { shardCount, shardIds } = shards;
    // A clock that jumps can end the lease of one that is still running.
    const besides = ["", ...running];
    const due = `FROM jobs WHERE name IN (${marksFor(names)}) AND due_at <= :now AND leased_until <= :now
                 AND shard_key % :shardCount IN (${marksFor(shardIds)})
                 AND name || ' ' || subject NOT IN (${marksFor(besides)}) ORDER BY due_at LIMIT :limit`;
    const parameters = [...names, ...shardIds, ...besides, { now, shardCount, limit, until }];
    // Most looks find nothing, and need not wait for the write lock.
    if ((await this.#sql.values(`SELECT 1 ${due}`, ...parameters)).length === 0) return [];
    const statement = `UPDATE jobs SET leased_until = :until, due_at = :until, tries = tries + 1
                       WHERE (name, subject) IN (SELECT name, subject ${due}) RETURNING name, subject, tries, revision`;
    return this.#sql.write((sql) => sql.rows<ClaimedJob>(statement, ...parameters));
  }

  /** Extends the leases of these jobs. */
  async hold(jobs: readonly ClaimedJob[], until: number): Promise<void> {
    if (jobs.length === 0) return;
    await this.#sql.write(async (sql) => {
      // One that has ended meanwhile has no lease.
      const statement = `UPDATE jobs SET leased_until = :until WHERE ${THIS} AND leased_until > 0`;
      for (const job of jobs) await sql.run(statement, { ...job, until });
    });
  }

  /** Lets it rest until then, or until it is asked for again. After a success, `tries` is 0. */
  async postpone(job: ClaimedJob, dueAt: number): Promise<void> {
    const statement = `UPDATE jobs SET leased_until = 0, tries = :tries,
                       due_at = CASE WHEN revision = :revision THEN :dueAt ELSE due_at END WHERE ${THIS}`;
    await this.#sql.write((sql) => sql.run(statement, { ...job, dueAt }));
  }

  /** Removes it, unless it was asked for again while it ran. */
  finish(job: ClaimedJob): Promise<void> {
    return this.#sql.write(async (sql) => {
      await sql.run(`DELETE FROM jobs WHERE ${THIS} AND revision = :revision`, job);
      await sql.run(`UPDATE jobs SET leased_until = 0, tries = 0 WHERE ${THIS}`, job);
    });
  }
}
