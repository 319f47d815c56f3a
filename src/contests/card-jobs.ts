/** Asks for cards to be brought up to date. */

import { JOBS } from "../posting/jobs.ts";
import type { Contest } from "../store/contests.ts";
import type { Job } from "../store/jobs.ts";
import type { Services } from "../table/services.ts";
import { challengeId } from "./calendar.ts";

/** A card's refresh waits this long, so that one edit shows all the games that end meanwhile. */
const CARD_PAUSE_MS = 3000;

function dailyCardJob(guild: string, now: number): Job {
  return { name: JOBS.refreshDailyCard, subject: guild, guild, dueAt: now + CARD_PAUSE_MS };
}

function challengeJob(job: string, { name, guild }: Pick<Contest, "name" | "guild">, dueAt: number): Job {
  return { name: job, subject: challengeId(name), guild: guild ?? "0", dueAt };
}

/** For the card that shows this contest's standings in this server, if there can be one. */
export function cardJob(contest: Pick<Contest, "name" | "guild" | "day">, now: number): Job | undefined {
  if (contest.day === null) return challengeJob(JOBS.refreshChallengeCard, contest, now + CARD_PAUSE_MS);
  return contest.guild === null ? undefined : dailyCardJob(contest.guild, now);
}

export function announcementJob(contest: Contest, dueAt = contest.closesAt): Job {
  return challengeJob(JOBS.announceWinner, contest, dueAt);
}

export function championJob(guild: string, dueAt: number): Job {
  return { name: JOBS.moveChampionRole, subject: guild, guild, dueAt };
}

/** The jobs that refresh every card and role that shows this person, in the server `only` or else in all. */
export async function jobsShowing({ store, now }: Services, user: string, only?: string): Promise<Job[]> {
  const guilds = only === undefined ? await store.members.serversOf(user) : [only];
  const challenges = (await store.contests.naming(user)).filter(({ guild }) => only === undefined || guild === only);
  return [
    ...guilds.flatMap((guild) => [dailyCardJob(guild, now()), championJob(guild, now() + CARD_PAUSE_MS)]),
    ...challenges.map((contest) => challengeJob(JOBS.refreshChallengeCard, contest, now() + CARD_PAUSE_MS)),
  ];
}

/** Rankings call people what they were called at their latest interaction in the server. */
export async function noteName(services: Services, guild: string, user: string, name: string): Promise<void> {
  const { store } = services;
  if (await store.members.rename(guild, user, name))
    await store.jobs.add(...(await jobsShowing(services, user, guild)));
}
