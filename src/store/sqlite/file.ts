/** Opening a SQLite file, and bringing it up to date. */

import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { Refusal } from "../../engine/refusal.ts";
import { say, type Text } from "../../engine/text.ts";
import { packagePath } from "../../util/paths.ts";
import { DAMAGED, hasCause, type Migration, migrationsAfter, refusalFor } from "../sql.ts";

export type Database = Sqlite.Database;

/** "WRRN": tells our files from other programs' databases. */
const APPLICATION_ID = 0x5752524e;
/** SQLite's own wait for a lock blocks the whole process, so only start-up waits long there. */
const START_UP_WAIT_MS = 5000;
const RUNNING_WAIT_MS = 2;
const INCREMENTAL_VACUUM = 2;
/** The write-ahead log grows while a backup reads, and is cut back to this afterwards. */
const LOG_BYTES = 8 * 2 ** 20;

export const LOCKED = /^SQLITE_(BUSY|LOCKED)/;

const CAUSES: readonly (readonly [RegExp, Text])[] = [
  [LOCKED, say("database-locked")],
  [/^SQLITE_FULL|^ENOSPC/, say("database-disk-full")],
  [DAMAGED, say("database-damaged")],
  [/^SQLITE_(READONLY|CANTOPEN|PERM|IOERR)|^E(ACCES|ROFS|PERM|EXIST|NOTDIR|NOENT)/, say("database-unwritable")],
];

/** Turns a failure of the disk or the file into words. Anything else is a bug, and stays as it is. */
export function explained(error: unknown, context: Text): unknown {
  return refusalFor(error, CAUSES.find(([codes]) => hasCause(error, codes))?.[1], context);
}

/** Opens or creates the database and brings it up to date. `applied` names the migrations that this call ran. */
export function openFile(path: string, migrations = packagePath("migrations")): { db: Database; applied: string[] } {
  let db: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    db = new Sqlite(path, { timeout: START_UP_WAIT_MS });
    // A press changes a few bytes on each of three pages, and waits until they are on disk.
    db.pragma("page_size = 1024");
    // The system caches the file too, and gives that memory up when it is needed.
    db.pragma("cache_size = -4000");
    db.pragma("synchronous = FULL");
    db.pragma("foreign_keys = ON");
    db.pragma("secure_delete = ON");
    const applied = migrate(db, migrations);
    allowShrinking(db);
    db.pragma("journal_mode = WAL");
    db.pragma(`journal_size_limit = ${LOG_BYTES}`);
    db.pragma(`busy_timeout = ${RUNNING_WAIT_MS}`);
    return { db, applied };
  } catch (error) {
    db?.close();
    throw explained(error, say("database-path", { path }));
  }
}

/** Opens a database of Warren's without changing or migrating it. Undefined if none has been made there. */
export function openFileToRead(path: string): { db: Database; isCurrent: boolean } | undefined {
  if (!existsSync(path)) return undefined;
  let db: Database | undefined;
  try {
    db = new Sqlite(path, { readonly: true });
    const isCurrent = lacking(db, packagePath("migrations")).length === 0;
    if (versionOf(db) > 0) return { db, isCurrent };
    db.close();
    return undefined;
  } catch (error) {
    db?.close();
    throw explained(error, say("database-path", { path }));
  }
}

/** A file can give space back only after it has been rewritten once. */
function allowShrinking(db: Database): void {
  if (db.pragma("auto_vacuum", { simple: true }) === INCREMENTAL_VACUUM) return;
  try {
    db.exec(`PRAGMA auto_vacuum = ${INCREMENTAL_VACUUM}; VACUUM`);
  } catch (error) {
    // Without the room or the lock for that, it still reuses its free space, and the next start tries again.
    if (!hasCause(error, /^SQLITE_(FULL|BUSY)/)) throw error;
  }
}

function versionOf(db: Database): number {
  return db.pragma("user_version", { simple: true }) as number;
}

/** Refuses another program's database. */
function lacking(db: Database, folder: string): Migration[] {
  const migrations = migrationsAfter(versionOf(db), folder, db.name);
  const owner = db.pragma("application_id", { simple: true });
  if (owner !== APPLICATION_ID && db.prepare("SELECT 1 FROM sqlite_schema").get()) {
    throw new Refusal(say("database-foreign", { path: db.name }));
  }
  return migrations;
}

/** All under one write lock: of several processes starting together, one migrates and the others find it done. */
function migrate(db: Database, folder: string): string[] {
  const run = db.transaction((): string[] => {
    const migrations = lacking(db, folder);
    for (const { script } of migrations) db.exec(script);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${versionOf(db) + migrations.length}`);
    return migrations.map(({ name }) => name);
  });
  return run.immediate();
}
