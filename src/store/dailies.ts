import type { Sql } from "./sql.ts";

/** A person's first game of one daily. */
export interface Attempt {
  readonly user: string;
  readonly day: number;
  readonly kind: string;
  /** A keyed hash of the three, which outlasts `/forget` until the day is over. */
  readonly mark: string;
}

export function addAttempt(sql: Sql, { user, day, kind, mark }: Attempt, game: number): void {
  sql.run("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?)", user, day, kind, game);
  sql.run("INSERT OR IGNORE INTO entrants VALUES (?, ?)", day, mark);
}

export class Dailies {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async find(day: number, kind: string): Promise<unknown> {
    return this.#read(day, kind);
  }

  /** The first one offered for a day stands, and is returned. */
  offer(day: number, kind: string, daily: unknown): Promise<unknown> {
    return this.#sql.write(() => {
      this.#sql.run("DELETE FROM dailies WHERE day < ?", day - 1);
      this.#sql.run("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", day, kind, JSON.stringify(daily));
      return this.#read(day, kind);
    });
  }

  /** The id of the user's first game that is still stored. */
  async attempt({ user, day, kind }: Omit<Attempt, "mark">): Promise<string | undefined> {
    const query = `SELECT id FROM attempts CROSS JOIN games ON games.key = attempts.game
                   WHERE user = ? AND attempts.day = ? AND attempts.kind = ?`;
    return this.#sql.values<string>(query, user, day, kind)[0];
  }

  /** True also if the attempt was deleted since. */
  async hasEntered({ day, mark }: Attempt): Promise<boolean> {
    return this.#sql.values("SELECT 1 FROM entrants WHERE day = ? AND mark = ?", day, mark).length > 0;
  }

  async dropEntrantsBefore(day: number): Promise<void> {
    await this.#sql.write(() => this.#sql.run("DELETE FROM entrants WHERE day < ?", day));
  }

  #read(day: number, kind: string): unknown {
    const [json] = this.#sql.values<string>("SELECT setup FROM dailies WHERE day = ? AND kind = ?", day, kind);
    return json === undefined ? undefined : JSON.parse(json);
  }
}
