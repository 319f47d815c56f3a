/** Who may see what of a stored game. */

import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import type { Game } from "../store/games.ts";
import type { Solve } from "../store/solves.ts";
import type { Store } from "../store/store.ts";
import { HOUR_MS } from "../time/calendar.ts";

export interface Viewer {
  readonly user: string;
  readonly guild: string | null;
}

/** Whatever has an id and a replay. */
export type Watchable = Game | Solve;

export function isGame(watchable: Watchable): watchable is Game {
  return "kind" in watchable;
}

export function isPlayer(game: Pick<Game, "players">, user: string): boolean {
  return game.players.some((player) => player.user === user);
}

/** Whether it was started from a daily or a challenge. Such a game keeps its players. */
export function isAttempt({ origin }: Game): boolean {
  return origin === "daily" || origin === "challenge" || origin === "practice";
}

export function isFirstAttempt({ origin }: Game): boolean {
  return origin === "daily" || origin === "challenge";
}

/** A daily that was begun on its day may be finished this much later. */
export const GRACE_MS = HOUR_MS;

function opensAt({ closesAt, day }: Game): number {
  return closesAt === null ? 0 : closesAt + (day === null ? 0 : GRACE_MS);
}

/** Of a daily or a challenge that is not over: others may still have it ahead of them. */
export function isSecret(watchable: Watchable, now: number): boolean {
  return isGame(watchable) && now < opensAt(watchable);
}

/** Why the game's seed, export and branches are closed, if they are. */
export function whyClosed(game: Game, now: number): Text | undefined {
  if (isSecret(game, now)) return say("closed-until", { when: { moment: opensAt(game) } });
  return game.status !== "playing" || game.origin === "import" ? undefined : say("closed-until-ended");
}

/** Stands for someone having begun or seen a contest. A daily's is as the first release made it. */
export function entryMark(store: Store, contest: string, user: string): string {
  return store.keyedHash(`${contest.replace("daily ", "")} ${user}`);
}

/** Whether seeing this game would spoil a contest that the user can still be ranked in. */
export async function wouldSpoil(store: Store, game: Game, user: string, now: number): Promise<boolean> {
  if (game.contest === null || !isSecret(game, now) || isPlayer(game, user)) return false;
  const attempt = await store.contests.attempt(user, game.contest);
  if (attempt === undefined) return !(await store.contests.isMarked(entryMark(store, game.contest, user), now));
  return (await store.games.find(attempt))?.status === "playing";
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
  // Outside servers, those who have entered a challenge are all that its attempts have in common.
  const isRival =
    isGame(found) &&
    found.origin === "challenge" &&
    (await store.contests.attempt(user, found.contest ?? "")) !== undefined;
  if (!isOwn && !isRival && (found.guild === null || found.guild !== guild)) throw unknownGame();
  if (isGame(found) && (await wouldSpoil(store, found, user, now))) throw new Refusal(say("finish-yours-first"));
  return found;
}
