import type { Statement } from "better-sqlite3";
import type { Transaction, WholeRow } from "../sql.ts";
import type { Database } from "./file.ts";

/** Runs statements on the one connection, each prepared once. Each has ended by the time that its call returns. */
export class Statements implements Transaction {
  readonly #db: Database;
  readonly #explain: (error: unknown) => unknown;
  readonly #prepared = new Map<string, Statement<unknown[]>>();

  constructor(db: Database, explain: (error: unknown) => unknown) {
    this.#db = db;
    this.#explain = explain;
  }

  async rows<Row>(query: string, ...parameters: unknown[]): Promise<Row[]> {
    return this.#all(query, "rows", parameters);
  }

  async tuples<Row extends unknown[]>(query: string, ...parameters: unknown[]): Promise<Row[]> {
    return this.#all(query, "raw", parameters);
  }

  async values<Value>(query: string, ...parameters: unknown[]): Promise<Value[]> {
    return this.#all(query, "pluck", parameters);
  }

  async run(statement: string, ...parameters: unknown[]): Promise<number> {
    return this.prepare(statement).run(...parameters).changes;
  }

  async *scan(query: string, size: number): AsyncIterable<WholeRow[]> {
    const rows: WholeRow[] = [];
    for (const row of this.#db.prepare<[], WholeRow>(query).safeIntegers().iterate()) {
      if (rows.push(row) === size) yield rows.splice(0);
    }
    if (rows.length > 0) yield rows;
  }

  async lastKey(table: string): Promise<number> {
    // A table without AUTOINCREMENT does not keep its sequence up.
    const query = `SELECT max(seq) FROM (SELECT seq FROM sqlite_sequence WHERE name = ? UNION SELECT max(key) FROM ${table})`;
    return (await this.values<number | null>(query, table))[0] ?? 0;
  }

  async setLastKey(table: string, key: number): Promise<void> {
    await this.run("DELETE FROM sqlite_sequence WHERE name = ?", table);
    await this.run("INSERT INTO sqlite_sequence VALUES (?, ?)", table, BigInt(key));
  }

  prepare(text: string): Statement<unknown[]> {
    let statement = this.#prepared.get(text);
    if (!statement) {
      statement = this.#db.prepare(text);
      this.#prepared.set(text, statement);
    }
    return statement;
  }

  #all<Row>(query: string, form: "rows" | "raw" | "pluck", parameters: unknown[]): Row[] {
    try {
      const statement = this.prepare(query);
      return (form === "rows" ? statement : statement[form]()).all(...parameters) as Row[];
    } catch (error) {
      throw this.#explain(error);
    }
  }
}
