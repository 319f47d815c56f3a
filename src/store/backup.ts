import { existsSync, renameSync, rmSync } from "node:fs";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { pause } from "../util/pause.ts";
import { copyDatabase } from "./copy.ts";
import { isUrl, lookInto, nameOf } from "./location.ts";
import { copyFile } from "./sqlite/copy-file.ts";

/** In the tables that every release has. */
const ANYTHING = "SELECT 1 FROM setups UNION ALL SELECT 1 FROM levels LIMIT 1";

/**
 * Writes a checked copy of a database that may be in use, as a SQLite file, and gives that database's name. It never
 * replaces a file, nor leaves half of one.
 */
export async function backUp(location: string, target: string, signal?: AbortSignal): Promise<string> {
  const source = nameOf(location);
  if (isUrl(target)) throw new Refusal(say("database-backup-to-url"));
  if (existsSync(target)) throw new Refusal(say("database-backup-exists", { target }));
  const found = await lookInto(location, ({ sql }) => sql.values(ANYTHING));
  if (!found?.length) {
    throw new Refusal(say(found || existsSync(location) ? "database-empty" : "database-missing", { path: source }));
  }
  const partial = `${target}.${process.pid}.partial`;
  try {
    await (isUrl(location) ? copyDatabase : copyFile)(location, partial, signal);
    await pause();
    signal?.throwIfAborted();
    renameSync(partial, target);
    return source;
  } catch (cause) {
    rmSync(partial, { force: true });
    if (cause instanceof Refusal) throw cause;
    throw new Refusal(say("database-backup-failed", { source, target, cause: (cause as Error).message }), { cause });
  }
}
