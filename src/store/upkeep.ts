import { Refusal } from "../engine/refusal.ts";
import type { Text } from "../engine/text.ts";
import type { Sql } from "./sql.ts";

/** The care of the database as a whole. */
export class Upkeep {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Why the database cannot be used, if it cannot. It tries a write. */
  async fault(): Promise<Text | undefined> {
    try {
      await this.#sql.write(() => this.#sql.run("INSERT OR REPLACE INTO secrets VALUES ('probe', randomblob(8))"));
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error.reason;
      throw error;
    }
  }
}
