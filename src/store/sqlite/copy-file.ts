import Sqlite from "better-sqlite3";
import { openFileToRead } from "./file.ts";
import { SqliteSql } from "./sqlite.ts";

const PAGES_AT_ONCE = 4000;

/** Copies a database that may be in use, page by page and at whatever version it has, and checks the copy. */
export async function copyFile(source: string, target: string, signal?: AbortSignal): Promise<void> {
  const db = openFileToRead(source)?.db;
  try {
    // Within one transaction, or each press would start the copy again.
    await db?.exec("BEGIN; SELECT 1 FROM games LIMIT 1").backup(target, {
      progress() {
        signal?.throwIfAborted();
        return PAGES_AT_ONCE;
      },
    });
  } finally {
    db?.close();
  }
  const copy = new Sqlite(target, { fileMustExist: true });
  try {
    copy.pragma("journal_mode = DELETE");
    await new SqliteSql({ db: copy }).check();
  } finally {
    copy.close();
  }
}
