/** Turns what a back end says was achieved into a result, and decides whether that is ranked. */

import type { Achievement } from "../games/back-end.ts";
import { isFirstAttempt, isSecret } from "../sessions/access.ts";
import type { Game, Player } from "../store/games.ts";
import type { Result } from "../store/results.ts";
import { dayBefore } from "../time/days.ts";
import type { Change } from "./decide/decision.ts";
import { placeOf } from "./seating/seats.ts";
import type { Call } from "./services.ts";
import { stageOf, type Table } from "./table.ts";
import { pointsFor } from "./winning-line.ts";

/** Branches and practice have none. */
export function hasResults({ origin }: Game): boolean {
  return origin === "play" || origin === "daily" || origin === "challenge" || origin === "channel";
}

/** Whether a stage of this game could enter a ranking. */
export function isRankable({ game, seating, backEnd, details }: Table): boolean {
  if (isFirstAttempt(game)) return true;
  // With a chosen seed, riddles and ghosts could be rehearsed.
  const isOwnRun = game.origin === "play" && !game.isSeedTyped && seating.audience !== "anyone";
  return isOwnRun && game.guild !== null && (backEnd.campaign?.hasRankings(details) ?? false);
}

interface Run {
  /** Who pressed for its steps; null for someone who has left or was forgotten. */
  readonly pressers: readonly (string | null)[];
  readonly stage: number;
  readonly fromStep: number;
  readonly at: number;
}

export function unrankedResult({ game, tableState }: Table, achieved: Achievement, run: Run): Result {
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
    hinted: tableState.hinted.includes(run.stage),
    par,
    at: run.at,
    day: null,
  };
}

/** Who played the stage comes from the log. */
export async function resultOf(press: Call, table: Table, change: Change): Promise<Result | undefined> {
  const { services, user } = press;
  const { game, tableState, backEnd, setup, details, title } = table;
  const { frames = [], players = game.players } = change;
  const last = frames.at(-1);
  if (!last || !hasResults(game)) return undefined;
  const events = frames.flatMap((frame) => frame.events);
  const achieved = backEnd.achievement({ setup, state: last.state, events, details, title, steps: last.number });
  if (!achieved) return undefined;

  const earlier = await services.store.steps.playersAfter(game.key, tableState.stageStart);
  const pressers = [user, ...earlier.map((player) => creditedUser(players[player ?? -1]))];
  const at = services.now();
  const result = unrankedResult(table, achieved, {
    pressers,
    stage: stageOf(table),
    fromStep: tableState.stageStart,
    at,
  });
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
    points: game.channel !== null && result.won ? await pointsOf(press, table, change, achieved.par) : undefined,
  };
}

function creditedUser(player: Player | undefined): string | null {
  return player?.hasLeft ? null : (player?.user ?? null);
}

async function pointsOf(
  { services, user }: Call,
  table: Table,
  { frames = [], players = table.game.players }: Change,
  par?: number,
): Promise<Result["points"]> {
  const last = frames.flatMap(({ step }) => (step ? [{ ...step, player: placeOf(players, user) }] : []));
  const points = await pointsFor(table, [...(await services.sessions.timeline(table).entries()), ...last], par);
  return [...points].flatMap(([place, earned]) => {
    const earner = players[place]?.user;
    return earner ? [{ user: earner, points: earned }] : [];
  });
}
