import type { Sql } from "./sql.ts";

export interface StoredLevel {
  readonly pack: string;
  readonly name: string;
  readonly text: string;
  /** The fewest steps known to win it. */
  readonly par: number | null;
  readonly proven: boolean;
}

/** Servers' own levels. */
export class Levels {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** In alphabetical order, by pack and then by name. Outside a server there are none. */
  async ofGuild(guild: string | null): Promise<StoredLevel[]> {
    const query = "SELECT pack, name, text, par, proven FROM levels WHERE guild = ? ORDER BY lower(pack), lower(name)";
    return (await this.#sql.rows<Omit<StoredLevel, "proven"> & { proven: number }>(query, guild)).map((level) => ({
      ...level,
      proven: level.proven === 1,
    }));
  }

  /** False, with nothing written, unless the server still has as many levels as were `known`, and none of this name. */
  add(guild: string, level: StoredLevel, known: number): Promise<boolean> {
    const statement = `INSERT INTO levels SELECT :guild, :pack, :name, :text, :par, :proven
                       WHERE (SELECT count(*) FROM levels WHERE guild = :guild) = :known ON CONFLICT DO NOTHING`;
    return this.#sql.write(
      async (sql) => (await sql.run(statement, { ...level, guild, known, proven: +level.proven })) > 0,
    );
  }

  async remove(guild: string, { pack, name }: StoredLevel): Promise<void> {
    const statement = "DELETE FROM levels WHERE guild = ? AND pack = ? AND name = ?";
    await this.#sql.write((sql) => sql.run(statement, guild, pack, name));
  }
}
