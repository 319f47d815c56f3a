/** Rankings as they are shown: on a leaderboard, and on the cards of dailies and challenges. */

import { MAX_OPTIONS } from "../discord/message.ts";
import { bold, joined, lines, say, small, type Text } from "../engine/text.ts";
import type { BackEnd } from "../games/back-end.ts";
import { controlId, type Menu } from "../render/screen.ts";
import type { Rank } from "../store/results.ts";
import type { Store } from "../store/store.ts";
import { dailyContest } from "../table/contests.ts";
import { named } from "../table/names.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

export interface Entry {
  readonly who: Text;
  readonly result: Text;
  readonly gameId?: string;
  readonly fromStep?: number;
}

export interface Section {
  readonly title: Text;
  readonly entries: readonly Entry[];
}

export function entryOf(backEnd: BackEnd, people: number, { team, won, score, steps, ...replay }: Rank): Entry {
  const scored = backEnd.contest?.isScored ? say(won ? "ranking-won" : "ranking-not-won", { score, steps }) : undefined;
  return {
    who: joined(
      "and",
      Array.from({ length: people }, (_, at) => named(team[at])),
    ),
    result: backEnd.names?.score?.(score) ?? scored ?? say("steps", { count: steps }),
    ...replay,
  };
}

/** Of a server's own daily or, for a day before it had a zone, of the installation's. */
export async function dailyEntries(
  store: Store,
  guild: string,
  backEnd: BackEnd,
  day: number,
  places: number,
): Promise<Entry[]> {
  for (const owner of [guild, null]) {
    const top = await store.results.top(guild, dailyContest(backEnd.rules.kind, day, owner), 1, places);
    if (top.length > 0) return top.map((standing) => entryOf(backEnd, 1, standing));
  }
  return [];
}

export function describeSection({ title, entries }: Section): Text {
  const places = entries.map(({ who, result }, index) =>
    say("ranking-entry", { place: MEDALS[index] ?? say("ranking-place", { place: index + 1 }), who, result }),
  );
  return lines(bold(title), ...places, places.length === 0 && small(say("ranking-empty")));
}

export function replayMenu(sections: readonly Section[]): Menu | false {
  const options = sections.flatMap(({ title, entries }) =>
    entries.slice(0, MAX_OPTIONS / sections.length).flatMap(({ result, gameId, fromStep = 0 }, index) => {
      const label = say("ranking-replay", { title, place: index + 1 });
      return gameId === undefined ? [] : [{ label, description: result, value: controlId(gameId, fromStep) }];
    }),
  );
  return options.length > 0 && { id: controlId("replay", "pick"), placeholder: say("ranking-watch"), options };
}
