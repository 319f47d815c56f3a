/** Gives old games what was not stored in their time: results, grades and a stage by replaying them, what their players have seen, and those players' names. */

import { fingerprintOf, stagesUpTo, viewersOf } from "../contests/seen.ts";
import { playFromStart } from "../engine/log.ts";
import { backEndOf } from "../games/index.ts";
import type { Result } from "../store/results.ts";
import { slices } from "../util/pause.ts";
import { hasResults, unrankedResult } from "./results.ts";
import type { Services } from "./services.ts";
import { openTable, stageOf } from "./table.ts";

/** A tenth of the requests that Discord allows a bot. */
const PAUSE_BETWEEN_NAMES_MS = 200;

/** A one-time job that a migration queues. It stores as it goes, so a restart loses nothing. */
export async function backfill(services: Services, signal: AbortSignal): Promise<number | undefined> {
  await addFingerprints(services);
  await addResults(services, signal);
  await addNames(services, signal);
  return signal.aborted ? services.now() : undefined;
}

async function addFingerprints({ store, sessions }: Services): Promise<void> {
  for (
    let contest = await store.contests.withoutFingerprint();
    contest;
    contest = await store.contests.withoutFingerprint()
  ) {
    const backEnd = backEndOf(contest);
    const setup = await sessions.parse(backEnd.rules, await store.setupJson(contest.setup));
    await store.contests.setFingerprint(contest.name, fingerprintOf({ backEnd, setup }, 0));
  }
}

async function addNames({ store, poster, sleep }: Services, signal: AbortSignal): Promise<void> {
  let user = "";
  while (!signal.aborted) {
    const next = await store.names.nextMissing(user);
    if (next === undefined) return;
    user = next;
    const name = await poster.nameOf(user);
    if (name !== undefined) await store.names.fillIn(user, name);
    await sleep(PAUSE_BETWEEN_NAMES_MS);
  }
}

/** The newest game first. */
async function addResults(services: Services, signal: AbortSignal): Promise<void> {
  const { store, sessions } = services;
  const pauseIfDue = slices();
  while (!signal.aborted) {
    const game = await store.games.uncounted();
    if (!game) return;
    const table = await openTable(services, game);
    const { backEnd, rules, setup, details, title } = table;
    const entries = await sessions.timeline(table).entries();
    const results: Result[] = [];
    let [stage, fromStep] = [0, 0];
    for (const { number, state, events } of playFromStart(rules, setup, game.seed, entries)) {
      const outcome = hasResults(game) && backEnd.outcome({ setup, state, events, details, title, steps: number });
      if (outcome) {
        const run = {
          entries: entries.slice(fromStep, number),
          players: game.players,
          stage,
          fromStep,
          at: game.playedAt,
        };
        results.push(unrankedResult(table, outcome, run));
      }
      if (stageOf({ backEnd, state }) !== stage) [stage, fromStep] = [stageOf({ backEnd, state }), number];
      await pauseIfDue();
    }
    const viewers = viewersOf(game);
    const seen = stagesUpTo(stage).flatMap((one) =>
      viewers.map((user): [string, string] => [user, fingerprintOf(table, one)]),
    );
    await store.games.count(game, stage, results, seen);
  }
}
