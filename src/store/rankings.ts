import type { Database, Statement } from "./database.ts";

export interface Result {
  readonly guild: string;
  readonly ranking: string;
  /** One user, or two in any order. */
  readonly users: readonly string[];
  readonly won: boolean;
  readonly score: number;
  readonly steps: number;
  readonly at: number;
  readonly game: number;
  /** Where its replay begins. */
  readonly fromStep: number;
}

export interface Standing {
  /** Null once forgotten. */
  readonly first: string | null;
  /** Empty when playing alone. */
  readonly second: string | null;
  readonly won: number;
  readonly score: number;
  readonly steps: number;
  readonly gameId: string;
  readonly fromStep: number;
}

export interface Streak {
  readonly user: string;
  readonly length: number;
  readonly gameId: string;
}

export class Rankings {
  readonly #record: Statement<[object]>;
  readonly #top: Statement<[string, string, number], Standing>;
  readonly #streak: Statement<[string, number], { day: number; length: number }>;
  readonly #putStreak: Statement<[string, string, number, number, number]>;
  readonly #streaksOfDay: Statement<[string, number, number], Streak>;

  constructor(db: Database) {
    this.#record = db.prepare(`
      INSERT INTO results VALUES (:guild, :ranking, :first, :second, :won, :score, :steps, :at, :game, :fromStep)
      ON CONFLICT DO UPDATE SET (won, score, steps, at, game, from_step) = (:won, :score, :steps, :at, :game, :fromStep)
      WHERE (:won, :score, -:steps) > (won, score, -steps)`);
    this.#top = db.prepare(`
      SELECT first, second, won, results.score, results.steps, id AS gameId, from_step AS fromStep
      FROM results CROSS JOIN games ON games.key = results.game
      WHERE results.guild = ? AND ranking = ? ORDER BY won DESC, results.score DESC, results.steps, at LIMIT ?`);
    this.#streak = db.prepare("SELECT day, length FROM streaks WHERE user = ? AND day >= ? ORDER BY day DESC LIMIT 1");
    this.#putStreak = db.prepare("INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?, ?)");
    this.#streaksOfDay = db.prepare(`
      SELECT user, length, id AS gameId FROM streaks CROSS JOIN games ON games.key = streaks.game
      WHERE streaks.guild = ? AND streaks.day = ? ORDER BY length DESC LIMIT ?`);
  }

  /** Kept only if it beats what the same people did before. */
  record({ users, won, ...result }: Result): void {
    const [first, second = ""] = users.toSorted();
    this.#record.run({ ...result, first, second, won: Number(won) });
  }

  top(guild: string, ranking: string, limit: number): Standing[] {
    return this.#top.all(guild, ranking, limit);
  }

  /** A streak is alive until a whole day passes without a win. */
  streak(user: string, today: number): number {
    return this.#streak.get(user, today - 1)?.length ?? 0;
  }

  extendStreak(user: string, guild: string | null, today: number, game: number): void {
    const last = this.#streak.get(user, today - 1);
    this.#putStreak.run(user, guild ?? "", today, (last?.length ?? 0) + (last?.day === today ? 0 : 1), game);
  }

  topStreaks(guild: string, today: number, limit: number): Streak[] {
    return [today, today - 1]
      .flatMap((day) => this.#streaksOfDay.all(guild, day, limit))
      .sort((a, b) => b.length - a.length)
      .slice(0, limit);
  }
}
