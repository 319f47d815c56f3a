/** Gives old games what was not stored in their time: results and a stage by replaying them, and their players' names. */

import { setTimeout as sleep, setImmediate as yieldToPresses } from "node:timers/promises";
import { playFromStart } from "../engine/log.ts";
import type { Result } from "../store/results.ts";
import { hasResults, unrankedResult } from "./results.ts";
import type { Services } from "./services.ts";
import { openTable, stageOf } from "./table.ts";

const STEPS_BETWEEN_PAUSES = 200;
/** A tenth of the requests that Discord allows a bot. */
const PAUSE_BETWEEN_NAMES_MS = 200;

/** It stores as it goes, so a restart loses nothing. */
export async function countOldGames(services: Services, signal: AbortSignal): Promise<void> {
  await addResults(services, signal);
  await addNames(services, signal);
}

async function addNames({ store, poster }: Services, signal: AbortSignal): Promise<void> {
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
  while (!signal.aborted) {
    const game = await store.games.uncounted();
    if (!game) return;
    const table = await openTable(services, game);
    const { backEnd, rules, setup, details, title } = table;
    const entries = await sessions.timeline(table).entries();
    const results: Result[] = [];
    let [stage, fromStep] = [0, 0];
    for (const { number, state, events } of playFromStart(rules, setup, game.seed, entries)) {
      const achieved = hasResults(game) && backEnd.achievement({ setup, state, events, details, title, steps: number });
      if (achieved) {
        const pressers = entries.slice(fromStep, number).map(({ player }) => game.players[player ?? -1]?.user ?? null);
        results.push(unrankedResult(table, achieved, { pressers, stage, fromStep, at: game.playedAt }));
      }
      if (stageOf({ backEnd, state }) !== stage) [stage, fromStep] = [stageOf({ backEnd, state }), number];
      if (number % STEPS_BETWEEN_PAUSES === 0) await yieldToPresses();
    }
    await store.games.count(game, stage, results);
  }
}
