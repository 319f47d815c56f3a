import type { Sql } from "./sql.ts";

/** The players of games from before names were stored. */
export class Names {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** In the order of their ids. */
  async nextMissing(after: string): Promise<string | undefined> {
    const query = "SELECT user FROM players WHERE name IS NULL AND user > ? ORDER BY user LIMIT 1";
    return (await this.#sql.values<string>(query, after))[0];
  }

  async fillIn(user: string, name: string): Promise<void> {
    await this.#sql.write(async (sql) => {
      const nameless = "user = :user AND name IS NULL";
      await sql.run(
        `UPDATE games SET revision = revision + 1 WHERE key IN (SELECT game FROM players WHERE ${nameless})`,
        { user },
      );
      await sql.run(`UPDATE players SET name = :name WHERE ${nameless}`, { user, name });
      await sql.run(`UPDATE members SET name = :name WHERE ${nameless}`, { user, name });
    });
  }
}
