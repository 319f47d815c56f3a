/** Turns the outcome that a back end gives into a result, and decides whether that is ranked. */

import { undoTarget } from "../engine/log.ts";
import type { Outcome } from "../games/back-end.ts";
import { isFirstAttempt, isSecret } from "../sessions/access.ts";
import type { Lead } from "../sessions/timeline.ts";
import type { Game, Player } from "../store/games.ts";
import type { Result } from "../store/results.ts";
import type { StoredEntry } from "../store/steps.ts";
import type { Change } from "./decide/decision.ts";
import { placeOf } from "./seating/seats.ts";
import type { Call } from "./services.ts";
import { stageOf, type Table } from "./table.ts";
import { pointsFor } from "./winning-line.ts";

/** Branches and practice games store no results. */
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

/** Whether it extends a streak, and earns a channel's points. */
export function isRewarded({ grade, isPartial = false }: Outcome): boolean {
  return grade !== "failed" || isPartial;
}

interface Run {
  readonly entries: readonly Pick<StoredEntry, "player" | "move">[];
  readonly players: readonly Player[];
  readonly stage: number;
  readonly fromStep: number;
  readonly at: number;
}

/** It is credited to those who moved. An undo, a restart or the choice to end is no move. */
export function unrankedResult({ game, tableState, backEnd }: Table, outcome: Outcome, run: Run): Result {
  const { grade, score, steps, par = null, contest = game.kind } = outcome;
  const isMove = (move: string): boolean =>
    undoTarget(move) === undefined && move !== backEnd.stages?.restart.move && move !== backEnd.turns?.ending;
  const movers = run.entries
    .filter(({ move }) => isMove(move))
    .map(({ player }) => creditedUser(run.players[player ?? -1]));
  const day = isSecret(game, run.at) ? game.day : null;
  return {
    contest: (isFirstAttempt(game) && game.contest) || contest,
    fromStep: run.fromStep,
    users: [...new Set(movers)].filter((mover) => mover !== null),
    // A challenge outside any server is ranked too.
    guild: game.guild ?? (game.origin === "challenge" ? "" : null),
    ranked: false,
    grade,
    score,
    steps,
    hinted: tableState.hinted.includes(run.stage),
    par,
    at: run.at,
    day,
    extendsStreak: day !== null && isRewarded(outcome),
  };
}

/** Who played the stage comes from the log. */
export async function resultOf(press: Call, table: Table, change: Change): Promise<Result | undefined> {
  const { services, user } = press;
  const { game, tableState, backEnd, setup, details, title } = table;
  const { frames = [], players = game.players, mover = user } = change;
  const last = frames.at(-1);
  if (!last || !hasResults(game)) return undefined;
  const events = frames.flatMap((frame) => frame.events);
  const outcome = backEnd.outcome({ setup, state: last.state, events, details, title, steps: last.number });
  if (!outcome) return undefined;

  const [fromStep, at] = [tableState.stageStart, services.now()];
  const pressed = frames.flatMap(({ step }) => (step ? [{ ...step, player: placeOf(players, mover) }] : []));
  const entries = [...pressed, ...(await services.store.steps.movesAfter(game.key, fromStep))];
  const result = unrankedResult(table, outcome, { entries, players, stage: stageOf(table), fromStep, at });
  // Resumed elsewhere, a game may have a player who is a stranger to its server. A level that is lost has no ranking.
  const isFair = isFirstAttempt(game)
    ? isSecret(game, at) && table.rules.status(last.state) !== "given up"
    : press.guild === game.guild && result.users.length <= table.seats.length && outcome.contest !== undefined;
  const hasAllPlayers = entries.every(({ player }) => creditedUser(players[player ?? -1]) !== null);
  return {
    ...result,
    ranked: isRankable(table) && isFair && !result.hinted && hasAllPlayers,
    points:
      game.channel !== null && isRewarded(outcome)
        ? await pointsOf(press, table, players, pressed, outcome.par)
        : undefined,
  };
}

function creditedUser(player: Player | undefined): string | null {
  return player?.hasLeft ? null : (player?.user ?? null);
}

async function pointsOf(
  { services }: Call,
  table: Table,
  players: readonly Player[],
  pressed: Lead["steps"],
  par?: number,
): Promise<Result["points"]> {
  const points = await pointsFor(table, [...(await services.sessions.timeline(table).entries()), ...pressed], par);
  return [...points].flatMap(([place, earned]) => {
    const earner = players[place]?.user;
    return earner ? [{ user: earner, points: earned }] : [];
  });
}
