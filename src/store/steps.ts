import type { Step } from "../engine/game.ts";
import type { Database, Statement } from "./database.ts";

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

export type StoredEntry = Omit<Entry, "milestone">;

/** The log of each game, and the snapshots that make seeking in it quick. */
export class Steps {
  readonly #insert: Statement<[number, number, number, string, number | null, string | null, number]>;
  readonly #between: Statement<[number, number, number], StoredEntry>;
  readonly #pressStart: Statement<[number, number], number>;
  readonly #milestoneAfter: Statement<[number, number], number>;
  readonly #milestoneBefore: Statement<[number, number], number>;
  readonly #putSnapshot: Statement<[number, number, string]>;
  readonly #snapshot: Statement<[number, number], Snapshot>;
  readonly #copySteps: Statement<[number, number, number]>;
  readonly #copySnapshots: Statement<[number, number, number]>;

  constructor(db: Database) {
    const nearest = (condition: string): Statement<[number, number], number> =>
      db.prepare<[number, number], number>(`SELECT number FROM steps WHERE game = ? AND ${condition} LIMIT 1`).pluck();
    this.#insert = db.prepare("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)");
    this.#between = db.prepare(`
      SELECT number, seat, move, player, CAST(press AS TEXT) AS press FROM steps
      WHERE game = ? AND number > ? AND number <= ? ORDER BY number`);
    // The + keeps the planner on the primary key, which is in the order wanted.
    this.#pressStart = nearest("number <= ? AND +press IS NOT NULL ORDER BY number DESC");
    this.#milestoneAfter = nearest("number > ? AND milestone ORDER BY number");
    this.#milestoneBefore = nearest("number < ? AND milestone ORDER BY number DESC");
    this.#putSnapshot = db.prepare("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)");
    this.#snapshot = db.prepare(
      "SELECT number, state FROM snapshots WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT 1",
    );
    this.#copySteps = db.prepare(`
      INSERT INTO steps SELECT ?, number, seat, move, NULL, iif(press IS NULL, NULL, -number), milestone
      FROM steps WHERE game = ? AND number <= ?`);
    this.#copySnapshots = db.prepare(
      "INSERT INTO snapshots SELECT ?, number, state FROM snapshots WHERE game = ? AND number <= ?",
    );
  }

  append(game: number, entries: readonly Entry[], snapshots: readonly Snapshot[]): void {
    for (const { number, seat, move, player, press, milestone } of entries) {
      this.#insert.run(game, number, seat, move, player, press, Number(milestone));
    }
    for (const { number, state } of snapshots) this.#putSnapshot.run(game, number, state);
  }

  /** Copies the first steps of a game. They keep their grouping into presses, and lose who pressed. */
  copy(from: number, to: number, upTo: number): void {
    this.#copySteps.run(to, from, upTo);
    this.#copySnapshots.run(to, from, upTo);
  }

  between(game: number, after: number, upTo: number): StoredEntry[] {
    return this.#between.all(game, after, upTo);
  }

  /** The first step of the press that made step `number`. */
  pressStart(game: number, number: number): number {
    return this.#pressStart.get(game, number) ?? number;
  }

  milestoneAfter(game: number, number: number): number | undefined {
    return this.#milestoneAfter.get(game, number);
  }

  milestoneBefore(game: number, number: number): number | undefined {
    return this.#milestoneBefore.get(game, number);
  }

  /** The latest one that is not past step `number`. */
  snapshot(game: number, number: number): Snapshot | undefined {
    return this.#snapshot.get(game, number);
  }
}
