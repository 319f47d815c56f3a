import type { Overrules } from "../engine/maze/read/reading.ts";
import type { SolveOptions } from "../engine/maze/solve.ts";
import { charge, type Payers, ROW_BYTES, refund } from "./allowances.ts";
import { randomId } from "./games.ts";
import { addSetup, type Compressed, dropUnusedSetups } from "./setups.ts";
import type { Sql, Transaction } from "./sql.ts";

/** A solved maze, kept for its replay. */
export interface Solve {
  readonly id: string;
  readonly user: string;
  readonly guild: string | null;
  readonly title: string;
  /** The key of its map. */
  readonly setup: number;
  readonly options: SolveOptions & Pending;
  /** The last frame of its replay. Null for a map that could not be read, and waits for an answer. */
  readonly frames: number | null;
  /** Its length in steps, if there is one. */
  readonly route: number | null;
  readonly playedAt: number;
}

/** What the buttons under a question need. */
export interface Pending {
  readonly choices?: readonly Overrules[];
  /** A picture or a large map is not kept, but fetched from Discord again. */
  readonly attachment?: { readonly url: string; readonly size: number };
}

const LISTED = "frames IS NOT NULL ORDER BY played_at DESC, cause DESC LIMIT ?";

export class Solves {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async find(id: string): Promise<Solve | undefined> {
    return (await this.#read("id = ?", id))[0];
  }

  /** Newest first. */
  async ofUser(user: string, limit: number): Promise<Solve[]> {
    return this.#read(`user = ? AND ${LISTED}`, user, limit);
  }

  async countOfUser(user: string): Promise<number> {
    return (await this.#sql.values<number>("SELECT count(frames) FROM solves WHERE user = ?", user))[0] ?? 0;
  }

  async ofGuild(guild: string, limit: number): Promise<Solve[]> {
    return this.#read(`guild = ? AND ${LISTED}`, guild, limit);
  }

  /** Returns its id. Each idempotency key stores only one. */
  add(idempotencyKey: string, map: Compressed, solve: Omit<Solve, "id" | "setup">): Promise<string> {
    return this.#sql.write(async (sql) => {
      const [earlier] = await sql.values<string>("SELECT id FROM solves WHERE cause = ?", idempotencyKey);
      if (earlier) return earlier;
      const [id, bytes] = [randomId(), ROW_BYTES.game + map.data.length];
      await charge(sql, solve, bytes);
      await sql.run(
        "INSERT INTO solves VALUES (:id, :idempotencyKey, :user, :guild, :title, :setup, :options, :frames, :route, :playedAt, :bytes)",
        {
          ...solve,
          id,
          idempotencyKey,
          bytes,
          setup: await addSetup(sql, map),
          options: JSON.stringify(solve.options),
        },
      );
      return id;
    });
  }

  /** Deletes up to `limit` of them with their maps, and says how many. */
  deleteBefore(time: number, limit: number): Promise<number> {
    return this.#sql.write((sql) =>
      deleteSolves(sql, "id IN (SELECT id FROM solves WHERE played_at < ? LIMIT ?)", time, limit),
    );
  }

  async #read(condition: string, ...parameters: unknown[]): Promise<Solve[]> {
    const columns = "id, user, guild, title, setup, options, frames, route, played_at AS playedAt";
    return (
      await this.#sql.rows<Omit<Solve, "options"> & { options: string }>(
        `SELECT ${columns} FROM solves WHERE ${condition}`,
        ...parameters,
      )
    ).map((row) => ({ ...row, options: JSON.parse(row.options) }));
  }
}

export async function deleteSolves(sql: Transaction, condition: string, ...parameters: unknown[]): Promise<number> {
  const statement = `DELETE FROM solves WHERE ${condition} RETURNING setup, user, guild, bytes`;
  const deleted = await sql.rows<Payers & { setup: number; bytes: number }>(statement, ...parameters);
  for (const solve of deleted) await refund(sql, solve, solve.bytes);
  await dropUnusedSetups(
    sql,
    deleted.map(({ setup }) => setup),
  );
  return deleted.length;
}
