import type { Game } from "../../store/games.ts";
import { rankDaily } from "../daily/ranking.ts";
import type { Call } from "../services.ts";
import type { PuzzleBoard } from "./session.ts";

export function levelRanking(name: string, people: number): string {
  return `level ${name} ${people === 1 ? "solo" : "pair"}`;
}

/** Enters a finished level in its ranking. Who played it, and in how many steps, comes from the log. */
export function rankLevel(
  { services, guild: playedIn }: Call,
  game: Game<PuzzleBoard>,
  fromStep: number,
  { level, name, steps }: { level: number; name: string; steps: number },
): void {
  const { board, guild, key } = game;
  const isHinted = board.hinted.includes(level - 1);
  rankDaily(services, game, isHinted ? undefined : { score: 0, steps });
  if (isHinted || !board.isRanked || board.turns === "channel" || game.origin !== "play") return;
  // Resumed elsewhere, a game may have a player who is a stranger to its server.
  if (guild === null || guild !== playedIn) return;

  const pressers = new Set(services.store.steps.between(key, fromStep, game.steps).map(({ player }) => player));
  const users = [...pressers].flatMap((player) => game.players[player ?? -1]?.user ?? []);
  if (users.length !== pressers.size || users.length > 2) return;
  const ranking = levelRanking(name, users.length);
  services.store.rankings.record({
    guild,
    ranking,
    users,
    won: true,
    score: 0,
    steps,
    at: game.playedAt,
    game: key,
    fromStep,
  });
}
