import { isSecret } from "../../sessions/access.ts";
import type { Game } from "../../store/games.ts";
import type { Services } from "../services.ts";

export const DAILY_KINDS = ["dungeon", "puzzle"] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

export function dailyRanking(kind: string, day: number): string {
  return `daily ${kind} ${day}`;
}

/**
 * Ranks a first attempt at a daily, if it has just ended and its day has not. Without a `result` it counts only for
 * the streak. Call it inside the press's transaction.
 */
export function rankDaily({ store }: Services, game: Game, result?: { score: number; steps: number }): void {
  const { day, guild, key, playedAt, status } = game;
  const user = game.players[0]?.user;
  if (game.origin !== "daily" || status === "playing" || day === null || !user || !isSecret(game, playedAt)) return;
  const won = status === "won";
  if (won) store.rankings.extendStreak(user, guild, day, key);
  if (guild === null || !result) return;
  const { score, steps } = result;
  const ranking = dailyRanking(game.kind, day);
  store.rankings.record({ guild, ranking, users: [user], won, score, steps, at: playedAt, game: key, fromStep: 0 });
}
