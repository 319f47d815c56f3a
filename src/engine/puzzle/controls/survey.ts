import { DIRECTIONS, type Direction } from "../../direction.ts";
import { neighbour, OUTSIDE, tileAt } from "../grid.ts";
import type { Level } from "../level.ts";
import { isInert } from "../mechanics/walk.ts";
import { type Position, partnerOf, type Seat, standsOn } from "../position.ts";
import { FLOOR, GAP, isWall } from "../tiles.ts";

/** A way to meet an object: stand on `from`, which is `steps` away, and face `direction`. */
export interface Approach {
  readonly cell: number;
  readonly from: number;
  readonly direction: Direction;
  readonly steps: number;
  /** The way there is open only once the partner has stepped aside. */
  readonly isPastPartner: boolean;
}

export interface Survey {
  /** Nearest first; but those past the partner come after all the others. */
  readonly approaches: readonly Approach[];
  /** The length of the way to a cell, if it can be reached without passing the partner. */
  stepsTo(cell: number): number | undefined;
  /** The moves to a cell that the survey reached. */
  routeTo(cell: number): Direction[];
}

const UNREACHED = -1;

/** Searches outward from a player over the cells where a step does nothing but move them. */
export function survey(level: Level, position: Position, seat: Seat): Survey {
  const { grid, players, ghosts } = position;
  const { cell: start } = players[seat];
  const partner = players[partnerOf(seat)];
  const cameFrom: number[] = new Array(grid.length).fill(OUTSIDE);
  const distances: number[] = new Array(grid.length).fill(UNREACHED);
  const approaches: Approach[] = [];

  function spread(origin: number, isPastPartner: boolean): void {
    const queue = [origin];
    for (const from of queue) {
      const steps = distances[from] ?? 0;
      for (const direction of DIRECTIONS) {
        const cell = neighbour(level, from, direction);
        const tile = tileAt(grid, cell);
        if (isWall(tile) || tile === GAP || cell === start || ghosts.includes(cell)) continue;
        const isObject = !isInert(level, grid, cell, direction, players[seat]) || standsOn(partner, cell);
        if (isObject) approaches.push({ cell, from, direction, steps, isPastPartner });
        else if (distances[cell] === UNREACHED) {
          cameFrom[cell] = from;
          distances[cell] = steps + 1;
          queue.push(cell);
        }
      }
    }
  }

  distances[start] = 0;
  spread(start, false);
  const direct = distances.slice();
  const meeting = approaches.find(({ cell }) => standsOn(partner, cell));
  if (meeting && grid[meeting.cell] === FLOOR) {
    cameFrom[meeting.cell] = meeting.from;
    distances[meeting.cell] = meeting.steps + 1;
    spread(meeting.cell, true);
  }
  return {
    approaches,
    stepsTo: (cell) => (direct[cell] === UNREACHED ? undefined : direct[cell]),
    routeTo: (cell) => traceBack(level, cameFrom, start, cell),
  };
}

function traceBack(level: Level, cameFrom: readonly number[], start: number, end: number): Direction[] {
  const moves: Direction[] = [];
  for (let cell = end; cell !== start; cell = cameFrom[cell] ?? start) {
    moves.push(...DIRECTIONS.filter((direction) => neighbour(level, cameFrom[cell] ?? start, direction) === cell));
  }
  return moves.reverse();
}
