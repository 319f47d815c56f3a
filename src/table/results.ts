/** Turns what a back end says was achieved into a result, and decides whether that is ranked. */

import { isSecret } from "../sessions/access.ts";
import type { Result } from "../store/results.ts";
import type { Change, TablePress } from "./decision.ts";
import { stageOf, type Table } from "./table.ts";

export function dailyContest(kind: string, day: number): string {
  return `daily ${kind} ${day}`;
}

/** Whether a stage of this game could enter a ranking. */
export function isRankable({ game, memory, backEnd, details }: Table): boolean {
  if (game.guild === null) return false;
  const isCampaign = backEnd.campaign?.includes(details) ?? false;
  return game.origin === "daily" || (game.origin === "play" && isCampaign && memory.turns !== "channel");
}

/** Who played the stage comes from the log. Branches and practice have no results. */
export async function resultOf(press: TablePress, change: Change): Promise<Result | undefined> {
  const { table, services, user } = press;
  const { game, memory, backEnd, setup, details, title } = table;
  const { frames = [], players = game.players } = change;
  const last = frames.at(-1);
  if (!last || (game.origin !== "play" && game.origin !== "daily")) return undefined;
  const events = frames.flatMap((frame) => frame.events);
  const achieved = backEnd.achievement({ setup, state: last.state, events, details, title, steps: last.number });
  if (!achieved) return undefined;

  const { won, score, steps, par = null, contest = game.kind } = achieved;
  const earlier = await services.store.steps.playersAfter(game.key, memory.stageStart);
  const pressers = new Set([user, ...earlier.map((player) => players[player ?? -1]?.user ?? null)]);
  const users = [...pressers].filter((presser) => presser !== null);
  const at = services.now();
  const hinted = memory.hinted.includes(stageOf(table));
  const isInTime = game.day !== null && isSecret(game, at);
  // Resumed elsewhere, a game may have a player who is a stranger to its server.
  const isFair = game.day === null ? press.guild === game.guild && users.length <= table.seats.length : isInTime;
  return {
    ...{ won, score, steps, par, users, hinted, at },
    contest: game.day === null ? contest : dailyContest(game.kind, game.day),
    fromStep: memory.stageStart,
    guild: game.guild,
    ranked: isRankable(table) && isFair && !hinted && users.length === pressers.size,
    day: isInTime && won ? game.day : null,
  };
}
