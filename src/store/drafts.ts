import type { Sql } from "./sql.ts";

/** A level as its author typed it. */
export interface Draft {
  readonly id: string;
  readonly text: string;
  readonly savedAt: number;
}

export class Drafts {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** The one saved last comes first. */
  async ofUser(user: string): Promise<Draft[]> {
    return this.#sql.rows(
      "SELECT id, text, saved_at AS savedAt FROM drafts WHERE user = ? ORDER BY saved_at DESC, id",
      user,
    );
  }

  async save(user: string, draft: Draft): Promise<void> {
    const statement = `INSERT INTO drafts VALUES (:user, :id, :text, :savedAt)
                       ON CONFLICT (user, id) DO UPDATE SET text = :text, saved_at = :savedAt`;
    await this.#sql.write((sql) => sql.run(statement, { ...draft, user }));
  }

  async remove(user: string, id: string): Promise<void> {
    await this.#sql.write((sql) => sql.run("DELETE FROM drafts WHERE user = ? AND id = ?", user, id));
  }
}
