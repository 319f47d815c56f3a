import type { Step } from "../engine/game.ts";
import type { Sql } from "./sql.ts";

export interface Entry extends Step {
  readonly number: number;
  /** An index into the game's players; null if nobody pressed for it in this game. */
  readonly player: number | null;
  /** On the first step of each press: the interaction's id. */
  readonly press: string | null;
  readonly milestone: boolean;
}

export interface Snapshot {
  readonly number: number;
  /** JSON. */
  readonly state: string;
}

/** What a write adds to a log. */
export interface Additions {
  readonly entries: readonly Entry[];
  readonly snapshots: readonly Snapshot[];
}

export type StoredEntry = Omit<Entry, "milestone">;

export function appendSteps(sql: Sql, game: number, { entries, snapshots }: Additions): void {
  for (const { number, seat, move, player, press, milestone } of entries) {
    sql.run("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", game, number, seat, move, player, press, +milestone);
  }
  for (const { number, state } of snapshots) {
    sql.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", game, number, state);
  }
}

/** Copies the first steps of a game. They keep their grouping into presses, and lose who pressed. */
export function copySteps(sql: Sql, from: number, to: number, upTo: number): void {
  sql.run(
    `INSERT INTO steps SELECT ?, number, seat, move, NULL, iif(press IS NULL, NULL, -number), milestone
     FROM steps WHERE game = ? AND number <= ?`,
    to,
    from,
    upTo,
  );
  sql.run(
    "INSERT INTO snapshots SELECT ?, number, state FROM snapshots WHERE game = ? AND number <= ?",
    to,
    from,
    upTo,
  );
}

/** Reads the log of each game, and the snapshots that make seeking in it quick. */
export class Steps {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async between(game: number, after: number, upTo: number): Promise<StoredEntry[]> {
    return this.#sql.rows(
      `SELECT number, seat, move, player, CAST(press AS TEXT) AS press FROM steps
       WHERE game = ? AND number > ? AND number <= ? ORDER BY number`,
      game,
      after,
      upTo,
    );
  }

  /** Who pressed for the steps after this one, as in `Entry.player`. */
  async playersAfter(game: number, number: number): Promise<(number | null)[]> {
    return this.#sql.values("SELECT DISTINCT player FROM steps WHERE game = ? AND number > ?", game, number);
  }

  /** The first step of the press that made step `number`. */
  async pressStart(game: number, number: number): Promise<number> {
    // The + keeps the planner on the primary key, which is in the order wanted.
    return this.#nearest("number <= ? AND +press IS NOT NULL ORDER BY number DESC", game, number) ?? number;
  }

  async milestoneAfter(game: number, number: number): Promise<number | undefined> {
    return this.#nearest("number > ? AND milestone ORDER BY number", game, number);
  }

  async milestoneBefore(game: number, number: number): Promise<number | undefined> {
    return this.#nearest("number < ? AND milestone ORDER BY number DESC", game, number);
  }

  /** The latest one that is not past step `number`. */
  async snapshot(game: number, number: number): Promise<Snapshot | undefined> {
    const query = "SELECT number, state FROM snapshots WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT 1";
    return this.#sql.rows<Snapshot>(query, game, number)[0];
  }

  #nearest(condition: string, game: number, number: number): number | undefined {
    return this.#sql.values<number>(
      `SELECT number FROM steps WHERE game = ? AND ${condition} LIMIT 1`,
      game,
      number,
    )[0];
  }
}
