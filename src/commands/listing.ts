/** How stored games and solves are named in lists, and found again from those names. */

import { dateOf } from "../calendar.ts";
import { dotted, say, spaced, type Text, truncate } from "../engine/text.ts";
import { backEndOf } from "../games/index.ts";
import type { Suggestion } from "../render/screen.ts";
import { isGame, type Watchable } from "../sessions/access.ts";
import type { Store } from "../store/store.ts";

/** How many recent games autocomplete looks through. An older one opens by its id. */
export const SEARCHED_GAMES = 100;

/** A person's games and solves, the most recently played first and open invitations last. */
export async function watchablesOf(store: Store, user: string, limit: number): Promise<Watchable[]> {
  const all = [...(await store.solves.ofUser(user, limit)), ...(await store.games.ofUser({ user }, limit))];
  const invitations = (one: Watchable): number =>
    Number(isGame(one) && one.players.some((player) => player.user === user && player.invited));
  return all.sort((a, b) => invitations(a) - invitations(b) || b.playedAt - a.playedAt).slice(0, limit);
}

export function nameOf(watchable: Watchable): Text {
  return isGame(watchable) ? backEndOf(watchable).name : say("solve");
}

export function originOf(watchable: Watchable): Text | false {
  return isGame(watchable) && watchable.origin !== "play" && say("origin", { origin: watchable.origin });
}

export function standingOf(watchable: Watchable): Text {
  if (!isGame(watchable))
    return watchable.route === null ? say("list-no-route") : say("list-route", { steps: watchable.route });
  const { status, score, steps } = watchable;
  return status === "playing"
    ? say("list-playing", { steps })
    : say("list-ended", { status: status.replace(" ", "-"), score });
}

export function suggestionOf(watchable: Watchable): Suggestion & { value: string } {
  const { title, playedAt, id } = watchable;
  const what = spaced(nameOf(watchable), truncate(title, 26));
  return { name: dotted(what, originOf(watchable), dateOf(playedAt), standingOf(watchable), id), value: id };
}

/** The id in what someone typed or pasted: "Game abc", a file's name, or a whole suggestion. */
export function typedGameId(text: string): string {
  const words = text.toLowerCase().match(/\b[a-z\d]{10}\b/g);
  return words?.at(-1) ?? text;
}
