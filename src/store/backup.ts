import { existsSync, renameSync, rmSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { pause } from "../pause.ts";
import type { Database } from "./database.ts";
import { checkSound, openToRead } from "./inspect.ts";

const PAGES_AT_ONCE = 4000;

/** Writes a checked copy of a database, which may be in use. It never replaces a file, nor leaves half of one. */
export async function backUp(source: string, target: string, signal?: AbortSignal): Promise<void> {
  if (existsSync(target)) throw new Refusal(say("database-backup-exists", { target }));
  const partial = `${target}.${process.pid}.partial`;
  let [db, copy]: (Database | undefined)[] = [];
  try {
    db = openToRead(source);
    // Within one transaction, or each press would start the copy again.
    db.exec("BEGIN");
    const anything = "SELECT 1 FROM games UNION ALL SELECT 1 FROM solves UNION ALL SELECT 1 FROM levels";
    if (!db.prepare(anything).get()) throw new Refusal(say("database-empty", { path: source }));
    await db.backup(partial, {
      progress() {
        signal?.throwIfAborted();
        return PAGES_AT_ONCE;
      },
    });
    copy = new Sqlite(partial);
    copy.pragma("journal_mode = DELETE");
    checkSound(copy, source);
    await pause();
    signal?.throwIfAborted();
    copy.close();
    renameSync(partial, target);
  } catch (cause) {
    copy?.close();
    rmSync(partial, { force: true });
    if (cause instanceof Refusal) throw cause;
    throw new Refusal(say("database-backup-failed", { source, target, cause: (cause as Error).message }), { cause });
  } finally {
    db?.close();
  }
}
