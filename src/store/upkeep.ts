import { randomBytes } from "node:crypto";
import { Refusal } from "../engine/refusal.ts";
import type { Text } from "../engine/text.ts";
import { dropGame } from "./games.ts";
import type { Sql, Transaction } from "./sql.ts";

/** On SQLite a write holds up every press, so each does about five milliseconds of work. */
const AT_ONCE = { steps: 1500, snapshots: 30 } as const;

/** The care of the database as a whole. */
export class Upkeep {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Why the database cannot be used, if it cannot. It tries a write. */
  async fault(): Promise<Text | undefined> {
    const probe = "INSERT INTO secrets VALUES ('probe', ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value";
    try {
      await this.#sql.write((sql) => sql.run(probe, randomBytes(8)));
      return this.#sql.damage.reason;
    } catch (error) {
      if (error instanceof Refusal) return error.reason;
      throw error;
    }
  }

  /** Finishes deleting, and frees the space. False if a reader, such as a backup, keeps old rows until it ends. */
  async erase(signal?: AbortSignal): Promise<boolean> {
    while (!signal?.aborted && (await this.#sql.write(sweep)));
    return this.#sql.reclaim(signal);
  }
}

/** False once nothing is left to do. */
async function sweep(sql: Transaction): Promise<boolean> {
  const [game] = await sql.values<number>("SELECT game FROM discarded LIMIT 1");
  if (game === undefined) return false;
  const deleteSome = (table: keyof typeof AT_ONCE): Promise<number> =>
    sql.run(
      `DELETE FROM ${table} WHERE game = :game
       AND number IN (SELECT number FROM ${table} WHERE game = :game LIMIT ${AT_ONCE[table]})`,
      { game },
    );
  if ((await deleteSome("steps")) === 0 && (await deleteSome("snapshots")) === 0) await dropGame(sql, game);
  return true;
}
