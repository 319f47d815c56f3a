/** Whether a position is surely lost, at a cost small enough to ask during a press. */

import { DIRECTIONS, type Direction, OPPOSITE } from "../../direction.ts";
import { cellsHolding, neighbour, tileAt } from "../grid.ts";
import type { Level } from "../level.ts";
import { admitsCrate, bodyAt, FORCE_OF_BOTH } from "../mechanics/crates.ts";
import { isLoneSpring, LONGEST_RUN_UP } from "../mechanics/flight.ts";
import { BOTH_SEATS, type Position } from "../position.ts";
import { BOMB, CRATE, GAP, isDoor, isItem, isKey, RIDDLE, SOLID, SPRING } from "../tiles.ts";
import { Atlas, Budget } from "./atlas.ts";
import { ALL_IN_REACH, disproof, isArmed, type ReachTest } from "./proofs.ts";
import { Terrain } from "./terrain.ts";

/** Past these the proof asks less, so that no level makes it slow: first crates count as floor, then all is in reach. */
const MOST = { crates: 100, chartedCells: 6000, springs: 60 } as const;
/** Charting the flights from a spring costs as much as this many cells. */
const CELLS_A_SPRING = 60;

type Body = readonly number[];
/** For each seat, 1 on the cells that it might get to. */
type Reach = readonly Uint8Array[];

/** The proofs of `disproof`, on a map where the crates that can never move again are walls. False proves nothing. */
export function isSurelyLost(level: Level, position: Position): boolean {
  const atlas = new Atlas(level, new Budget(Infinity));
  return disproof(atlas, position, BOTH_SEATS, reachTest(atlas, position)) !== null;
}

function reachTest(atlas: Atlas, position: Position): ReachTest {
  const { springs } = atlas.layoutOf(position.grid);
  if (isArmed(position) || position.ghosts.length > 0 || springs.length > MOST.springs) return ALL_IN_REACH;
  const reach = reachPastCrates(atlas, position);
  const test: ReachTest = (seats, targets) => seats.some((seat) => targets.some((cell) => reach[seat]?.[cell] === 1));
  return test(BOTH_SEATS, cellsHolding(position.grid, BOMB)) ? ALL_IN_REACH : test;
}

/** Takes every body to be stuck, and then frees those that could be pushed from the ground reached so far. */
function reachPastCrates(atlas: Atlas, { grid, players }: Position): Reach {
  const { level } = atlas;
  const { crates, springs } = atlas.layoutOf(grid);
  const reachAround = (stuck: readonly Body[]): Reach => {
    const terrain = new Terrain(atlas, walledUp(grid, stuck), null);
    return players.map(({ cell }) => terrain.reachedFrom(cell));
  };
  if (crates.length > MOST.crates) return reachAround([]);
  const bodies = bodiesOf(level, grid, crates);
  const force = Math.max(FORCE_OF_BOTH, ...springs.map((spring) => mostPower(level, grid, spring)));
  const roundCost = grid.length + springs.length * CELLS_A_SPRING;
  let stuck = bodies;
  for (let charted = roundCost; charted <= MOST.chartedCells; charted += roundCost) {
    const reach = reachAround(stuck);
    // A flight can ram a crate from over a gap.
    const isFooting = (cell: number): boolean =>
      grid[cell] === GAP ? springs.length > 0 : !isDoor(tileAt(grid, cell)) && reach.some((cells) => cells[cell] === 1);
    const yard: Yard = { level, grid, force, isFooting, hasLooseCrates: stuck.length < bodies.length };
    const still = stuck.filter((body) => !DIRECTIONS.some((direction) => mightMove(yard, body, direction)));
    if (still.length === stuck.length) return reach;
    stuck = still;
  }
  return reachAround([]);
}

interface Yard {
  readonly level: Level;
  readonly grid: string;
  /** The heaviest body that anything on the level could move. */
  readonly force: number;
  readonly hasLooseCrates: boolean;
  /** Whether a push could come from the cell. */
  isFooting(cell: number): boolean;
}

/** Without a blast a body only grows, so one that is too heavy, or is up against a fixture, stays so. */
function mightMove({ level, grid, force, hasLooseCrates, isFooting }: Yard, body: Body, direction: Direction): boolean {
  const hasRoom = (part: number): boolean => mightClear(grid, neighbour(level, part, direction));
  if (body.length > force || !body.every(hasRoom)) return false;
  const spare = hasLooseCrates ? force - body.length : 0;
  // Crates joined to it give new faces to push on. From straight ahead it takes three to reach round past its side.
  const isOfUse = (side: Direction): boolean => side === OPPOSITE[direction] || spare >= (side === direction ? 3 : 1);
  return DIRECTIONS.some((side) => isOfUse(side) && body.some((part) => isFooting(neighbour(level, part, side))));
}

function mightClear(grid: string, cell: number): boolean {
  const tile = tileAt(grid, cell);
  return admitsCrate(grid, cell) || isKey(tile) || isItem(tile) || tile === RIDDLE;
}

function mostPower(level: Level, grid: string, spring: number): number {
  if (isLoneSpring(level, grid, spring)) return LONGEST_RUN_UP;
  const coils = (direction: Direction): number => {
    let count = 0;
    for (let cell = spring; tileAt(grid, cell) === SPRING; cell = neighbour(level, cell, direction)) count++;
    return count;
  };
  return Math.max(coils("right"), coils("down"));
}

function bodiesOf(level: Level, grid: string, crates: readonly number[]): Body[] {
  const bodies: Body[] = [];
  for (const cell of crates) if (!bodies.some((body) => body.includes(cell))) bodies.push(bodyAt(level, grid, cell));
  return bodies;
}

function walledUp(grid: string, bodies: readonly Body[]): string {
  const cells = new Set(bodies.flat());
  return cells.size === 0 ? grid : grid.replaceAll(CRATE, (crate, cell: number) => (cells.has(cell) ? SOLID : crate));
}
