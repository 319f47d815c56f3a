/** A challenge's card, and the announcement of its winner. */

import { dotted, lines, present, say, small, type Text } from "../engine/text.ts";
import { backEndOf, titleOf } from "../games/index.ts";
import { showLiveMessage } from "../posting/live-message.ts";
import { pauseReasonOf } from "../posting/pause-reason.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import { controlId, type Screen } from "../render/screen.ts";
import { type Challenge, challengeContest } from "../store/challenges.ts";
import { replayButton } from "../table/board.ts";
import { named } from "../table/names.ts";
import type { Services } from "../table/services.ts";
import { findGame, openTable } from "../table/table.ts";
import { filmOfWin } from "./ending-card.ts";
import { describeSection, entryOf, replayMenu, type Section } from "./standings.ts";

const PLACES = 10;

export function takesPairs(challenge: Challenge): boolean {
  const { rules, turns } = backEndOf(challenge);
  return rules.seats.length === 2 && !turns?.isParty;
}

function headingOf(challenge: Challenge): Text {
  return say("challenge-heading", { game: backEndOf(challenge).name, title: titleOf(challenge, 60) });
}

async function standingsOf({ store }: Services, challenge: Challenge) {
  const backEnd = backEndOf(challenge);
  const ofSize = async (people: number) => {
    const top = await store.results.top(challenge.guild ?? "", challengeContest(challenge.id), people, PLACES);
    return top.map((standing) => ({ ...standing, ...entryOf(backEnd, people, standing) }));
  };
  const [solo, pairs] = [await ofSize(1), takesPairs(challenge) ? await ofSize(2) : []];
  const sections: Section[] = present([
    (solo.length > 0 || pairs.length === 0) && {
      title: say(pairs.length > 0 ? "ranking-solo" : "challenge-standings"),
      entries: solo,
    },
    pairs.length > 0 && { title: say("ranking-pairs"), entries: pairs },
  ]);
  // Only a puzzle takes pairs, and its results differ in steps alone.
  const [best] = present([solo[0], pairs[0]]).sort((a, b) => a.steps - b.steps);
  return { sections, winner: best?.won ? best : undefined };
}

export async function challengeCard(services: Services, challenge: Challenge): Promise<Screen> {
  const { id, host, hostName, isAuthored, closesAt, message, guild } = challenge;
  const { sections, winner } = await standingsOf(services, challenge);
  const isOpen = services.now() < closesAt;
  const [who, when] = [named({ user: host, name: hostName }), { moment: closesAt }];
  const control = (name: string): string => controlId("challenge", id, name);
  return {
    lines: [
      lines(
        headingOf(challenge),
        small(
          dotted(
            say(isAuthored ? "challenge-author" : "challenge-host", { who }),
            say(isOpen ? "challenge-ends" : "challenge-ended", { when }),
          ),
        ),
      ),
      isOpen
        ? say("challenge-about")
        : winner
          ? say("challenge-winner", { who: winner.who, result: winner.result })
          : say("challenge-no-winner"),
      ...sections.map(describeSection),
    ],
    controls: [
      [
        { id: control("play"), label: say("challenge-play"), style: "main" },
        message === null && { id: control("refresh"), label: say("refresh") },
        isAuthored && guild !== null && { id: controlId("levels", "keep", id), label: say("challenge-keep") },
      ],
      isOpen && takesPairs(challenge) && { id: control("pair"), placeholder: say("challenge-pair"), options: "people" },
      replayMenu(sections),
    ],
  };
}

export async function refreshChallengeCard(services: Services, job: RunningJob): Promise<void> {
  const challenge = await services.store.challenges.find(job.subject);
  if (!challenge?.channel) return;
  const { id, guild, channel, message } = challenge;
  await showLiveMessage(services, job, {
    guild,
    channel,
    message,
    draw: () => challengeCard(services, challenge),
  }).catch((error: unknown) => {
    pauseReasonOf(error);
    // A press on the card then brings it up to date, and tells where it is again.
    return services.store.challenges.place(id, channel, null);
  });
}

export async function announceWinner(services: Services, job: RunningJob): Promise<void> {
  const challenge = await services.store.challenges.find(job.subject);
  const winner = challenge && (await standingsOf(services, challenge)).winner;
  if (challenge?.channel && winner) {
    const { id, guild, channel } = challenge;
    const standings = { id: controlId("challenge", id, "final"), label: say("challenge-standings") };
    const draw = async (): Promise<Screen> => ({
      lines: [headingOf(challenge), say("challenge-winner", { who: winner.who, result: winner.result })],
      files: await filmOfWin(services, await openTable(services, await findGame(services, winner.gameId))),
      controls: [[replayButton(winner.gameId), standings]],
    });
    const posting = { key: `winner ${id}`, marker: standings.id };
    await showLiveMessage(services, job, { guild, channel, posting, draw }).catch(pauseReasonOf);
  }
  await refreshChallengeCard(services, job);
}
