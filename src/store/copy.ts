/** Moves a whole installation from one database to another, of either kind. */

import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { pause } from "../util/pause.ts";
import { isUrl, lookInto, nameOf, openDatabase } from "./location.ts";
import { marksFor, type Queries, type Sql, type Transaction, type WholeRow } from "./sql.ts";
import { copyFile } from "./sqlite/copy-file.ts";

/** A database that the bot has only started on has rows in these. */
const BOOKKEEPING = ["secrets", "turns", "clock"];

/** Each comes after those that it refers to. */
export const TABLES = [
  ...BOOKKEEPING,
  ...["setups", "games", "players", "steps", "snapshots", "results", "attempts", "uncounted", "discarded"],
  ...["servers", "game_channels", "bars", "channels", "points", "greetings", "levels", "jobs"],
  ...["solves", "contests", "marks", "drafts", "preferences", "usage", "invitations"],
  ...["seen", "members", "standings", "stale_standings", "champions", "trials"],
];
const WITH_KEYS = ["setups", "games", "channels"];

async function holdsAnything(sql: Queries): Promise<boolean> {
  for (const table of TABLES.slice(BOOKKEEPING.length)) {
    if ((await sql.values(`SELECT 1 FROM ${table} LIMIT 1`)).length > 0) return true;
  }
  return false;
}

/** Into an empty target only, whole or not at all. The source is not changed. Gives the number of rows. */
export async function copyDatabase(source: string, target: string, signal?: AbortSignal): Promise<number> {
  if (await lookInto(target, async ({ sql, isCurrent }) => !isCurrent || sql.read(holdsAnything))) {
    throw new Refusal(say("database-copy-not-empty", { path: nameOf(target) }));
  }
  const rows = await lookInto(source, ({ sql, isCurrent }) => {
    if (isCurrent) return copyInto(target, sql, signal);
    if (isUrl(source)) throw new Refusal(say("database-older", { path: sql.name }));
    return copyOlderFile(source, target, signal);
  });
  if (rows === undefined) throw new Refusal(say("database-copy-source-missing", { path: nameOf(source) }));
  return rows;
}

/** Migrates a temporary copy, so that the source file is not changed. */
async function copyOlderFile(source: string, target: string, signal?: AbortSignal): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "warren-copy-"));
  const migrated = join(folder, "warren.db");
  try {
    await copyFile(source, migrated, signal);
    await (await openDatabase(migrated)).close();
    return await copyDatabase(migrated, target, signal);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function copyInto(target: string, source: Sql, signal?: AbortSignal): Promise<number> {
  const isNewFile = !isUrl(target) && !existsSync(target);
  const sql = await openDatabase(target);
  try {
    return await source
      .read((from) =>
        sql.write(async (to) => {
          if (await holdsAnything(to)) throw new Refusal(say("database-copy-not-empty", { path: sql.name }));
          let rows = 0;
          for (const table of TABLES) rows += await copyTable(table, from, to, signal);
          for (const table of WITH_KEYS) await to.setLastKey(table, await from.lastKey(table));
          return rows;
        }),
      )
      .finally(() => sql.close());
  } catch (error) {
    if (isNewFile) rmSync(target, { force: true });
    throw error;
  }
}

/** Reads every row back, and refuses a copy that differs. */
async function copyTable(table: string, from: Transaction, to: Transaction, signal?: AbortSignal): Promise<number> {
  async function eachBatch(sql: Transaction, use?: (rows: WholeRow[]) => Promise<unknown>): Promise<[number, bigint]> {
    let [count, sum] = [0, 0n];
    // A branch comes after the game that it refers to, and one setup may have megabytes.
    const query = `SELECT * FROM ${table} ${table === "games" ? "ORDER BY key" : ""}`;
    for await (const rows of sql.scan(query, table === "setups" ? 8 : 200)) {
      await use?.(rows);
      await pause();
      signal?.throwIfAborted();
      count += rows.length;
      for (const row of rows) sum += hashOf(row);
    }
    return [count, sum];
  }
  await to.run(`DELETE FROM ${table}`);
  const sent = await eachBatch(from, (rows) => {
    const columns = Object.keys(rows[0] ?? {});
    const tuples = rows.map(() => `(${marksFor(columns)})`);
    return to.run(`INSERT INTO ${table} (${columns}) VALUES ${tuples}`, ...rows.flatMap(Object.values));
  });
  if (`${await eachBatch(to)}` !== `${sent}`) throw new Refusal(say("database-copy-differs", { table }));
  return sent[0];
}

/** These add up to the same in any order of rows and columns. */
function hashOf(row: WholeRow): bigint {
  const hash = createHash("sha256");
  for (const column of Object.keys(row).sort()) {
    const value = row[column];
    hash.update(`\n${column} ${typeof value} `).update(value instanceof Buffer ? value : `${value}`);
  }
  return hash.digest().readBigUInt64BE();
}
