/** A challenge's card, and the announcement of its winners. */

import { dotted, joined, lines, type Part, say, small, type Text } from "../engine/text.ts";
import { backEndOf, titleOf } from "../games/index.ts";
import { showLiveMessage } from "../posting/live-message.ts";
import { pauseReasonOf } from "../posting/pause-reason.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { Contest } from "../store/contests.ts";
import type { Standing } from "../store/standings.ts";
import { replayButton } from "../table/board.ts";
import { filmOfWin } from "../table/film.ts";
import { named } from "../table/names.ts";
import type { Call, Services } from "../table/services.ts";
import { findGame, openTable } from "../table/table.ts";
import { challengeId, challengeName } from "./calendar.ts";
import { takesPairs } from "./enter.ts";
import {
  describeSection,
  gamesRanking,
  pageOf,
  type Ranking,
  replayMenu,
  type Section,
  sectionOf,
  teamOf,
  winnersOf,
} from "./rankings.ts";

const PLACES = 10;

function headingOf(contest: Contest): Text {
  return say("challenge-heading", { game: backEndOf(contest).name, title: titleOf(contest, 60) });
}

/** Pairs are listed apart, once there are any. */
async function sectionsOf({ store }: Services, contest: Contest): Promise<Section[]> {
  const ofSize = (title: Text, people: number, places: number): Promise<Section> =>
    sectionOf(store, gamesRanking(backEndOf(contest), contest.guild ?? "", contest.name, title, people), places);
  const pairs = await ofSize(say("ranking-pairs"), 2, PLACES);
  if (pairs.standings.length === 0) return [await ofSize(say("challenge-standings"), 1, PLACES)];
  const solo = await ofSize(say("ranking-solo"), 1, PLACES);
  return solo.standings.length > 0 ? [solo, pairs] : [pairs];
}

/** Only a puzzle takes pairs, and its results differ in steps alone. */
function winnersIn(sections: readonly Section[]): { ranking: Ranking; standing: Standing }[] {
  const firsts = sections.flatMap(({ ranking, standings }) =>
    winnersOf(standings).map((standing) => ({ ranking, standing })),
  );
  const fewest = Math.min(...firsts.map(({ standing }) => standing.steps));
  return firsts.filter(({ standing }) => standing.steps === fewest);
}

function describeWinners(sections: readonly Section[]): Text {
  const winners = winnersIn(sections);
  const [first] = winners;
  if (!first) return say("challenge-no-winner");
  const result = first.ranking.describe(first.standing);
  const teams = winners.map(({ ranking, standing }) => teamOf(ranking, standing));
  // If every line that was read is a winner, more winners may follow.
  const hasMore = sections.some(
    ({ standings }) => winnersOf(standings).length === PLACES && standings[0]?.steps === first.standing.steps,
  );
  const who = joined("comma", [...teams, hasMore && "…"]);
  return say(winners.length > 1 ? "challenge-winners" : "challenge-winner", { who, result });
}

function describeState(services: Services, contest: Contest, sections: readonly Section[]): Part[] {
  const { host, hostName, isAuthored, closesAt } = contest;
  const isOpen = services.now() < closesAt;
  const [who, when] = [named({ user: host, name: hostName }), { moment: closesAt }];
  const byline = say(isAuthored ? "challenge-author" : "challenge-host", { who });
  return [
    lines(headingOf(contest), small(dotted(byline, say(isOpen ? "challenge-ends" : "challenge-ended", { when })))),
    isOpen ? say("challenge-about") : describeWinners(sections),
  ];
}

/** A card that the bot cannot edit by itself gets a Refresh button. */
export async function challengeCard(
  services: Services,
  contest: Contest,
  isEditable = contest.message !== null,
): Promise<Screen> {
  const sections = await sectionsOf(services, contest);
  const isOpen = services.now() < contest.closesAt;
  const id = challengeId(contest.name);
  const control = (name: string): string => controlId("challenge", id, name);
  return {
    lines: [...describeState(services, contest, sections), ...sections.map(describeSection)],
    controls: [
      [
        { id: control("play"), label: say("challenge-play"), style: "main" },
        { id: control("standings"), label: say("challenge-standings") },
        isOpen && { id: control("close"), label: say("challenge-close") },
      ],
      [
        !isEditable && { id: control("refresh"), label: say("refresh") },
        contest.isAuthored &&
          contest.guild !== null && { id: controlId("levels", "keep", id), label: say("challenge-keep") },
      ],
      isOpen && takesPairs(contest) && { id: control("pair"), placeholder: say("challenge-pair"), options: "people" },
      replayMenu(sections),
    ],
  };
}

/** For one person: a page of the standings, with their own place. */
export async function standingsScreen({ services, user }: Call, contest: Contest, number: number): Promise<Screen> {
  const sections = await sectionsOf(services, contest);
  const idOf = (to: number): string => controlId("challenge", challengeId(contest.name), "page", to);
  const page = await pageOf(
    services.store,
    sections.map(({ ranking }) => ranking),
    user,
    number,
    idOf,
  );
  return {
    lines: [...describeState(services, contest, sections), ...page.lines],
    controls: [page.turning, page.replays],
  };
}

export async function refreshChallengeCard(services: Services, job: RunningJob): Promise<void> {
  const contest = await services.store.contests.find(challengeName(job.subject));
  if (!contest?.channel) return;
  const { name, guild, channel, message } = contest;
  await showLiveMessage(services, job, {
    guild,
    channel,
    message,
    draw: () => challengeCard(services, contest),
  }).catch((error: unknown) => {
    pauseReasonOf(error);
    // A press on the card then brings it up to date, and tells where it is again.
    return services.store.contests.place(name, channel, null);
  });
}

/** If the challenge is still open, posts nothing and returns its deadline as the time to run again. */
export async function announceWinners(services: Services, job: RunningJob): Promise<number | undefined> {
  const contest = await services.store.contests.find(challengeName(job.subject));
  if (!contest?.channel) return undefined;
  if (services.now() < contest.closesAt) return contest.closesAt;
  const sections = await sectionsOf(services, contest);
  const gameIds = winnersIn(sections).map(({ standing }) => standing.gameId);
  const [gameId] = gameIds;
  if (gameId) {
    const standings = { id: controlId("challenge", job.subject, "final"), label: say("challenge-standings") };
    const draw = async (): Promise<Screen> => ({
      lines: [headingOf(contest), describeWinners(sections)],
      files: await filmOfWin(services, await openTable(services, await findGame(services, gameId))),
      controls: [[replayButton(gameId), standings]],
    });
    const posting = { key: `winners ${gameIds}`, marker: standings.id };
    await showLiveMessage(services, job, { guild: contest.guild, channel: contest.channel, posting, draw }).catch(
      pauseReasonOf,
    );
  }
  await refreshChallengeCard(services, job);
  return undefined;
}
