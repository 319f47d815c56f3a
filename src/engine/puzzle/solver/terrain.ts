/** A hopeful map of the ways across a grid: it has every way that play could open, and some that it could not. */

import { DIRECTIONS, type Direction, OPPOSITE } from "../../direction.ts";
import { neighbour, OUTSIDE, tileAt } from "../grid.ts";
import { isLoneSpring, LONGEST_RUN_UP } from "../mechanics/flight.ts";
import { GAP, isDoor, isWall, SOLID, SPRING, WALL } from "../tiles.ts";
import type { Atlas } from "./atlas.ts";
import { BucketQueue, UNREACHABLE } from "./search.ts";

export class Terrain {
  readonly #atlas: Atlas;
  readonly #grid: string;
  readonly #wallCost: number | null;
  /** For each cell that a flight can reach, the cells that it can come from. */
  readonly #flightsTo = new Map<number, number[]>();
  readonly #tables = new Map<number, Int16Array>();

  /** Crates and riddles count as floor. A wall takes `wallCost` steps to cross, or cannot be crossed if that is null. */
  constructor(atlas: Atlas, grid: string, wallCost: number | null) {
    this.#atlas = atlas;
    this.#grid = grid;
    this.#wallCost = wallCost;
    for (const spring of atlas.layoutOf(grid).springs) {
      for (const direction of DIRECTIONS) this.#chartFlight(spring, direction);
    }
  }

  /** The fewest steps from each cell onto `target`. Flights are free, because a player who is hit takes no step. */
  stepsTo(target: number): Int16Array {
    let table = this.#tables.get(target);
    if (table === undefined) {
      table = this.stepsToAny([target]);
      this.#tables.set(target, table);
    }
    return table;
  }

  stepsToAny(targets: readonly number[]): Int16Array {
    const { neighbours, budget } = this.#atlas;
    const steps = new Int16Array(this.#grid.length).fill(UNREACHABLE);
    const queue = new BucketQueue<number>();
    const offer = (cell: number, total: number): void => {
      if (total >= (steps[cell] ?? 0)) return;
      steps[cell] = total;
      queue.push(total, cell);
    };
    for (const target of targets) offer(target, 0);
    for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
      budget.spend(0.25);
      const here = steps[cell] ?? 0;
      const toEnter = this.#grid[cell] === WALL ? (this.#wallCost ?? 0) : 1;
      for (let side = 0; side < 4; side++) {
        const from = neighbours[cell * 4 + side] ?? OUTSIDE;
        if (this.#canStandOn(from)) offer(from, here + toEnter);
      }
      for (const from of this.#flightsTo.get(cell) ?? []) offer(from, here);
    }
    return steps;
  }

  /** 1 on each cell that can be stood on from `start`, and on each door beside one. */
  reachedFrom(start: number): Uint8Array {
    const { neighbours } = this.#atlas;
    const flightsFrom = new Map<number, number[]>();
    for (const [to, sources] of this.#flightsTo) {
      for (const from of sources) flightsFrom.set(from, [...(flightsFrom.get(from) ?? []), to]);
    }
    const reached = new Uint8Array(this.#grid.length);
    const queue = [start];
    reached[start] = 1;
    const offer = (cell: number): void => {
      if (reached[cell] !== 0) return;
      if (this.#canStandOn(cell)) queue.push(cell);
      else if (!isDoor(tileAt(this.#grid, cell))) return;
      reached[cell] = 1;
    };
    for (const cell of queue) {
      for (let side = 0; side < 4; side++) offer(neighbours[cell * 4 + side] ?? OUTSIDE);
      flightsFrom.get(cell)?.forEach(offer);
    }
    return reached;
  }

  #canStandOn(cell: number): boolean {
    const tile = tileAt(this.#grid, cell);
    return tile === WALL ? this.#wallCost !== null : tile !== SOLID && tile !== GAP && !isDoor(tile);
  }

  /** Joins each place on the way of a flight to the next. A vault ends it, unless a blast could remove that wall. */
  #chartFlight(spring: number, direction: Direction): void {
    const { level, budget } = this.#atlas;
    const power = this.#mostPower(spring, direction);
    let last = spring;
    let cell = spring;
    let thickness = 0;
    // A partner who is hit flies one cell farther than the flier would have.
    for (let left = power === 0 ? 0 : power ** 3 + 1; left > 0; left--) {
      budget.spend(0.25);
      cell = neighbour(level, cell, direction);
      const tile = tileAt(this.#grid, cell);
      if (tile === SOLID || isDoor(tile)) return;
      if (tile === WALL) thickness++;
      if (thickness >= power) return;
      if (tile === WALL || tile === GAP) continue;
      const sources = this.#flightsTo.get(cell) ?? [];
      if (!sources.includes(last)) this.#flightsTo.set(cell, [...sources, last]);
      if (thickness > 0 && this.#wallCost === null) return;
      last = cell;
      thickness = 0;
    }
  }

  #mostPower(spring: number, direction: Direction): number {
    const { level } = this.#atlas;
    const grid = this.#grid;
    const behind = tileAt(grid, neighbour(level, spring, OPPOSITE[direction]));
    if (isLoneSpring(level, grid, spring)) return isWall(behind) && this.#wallCost === null ? 1 : LONGEST_RUN_UP;
    if (behind === SPRING || (!isWall(behind) && this.#atlas.layoutOf(grid).crates.length === 0)) return 0;
    let coils = 0;
    for (let cell = spring; tileAt(grid, cell) === SPRING; cell = neighbour(level, cell, direction)) coils++;
    return coils;
  }
}
