/** Rankings as they are shown: on a leaderboard, on cards, and under an ending. */

import { MAX_OPTIONS } from "../discord/message.ts";
import { bold, dotted, joined, lines, type Part, say, small, type Text } from "../engine/text.ts";
import type { BackEnd } from "../games/back-end.ts";
import { type Button, controlId, type Menu } from "../render/screen.ts";
import type { Placing } from "../store/results.ts";
import type { RankingKey, Standing } from "../store/standings.ts";
import { RANKINGS } from "../store/standings-cache.ts";
import type { Store } from "../store/store.ts";
import { named } from "../table/names.ts";
import type { Zoning } from "../time/days.ts";
import { dailyName, ownerOn } from "./calendar.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

export interface Ranking extends RankingKey {
  readonly title: Text;
  /** How many people each line has, if that is not one. */
  readonly people?: number;
  describe(standing: Standing): Text;
}

/** Some of a ranking's lines. */
export interface Section {
  readonly ranking: Ranking;
  readonly standings: readonly Standing[];
  /** The viewer's line, if it is not among those. */
  readonly own?: Standing;
}

function rankingName(contest: string, people: number): string {
  return people > 1 ? RANKINGS.pairs(contest) : contest;
}

/** The games of one contest. */
export function gamesRanking(backEnd: BackEnd, guild: string, contest: string, title: Text, people = 1): Ranking {
  const describe = ({ wins, score, steps }: Standing): Text => {
    const own = backEnd.names?.score?.(score);
    if (own) return dotted(wins === 0 && say("ranking-failed"), own);
    if (backEnd.contest?.isScored) return say(wins > 0 ? "ranking-won" : "ranking-not-won", { score, steps });
    return wins > 0 ? say("steps", { count: steps }) : say("ranking-failed");
  };
  return { guild, ranking: rankingName(contest, people), title, people, describe };
}

export function dailyRanking(backEnd: BackEnd, guild: string, zoning: Zoning, day: number): Ranking {
  const contest = dailyName(backEnd.rules.kind, day, ownerOn(zoning, day, guild));
  return gamesRanking(backEnd, guild, contest, say("ranking-daily", { game: backEnd.name }));
}

export async function sectionOf(store: Store, ranking: Ranking, places: number): Promise<Section> {
  return { ranking, standings: await store.standings.page(ranking, places) };
}

/** Those who share the first place, unless they failed. */
export function winnersOf(standings: readonly Standing[]): Standing[] {
  return standings.filter(({ place, wins }) => place === 1 && wins > 0);
}

export function teamOf({ people = 1 }: Ranking, { team }: Standing): Text {
  return joined(
    "and",
    Array.from({ length: people }, (_, at) => named(team[at])),
  );
}

/** A failed game earns no medal. */
function medalOf({ place, wins }: Standing): string | undefined {
  return wins > 0 ? MEDALS[place - 1] : undefined;
}

function describeStanding(ranking: Ranking, standing: Standing): Text {
  const place = medalOf(standing) ?? say("ranking-place", { place: standing.place });
  return say("ranking-entry", { place, who: teamOf(ranking, standing), result: ranking.describe(standing) });
}

export function describeSection({ ranking, standings, own }: Section): Text {
  const isAbove = own !== undefined && own.place < (standings[0]?.place ?? 0);
  const shown = standings.map((standing) => describeStanding(ranking, standing));
  const ownLine = own && describeStanding(ranking, own);
  const gap = own && shown.length > 0 && "⋯";
  const all = isAbove ? [ownLine, gap, ...shown] : [...shown, gap, ownLine];
  return lines(bold(ranking.title), ...all, !own && shown.length === 0 && small(say("ranking-empty")));
}

export function replayMenu(sections: readonly Section[]): Menu | false {
  const options = sections.flatMap(({ ranking, standings }) =>
    standings.slice(0, MAX_OPTIONS / sections.length).flatMap((standing) => {
      const { gameId, fromStep, place } = standing;
      const label = say("ranking-replay", { title: ranking.title, place });
      const description = dotted(teamOf(ranking, standing), ranking.describe(standing));
      return gameId === null ? [] : [{ label, description, value: controlId(gameId, fromStep) }];
    }),
  );
  return options.length > 0 && { id: controlId("replay", "pick"), placeholder: say("ranking-watch"), options };
}

/** One page of some rankings side by side, each with the viewer's own line. `idOf` gives the control for a page. */
export async function pageOf(
  store: Store,
  rankings: readonly Ranking[],
  viewer: string,
  wanted: number,
  idOf: (page: number) => string,
): Promise<{ lines: Part[]; replays: Menu | false; turning: Button[] }> {
  // With the longest names, more would not fit a message.
  const size = rankings.length > 2 ? 5 : 10;
  let most = 1;
  for (const ranking of rankings) most = Math.max(most, await store.standings.size(ranking));
  const last = Math.ceil(most / size) - 1;
  const page = Math.max(0, Math.min(wanted, last));
  const sections: Section[] = [];
  for (const ranking of rankings) {
    const standings = await store.standings.page(ranking, size, page * size);
    const isShown = standings.some(({ team }) => team.some(({ user }) => user === viewer));
    const own = isShown ? undefined : await store.standings.find(ranking, [viewer]);
    if (page === 0 || own || standings.length > 0) sections.push({ ranking, standings, own });
  }
  const turning = [
    { id: idOf(page - 1), emoji: "🔼", disabled: page === 0 },
    { id: idOf(page + 1), emoji: "🔽", disabled: page === last },
  ];
  return {
    lines: [
      ...sections.map(describeSection),
      last > 0 && small(say("ranking-page", { page: page + 1, pages: last + 1 })),
    ],
    replays: replayMenu(sections),
    turning: last > 0 ? turning : [],
  };
}

/** Undefined for those who have no line in it. */
export async function describePlace(
  store: Store,
  key: RankingKey,
  users: readonly string[],
): Promise<Text | undefined> {
  const standing = await store.standings.find(key, users);
  if (!standing) return undefined;
  const text = say("ranking-own-place", { place: standing.place, count: await store.standings.size(key) });
  return joined("space", [medalOf(standing), text]);
}

/** The place of a result's team, which in a level's ranking may come from an earlier run. */
export async function describePlacing(
  store: Store,
  { guild, contest, people, users }: Placing,
  where: "open" | "final" | "elsewhere" | "level",
): Promise<Text | undefined> {
  const key = { guild: guild ?? "", ranking: rankingName(contest, people) };
  const place = await describePlace(store, key, users);
  return place && say("ranking-placed", { place, where });
}
