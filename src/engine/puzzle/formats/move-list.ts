/** A `.moves` file: lines such as `$: r3 d drop`. A step into `?` stands for asking and answering rightly. */

import type { Step } from "../../game.ts";
import { checkUnicode, Refusal } from "../../refusal.ts";
import { say } from "../../text.ts";
import { parseTypedMoves, writeTypedMoves } from "../../typed-moves.ts";
import type { PuzzleEvent } from "../events.ts";
import { type Action, BOTH_SEATS, type Seat } from "../position.ts";
import { answerMove, openRiddle } from "../riddle.ts";
import { puzzleRules } from "../rules.ts";
import type { PuzzleSetup } from "../setup.ts";
import type { PuzzleState } from "../state.ts";
import { SEATS } from "../tiles.ts";
import { faultAt, isBlank, linesOf } from "./lines.ts";

const MOST_STEPS_A_LINE = 10_000;

export interface SeatMove {
  readonly seat: Seat;
  readonly move: Action;
}

export function parseMoveList(text: string): SeatMove[] {
  checkUnicode(text);
  return linesOf(text)
    .filter((line) => !isBlank(line))
    .flatMap((line) => {
      const seat = BOTH_SEATS.find((candidate) => line.text.startsWith(`${SEATS[candidate]}:`));
      if (seat === undefined) throw faultAt(line, 0, say("typed-no-player"));
      try {
        return parseTypedMoves(line.text.slice(2), MOST_STEPS_A_LINE).map((move) => ({ seat, move }));
      } catch (error) {
        throw error instanceof Refusal ? faultAt(line, 2, error.reason) : error;
      }
    });
}

/** Gathers each run of moves by one seat. */
export function turnsOf(steps: readonly SeatMove[]): { seat: Seat; moves: Action[] }[] {
  const turns: { seat: Seat; moves: Action[] }[] = [];
  for (const { seat, move } of steps) {
    const turn = turns.at(-1);
    if (turn?.seat === seat) turn.moves.push(move);
    else turns.push({ seat, moves: [move] });
  }
  return turns;
}

export function writeMoveList(steps: readonly SeatMove[]): string {
  return turnsOf(steps)
    .map(({ seat, moves }) => `${SEATS[seat]}: ${writeTypedMoves(moves)}\n`)
    .join("");
}

export interface Replayed {
  /** The moves as entries of a log, with the right answer after each step into a riddle. */
  readonly steps: readonly Step[];
  readonly events: readonly PuzzleEvent[];
  readonly state: PuzzleState;
}

/** Plays a move list on from a state. A move that the rules refuse throws a `Refusal` that says which. */
export function replayMoves(setup: PuzzleSetup, from: PuzzleState, moves: readonly SeatMove[]): Replayed {
  const steps: Step[] = [];
  const events: PuzzleEvent[] = [];
  let state = from;
  for (const [index, { seat, move }] of moves.entries()) {
    const take = (step: Step): void => {
      const outcome = puzzleRules.step(setup, state, step);
      if (!outcome.ok) {
        const { reason } = outcome;
        throw new Refusal(say("typed-move-refused", { number: index + 1, who: SEATS[seat], move, reason }));
      }
      state = outcome.state;
      steps.push(step);
      events.push(...outcome.events);
    };
    take({ seat, move });
    const riddle = openRiddle(setup, state);
    if (riddle !== null && state.position.asking?.seat === seat) take({ seat, move: answerMove(riddle.answer) });
  }
  return { steps, events, state };
}
