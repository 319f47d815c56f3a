import * as cellKinds from "../maze.ts";
import type { Search, Trail } from "./trail.ts";
import * as trailMarks from "./trail.ts";

// V8 compiles a module's own constants into the loop, but loads an imported one at every use.
const { GOAL, WALKWAY, WALL } = cellKinds;
const { BEGAN, WENT_EAST, WENT_NORTH, WENT_SOUTH, WENT_WEST } = trailMarks;

/** Many short calls are compiled early and whole. One long loop is compiled late, and into slower code. */
const CELLS_A_BATCH = 512;
const MOST_NEIGHBOURS = 5;

/**
 * Holds only the cells that wait, so it stays in the processor's cache. An entry is `cell * 4 + what it holds`,
 * because the cell's mark has replaced that.
 */
class Queue {
  entries = new Int32Array(4 * CELLS_A_BATCH * MOST_NEIGHBOURS);
  head = 0;
  tail = 0;
  /** How many entries once came before the first. */
  dropped = 0;

  makeRoom(count: number): void {
    if (this.tail + count <= this.entries.length) return;
    const waiting = this.entries.subarray(this.head, this.tail);
    if (waiting.length > this.entries.length / 2) this.entries = new Int32Array(2 * this.entries.length);
    this.entries.set(waiting);
    this.dropped += this.head;
    this.head = 0;
    this.tail = waiting.length;
  }
}

export const breadthFirst: Search = (trail, start, watch) => {
  const queue = new Queue();
  queue.entries[queue.tail++] = start * 4;
  trail.marks[start] = BEGAN;
  let goal = 0;
  let limit = 0;
  while (goal === 0 && queue.head < queue.tail) {
    if (queue.dropped + queue.tail >= limit) limit = watch(trail, queue.dropped + queue.tail);
    queue.makeRoom(CELLS_A_BATCH * MOST_NEIGHBOURS);
    goal = visitBatch(trail, queue, Math.min(limit - queue.dropped, queue.entries.length));
  }
  return { goal: goal || undefined, explored: queue.dropped + queue.tail };
};

/**
 * North, south, east, west, then the walkway. Written out, because a loop over directions is half as fast.
 * Returns the goal if it was reached, or else 0, which is always a wall.
 */
function visitBatch(trail: Trail, queue: Queue, tailLimit: number): number {
  const { marks, south } = trail;
  const { entries } = queue;
  let { head, tail } = queue;
  let next = 0;
  let found = WALL;

  for (const end = head + CELLS_A_BATCH; head < end && head < tail && tail < tailLimit; head++) {
    const entry = entries[head] as number;
    const cell = entry >> 2;
    next = cell - south;
    found = marks[next] as number;
    if (found < WALL) {
      marks[next] = WENT_NORTH;
      entries[tail++] = (next << 2) | found;
      if (found === GOAL) break;
    }
    next = cell + south;
    found = marks[next] as number;
    if (found < WALL) {
      marks[next] = WENT_SOUTH;
      entries[tail++] = (next << 2) | found;
      if (found === GOAL) break;
    }
    next = cell + 1;
    found = marks[next] as number;
    if (found < WALL) {
      marks[next] = WENT_EAST;
      entries[tail++] = (next << 2) | found;
      if (found === GOAL) break;
    }
    next = cell - 1;
    found = marks[next] as number;
    if (found < WALL) {
      marks[next] = WENT_WEST;
      entries[tail++] = (next << 2) | found;
      if (found === GOAL) break;
    }
    if ((entry & 3) !== WALKWAY) continue;
    next = trail.exitOf(cell);
    found = marks[next] as number;
    if (found < WALL) {
      trail.cross(cell, next);
      entries[tail++] = (next << 2) | found;
      if (found === GOAL) break;
    }
  }
  queue.head = head;
  queue.tail = tail;
  return found === GOAL ? next : 0;
}
