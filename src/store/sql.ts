import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import { DAMAGED, type Database, explained, hasCause, LOCKED, type Statement } from "./database.ts";

/** A write waits this long for another program's lock, without holding up the process. */
const LOCK_WAIT_MS = 2000;
const LOCK_RETRY_MS = 10;

interface Waiting {
  readonly since: number;
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Runs the store's statements, each prepared once. Nothing outside `store/` sees it. */
export class Sql {
  readonly #db: Database;
  readonly #statements = new Map<string, Statement<unknown[]>>();
  readonly #transaction: (group: readonly Waiting[]) => unknown[];
  readonly #waiting: Waiting[] = [];
  #damage: Text | undefined;

  constructor(db: Database) {
    this.#db = db;
    this.#transaction = db.transaction((group: readonly Waiting[]) => group.map(({ work }) => work())).immediate;
  }

  /** Set once any statement has met damage. Others may still work, so only a restart clears it. */
  get damage(): Text | undefined {
    return this.#damage;
  }

  rows<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#all(sql, "rows", parameters);
  }

  /** Rows as arrays, which cost half as much as objects. */
  tuples<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#all(sql, "raw", parameters);
  }

  /** The first column of each row. */
  values<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#all(sql, "pluck", parameters);
  }

  /** Returns how many rows changed. Call it only inside `write`. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.#prepared(sql).run(...parameters).changes;
  }

  pragma(source: string): void {
    this.#db.exec(`PRAGMA ${source}`);
  }

  /** Runs `read` on stored bytes, and names any damage that it meets. */
  checked<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw this.#explained(error);
    }
  }

  /**
   * Runs `work` whole or not at all, and resolves once that is on disk. Waiting for the disk is most of what a press
   * costs, so writes that arrive together share one transaction. `work` may run twice, so it must only use the database.
   */
  write<T>(work: () => T): Promise<T> {
    if (this.#waiting.length === 0) setImmediate(() => this.#commit(this.#waiting.splice(0)));
    return new Promise<T>((resolve, reject) => this.#waiting.push({ since: performance.now(), work, resolve, reject }));
  }

  #commit(group: readonly Waiting[]): void {
    try {
      const results = this.#transaction(group);
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (thrown) {
      const error = this.#explained(thrown);
      // A lock or a full disk fails them all alike. Any other fault is one write's own, and must not harm the rest.
      const failsAll = group.length === 1 || (error !== thrown && !hasCause(thrown, DAMAGED));
      for (const member of group) {
        if (hasCause(thrown, LOCKED) && performance.now() - member.since < LOCK_WAIT_MS) this.#retry(member);
        else if (failsAll) member.reject(error);
        else this.#commit([member]);
      }
    }
  }

  /** Later writes queue behind it, so that they keep their order. */
  #retry(member: Waiting): void {
    if (this.#waiting.length === 0) setTimeout(() => this.#commit(this.#waiting.splice(0)), LOCK_RETRY_MS);
    this.#waiting.push(member);
  }

  #all<Row>(sql: string, form: "rows" | "raw" | "pluck", parameters: unknown[]): Row[] {
    try {
      const statement = this.#prepared(sql);
      return (form === "rows" ? statement : statement[form]()).all(...parameters) as Row[];
    } catch (error) {
      // A write explains its own, once it has been undone.
      throw this.#db.inTransaction ? error : this.#explained(error);
    }
  }

  #explained(thrown: unknown): unknown {
    const error = explained(thrown, hasCause(thrown, DAMAGED) ? "" : say("database-unchanged"));
    if (error instanceof Refusal && hasCause(thrown, DAMAGED)) this.#damage = error.reason;
    return error;
  }

  #prepared(sql: string): Statement<unknown[]> {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#db.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}
