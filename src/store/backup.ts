import { existsSync, renameSync, rmSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { Database } from "./database.ts";

/** Writes a checked copy of a database, which may be in use. It never replaces a file, nor leaves half of one. */
export function backUp(source: string, target: string): void {
  if (!existsSync(source)) throw new Refusal(say("database-missing", { path: source }));
  if (existsSync(target)) throw new Refusal(say("database-backup-exists", { target }));
  const partial = `${target}.${process.pid}.partial`;
  try {
    withDatabase(source, (db) => db.prepare("VACUUM INTO ?").run(partial));
    const verdict = withDatabase(partial, (db) => db.pragma("quick_check", { simple: true }));
    if (verdict !== "ok")
      throw new Refusal(say("database-backup-unsound", { source, target, verdict: String(verdict) }));
    renameSync(partial, target);
  } catch (cause) {
    rmSync(partial, { force: true });
    if (cause instanceof Refusal) throw cause;
    throw new Refusal(say("database-backup-failed", { source, target, cause: (cause as Error).message }), { cause });
  }
}

function withDatabase<T>(path: string, use: (db: Database) => T): T {
  const db = new Sqlite(path, { readonly: true });
  try {
    return use(db);
  } finally {
    db.close();
  }
}
