import { DIRECTIONS, type Direction } from "../../direction.ts";
import { neighbour, type Size, tileAt } from "../grid.ts";
import type { Player } from "../position.ts";
import { CRATE, isWall, SPRING } from "../tiles.ts";

export const LONGEST_RUN_UP = 3;

export type SpringEffect =
  { readonly kind: "spring"; readonly cells: readonly number[] } | { readonly kind: "springboard" | "floor" };

/** What the `#` on `cell` does to one who steps onto it going that way. A spring's innermost cell is its last. */
export function springEffect(size: Size, grid: string, cell: number, direction: Direction): SpringEffect {
  const cells: number[] = [];
  let ahead = cell;
  for (; tileAt(grid, ahead) === SPRING; ahead = neighbour(size, ahead, direction)) cells.push(ahead);
  const backing = tileAt(grid, ahead);
  if (isWall(backing) || backing === CRATE) return { kind: "spring", cells };
  return { kind: isLoneSpring(size, grid, cell) ? "springboard" : "floor" };
}

export function isLoneSpring(size: Size, grid: string, cell: number): boolean {
  return DIRECTIONS.every((side) => tileAt(grid, neighbour(size, cell, side)) !== SPRING);
}

/** The length of the player's straight run, counting the step that they are taking. */
export function runUpWith({ runUp }: Player, direction: Direction): number {
  return runUp?.direction === direction ? runUp.steps + 1 : 1;
}

/** The run-up to remember after a step onto `cell`: only as much of it as could add to a throw. */
export function runUpAt(size: Size, grid: string, cell: number, direction: Direction, steps: number): Player["runUp"] {
  let ahead = cell;
  for (let stepsToGo = 1; stepsToGo < LONGEST_RUN_UP; stepsToGo++) {
    ahead = neighbour(size, ahead, direction);
    if (tileAt(grid, ahead) === SPRING && isLoneSpring(size, grid, ahead)) {
      return { direction, steps: Math.min(steps, LONGEST_RUN_UP - stepsToGo) };
    }
  }
  return null;
}
