/** A database is named by a path or a URL. This is the only place that tells them apart. */

import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { PostgresSql } from "./postgres/postgres.ts";
import type { Sql } from "./sql.ts";
import { openFile, openFileToRead } from "./sqlite/file.ts";
import { SqliteSql } from "./sqlite/sqlite.ts";

/** Refuses a URL that cannot be used, without repeating it: as a path, it would put its password into a file's name. */
export function isUrl(location: string): boolean {
  if (!/^postgres(ql)?:|:\/\/|\bpassword\s*=/i.test(location)) return false;
  if (/^postgres(ql)?:\/\//i.test(location) && !/#|%(?![\da-f]{2})/i.test(location) && URL.canParse(location)) {
    const { pathname, searchParams } = new URL(location);
    // An @ there follows a password whose / or ? has ended the host early.
    if (![pathname, ...searchParams.keys()].join().includes("@")) return true;
  }
  throw new Refusal(say("database-url-malformed"));
}

/** Fit for a log. */
export function nameOf(location: string): string {
  if (!isUrl(location)) return location;
  const { protocol, host, pathname } = new URL(location);
  return `${protocol}//${host}${pathname}`;
}

/** Gives what `prepare` does, unless that fails. The driver is loaded only where it is needed. */
async function connect<T>(url: string, prepare: (sql: PostgresSql) => Promise<T>): Promise<[PostgresSql, T]> {
  const { PostgresSql } = await import("./postgres/postgres.ts");
  const sql = new PostgresSql(url, nameOf(url));
  try {
    return [sql, await prepare(sql)];
  } catch (error) {
    await sql.close();
    throw error;
  }
}

/** Opens or creates it, and brings it up to date. Throws a `Refusal` if it cannot be used. */
export async function openDatabase(location: string): Promise<Sql> {
  return isUrl(location) ? (await connect(location, (sql) => sql.migrate()))[0] : new SqliteSql(openFile(location));
}

export interface Found {
  readonly sql: Sql;
  /** Whether it has had every migration. */
  readonly isCurrent: boolean;
}

/** Lends it to `look` without changing or migrating it. Undefined if Warren has made no database there. */
export async function lookInto<T>(location: string, look: (found: Found) => Promise<T>): Promise<T | undefined> {
  const file = isUrl(location) ? undefined : openFileToRead(location);
  const [sql, isCurrent] = isUrl(location)
    ? await connect(location, (opened) => opened.isCurrent())
    : [file && new SqliteSql(file), file?.isCurrent];
  try {
    return sql && isCurrent !== undefined ? await look({ sql, isCurrent }) : undefined;
  } finally {
    await sql?.close();
  }
}
