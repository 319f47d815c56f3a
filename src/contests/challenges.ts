/** Posting a challenge, and closing one early. */

import { isMember, lackingPermissions } from "../discord/poster.ts";
import { isAlone } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { BackEnd, Creation } from "../games/back-end.ts";
import { backEndOf, titleOf } from "../games/index.ts";
import { controlId } from "../render/screen.ts";
import type { Contest } from "../store/contests.ts";
import { type Game, randomId } from "../store/games.ts";
import { checkNotBarred, isModerator } from "../table/bars.ts";
import type { Call, Services } from "../table/services.ts";
import { checkMayStartHere } from "../table/start.ts";
import { HOUR_MS } from "../time/calendar.ts";
import { challengeId, challengeName } from "./calendar.ts";
import { announcementJob } from "./card-jobs.ts";
import { challengeCard } from "./challenge-card.ts";
import { contentOf } from "./contest.ts";
import { attemptAt, viewersOf } from "./seen.ts";

export const HOURS = { usual: 7 * 24, most: 30 * 24 } as const;

/** Stands for a host who has used `/forget`, for as long as their challenges are open. */
export function hostMark({ store }: Services, user: string): string {
  return store.keyedHash(`host ${user}`);
}

export async function checkMayChallenge(call: Call): Promise<void> {
  if (isAlone(call)) throw new Refusal(say("challenge-in-dm"));
  await checkMayStartHere(call);
  await checkNotBarred(call, call.guild);
}

interface Posting {
  readonly backEnd: BackEnd;
  readonly made: Pick<Creation, "title" | "setup" | "details">;
  readonly seed: string;
  readonly idempotencyKey: string;
  readonly hours?: number;
  readonly source?: Game;
  readonly isAuthored?: boolean;
}

export function canEditHere({ interaction }: Call): boolean {
  return isMember(interaction) && lackingPermissions(interaction).length === 0;
}

export async function postChallenge(call: Call, posting: Posting): Promise<void> {
  const { services, user, guild, answer, interaction } = call;
  const { store } = services;
  const { backEnd, made, seed, idempotencyKey, hours = HOURS.usual, source, isAuthored = false } = posting;
  const deadline = { name: challengeName(randomId()), closesAt: services.now() + hours * HOUR_MS };
  // The source game's players, or the level's author, know the game even if they never made a move.
  const witnesses = source ? viewersOf(source) : isAuthored ? [user] : [];
  const wanted = {
    ...(await contentOf(services, backEnd, { ...made, seed })),
    ...deadline,
    idempotencyKey,
    guild,
    day: null,
    host: user,
    hostName: call.name,
    hostMark: hostMark(services, user),
    isAuthored,
    source: source?.id ?? null,
    marks: witnesses.map((witness) => attemptAt(store, witness, deadline)),
  };
  // One at a time, because a challenge counts only once its card is there.
  const contest = await services.queue.inTurn(`challenges ${guild ?? interaction.channelId}`, async () => {
    const stored = await store.contests.add(wanted, services.now());
    if (stored.name !== wanted.name) throw new Refusal(say("challenge-posted-already"));
    await answer.send(await challengeCard(services, stored, canEditHere(call)));
    if (!answer.isExpired) await store.contests.notePosted(stored);
    return stored;
  });
  if (answer.wasMadePrivate) return answer.tell(say("challenge-made-private"));
  // If this fails, the first press on the card tells where it is.
  const message = canEditHere(call) ? await answer.sentMessageId().catch(() => undefined) : undefined;
  if (message) await placeCard(call, contest, message);
}

export function placeCard({ services, interaction }: Call, contest: Contest, message: string): Promise<void> {
  const jobs = services.now() < contest.closesAt ? [announcementJob(contest)] : [];
  return services.store.contests.place(contest.name, interaction.channelId, message, jobs);
}

export function mayClose(call: Call, { host, hostMark: mark, guild }: Contest): boolean {
  const { services, user } = call;
  return (
    host === user || mark === hostMark(services, user) || (guild !== null && guild === call.guild && isModerator(call))
  );
}

function checkMayClose(call: Call, contest: Contest): void {
  if (!mayClose(call, contest)) throw new Refusal(say("challenge-close-not-yours"));
  if (call.services.now() >= contest.closesAt) throw new Refusal(say("challenge-over-already"));
}

export function askToClose(call: Call, contest: Contest): Promise<void> {
  checkMayClose(call, contest);
  const id = controlId("challenge", challengeId(contest.name), "close!");
  return call.answer.whisper({
    lines: [say("challenge-close-question", { game: backEndOf(contest).name, title: titleOf(contest, 60) })],
    controls: [[{ id, label: say("challenge-close-yes"), style: "danger" }]],
  });
}

export async function closeChallenge(call: Call, contest: Contest): Promise<void> {
  const { services, answer } = call;
  checkMayClose(call, contest);
  if (!(await services.store.contests.close(contest.name, announcementJob(contest, services.now()))))
    throw new Refusal(say("challenge-over-already"));
  services.scheduler.wake();
  await answer.update({ lines: [say("challenge-closed")] });
}
