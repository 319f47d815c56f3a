import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { Refusal } from "../engine/refusal.ts";
import { packagePath } from "../paths.ts";

export type Database = Sqlite.Database;
export type Statement<Parameters extends unknown[], Row = unknown> = Sqlite.Statement<Parameters, Row>;

/** "WRRN": tells our files from other programs' databases. */
const APPLICATION_ID = 0x5752524e;
/** Waiting for a lock blocks the whole process, so only start-up waits long. */
const START_UP_WAIT_MS = 5000;
const RUNNING_WAIT_MS = 250;

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^SQLITE_(BUSY|LOCKED)/, "The database is locked by another program. Try again in a moment."],
  [/^SQLITE_FULL|^ENOSPC/, "The disk that holds the database is full. The bot's operator must free some space."],
  [/^SQLITE_(NOTADB|CORRUPT)/, "The database file is damaged or is not a database. Restore a backup."],
  [
    /^SQLITE_(READONLY|CANTOPEN|PERM|IOERR)|^E(ACCES|ROFS|PERM|EXIST|NOTDIR|NOENT)/,
    "The database cannot be written. The bot's operator must check its path, permissions and disk.",
  ],
];

/** Turns a failure of the disk or the file into words. Anything else is a bug, and stays as it is. */
export function explained(error: unknown, context: string): unknown {
  const code = String((error as { code?: unknown } | undefined)?.code);
  const cause = CAUSES.find(([pattern]) => pattern.test(code));
  return cause ? new Refusal(`${cause[1]} ${context}`, { cause: error }) : error;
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
    db.pragma("journal_mode = WAL");
    db.pragma(`busy_timeout = ${RUNNING_WAIT_MS}`);
    return { db, applied };
  } catch (error) {
    db?.close();
    throw explained(error, `It is at ${path}.`);
  }
}

/** All under one write lock: of several processes starting together, one migrates and the others find it done. */
function migrate(db: Database, folder: string): string[] {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort();
  const run = db.transaction((): string[] => {
    const version = db.pragma("user_version", { simple: true }) as number;
    const owner = db.pragma("application_id", { simple: true });
    if (version > files.length) {
      const versions = `It has version ${version}, and this one knows up to ${files.length}.`;
      throw new Refusal(`The database ${db.name} is from a newer release of Warren. ${versions} Upgrade Warren.`);
    }
    if (owner !== APPLICATION_ID && db.prepare("SELECT 1 FROM sqlite_schema").get()) {
      throw new Refusal(`${db.name} is another program's database. Set WARREN_DB to a file of Warren's own.`);
    }
    for (const file of files.slice(version)) db.exec(readFileSync(join(folder, file), "utf8"));
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${files.length}`);
    return files.slice(version);
  });
  return run.immediate();
}
