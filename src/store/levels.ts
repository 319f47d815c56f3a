import type { Database, Statement } from "./database.ts";

export interface StoredLevel {
  readonly pack: string;
  readonly name: string;
  readonly text: string;
  /** The fewest steps known to win it. */
  readonly par: number | null;
  readonly proven: boolean;
}

/** Servers' own levels. Names are compared without regard to case. */
export class Levels {
  readonly #ofGuild: Statement<[string], Omit<StoredLevel, "proven"> & { proven: number }>;
  readonly #put: Statement<[string, string, string, string, number | null, number]>;
  readonly #remove: Statement<[string, string, string]>;

  constructor(db: Database) {
    this.#ofGuild = db.prepare("SELECT pack, name, text, par, proven FROM levels WHERE guild = ? ORDER BY pack, name");
    this.#put = db.prepare("INSERT INTO levels VALUES (?, ?, ?, ?, ?, ?)");
    this.#remove = db.prepare("DELETE FROM levels WHERE guild = ? AND pack = ? AND name = ?");
  }

  /** In alphabetical order, by pack and then by name. */
  ofGuild(guild: string): StoredLevel[] {
    return this.#ofGuild.all(guild).map((level) => ({ ...level, proven: level.proven === 1 }));
  }

  put(guild: string, { pack, name, text, par, proven }: StoredLevel): void {
    this.#put.run(guild, pack, name, text, par, Number(proven));
  }

  remove(guild: string, pack: string, name: string): void {
    this.#remove.run(guild, pack, name);
  }
}
