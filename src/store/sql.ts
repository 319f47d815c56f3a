/** What the store needs of a database. Its queries are written once, in the SQL that SQLite and PostgreSQL share. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../engine/refusal.ts";
import { say, spaced, type Text } from "../engine/text.ts";

/** Parameters are `?` and a value each, or `:name` and one object. A truth value goes in and comes out as 0 or 1. */
export interface Queries {
  rows<Row>(query: string, ...parameters: unknown[]): Promise<Row[]>;
  /** Rows as arrays, which cost half as much as objects. */
  tuples<Row extends unknown[]>(query: string, ...parameters: unknown[]): Promise<Row[]>;
  /** The first column of each row. */
  values<Value>(query: string, ...parameters: unknown[]): Promise<Value[]>;
}

export type WholeRow = Record<string, bigint | string | Buffer | null>;

export interface Transaction extends Queries {
  /** Gives how many rows changed. */
  run(statement: string, ...parameters: unknown[]): Promise<number>;
  /** Any number of rows, `size` at a time, with every number exact. */
  scan(query: string, size: number): AsyncIterable<WholeRow[]>;
  /** The highest key that a table has ever given out. */
  lastKey(table: string): Promise<number>;
  setLastKey(table: string, key: number): Promise<void>;
}

export type Work<T> = (sql: Transaction) => Promise<T>;

/** An open database. Nothing outside `store/` sees it. */
export interface Sql extends Queries {
  /** Its path, or its URL without the password. */
  readonly name: string;
  /** The migrations that opening it applied. */
  readonly applied: readonly string[];
  /** An expression for the time in milliseconds, which is the same for every host. */
  readonly clock: string;
  /** A query for the names of its tables. */
  readonly tableNames: string;
  readonly damage: Damage;
  /**
   * Runs `work` whole or not at all, as if no other write ran meanwhile, and resolves once that is on disk. `work` may
   * run twice, so it must only use its transaction.
   */
  write<T>(work: Work<T>): Promise<T>;
  /** Runs `work` on the database as it stands now, however long that takes. */
  read<T>(work: Work<T>): Promise<T>;
  /** Throws a `Refusal` unless it is sound. It changes nothing, and may give a warning. */
  check(): Promise<Text | undefined>;
  /** Frees what deleted rows held. False if a reader, such as a backup, keeps that waiting. */
  reclaim(signal?: AbortSignal): Promise<boolean>;
  close(): Promise<void>;
}

/** For `IN (…)` and `VALUES (…)`. */
export function marksFor(values: readonly unknown[]): string {
  return values.map(() => "?").join(", ");
}

export function hasCause(error: unknown, codes: RegExp): boolean {
  return codes.test(String((error as { code?: unknown } | undefined)?.code));
}

/** zlib is the first to notice damage inside a stored value. */
export const DAMAGED = /^SQLITE_(NOTADB|CORRUPT)|^XX00[12]$|^Z_(DATA|BUF)_ERROR/;

/** Remembers that damage was met. Other rows may still be whole, so only a restart clears it. */
export class Damage {
  reason: Text | undefined;

  /** Gives the error to throw in place of this one. */
  noted(error: unknown): unknown {
    if (!hasCause(error, DAMAGED)) return error;
    this.reason = say("database-damaged");
    return new Refusal(this.reason, { cause: error });
  }

  /** Runs `unpack` on stored bytes. */
  watch<T>(unpack: () => T): T {
    try {
      return unpack();
    } catch (error) {
      throw this.noted(error);
    }
  }
}

export function refusalFor(cause: unknown, reason: Text | undefined, context: Text): unknown {
  return reason === undefined ? cause : new Refusal(spaced(reason, context), { cause });
}

export interface Migration {
  readonly name: string;
  readonly script: string;
}

/** Those that a database at this version lacks. Refuses a newer release's. */
export function migrationsAfter(version: number, folder: string, path: string): Migration[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".sql"));
  if (version > names.length) throw new Refusal(say("database-newer", { path, version, known: names.length }));
  return names
    .sort()
    .slice(version)
    .map((name) => ({ name, script: readFileSync(join(folder, name), "utf8") }));
}
