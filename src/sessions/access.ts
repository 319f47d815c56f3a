import { Refusal } from "../engine/refusal.ts";
import type { Game, GameSummary } from "../store/games.ts";
import type { Store } from "../store/store.ts";

const DAY_MS = 86_400_000;

/** Days since 1970, in UTC. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function dayStart(day: number): number {
  return day * DAY_MS;
}

export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export interface Viewer {
  readonly user: string;
  readonly guild: string | null;
}

export function isPlayer(game: Game, user: string): boolean {
  return game.players.some((player) => player.user === user);
}

/** A daily whose day is not over: others may still have it ahead of them. */
export function isSecret(game: GameSummary, now: number): boolean {
  return game.day !== null && game.day >= dayOf(now);
}

/** Why the game's seed, export and branches are closed, if they are. */
export function whyClosed(game: GameSummary, now: number): string | undefined {
  if (isSecret(game, now)) return "That opens when the day is over (midnight UTC), so that nobody can spoil the daily.";
  if (game.status !== "playing" || game.origin === "import") return undefined;
  return "That opens once the game is finished or given up, because it would show what its players have not seen.";
}

/** Whether the viewer has finished the daily that `game` is an attempt at. */
export function hasFinishedDaily(store: Store, { day, kind }: GameSummary, user: string): boolean {
  const attempt = day === null ? undefined : store.dailies.attempt(user, day, kind);
  return attempt !== undefined && store.games.find(attempt)?.status !== "playing";
}

/** One answer for an id that does not exist and for one that the viewer may not know of. */
export function unknownGame(): Refusal {
  return new Refusal("I know no game with that id here. Pick one from the suggestions, or see /games.");
}

export function gameToWatch(store: Store, id: string, viewer: Viewer, now: number): Game {
  const game = store.games.find(id);
  if (!game || game.origin === "unread") throw unknownGame();
  if (isPlayer(game, viewer.user)) return game;
  if (game.guild === null || game.guild !== viewer.guild) throw unknownGame();
  if (isSecret(game, now) && !hasFinishedDaily(store, game, viewer.user)) {
    throw new Refusal(`That is today's daily ${game.kind}. Finish your own with /daily first, or wait until tomorrow.`);
  }
  return game;
}
