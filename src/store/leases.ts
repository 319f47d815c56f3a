import type { Sql } from "./sql.ts";

/** Lets all processes take turns at something that may be done only so often. */
export class Leases {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Takes a turn that lasts so long, and gives 0. If another's is not over, gives the time that is left of that. */
  take(name: string, lastsMs: number): Promise<number> {
    const { clock } = this.#sql;
    return this.#sql.write(async (sql) => {
      const [left = 0] = await sql.values<number>(`SELECT ends_at - ${clock} FROM turns WHERE name = ?`, name);
      // More than a whole turn is left only if the clock was set back.
      if (left > 0 && left <= lastsMs) return left;
      await sql.run(
        `INSERT INTO turns VALUES (?, ${clock} + ?) ON CONFLICT (name) DO UPDATE SET ends_at = excluded.ends_at`,
        name,
        lastsMs,
      );
      return 0;
    });
  }
}
