import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { type Database, explained, type Statement } from "./database.ts";

interface Waiting {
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

  constructor(db: Database) {
    this.#db = db;
    this.#transaction = db.transaction((group: readonly Waiting[]) => group.map(({ work }) => work())).immediate;
  }

  rows<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepared(sql).all(...parameters) as Row[];
  }

  /** Rows as arrays, which cost half as much as objects. */
  tuples<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepared(sql)
      .raw()
      .all(...parameters) as Row[];
  }

  /** The first column of each row. */
  values<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#prepared(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  /** Returns how many rows changed. Call it only inside `write`. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.#prepared(sql).run(...parameters).changes;
  }

  /**
   * Runs `work` whole or not at all, and resolves once that is on disk. Waiting for the disk is most of what a press
   * costs, so writes that arrive together share one transaction. `work` may run twice, so it must only use the database.
   */
  write<T>(work: () => T): Promise<T> {
    if (this.#waiting.length === 0) setImmediate(() => this.#commit(this.#waiting.splice(0)));
    return new Promise<T>((resolve, reject) => this.#waiting.push({ work, resolve, reject }));
  }

  #commit(group: readonly Waiting[]): void {
    try {
      const results = this.#transaction(group);
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (thrown) {
      const error = explained(thrown, say("database-unchanged"));
      // A lock or a full disk fails them all alike. Any other fault is one write's own, and must not harm the rest.
      const failsAll = group.length === 1 || (error instanceof Refusal && error.cause !== undefined);
      for (const member of group) {
        if (failsAll) member.reject(error);
        else this.#commit([member]);
      }
    }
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
