/** Who may see what of a stored game. */

import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import type { Game } from "../store/games.ts";
import type { Solve } from "../store/solves.ts";
import { HOUR_MS } from "../time/calendar.ts";

/** Whatever has an id and a replay. */
export type Watchable = Game | Solve;

export function isGame(watchable: Watchable): watchable is Game {
  return "kind" in watchable;
}

export function isPlayer(game: Pick<Game, "players">, user: string): boolean {
  return game.players.some((player) => player.user === user);
}

/** Whether it was started from a daily or a challenge. Such a game keeps its players. */
export function isAttempt(game: Game): boolean {
  return isFirstAttempt(game) || game.origin === "practice";
}

export function isFirstAttempt({ origin }: Game): boolean {
  return origin === "daily" || origin === "challenge";
}

/** A daily that was begun on its day may be finished this much later. */
export const GRACE_MS = HOUR_MS;

/** When a daily or a challenge is over for everyone. */
export function opensAt({ closesAt, day }: Pick<Game, "closesAt" | "day">): number {
  return closesAt === null ? 0 : closesAt + (day === null ? 0 : GRACE_MS);
}

/** Of a daily or a challenge that is not over: others may still have it ahead of them. */
export function isSecret(watchable: Watchable, now: number): boolean {
  return isGame(watchable) && now < opensAt(watchable);
}

/** A branch from a private replay, or from a DM, belongs to no server. Its board is not for a server's eyes. */
export function isPrivateIn(game: Game, guild: string | null | undefined): boolean {
  return game.origin === "branch" && game.guild === null && typeof guild === "string";
}

/** Why the game's seed, export and branches are closed, if they are. */
export function whyClosed(game: Game, now: number): Text | undefined {
  if (isSecret(game, now)) return say("closed-until", { when: { moment: opensAt(game) } });
  return game.status !== "playing" || game.origin === "import" ? undefined : say("closed-until-ended");
}

/** One answer for an id that does not exist and for one that the viewer may not know of. */
export function unknownGame(): Refusal {
  return new Refusal(say("unknown-game"));
}
