import { LRUCache } from "lru-cache";
import type { Sql, Transaction } from "./sql.ts";

/** What the people in a server's rankings are called there, and which of them are barred. */
export class Members {
  readonly #sql: Sql;
  readonly #keyedHash: (text: string) => string;
  /** Each member's name at their latest interaction. One process gets all of a server's interactions, so it stays current. */
  readonly #names = new LRUCache<string, string>({ max: 4000 });

  constructor(sql: Sql, keyedHash: (text: string) => string) {
    this.#sql = sql;
    this.#keyedHash = keyedHash;
  }

  /** A bar is stored under this, so that it holds no id and outlasts `/forget`. */
  barMark(guild: string, user: string): string {
    return this.#keyedHash(`bar ${guild} ${user}`);
  }

  /** Without a name, they get the one from their latest interaction there, or else from their newest game. */
  async add(sql: Transaction, guild: string, user: string, name: string | null = null): Promise<void> {
    await sql.run(
      `INSERT INTO members VALUES (:user, :guild, coalesce(:name, (
         SELECT name FROM players WHERE user = :user AND name IS NOT NULL ORDER BY game DESC LIMIT 1)), :mark)
       ON CONFLICT (user, guild) DO UPDATE SET mark = excluded.mark WHERE members.mark IS NULL`,
      { user, guild, name: name ?? this.#names.get(`${guild} ${user}`) ?? null, mark: this.barMark(guild, user) },
    );
  }

  /** True if they are in this server's rankings, and under another name. Nothing is stored of anyone else. */
  async rename(guild: string, user: string, name: string): Promise<boolean> {
    if (this.#names.get(`${guild} ${user}`) === name) return false;
    const [stored = name] = await this.#sql.values(
      "SELECT name FROM members WHERE user = ? AND guild = ?",
      user,
      guild,
    );
    const statement = "UPDATE members SET name = ? WHERE user = ? AND guild = ?";
    if (stored !== name) await this.#sql.write((sql) => sql.run(statement, name, user, guild));
    this.#names.set(`${guild} ${user}`, name);
    return stored !== name;
  }

  clearCache(): void {
    this.#names.clear();
  }

  async serversOf(user: string): Promise<string[]> {
    return this.#sql.values("SELECT guild FROM members WHERE user = ? AND guild <> ''", user);
  }
}
