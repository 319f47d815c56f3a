import type { Step } from "../game.ts";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import type { PuzzleEvent } from "./events.ts";
import type { SeatMove } from "./formats/move-list.ts";
import { openRiddle } from "./quiz.ts";
import { answerMove } from "./riddle.ts";
import { puzzleRules } from "./rules.ts";
import type { PuzzleSetup } from "./setup.ts";
import type { PuzzleState } from "./state.ts";
import { SEATS } from "./tiles.ts";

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
