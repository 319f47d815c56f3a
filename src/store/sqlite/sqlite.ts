import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { Refusal } from "../../engine/refusal.ts";
import { say, spaced, type Text } from "../../engine/text.ts";
import { DAMAGED, Damage, hasCause, type Sql, type Work } from "../sql.ts";
import { type Database, explained, LOCKED } from "./file.ts";
import { Statements } from "./statements.ts";

/** A write waits this long for another program's lock, without holding up the process. */
const LOCK_WAIT_MS = 2000;
const LOCK_RETRY_MS = 10;
/** About five milliseconds of work. */
const FREED_AT_ONCE = 300;
const EMPTY_LOG_AGAIN_MS = 250;

interface Waiting {
  readonly since: number;
  readonly work: Work<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

function explain(thrown: unknown, damage: Damage, context: Text = ""): unknown {
  return hasCause(thrown, DAMAGED) ? damage.noted(thrown) : explained(thrown, context);
}

export class SqliteSql extends Statements implements Sql {
  readonly name: string;
  readonly applied: readonly string[];
  readonly clock = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";
  readonly tableNames = "SELECT name FROM sqlite_schema WHERE type = 'table'";
  readonly damage: Damage;
  readonly #db: Database;
  readonly #waiting: Waiting[] = [];
  #emptying: NodeJS.Timeout | undefined;

  constructor({ db, applied = [] }: { db: Database; applied?: readonly string[] }) {
    const damage = new Damage();
    // A transaction explains its own, once it has been undone.
    super(db, (error) => (db.inTransaction ? error : explain(error, damage)));
    this.name = db.name;
    this.applied = applied;
    this.damage = damage;
    this.#db = db;
  }

  /** Waiting for the disk is most of what a press costs, so writes that arrive together share one transaction. */
  write<T>(work: Work<T>): Promise<T> {
    if (this.#waiting.length === 0) setImmediate(() => this.#commit(this.#waiting.splice(0)));
    return new Promise<T>((resolve, reject) => this.#waiting.push({ since: performance.now(), work, resolve, reject }));
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.#transact("BEGIN", work).catch((error) => {
      throw explained(error, say("database-path", { path: this.name }));
    });
  }

  async check(): Promise<undefined> {
    const place = say("database-path", { path: this.name });
    try {
      for (const needed of [this.name, dirname(this.name)]) accessSync(needed, constants.W_OK);
      if (this.#db.pragma("quick_check", { simple: true }) === "ok") return;
    } catch (error) {
      throw explained(error, place);
    }
    throw new Refusal(spaced(say("database-damaged"), place));
  }

  /** Gives free pages back to the disk, and empties the write-ahead log, where old ones linger. */
  async reclaim(signal?: AbortSignal): Promise<boolean> {
    while (!signal?.aborted && (await this.write(async () => this.#shrink())));
    return this.#emptyLog();
  }

  async close(): Promise<void> {
    clearTimeout(this.#emptying);
    this.#db.close();
  }

  /**
   * A write begins in a task of its own and awaits only statements, which have already ended. So it is over before
   * anything else can use the connection.
   */
  async #transact<T>(begin: string, work: Work<T>): Promise<T> {
    try {
      this.prepare(begin).run();
      const result = await work(this);
      this.prepare("COMMIT").run();
      return result;
    } catch (error) {
      if (this.#db.inTransaction) this.#db.exec("ROLLBACK");
      throw error;
    }
  }

  async #commit(group: readonly Waiting[]): Promise<void> {
    try {
      const results: unknown[] = [];
      await this.#transact("BEGIN IMMEDIATE", async () => {
        for (const { work } of group) results.push(await work(this));
      });
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (thrown) {
      const error = explain(thrown, this.damage, say("database-unchanged"));
      // A lock or a full disk fails them all alike. Any other fault is one write's own, and must not harm the rest.
      const failsAll = group.length === 1 || (error !== thrown && !hasCause(thrown, DAMAGED));
      for (const member of group) {
        if (hasCause(thrown, LOCKED) && performance.now() - member.since < LOCK_WAIT_MS) this.#retry(member);
        else if (failsAll) member.reject(error);
        else setImmediate(() => this.#commit([member]));
      }
    }
  }

  /** Later writes queue behind it, so that they keep their order. */
  #retry(member: Waiting): void {
    if (this.#waiting.length === 0) setTimeout(() => this.#commit(this.#waiting.splice(0)), LOCK_RETRY_MS);
    this.#waiting.push(member);
  }

  /** False once nothing is left to do. */
  #shrink(): boolean {
    const freePages = (): unknown => this.#db.pragma("freelist_count", { simple: true });
    const before = freePages();
    if (before !== 0) this.#db.exec(`PRAGMA incremental_vacuum(${FREED_AT_ONCE})`);
    return freePages() !== before;
  }

  /** If a reader still needs the log, it is emptied as soon as that ends. */
  async #emptyLog(): Promise<boolean> {
    clearTimeout(this.#emptying);
    const [isBlocked] = await this.values("PRAGMA wal_checkpoint(TRUNCATE)");
    // Every write would meet the same fault and name it, and the hourly upkeep tries this again.
    if (isBlocked) this.#emptying = setTimeout(() => this.#emptyLog().catch(() => {}), EMPTY_LOG_AGAIN_MS).unref();
    return !isBlocked;
  }
}
