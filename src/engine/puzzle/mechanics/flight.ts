/** Springs and springboards, and the flights that they start. */

import { DIRECTIONS, type Direction } from "../../direction.ts";
import type { Launch } from "../events.ts";
import { columnOf, neighbour, rowOf, type Size, tileAt } from "../grid.ts";
import { isFree, type Player, partnerOf, type Seat, standsOn } from "../position.ts";
import { CRATE, GAP, isDoor, isWall, RIDDLE, SOLID, SPRING, WALL } from "../tiles.ts";
import { bodyAt, slide } from "./crates.ts";
import type { Draft } from "./draft.ts";
import { arrive } from "./inventory.ts";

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

export interface Flight {
  readonly launch: Launch;
  readonly direction: Direction;
  readonly power: number;
}

/** Throws a player from where they stand. They are never put on a gap, so a short flight ends before it. */
export function fly(draft: Draft, seat: Seat, flight: Flight, range: number = flight.power ** 3): void {
  const { launch, direction, power } = flight;
  let cell = draft.players[seat].cell;
  draft.events.push({ type: "flight", seat, cell, launch, direction, power });
  for (let left = range; left > 0; left--) {
    cell = neighbour(draft.level, cell, direction);
    const tile = tileAt(draft.grid, cell);
    if (tile === GAP) continue;
    if (tile === SOLID || tile === RIDDLE || isDoor(tile)) return;
    if (tile === WALL) {
      vault(draft, seat, flight, cell, left);
      return;
    }
    if (standsOn(draft.players[partnerOf(seat)], cell)) {
      fly(draft, partnerOf(seat), { launch: "hit", direction, power }, left);
      return;
    }
    if (tile === CRATE && !ram(draft, seat, flight, cell)) return;
    arrive(draft, seat, cell);
    if (draft.ghosts.includes(cell)) return;
  }
}

function ram(draft: Draft, seat: Seat, { direction, power }: Flight, cell: number): boolean {
  const body = bodyAt(draft.level, draft.grid, cell);
  if (body.length > power || !slide(draft, body, direction)) return false;
  draft.events.push({ type: "push", seat, cell, direction, mass: body.length, together: false });
  return true;
}

function vault(draft: Draft, seat: Seat, { direction, power }: Flight, wall: number, range: number): void {
  const { level } = draft;
  let landing = wall;
  let thickness = 0;
  for (; tileAt(draft.grid, landing) === WALL; thickness++) landing = neighbour(level, landing, direction);
  if (thickness >= power || thickness >= range || !isFree(draft, landing)) return;
  if (columnOf(level, landing) >= (level.drawnWidths[rowOf(level, landing)] ?? 0)) return;
  arrive(draft, seat, landing);
  draft.events.push({ type: "vault", seat, cell: landing });
}
