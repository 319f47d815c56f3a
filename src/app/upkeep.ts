/** What the bot does by the clock alone, and how it copes with a clock that jumps. */

import { KEPT_AFTER_REMOVAL_MS } from "../channels/membership.ts";
import { announcementJob, cardJob } from "../contests/card-jobs.ts";
import { announceWinners } from "../contests/challenge-card.ts";
import { HOURS } from "../contests/challenges.ts";
import { present } from "../engine/text.ts";
import { JOBS } from "../posting/jobs.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import type { Services } from "../table/services.ts";
import { HOUR_MS } from "../time/calendar.ts";

/** The time by which things may be deleted. If the clock has come back, jobs that it put off are made due again. */
export async function trustedTime({ store, now }: Services): Promise<number> {
  const time = now();
  const { trusted, wentBack } = await store.clock.read(time);
  if (!wentBack) return trusted;
  for (const name of Object.values(JOBS))
    await store.jobs.bringForward(name, name === JOBS.purgeServer ? time + KEPT_AFTER_REMOVAL_MS : time);
  for (const contest of await store.contests.openChallengesWithCards(time))
    await store.jobs.add(...present([announcementJob(contest), cardJob(contest, time)]));
  return trusted;
}

export async function purgeServer(services: Services, { subject }: RunningJob): Promise<number | undefined> {
  const now = services.now();
  if ((await trustedTime(services)) < now) return now + HOUR_MS;
  await services.store.servers.purge(subject);
  services.languages.forget(subject);
  services.setupTips.forget(subject);
  return undefined;
}

/** Announces winners even after an outage, but waits if the clock has jumped by more than the longest challenge. */
export async function announceUnlessDoubted(services: Services, job: RunningJob): Promise<number | undefined> {
  const now = services.now();
  return now - (await trustedTime(services)) > HOURS.most * HOUR_MS ? now + HOUR_MS : announceWinners(services, job);
}
