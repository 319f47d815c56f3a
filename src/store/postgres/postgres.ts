import { Refusal } from "../../engine/refusal.ts";
import { lines, say, spaced, type Text } from "../../engine/text.ts";
import { packagePath } from "../../util/paths.ts";
import {
  Damage,
  hasCause,
  type Migration,
  migrationsAfter,
  type Queries,
  refusalFor,
  type Sql,
  type Work,
} from "../sql.ts";
import { Connections, STATEMENT_MS } from "./connections.ts";
import { ConnectionError, reasonFor } from "./failures.ts";
import { type Send, Statements } from "./statements.ts";

/** For one answer. A little more than the server's own limit, which gives the better message. */
const PATIENCE_MS = STATEMENT_MS + 500;
/** For a migration or a copy. */
const LONG_PATIENCE_MS = 3_600_000;
/** "WRRN". */
const MIGRATION_LOCK = 0x5752524e;
const MIGRATIONS = packagePath("migrations/postgres");
const CONFLICT = /^(40001|40P01|23505)$/;

/**
 * A process that hangs is cut off, so that its locks hold up nobody for long. A scan of a whole table, which the planner
 * prefers while that is small, would make the write conflict with every other.
 */
const BEGIN_WRITE = `BEGIN ISOLATION LEVEL SERIALIZABLE;
  SET LOCAL statement_timeout = ${STATEMENT_MS}; SET LOCAL lock_timeout = 2500; SET LOCAL idle_in_transaction_session_timeout = 8000;
  SET LOCAL enable_seqscan = off; SET LOCAL jit = off`;

export class PostgresSql extends Statements implements Sql {
  readonly name: string;
  applied: readonly string[] = [];
  readonly clock = "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)";
  readonly tableNames = "SELECT tablename FROM pg_tables WHERE schemaname = ANY (current_schemas(false))";
  readonly damage = new Damage();
  readonly #connections: Connections;

  constructor(url: string, name: string) {
    super((query) => this.#connections.lend(PATIENCE_MS, (send) => send(query)).catch((error) => this.#refuse(error)));
    this.name = name;
    this.#connections = new Connections(url);
  }

  /** Writes run side by side. One that conflicts with others twice runs alone, where it cannot. */
  async write<T>(work: Work<T>): Promise<T> {
    let isCommitting = false;
    const attempt = async (send: Send, lock: string): Promise<T> => {
      isCommitting = false;
      await send({ text: `${BEGIN_WRITE}; LOCK TABLE warren_version IN ${lock} MODE` });
      const result = await work(new Statements(send));
      isCommitting = true;
      await send({ text: "COMMIT" });
      return result;
    };
    try {
      return await this.#connections.lend(PATIENCE_MS, async (send) => {
        for (const lock of ["ROW EXCLUSIVE", "ROW EXCLUSIVE"]) {
          try {
            return await attempt(send, lock);
          } catch (error) {
            if (!hasCause(error, CONFLICT)) throw error;
            isCommitting = false;
            await send({ text: "ROLLBACK" });
          }
        }
        return attempt(send, "EXCLUSIVE");
      });
    } catch (error) {
      // It may have been stored, so it is never run again.
      const isUnknown = isCommitting && (error instanceof ConnectionError || hasCause(error, /^(08|57|58)/));
      return this.#refuse(error, say(isUnknown ? "database-outcome-unknown" : "database-unchanged"));
    }
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.#longTransaction("REPEATABLE READ READ ONLY; SET LOCAL lock_timeout = 5000", (send) =>
      work(new Statements(send)),
    );
  }

  /** All under one lock: of several processes starting together, one migrates and the others find it done. */
  async migrate(folder = MIGRATIONS): Promise<void> {
    const migrations = await this.#longTransaction("READ COMMITTED", async (send) => {
      await send({ text: `SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})` });
      const lacking = await this.#lacking(new Statements(send), folder);
      for (const { script } of lacking) {
        await send({ text: `${script}; UPDATE warren_version SET version = version + 1` }).catch((error) => {
          throw hasCause(error, /^42P07/) ? new Refusal(say("database-foreign", { path: this.name })) : error;
        });
      }
      return lacking;
    });
    this.applied = migrations.map(({ name }) => name);
  }

  /** Undefined if Warren has made nothing there. */
  isCurrent(): Promise<boolean | undefined> {
    return this.read(async (sql) => {
      if ((await versionOf(sql)) === 0) return undefined;
      return (await this.#lacking(sql, MIGRATIONS)).length === 0;
    });
  }

  async check(): Promise<Text | undefined> {
    const place = say("database-path", { path: this.name });
    const [[mayWrite, waitsForCommits, usesFsync] = []] = await this.tuples<number[]>(
      `SELECT has_table_privilege('games', 'UPDATE') AND current_setting('transaction_read_only') = 'off',
              current_setting('synchronous_commit') <> 'off', current_setting('fsync') = 'on'`,
    );
    if (!mayWrite) throw new Refusal(spaced(say("database-unwritable"), place));
    if (!waitsForCommits) throw new Refusal(spaced(say("database-not-lasting"), place));
    // Some providers keep commits safe in their own way.
    return usesFsync ? undefined : say("database-no-fsync");
  }

  /** The server's autovacuum does that. */
  async reclaim(): Promise<boolean> {
    return true;
  }

  close(): Promise<void> {
    return this.#connections.close();
  }

  async #lacking(sql: Queries, folder: string): Promise<Migration[]> {
    const [encoding = ""] = await sql.values<string>("SELECT current_setting('server_encoding')");
    if (encoding !== "UTF8") throw new Refusal(say("database-encoding", { path: this.name, encoding }));
    return migrationsAfter(await versionOf(sql), folder, this.name);
  }

  /** A transaction for the operator, who is told where it failed and what the server said. */
  async #longTransaction<T>(isolation: string, work: (send: Send) => Promise<T>): Promise<T> {
    try {
      return await this.#connections.lend(LONG_PATIENCE_MS, async (send) => {
        await send({ text: `BEGIN ISOLATION LEVEL ${isolation}; SET LOCAL statement_timeout = 0` });
        const result = await work(send);
        await send({ text: "COMMIT" });
        return result;
      });
    } catch (error) {
      const cause = say("database-said", { path: this.name, cause: (error as Error).message });
      // A missing password or a refused certificate looks to the driver like any other failed connection.
      return this.#refuse(error, lines(cause, error instanceof ConnectionError && say("database-check-address")));
    }
  }

  #refuse(error: unknown, context: Text = ""): never {
    throw refusalFor(this.damage.noted(error), reasonFor(error), context);
  }
}

async function versionOf(sql: Queries): Promise<number> {
  // Asks pg_tables, because this session's cached name lookup may be from before another process made the table.
  const made = await sql.values(
    "SELECT 1 FROM pg_tables WHERE tablename = 'warren_version' AND schemaname = ANY (current_schemas(false))",
  );
  return made.length === 0 ? 0 : ((await sql.values<number>("SELECT version FROM warren_version"))[0] ?? 0);
}
