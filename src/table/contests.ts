/** Dailies and challenges: games that are the same for everyone, with one ranked attempt each. */

import { dotted, lines, type Part, say, small, type Text } from "../engine/text.ts";
import type { BackEnd } from "../games/back-end.ts";
import { JOBS } from "../posting/jobs.ts";
import { type Button, controlId } from "../render/screen.ts";
import { entryMark, GRACE_MS, isAttempt, isSecret } from "../sessions/access.ts";
import type { Attempt, Mark } from "../store/contests.ts";
import type { Game } from "../store/games.ts";
import type { Job } from "../store/jobs.ts";
import type { Store } from "../store/store.ts";
import { dateOf, dayStart } from "../time/calendar.ts";
import { dayBefore, dayIn, timeOn, type Zoning } from "../time/days.ts";
import type { Call, Services } from "./services.ts";
import { findGame, type Table } from "./table.ts";

/** However many finish meanwhile, they are shown by one edit. */
const CARD_PAUSE_MS = 3000;

/** Without `guild`, the installation's. */
export function dailyContest(kind: string, day: number | "", guild: string | null = null): string {
  return guild === null ? `daily ${kind} ${day}` : `daily ${kind} ${day} ${guild}`;
}

export interface Day {
  readonly day: number;
  readonly closesAt: number;
  readonly zoning: Zoning;
  /** The server whose own dailies these are, if they are not the installation's. */
  readonly owner: string | null;
}

export async function todayIn({ store, now }: Pick<Services, "store" | "now">, guild: string | null): Promise<Day> {
  const zoning = await store.servers.zoning(guild);
  const day = dayIn(zoning, now());
  return { day, closesAt: timeOn(zoning, day + 1), zoning, owner: zoning.zone === null ? null : guild };
}

export function attemptAt(store: Store, user: string, contest: string, closesAt: number): Attempt {
  return { user, contest, mark: entryMark(store, contest, user), expiresAt: closesAt + GRACE_MS };
}

/** The id of the challenge that this is an attempt at. */
function challengeOf(game: Game): string | undefined {
  return isAttempt(game) && game.day === null ? game.contest?.split(" ")[1] : undefined;
}

/** By which a copy of a live contest's level is known. */
export function fingerprintMarks(store: Store, backEnd: BackEnd, setup: unknown, closesAt: number): Mark[] {
  const fingerprint = backEnd.contest?.fingerprint?.({ setup, state: backEnd.rules.start(setup, "") });
  return fingerprint === undefined ? [] : [{ mark: store.keyedHash(fingerprint), expiresAt: closesAt + GRACE_MS }];
}

export async function isCopyOfLive({ store, now }: Services, { game, backEnd, setup, state }: Table): Promise<boolean> {
  const fingerprint = isAttempt(game) ? undefined : backEnd.contest?.fingerprint?.({ setup, state });
  return fingerprint !== undefined && store.contests.isMarked(store.keyedHash(fingerprint), now());
}

/** Has the card edited that shows this contest's standings, if there is one. */
export function cardJob({ contest, guild }: Pick<Game, "contest" | "guild">, now: number): Job | undefined {
  const [kind, id = ""] = contest?.split(" ") ?? [];
  const job = { guild: guild ?? "0", dueAt: now + CARD_PAUSE_MS };
  if (kind === "challenge") return { ...job, name: JOBS.refreshChallengeCard, subject: id };
  return kind === "daily" && guild !== null ? { ...job, name: JOBS.refreshDailyCard, subject: guild } : undefined;
}

/** A daily that was begun in a DM is ranked in the first server where it is played or shared. */
export async function rankedHere({ services, guild }: Call, game: Game): Promise<Game> {
  if (game.origin !== "daily" || game.guild !== null || guild === null) return game;
  if ((await services.store.servers.zoning(guild)).zone !== null) return game;
  await services.store.contests.adopt(game.key, guild);
  const adopted = await findGame(services, game.id);
  const job = adopted.status !== "playing" && cardJob(adopted, services.now());
  if (job) await services.store.jobs.add(job);
  return adopted;
}

/** For a board in play, which is shown in the server `here`: whether, where and until when it counts. */
export function describeAttempt({ game, tableState }: Table, here: string | null | undefined, now: number): Part {
  if (!isAttempt(game)) return undefined;
  if (game.origin === "practice") return small(say("attempt-practice"));
  if (!isSecret(game, now)) return small(say("attempt-too-late"));
  const place =
    game.day === null ? "challenge" : game.guild === null ? "nowhere" : game.guild === here ? "here" : "elsewhere";
  const when = { moment: game.closesAt ?? 0 };
  return small(
    dotted(
      tableState.hinted.length > 0 ? say("attempt-hinted") : say("attempt-ranked", { place }),
      now >= when.moment
        ? say("attempt-grace", { when: { moment: when.moment + GRACE_MS } })
        : game.day === null
          ? say("challenge-ends", { when })
          : say("daily-ends", { when }),
    ),
  );
}

/** Why an ended attempt is in no ranking, if it is not. */
export function whyUnranked({ game, tableState }: Table): Part {
  if (!isAttempt(game)) return undefined;
  if (game.origin === "practice") return say("attempt-was-practice");
  if (!isSecret(game, game.playedAt)) return say(game.day === null ? "challenge-was-late" : "daily-was-late");
  if (game.status === "given up") return say("attempt-was-given-up");
  if (tableState.hinted.length > 0) return say("attempt-hinted");
  return game.day !== null && game.guild === null && say("daily-share-to-rank");
}

/** With nothing that would help another player. */
export async function attemptResult(services: Pick<Services, "store" | "now">, table: Table): Promise<Text> {
  const { game, backEnd, tableState } = table;
  const outcome = say("daily-outcome", { status: game.status.replace(" ", "-") });
  const result = lines(
    dotted(outcome, ...(backEnd.contest?.facts(table) ?? []), tableState.hinted.length > 0 && say("daily-with-hints")),
    backEnd.contest?.grid?.(table),
  );
  if (game.day === null) return result;
  const { day, zoning } = await todayIn(services, game.guild);
  const days = await services.store.results.streak(game.players[0]?.user ?? "", dayBefore(zoning, day));
  return lines(
    say("daily-heading", { game: backEnd.name, date: dateOf(dayStart(game.day)) }),
    result,
    say("daily-streak", { days }),
  );
}

/** While its contest lasts, an attempt ends with these in place of its rematches. */
export function attemptButtons({ game, tableState }: Table): (Button | false)[] {
  const challenge = challengeOf(game);
  if (challenge !== undefined) {
    return [
      { id: controlId("challenge", challenge, "standings"), label: say("challenge-standings"), style: "good" },
      { id: controlId("challenge", challenge, "practise"), label: say("daily-practise") },
    ];
  }
  return [
    game.origin === "daily" && {
      id: controlId("daily", game.id, "share"),
      label: say("daily-share"),
      style: "good",
      disabled: tableState.isShared,
    },
    { id: controlId("daily", game.id, "practise"), label: say("daily-practise") },
  ];
}
