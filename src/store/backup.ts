import { existsSync, renameSync, rmSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Refusal } from "../engine/refusal.ts";

/** Writes a checked copy of a database, which may be in use. It never replaces a file, nor leaves half of one. */
export function backUp(source: string, target: string): void {
  if (!existsSync(source)) throw new Refusal(`There is no database at ${source}. Set WARREN_DB as the bot has it.`);
  if (existsSync(target)) throw new Refusal(`${target} already exists. Choose a new name for the backup.`);
  const partial = `${target}.${process.pid}.partial`;
  try {
    withDatabase(source, (db) => db.prepare("VACUUM INTO ?").run(partial));
    const verdict = withDatabase(partial, (db) => db.pragma("quick_check", { simple: true }));
    if (verdict !== "ok") throw new Error(`the copy fails its check: ${verdict}`);
    renameSync(partial, target);
  } catch (cause) {
    rmSync(partial, { force: true });
    throw new Refusal(`Could not back up ${source} to ${target}: ${(cause as Error).message}.`, { cause });
  }
}

function withDatabase<T>(path: string, use: (db: Sqlite.Database) => T): T {
  const db = new Sqlite(path, { readonly: true });
  try {
    return use(db);
  } finally {
    db.close();
  }
}
