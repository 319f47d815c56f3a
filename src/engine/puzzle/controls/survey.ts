import { DIRECTIONS, type Direction } from "../../direction.ts";
import { neighbour, OUTSIDE, tileAt } from "../grid.ts";
import type { Level } from "../level.ts";
import { springEffect } from "../mechanics/springs.ts";
import { type Position, partnerOf, type Seat, standsOn } from "../position.ts";
import { FLOOR, GAP, isItem, isWall, SPRING } from "../tiles.ts";

/** A way to meet an object: stand on `from`, which is `steps` away, and face `direction`. */
export interface Approach {
  readonly cell: number;
  readonly from: number;
  readonly direction: Direction;
  readonly steps: number;
}

export interface Survey {
  /** Nearest first. */
  readonly approaches: readonly Approach[];
  /** The moves to a cell that the survey reached. */
  routeTo(cell: number): Direction[];
}

/** Searches outward from a player over the cells where a step does nothing but move them. */
export function survey(level: Level, position: Position, seat: Seat): Survey {
  const { grid, players, ghosts } = position;
  const { cell: start, item } = players[seat];
  const partner = players[partnerOf(seat)];
  const cameFrom = new Int16Array(grid.length).fill(OUTSIDE);
  const stepsTo = new Int16Array(grid.length);
  const approaches: Approach[] = [];
  const queue = [start];
  cameFrom[start] = start;
  for (const from of queue) {
    const steps = stepsTo[from] ?? 0;
    for (const direction of DIRECTIONS) {
      const cell = neighbour(level, from, direction);
      const tile = tileAt(grid, cell);
      if (isWall(tile) || tile === GAP || cell === start || ghosts.includes(cell)) continue;
      const isInert =
        tile === FLOOR ||
        (isItem(tile) && item !== null) ||
        (tile === SPRING && springEffect(level, grid, cell, direction).kind === "floor");
      if (!isInert || standsOn(partner, cell)) approaches.push({ cell, from, direction, steps });
      else if (cameFrom[cell] === OUTSIDE) {
        cameFrom[cell] = from;
        stepsTo[cell] = steps + 1;
        queue.push(cell);
      }
    }
  }
  return { approaches, routeTo: (cell) => traceBack(level, cameFrom, start, cell) };
}

function traceBack(level: Level, cameFrom: Int16Array, start: number, end: number): Direction[] {
  const moves: Direction[] = [];
  for (let cell = end; cell !== start; cell = cameFrom[cell] ?? start) {
    moves.push(...DIRECTIONS.filter((direction) => neighbour(level, cameFrom[cell] ?? start, direction) === cell));
  }
  return moves.reverse();
}
