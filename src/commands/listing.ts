/** How stored games and solves are told apart in lists, and found again from those names. */

import { dotted, joined, oneLine, type Part, say, spaced, type Text, truncate } from "../engine/text.ts";
import { backEndOf, titleOf } from "../games/index.ts";
import type { Suggestion } from "../render/screen.ts";
import { isGame, isPlayer, type Watchable } from "../sessions/access.ts";
import type { Game, GameFilter } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import type { Call, Services } from "../table/services.ts";
import { openTable } from "../table/table.ts";

/** How many recent games autocomplete looks through. An older one opens by its id. */
export const SEARCHED_GAMES = 100;

/** A person's games and solves, the most recently played first and open invitations last. */
export async function watchablesOf(store: Store, filter: GameFilter, limit: number): Promise<Watchable[]> {
  const { user, unfinished } = filter;
  const all = [
    ...(unfinished ? [] : await store.solves.ofUser(user, limit)),
    ...(await store.games.ofUser(filter, limit)),
  ];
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

export function titleIn(watchable: Watchable, length: number): Text {
  return isGame(watchable) ? titleOf(watchable, length) : truncate(oneLine(watchable.title), length);
}

/** Its title, or how far into it the game is. */
export function stageNameOf(watchable: Watchable): Text {
  const title = titleIn(watchable, 26);
  if (!isGame(watchable) || watchable.details === null) return title;
  const backEnd = backEndOf(watchable);
  return (
    backEnd.names?.stage?.(truncate(watchable.title, 26), backEnd.details.parse(watchable.details), watchable.stage) ??
    title
  );
}

/** Opens a game whose runs all share one title, to describe how far it has got. */
export async function progressIn(services: Services, watchable: Watchable): Promise<Text | undefined> {
  const progress = isGame(watchable) && backEndOf(watchable).names?.progress;
  return progress ? progress(await openTable(services, watchable as Game)) : undefined;
}

/** Who else plays it and its typed seed, for one of its players; whose it is, for anyone else. */
export function marksOf(watchable: Watchable, user: string): Part[] {
  if (!isGame(watchable)) return [];
  const company = companyOf(watchable, user);
  if (!isPlayer(watchable, user)) return [company && say("list-by", { company })];
  const seed = truncate(oneLine(watchable.seed), 16);
  return [company && say("list-with", { company }), watchable.isSeedTyped && say("list-seed", { seed })];
}

function companyOf({ players }: Game, user: string): Text | undefined {
  const others = players.filter((player) => player.user !== null && player.user !== user);
  if (others.length > 2) return say("list-many", { count: others.length });
  const names = others.map(({ name }) => (name === null ? say("ranking-someone") : truncate(name, 14)));
  return names.length > 0 ? joined("and", names) : undefined;
}

export function statusOf(watchable: Watchable): Text {
  if (!isGame(watchable))
    return watchable.route === null ? say("list-no-route") : say("list-route", { steps: watchable.route });
  const { status, score, steps, details, origin } = watchable;
  if (status === "playing") return say("list-playing", { steps });
  const backEnd = backEndOf(watchable);
  const ending =
    origin === "play" && details !== null ? backEnd.names?.ending?.(backEnd.details.parse(details)) : undefined;
  return ending ?? say("list-ended", { status: status.replace(" ", "-"), score });
}

export function suggestionOf({ user, services }: Call, watchable: Watchable): Suggestion & { value: string } {
  const { playedAt, id } = watchable;
  const what = spaced(nameOf(watchable), stageNameOf(watchable));
  const when = { ago: services.now() - playedAt };
  return {
    name: dotted(what, originOf(watchable), ...marksOf(watchable, user), when, statusOf(watchable), id),
    value: id,
  };
}

/** The id in what someone typed or pasted: "Game abc", a file's name, or a whole suggestion. */
export function typedGameId(text: string): string {
  const words = text.toLowerCase().match(/\b[a-z\d]{10}\b/g);
  return words?.at(-1) ?? text;
}
