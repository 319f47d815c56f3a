import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { Refusal } from "../engine/refusal.ts";
import { say, spaced, type Text } from "../engine/text.ts";
import { packagePath } from "../paths.ts";

export type Database = Sqlite.Database;
export type Statement<Parameters extends unknown[], Row = unknown> = Sqlite.Statement<Parameters, Row>;

/** "WRRN": tells our files from other programs' databases. */
const APPLICATION_ID = 0x5752524e;
/** SQLite's own wait for a lock blocks the whole process, so only start-up waits long there. */
const START_UP_WAIT_MS = 5000;
const RUNNING_WAIT_MS = 2;
const INCREMENTAL_VACUUM = 2;
/** The write-ahead log grows while a backup reads, and is cut back to this afterwards. */
const LOG_BYTES = 8 * 2 ** 20;

export const LOCKED = /^SQLITE_(BUSY|LOCKED)/;
/** zlib is the first to notice damage inside a stored value. */
export const DAMAGED = /^SQLITE_(NOTADB|CORRUPT)|^Z_(DATA|BUF)_ERROR/;

const CAUSES: readonly (readonly [RegExp, Text])[] = [
  [LOCKED, say("database-locked")],
  [/^SQLITE_FULL|^ENOSPC/, say("database-disk-full")],
  [DAMAGED, say("database-damaged")],
  [/^SQLITE_(READONLY|CANTOPEN|PERM|IOERR)|^E(ACCES|ROFS|PERM|EXIST|NOTDIR|NOENT)/, say("database-unwritable")],
];

export function hasCause(error: unknown, codes: RegExp): boolean {
  return codes.test(String((error as { code?: unknown } | undefined)?.code));
}

/** Turns a failure of the disk or the file into words. Anything else is a bug, and stays as it is. */
export function explained(error: unknown, context: Text): unknown {
  const cause = CAUSES.find(([codes]) => hasCause(error, codes));
  return cause ? new Refusal(spaced(cause[1], context), { cause: error }) : error;
}

/** Opens or creates the database and brings it up to date. `applied` names the migrations that this call ran. */
export function openDatabase(
  path: string,
  migrations = packagePath("migrations"),
): { db: Database; applied: string[] } {
  let db: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    db = new Sqlite(path, { timeout: START_UP_WAIT_MS });
    // A press changes a few bytes on each of three pages, and waits until they are on disk.
    db.pragma("page_size = 1024");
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

function migrationsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort();
}

/** How many migrations it has had. Refuses another program's database, or a newer release's. */
export function versionOf(db: Database, known = migrationsIn(packagePath("migrations")).length): number {
  const version = db.pragma("user_version", { simple: true }) as number;
  if (version > known) throw new Refusal(say("database-newer", { path: db.name, version, known }));
  const owner = db.pragma("application_id", { simple: true });
  if (owner !== APPLICATION_ID && db.prepare("SELECT 1 FROM sqlite_schema").get()) {
    throw new Refusal(say("database-foreign", { path: db.name }));
  }
  return version;
}

/** All under one write lock: of several processes starting together, one migrates and the others find it done. */
function migrate(db: Database, folder: string): string[] {
  const files = migrationsIn(folder);
  const run = db.transaction((): string[] => {
    const version = versionOf(db, files.length);
    for (const file of files.slice(version)) db.exec(readFileSync(join(folder, file), "utf8"));
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${files.length}`);
    return files.slice(version);
  });
  return run.immediate();
}
