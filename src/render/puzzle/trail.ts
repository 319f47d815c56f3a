/** The way that the characters came in the last press. */

import { DIRECTIONS, type Direction, OFFSET } from "../../engine/direction.ts";
import type { Step } from "../../engine/game.ts";
import { columnOf, neighbour, rowOf, type Size } from "../../engine/puzzle/grid.ts";
import {
  currentLevel,
  MOST_TYPED_STEPS,
  type PuzzleEvent,
  type PuzzleSetup,
  type PuzzleState,
  puzzleRules,
  RESTART,
  type Seat,
} from "../../engine/puzzle/index.ts";
import { BOTH_SEATS } from "../../engine/puzzle/position.ts";

/** A cell that a character left, and the way that it went. */
export interface Footprint {
  readonly seat: Seat;
  readonly cell: number;
  readonly direction: Direction;
  readonly isFlight: boolean;
}

/** Empty after an undo, a restart or a change of level. It runs through the dark too, where it must not be shown. */
export function trailOf(setup: PuzzleSetup, from: PuzzleState, steps: readonly Step[]): Footprint[] {
  // More steps than that are a whole imported game.
  if (steps.length > MOST_TYPED_STEPS) return [];
  const level = currentLevel(setup, from);
  const trail: Footprint[] = [];
  let before = from;
  for (const step of steps) {
    const outcome = puzzleRules.step(setup, before, step);
    // An undo is the log's own entry, which the rules refuse.
    if (!outcome.ok || step.move === RESTART || outcome.state.levelIndex !== from.levelIndex) return [];
    for (const seat of BOTH_SEATS) {
      const [start, end] = [before.position.players[seat].cell, outcome.state.position.players[seat].cell];
      trail.push(...footprints(level, seat, start, end, outcome.events));
    }
    before = outcome.state;
  }
  return trail;
}

function footprints(size: Size, seat: Seat, start: number, end: number, events: readonly PuzzleEvent[]): Footprint[] {
  const prints: Footprint[] = [];
  let [cell, isFlight] = [start, false];
  const goTo = (goal: number): void => {
    const down = Math.sign(rowOf(size, goal) - rowOf(size, cell));
    const across = Math.sign(columnOf(size, goal) - columnOf(size, cell));
    const direction = DIRECTIONS.find((way) => OFFSET[way].rows === down && OFFSET[way].columns === across);
    for (; direction && cell !== goal; cell = neighbour(size, cell, direction)) {
      prints.push({ seat, cell, direction, isFlight });
    }
  };
  for (const event of events) {
    if ((event.type !== "flight" && event.type !== "life lost") || event.seat !== seat) continue;
    goTo(event.cell);
    // Being sent back to the start is no journey.
    if (event.type === "life lost") return prints;
    isFlight = true;
  }
  goTo(end);
  return prints;
}
