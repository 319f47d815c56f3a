import { Refusal } from "../engine/refusal.ts";
import type { Text } from "../engine/text.ts";
import { dropGame } from "./games.ts";
import type { Sql } from "./sql.ts";

/** Each write holds up every press, so each does about five milliseconds of work. */
const AT_ONCE = { steps: 1500, snapshots: 30, freePages: 300 } as const;
const EMPTY_LOG_AGAIN_MS = 250;

/** The care of the database as a whole. */
export class Upkeep {
  readonly #sql: Sql;
  #retry: NodeJS.Timeout | undefined;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Why the database cannot be used, if it cannot. It tries a write. */
  async fault(): Promise<Text | undefined> {
    try {
      await this.#sql.write(() => this.#sql.run("INSERT OR REPLACE INTO secrets VALUES ('probe', randomblob(8))"));
      return this.#sql.damage;
    } catch (error) {
      if (error instanceof Refusal) return error.reason;
      throw error;
    }
  }

  /**
   * Finishes deleting, gives the freed space back to the disk, and empties the write-ahead log, where old pages linger.
   * False if a reader, such as a backup, still needs the log. It is then emptied as soon as that ends.
   */
  async erase(signal?: AbortSignal): Promise<boolean> {
    const sql = this.#sql;
    while (!signal?.aborted && (await sql.write(() => this.#sweep())));
    while (!signal?.aborted && (await sql.write(() => this.#shrink())));
    return this.#emptyLog();
  }

  stop(): void {
    clearTimeout(this.#retry);
  }

  /** False once nothing is left to do. */
  #sweep(): boolean {
    const sql = this.#sql;
    const [game] = sql.values<number>("SELECT game FROM discarded LIMIT 1");
    if (game === undefined) return false;
    const deleteSome = (table: "steps" | "snapshots"): number =>
      sql.run(
        `DELETE FROM ${table} WHERE game = :game
         AND number IN (SELECT number FROM ${table} WHERE game = :game LIMIT ${AT_ONCE[table]})`,
        { game },
      );
    if (deleteSome("steps") === 0 && deleteSome("snapshots") === 0) dropGame(sql, game);
    return true;
  }

  /** Likewise. */
  #shrink(): boolean {
    const freePages = (): unknown => this.#sql.values("PRAGMA freelist_count")[0];
    const before = freePages();
    if (before !== 0) this.#sql.pragma(`incremental_vacuum(${AT_ONCE.freePages})`);
    return freePages() !== before;
  }

  #emptyLog(): boolean {
    this.stop();
    const [isBlocked] = this.#sql.values("PRAGMA wal_checkpoint(TRUNCATE)");
    if (!isBlocked) return true;
    const again = (): void => {
      try {
        this.#emptyLog();
      } catch {
        // Every write meets the same fault and names it, and the hourly upkeep tries this again.
      }
    };
    this.#retry = setTimeout(again, EMPTY_LOG_AGAIN_MS).unref();
    return false;
  }
}
