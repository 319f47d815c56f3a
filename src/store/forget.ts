import type { Database } from "./database.ts";
import type { Games } from "./games.ts";

export interface Forgotten {
  readonly deleted: number;
  readonly anonymised: number;
}

/** Removes a user's id from every table. A game goes with its last player; attempts and streaks go with their games. */
export function forgetUser(db: Database, games: Games, user: string): Forgotten {
  const theirs = db
    .prepare<[string], number>("UPDATE players SET user = NULL, seat = NULL, invited = 0 WHERE user = ? RETURNING game")
    .pluck()
    .all(user);
  const hasPlayer = db.prepare<[number]>("SELECT 1 FROM players WHERE game = ? AND user IS NOT NULL AND NOT invited");
  const deserted = theirs.filter((game) => !hasPlayer.get(game));
  for (const game of deserted) games.delete(game);

  // The `second <> ''` lets the planner use that column's partial index.
  const either = "(first = :user OR (second = :user AND second <> ''))";
  db.prepare(`DELETE FROM results WHERE ${either} AND (first IS NULL OR second IS NULL OR second = '')`).run({ user });
  db.prepare(`UPDATE results SET first = nullif(first, :user), second = nullif(second, :user) WHERE ${either}`).run({
    user,
  });
  return { deleted: deserted.length, anonymised: theirs.length - deserted.length };
}
