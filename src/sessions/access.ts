/** Who may see what of a stored game. */

import { dayOf } from "../calendar.ts";
import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import type { Game } from "../store/games.ts";
import type { Solve } from "../store/solves.ts";
import type { Store } from "../store/store.ts";

export interface Viewer {
  readonly user: string;
  readonly guild: string | null;
}

/** Whatever has an id and a replay. */
export type Watchable = Game | Solve;

export function isGame(watchable: Watchable): watchable is Game {
  return "kind" in watchable;
}

export function isPlayer(game: Game, user: string): boolean {
  return game.players.some((player) => player.user === user);
}

/** A daily whose day is not over: others may still have it ahead of them. */
export function isSecret(watchable: Watchable, now: number): boolean {
  return isGame(watchable) && watchable.day !== null && watchable.day >= dayOf(now);
}

/** Why the game's seed, export and branches are closed, if they are. */
export function whyClosed(game: Game, now: number): Text | undefined {
  if (isSecret(game, now)) return say("closed-until-midnight");
  return game.status !== "playing" || game.origin === "import" ? undefined : say("closed-until-ended");
}

/** Whether seeing this game would spoil a daily that the user has not finished. */
export async function wouldSpoil(store: Store, game: Game, user: string, now: number): Promise<boolean> {
  if (game.day === null || !isSecret(game, now) || isPlayer(game, user)) return false;
  const attempt = await store.dailies.attempt({ user, day: game.day, kind: game.kind });
  return attempt === undefined || (await store.games.find(attempt))?.status === "playing";
}

/** One answer for an id that does not exist and for one that the viewer may not know of. */
export function unknownGame(): Refusal {
  return new Refusal(say("unknown-game"));
}

export async function findWatchable(
  store: Store,
  id: string,
  { user, guild }: Viewer,
  now: number,
): Promise<Watchable> {
  const found = (await store.games.find(id)) ?? (await store.solves.find(id));
  if (!found || (!isGame(found) && found.frames === null)) throw unknownGame();
  const isOwn = isGame(found) ? isPlayer(found, user) : found.user === user;
  if (!isOwn && (found.guild === null || found.guild !== guild)) throw unknownGame();
  if (isGame(found) && (await wouldSpoil(store, found, user, now))) throw new Refusal(say("daily-finish-yours-first"));
  return found;
}
