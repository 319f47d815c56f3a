import { loadCampaign } from "../../content/campaign.ts";
import type { DungeonOptions } from "../../engine/dungeon/options.ts";
import { dungeonRules } from "../../engine/dungeon/rules.ts";
import { makeSetup, puzzleRules } from "../../engine/puzzle/index.ts";
import { knownGame } from "../../render/games.ts";
import { dateOf, dayStart } from "../../sessions/access.ts";
import type { Session } from "../../sessions/sessions.ts";
import type { Origin } from "../../store/games.ts";
import { openingFor } from "../boards/board.ts";
import type { DungeonBoard } from "../dungeon/session.ts";
import { makeDungeon } from "../dungeon/start.ts";
import { endlessPack, withSolversPar } from "../puzzle/packs.ts";
import { newBoard } from "../puzzle/session.ts";
import type { Call } from "../services.ts";
import type { DailyKind } from "./ranking.ts";

/** All that every attempt at one daily starts from. */
interface Daily {
  readonly version: number;
  readonly setup: unknown;
  readonly board: unknown;
}

const DUNGEON: DungeonOptions = { rows: 7, columns: 9, interconnectivity: 7, treasure: 40 };

const MAKERS: Record<DailyKind, (call: Call, seed: string) => Promise<Daily>> = {
  async dungeon(call, seed) {
    const board: DungeonBoard = { view: "text", options: DUNGEON };
    return { version: dungeonRules.version, setup: (await makeDungeon(call, DUNGEON, seed)).setup, board };
  },
  async puzzle(call, seed) {
    const pack = await withSolversPar(call, await endlessPack(call, "medium", seed));
    const setup = puzzleRules.writeSetup(makeSetup(pack.levels, loadCampaign().riddles));
    return { version: puzzleRules.version, setup, board: newBoard(pack, "alternate", true, 0) };
  },
};

/** Makes the day's game if nobody has asked for it yet. */
export async function prepareDaily(call: Call, kind: DailyKind, day: number): Promise<Daily> {
  const { store } = call.services;
  if (store.dailies.setup(day, kind) === undefined) {
    const made = await MAKERS[kind](call, store.dailies.seed(day, kind));
    store.write(() => store.dailies.offerSetup(day, kind, made));
  }
  return store.dailies.setup(day, kind) as Daily;
}

export function startDaily(call: Call, kind: DailyKind, day: number, daily: Daily): Session {
  const { user, services } = call;
  const { dailies } = services.store;
  const origin: Origin = dailies.hasEntered(user, day, kind) ? "practice" : "daily";
  const opening = { ...openingFor(call, dateOf(dayStart(day)), daily.board), origin, day };
  const { rules } = knownGame({ kind, version: daily.version });
  return services.sessions.start(rules, { setup: daily.setup, seed: dailies.seed(day, kind) }, opening, ({ key }) => {
    if (dailies.attempt(user, day, kind) === undefined) dailies.addAttempt(user, day, kind, key);
  });
}
