import { createHmac } from "node:crypto";
import type { Database, Statement } from "./database.ts";

export class Dailies {
  readonly #secret: Buffer;
  readonly #setup: Statement<[number, string], string>;
  readonly #putSetup: Statement<[number, string, string]>;
  readonly #dropBefore: Statement<[number]>;
  readonly #attempt: Statement<[string, number, string], string>;
  readonly #putAttempt: Statement<[string, number, string, number]>;
  readonly #entrant: Statement<[number, string]>;
  readonly #putEntrant: Statement<[number, string]>;
  readonly #dropEntrants: Statement<[number]>;

  constructor(db: Database) {
    this.#secret = db.prepare("SELECT value FROM secrets WHERE name = 'daily'").pluck().get() as Buffer;
    this.#setup = db.prepare<[number, string], string>("SELECT setup FROM dailies WHERE day = ? AND kind = ?").pluck();
    this.#putSetup = db.prepare("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)");
    this.#dropBefore = db.prepare("DELETE FROM dailies WHERE day < ?");
    this.#attempt = db
      .prepare<[string, number, string], string>(`
        SELECT id FROM attempts CROSS JOIN games ON games.key = attempts.game
        WHERE user = ? AND attempts.day = ? AND attempts.kind = ?`)
      .pluck();
    this.#putAttempt = db.prepare("INSERT INTO attempts VALUES (?, ?, ?, ?)");
    this.#entrant = db.prepare("SELECT 1 FROM entrants WHERE day = ? AND mark = ?");
    this.#putEntrant = db.prepare("INSERT OR IGNORE INTO entrants VALUES (?, ?)");
    this.#dropEntrants = db.prepare("DELETE FROM entrants WHERE day < ?");
  }

  /** Derived with the installation's secret, so nobody can make a day's game in advance. */
  seed(day: number, kind: string): string {
    return this.#keyedHash(`${kind} ${day}`);
  }

  setup(day: number, kind: string): unknown {
    const json = this.#setup.get(day, kind);
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** The first setup offered for a day stands. */
  offerSetup(day: number, kind: string, setup: unknown): void {
    this.#dropBefore.run(day - 1);
    this.#putSetup.run(day, kind, JSON.stringify(setup));
  }

  /** The id of the user's first game that is still stored. */
  attempt(user: string, day: number, kind: string): string | undefined {
    return this.#attempt.get(user, day, kind);
  }

  addAttempt(user: string, day: number, kind: string, game: number): void {
    this.#putAttempt.run(user, day, kind, game);
    this.#putEntrant.run(day, this.#keyedHash(`${kind} ${day} ${user}`));
  }

  /** True also if the attempt was deleted since. */
  hasEntered(user: string, day: number, kind: string): boolean {
    return this.#entrant.get(day, this.#keyedHash(`${kind} ${day} ${user}`)) !== undefined;
  }

  dropEntrantsBefore(day: number): void {
    this.#dropEntrants.run(day);
  }

  #keyedHash(text: string): string {
    return createHmac("sha256", this.#secret).update(text).digest("hex").slice(0, 20);
  }
}
