import { GOAL, WALKWAY, WALL } from "../maze.ts";
import { BEGAN, type Search, WENT_EAST, WENT_NORTH, WENT_SOUTH, WENT_WEST } from "./trail.ts";

/** North, south, east, west, then the walkway. Written out, because a loop over directions is half as fast. */
export const breadthFirst: Search = (trail, start, limit) => {
  const { marks } = trail;
  const { cells, rowStride } = trail.maze;
  const queue = new Int32Array(cells.length);
  let tail = 0;
  queue[tail++] = start;
  marks[start] = BEGAN;

  for (let head = 0; head < tail && tail < limit; head++) {
    const cell = queue[head] as number;
    let next = cell - rowStride;
    let found = marks[next] as number;
    if (found < WALL) {
      marks[next] = WENT_NORTH;
      queue[tail++] = next;
      if (found === GOAL) return { goal: next, explored: tail };
    }
    next = cell + rowStride;
    found = marks[next] as number;
    if (found < WALL) {
      marks[next] = WENT_SOUTH;
      queue[tail++] = next;
      if (found === GOAL) return { goal: next, explored: tail };
    }
    next = cell + 1;
    found = marks[next] as number;
    if (found < WALL) {
      marks[next] = WENT_EAST;
      queue[tail++] = next;
      if (found === GOAL) return { goal: next, explored: tail };
    }
    next = cell - 1;
    found = marks[next] as number;
    if (found < WALL) {
      marks[next] = WENT_WEST;
      queue[tail++] = next;
      if (found === GOAL) return { goal: next, explored: tail };
    }
    if (cells[cell] !== WALKWAY) continue;
    next = trail.exitOf(cell);
    found = marks[next] as number;
    if (found < WALL) {
      trail.cross(cell, next);
      queue[tail++] = next;
      if (found === GOAL) return { goal: next, explored: tail };
    }
  }
  return { goal: undefined, explored: tail };
};
