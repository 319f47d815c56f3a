/** Who has seen a stage, by its content and not by the game that held it, and what may not be shown to whom. */

import { createHash } from "node:crypto";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import {
  GRACE_MS,
  isAttempt,
  isFirstAttempt,
  isGame,
  isPlayer,
  isSecret,
  opensAt,
  unknownGame,
  type Watchable,
} from "../sessions/access.ts";
import type { Contest } from "../store/contests.ts";
import type { Attempt } from "../store/entries.ts";
import type { Game } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import type { Call, Services } from "../table/services.ts";
import { stageOf, type Table } from "../table/table.ts";

const fingerprints = new WeakMap<object, string[]>();

export function fingerprintOf({ backEnd, setup }: Pick<Table, "backEnd" | "setup">, stage: number): string {
  const { rules, contest } = backEnd;
  const known = fingerprints.get(setup as object) ?? [];
  fingerprints.set(setup as object, known);
  known[stage] ??= createHash("sha256")
    .update(`${rules.kind} ${contest?.fingerprint?.(setup, stage) ?? JSON.stringify(rules.writeSetup(setup))}`)
    .digest("hex")
    .slice(0, 20);
  return known[stage];
}

/** Its players, without those who were only invited. */
export function viewersOf({ players }: Game): string[] {
  return players.flatMap(({ user, invited }) => (user && !invited ? [user] : []));
}

export function stagesUpTo(last: number): number[] {
  return Array.from({ length: last + 1 }, (_, stage) => stage);
}

/** Call it before someone is shown these stages of a game. */
export async function noteSeen(
  { services, user }: Pick<Call, "services" | "user">,
  table: Table,
  stages = [stageOf(table)],
): Promise<void> {
  for (const stage of stages) await services.store.entries.see(user, table.game.id, fingerprintOf(table, stage));
}

/** The mark records that someone has begun or seen a contest. It omits "daily " to match marks already stored. */
export function attemptAt(store: Store, user: string, { name, closesAt }: Pick<Contest, "name" | "closesAt">): Attempt {
  const mark = store.keyedHash(`${name.replace("daily ", "")} ${user}`);
  return { user, contest: name, mark, expiresAt: closesAt + GRACE_MS };
}

export async function hasSeen({ store, now }: Services, user: string, contest: Contest): Promise<boolean> {
  return (
    (await store.entries.isMarked(attemptAt(store, user, contest).mark, now())) ||
    store.entries.hasSeen(user, contest.fingerprint)
  );
}

/** Before `/forget` deletes what someone has seen: it must be no way to a ranked attempt at a contest that is open. */
export async function markSeenContests({ store, now }: Services, user: string): Promise<void> {
  const contests = await store.contests.seenBy(user, now());
  await store.entries.addMarks(contests.map((contest) => attemptAt(store, user, contest)));
}

/** The person's first game of a contest. */
export async function attemptOf({ store }: Services, user: string, contest: string): Promise<Game | undefined> {
  const id = await store.entries.attempt(user, contest);
  return id === undefined ? undefined : store.games.find(id);
}

/** Whether it can still end in a ranked result. */
export function isUnderWay(game: Game, now: number): boolean {
  return game.status === "playing" && isFirstAttempt(game) && isSecret(game, now);
}

async function hasItAhead(services: Services, user: string, contest: Contest): Promise<boolean> {
  const attempt = await attemptOf(services, user, contest.name);
  return attempt ? isUnderWay(attempt, services.now()) : !(await hasSeen(services, user, contest));
}

/** Whether this is a game of a contest that the user can still be ranked in. */
export async function wouldSpoil(services: Services, game: Game, user: string): Promise<boolean> {
  if (game.contest === null || !isSecret(game, services.now()) || isPlayer(game, user)) return false;
  const contest = await services.store.contests.find(game.contest);
  return contest !== undefined && hasItAhead(services, user, contest);
}

async function openContests({ store, now }: Services, table: Table, stage: number): Promise<Contest[]> {
  const contests = await store.contests.withFingerprint(fingerprintOf(table, stage), now() - GRACE_MS);
  return contests.filter((contest) => now() < opensAt(contest));
}

/** Everybody has the campaign, so a challenge on one of its levels takes no hints away from it. */
export async function isCopyOfOpen(services: Services, table: Table): Promise<boolean> {
  if (table.backEnd.campaign?.placeOf(table.details, 0) !== undefined) return false;
  const own = isAttempt(table.game) ? table.game.contest : null;
  const open = (await openContests(services, table, stageOf(table))).map(({ name }) => name);
  return open.length > 0 && !open.some((name) => name === own);
}

/**
 * Call it before these stages are shown in a replay. It refuses if one belongs to a contest that the caller can still
 * be ranked in. If one belongs to a contest that is open in this server, it returns when the last such contest ends.
 */
export async function reveal(call: Call, table: Table, stages: number[]): Promise<number | undefined> {
  const { services, user, guild } = call;
  let until: number | undefined;
  for (const stage of stages) {
    for (const contest of await openContests(services, table, stage)) {
      const isHere = contest.guild === guild || (contest.guild === null && contest.day !== null);
      if (isHere) until = Math.max(until ?? 0, opensAt(contest));
      const matters = isHere || (await attemptOf(services, user, contest.name)) !== undefined;
      const hasPlayed = isPlayer(table.game, user) && stage <= table.game.stage;
      if (matters && !hasPlayed && (await hasItAhead(services, user, contest)))
        throw new Refusal(say("finish-yours-first"));
    }
  }
  await noteSeen(call, table, stages);
  return until;
}

export async function findWatchable({ services, user, guild }: Call, id: string): Promise<Watchable> {
  const { store } = services;
  const found = (await store.games.find(id)) ?? (await store.solves.find(id));
  if (!found || (!isGame(found) && found.frames === null)) throw unknownGame();
  const isOwn = isGame(found) ? isPlayer(found, user) : found.user === user;
  // Outside servers, those who have entered a challenge are all that its attempts have in common.
  const isRival =
    isGame(found) &&
    found.origin === "challenge" &&
    (await store.entries.attempt(user, found.contest ?? "")) !== undefined;
  if (!isOwn && !isRival && (found.guild === null || found.guild !== guild)) throw unknownGame();
  if (isGame(found) && (await wouldSpoil(services, found, user))) throw new Refusal(say("finish-yours-first"));
  return found;
}
