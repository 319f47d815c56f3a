/** Turns what a back end says was achieved into a result, and decides whether that is ranked. */

import { dayBefore } from "../days.ts";
import type { Achievement } from "../games/back-end.ts";
import { isSecret } from "../sessions/access.ts";
import type { Game } from "../store/games.ts";
import type { Result } from "../store/results.ts";
import { isFirstAttempt } from "./contests.ts";
import { placeOf } from "./crowd.ts";
import type { Change, TablePress } from "./decision.ts";
import { stageOf, type Table } from "./table.ts";
import { winningLine } from "./winning-line.ts";

/** Branches and practice have none. */
export function hasResults({ origin }: Game): boolean {
  return origin === "play" || origin === "daily" || origin === "challenge" || origin === "channel";
}

/** Whether a stage of this game could enter a ranking. */
export function isRankable({ game, memory, backEnd, details }: Table): boolean {
  if (isFirstAttempt(game)) return true;
  // With a chosen seed, riddles and ghosts could be rehearsed.
  const isOwnRun = game.origin === "play" && !game.isSeedTyped && memory.turns !== "channel";
  return isOwnRun && game.guild !== null && (backEnd.hasRankings?.(details) ?? false);
}

interface Run {
  /** Who pressed for its steps; null for someone forgotten. */
  readonly pressers: readonly (string | null)[];
  readonly stage: number;
  readonly fromStep: number;
  readonly at: number;
}

export function unrankedResult({ game, memory }: Table, achieved: Achievement, run: Run): Result {
  const { won, score, steps, par = null, contest = game.kind } = achieved;
  return {
    contest: (isFirstAttempt(game) && game.contest) || contest,
    fromStep: run.fromStep,
    users: [...new Set(run.pressers)].filter((presser) => presser !== null),
    // A challenge outside any server is ranked too.
    guild: game.guild ?? (game.origin === "challenge" ? "" : null),
    ranked: false,
    won,
    score,
    steps,
    hinted: memory.hinted.includes(run.stage),
    par,
    at: run.at,
    day: null,
  };
}

/** Who played the stage comes from the log. */
export async function resultOf(press: TablePress, change: Change): Promise<Result | undefined> {
  const { table, services, user } = press;
  const { game, memory, backEnd, setup, details, title } = table;
  const { frames = [], players = game.players } = change;
  const last = frames.at(-1);
  if (!last || !hasResults(game)) return undefined;
  const events = frames.flatMap((frame) => frame.events);
  const achieved = backEnd.achievement({ setup, state: last.state, events, details, title, steps: last.number });
  if (!achieved) return undefined;

  const earlier = await services.store.steps.playersAfter(game.key, memory.stageStart);
  const pressers = [user, ...earlier.map((player) => players[player ?? -1]?.user ?? null)];
  const at = services.now();
  const result = unrankedResult(table, achieved, { pressers, stage: stageOf(table), fromStep: memory.stageStart, at });
  const isInTime = isSecret(game, at);
  // Resumed elsewhere, a game may have a player who is a stranger to its server.
  const isFair = isFirstAttempt(game)
    ? isInTime
    : press.guild === game.guild && result.users.length <= table.seats.length;
  return {
    ...result,
    ranked: isRankable(table) && isFair && !result.hinted && !pressers.includes(null),
    day: isInTime && result.won ? game.day : null,
    dayBefore: game.day === null ? undefined : dayBefore(await services.store.servers.zoning(game.guild), game.day),
    points: game.channel !== null && result.won ? await pointsOf(press, change, achieved.par) : undefined,
  };
}

async function pointsOf(
  press: TablePress,
  { frames = [], players = press.table.game.players }: Change,
  par?: number,
): Promise<Result["points"]> {
  const { table, services } = press;
  const last = frames.flatMap(({ step }) => (step ? [{ ...step, player: placeOf(press, players) }] : []));
  const { points } = winningLine(table, [...(await services.sessions.timeline(table).entries()), ...last], par);
  return [...points].flatMap(([place, points]) => {
    const user = players[place]?.user;
    return user && points > 0 ? [{ user, points }] : [];
  });
}
