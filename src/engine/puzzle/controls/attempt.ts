/** Turns one use of a control into single steps, and stops before a surprise or a danger. */

import type { Direction } from "../../direction.ts";
import { say, type Text } from "../../text.ts";
import { asSeen } from "../darkness.ts";
import type { LevelEvent } from "../events.ts";
import type { Level } from "../level.ts";
import { ghostReach } from "../mechanics/hazards.ts";
import { foresee, play } from "../play.ts";
import { type Action, isSeat, type Position, type Seat, standsOn } from "../position.ts";
import type { PuzzleSetup } from "../setup.ts";
import { currentLevel, type PuzzleState } from "../state.ts";
import { FLOOR, SEATS } from "../tiles.ts";

/** What one use of a control comes to. With no moves, `stopped` always says why. */
export interface Attempt {
  /** Single steps that the rules accept, in order, from the state that it was made on. */
  readonly moves: readonly Action[];
  /** Why it falls short of what was asked, as a sentence. */
  readonly stopped?: Text;
  /** The move after `moves`, left out because it would surely cost a life. Play it only if the player confirms. */
  readonly fatal?: { readonly move: Action; readonly reason: Text };
  /** The step that would use what a walk has stopped in front of. */
  readonly next?: Direction;
}

/** Where a control stands after the moves that it has made so far. */
export interface Progress {
  readonly level: Level;
  readonly position: Position;
  readonly seat: Seat;
  readonly taken: number;
  /** What the last move caused. */
  readonly events: readonly LevelEvent[];
}

/** The next move, a reason to stop short, or nothing when the control is done. */
export type Decision = Action | { readonly stopped: Text } | undefined;

const SURPRISES: Partial<Record<LevelEvent["type"], Text>> = {
  "life lost": say("puzzle-stop-life"),
  question: say("puzzle-stop-riddle"),
  lean: say("puzzle-stop-heavy"),
  door: say("puzzle-stop-out"),
  payment: say("puzzle-stop-locked"),
};

/**
 * Plays a control's decisions one at a time, as a careful player would: each is judged only by what is on the map
 * when its moment comes. A mere risk is taken on the first move, since that is the one the player is looking at.
 */
export function makeAttempt(
  setup: PuzzleSetup,
  state: PuzzleState,
  seat: number,
  decide: (progress: Progress) => Decision,
): Attempt {
  if (state.status !== "playing") return { moves: [], stopped: say("game-ended") };
  if (!isSeat(seat)) return { moves: [], stopped: say("unknown-seat") };
  const level = currentLevel(setup, state);
  const moves: Action[] = [];
  let { position } = state;
  let events: readonly LevelEvent[] = [];
  for (;;) {
    const move = decide({ level, position, seat, taken: moves.length, events });
    if (move === undefined) return { moves };
    if (typeof move !== "string") return { moves, stopped: move.stopped };
    const surprise = surpriseIn(events);
    if (surprise !== undefined) return { moves, stopped: surprise };
    const peril = perilOf(level, position, seat, move);
    if (peril?.sure) return { moves, stopped: peril.reason, fatal: { move, reason: peril.reason } };
    if (peril !== null && moves.length > 0) return { moves, stopped: peril.reason };
    const outcome = play(level, position, seat, move);
    if (!outcome.ok) return { moves, stopped: outcome.reason };
    moves.push(move);
    ({ state: position, events } = outcome);
  }
}

/** Runs moves in order up to the first surprise. */
export function runMoves(setup: PuzzleSetup, state: PuzzleState, seat: number, moves: readonly Action[]): Attempt {
  return makeAttempt(setup, state, seat, ({ taken }) => moves[taken]);
}

export function singleStep(setup: PuzzleSetup, state: PuzzleState, seat: number, move: Action): Attempt {
  return runMoves(setup, state, seat, [move]);
}

function surpriseIn(events: readonly LevelEvent[]): Text | undefined {
  const event = events.findLast(({ type }) => type in SURPRISES);
  return event && SURPRISES[event.type];
}

export interface Peril {
  /** False when it depends on where a ghost chooses to go. */
  readonly sure: boolean;
  readonly reason: Text;
}

/** How a step could cost a life, judged from what the players see: the dark is taken for empty floor. */
export function perilOf(level: Level, position: Position, seat: Seat, action: Action): Peril | null {
  if (position.bombs.length === 0 && position.ghosts.length === 0) return null;
  const outcome = foresee(level, asSeen(level, position, FLOOR), seat, action);
  if (!outcome.ok) return null;
  const loss = outcome.events.find((event) => event.type === "life lost");
  if (loss !== undefined) {
    const code = loss.cause === "blast" ? "puzzle-peril-blast" : "puzzle-peril-ghost";
    return { sure: true, reason: say(code, { who: SEATS[loss.seat] }) };
  }
  const { state } = outcome;
  const hasPlayer = (cell: number): boolean => state.players.some((player) => standsOn(player, cell));
  const threats = state.ghosts.map((ghost) => ghostReach(level, state, ghost)).filter((reach) => reach.some(hasPlayer));
  if (threats.length === 0) return null;
  return threats.some((reach) => reach.every(hasPlayer))
    ? { sure: true, reason: say("puzzle-peril-ghost-cornered") }
    : { sure: false, reason: say("puzzle-peril-ghost-close") };
}
