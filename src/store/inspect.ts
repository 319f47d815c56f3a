import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { Refusal } from "../engine/refusal.ts";
import { say, spaced, type Text } from "../engine/text.ts";
import { type Database, explained, versionOf } from "./database.ts";

/** Opens an existing database of Warren's without changing or migrating it. */
export function openToRead(path: string): Database {
  if (!existsSync(path)) throw new Refusal(say("database-missing", { path }));
  const db = new Sqlite(path, { readonly: true });
  try {
    if (versionOf(db) === 0) throw new Refusal(say("database-empty", { path }));
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function checkSound(db: Database, path: string): void {
  if (db.pragma("quick_check", { simple: true }) === "ok") return;
  throw new Refusal(spaced(say("database-damaged"), say("database-path", { path })));
}

/** Says what a sound database holds, and throws a `Refusal` for any other. */
export async function inspect(path: string): Promise<Text> {
  let db: Database | undefined;
  try {
    db = openToRead(path);
    for (const needed of [path, dirname(path)]) accessSync(needed, constants.W_OK);
    checkSound(db, path);
    return say("database-sound", { path, count: db.prepare("SELECT count(*) FROM games").pluck().get() as number });
  } catch (error) {
    throw explained(error, say("database-path", { path }));
  } finally {
    db?.close();
  }
}
