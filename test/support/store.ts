import { existsSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { Sessions } from "../../src/sessions/sessions.ts";
import { copyDatabase } from "../../src/store/copy.ts";
import { openDatabase } from "../../src/store/location.ts";
import { Store } from "../../src/store/store.ts";
import { newPostgresDatabase, newSchema } from "./postgres.ts";
import { scratchFile, scratchFolder } from "./scratch.ts";

export const newFile = () => join(scratchFolder(), "warren.db");

/**
 * Where the running test keeps its games: in a file, or under `npm run test:postgres` on that server. It holds what
 * the SQLite file `saved` does, or else nothing.
 */
export function newDatabase(saved?: Uint8Array) {
  return databaseFrom(saved ? scratchFile("warren.db", saved) : newFile());
}

/** That file, or under `npm run test:postgres` a copy of whatever it holds on that server. */
export async function databaseFrom(file: string) {
  const server = inject("postgres");
  if (!server) return file;
  const url = await (inject("isPooled") ? newPostgresDatabase : newSchema)(server);
  if (existsSync(file)) await copyDatabase(file, url);
  return url;
}

/** A store for the running test. `afresh` gives sessions with empty caches, as a restart does. */
export async function openStore(location?: string) {
  const sql = await openDatabase(location ?? (inject("postgres") ? await newDatabase() : ":memory:"));
  const store = await Store.on(sql);
  onTestFinished(() => store.close());
  const afresh = () => new Sessions(store, () => 0);
  const run = (statement: string, ...parameters: unknown[]) => sql.write((one) => one.run(statement, ...parameters));
  const value = async (query: string, ...parameters: unknown[]) => (await sql.values<number>(query, ...parameters))[0];
  return { sql, run, value, store, sessions: afresh(), afresh };
}
