import type { Step } from "../engine/game.ts";
import type { Sql } from "./sql.ts";

/** A member's private copy of a channel's game. Each has at most one in each channel. */
export interface Trial {
  readonly game: string;
  /** The step of that game after which it was copied. */
  readonly step: number;
  readonly presses: readonly (readonly Step[])[];
  readonly turn: number;
  /** Its controls name this, so that none is used on a copy that has changed since. */
  readonly revision: number;
}

export class Trials {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async find(user: string, channel: number): Promise<Trial | undefined> {
    const query = "SELECT game, step, presses, turn, revision FROM trials WHERE user = ? AND channel = ?";
    const [row] = await this.#sql.rows<Omit<Trial, "presses"> & { presses: string }>(query, user, channel);
    return row && { ...row, presses: JSON.parse(row.presses) };
  }

  async save(user: string, channel: number, trial: Trial): Promise<void> {
    const statement = `INSERT INTO trials VALUES (:user, :channel, :game, :step, :presses, :turn, :revision)
                       ON CONFLICT (user, channel) DO UPDATE
                       SET game = :game, step = :step, presses = :presses, turn = :turn, revision = :revision`;
    const row = { ...trial, user, channel, presses: JSON.stringify(trial.presses) };
    await this.#sql.write((sql) => sql.run(statement, row));
  }
}
