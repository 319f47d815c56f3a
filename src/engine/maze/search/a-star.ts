import { GOAL, WALKWAY, WALL } from "../maze.ts";
import { BEGAN, CROSSED, type Search, type Trail, WENT_EAST, WENT_NORTH, WENT_SOUTH, WENT_WEST } from "./trail.ts";

interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** Enough for most searches. Allocating the full capacity can take several times as long as they do. */
const FIRST_CAPACITY = 2 ** 15;

/** Grows once, to its full capacity: the unwritten part takes no memory, while doubling would leave copies behind. */
class Stack {
  readonly #capacity: number;
  #entries: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
    this.#entries = new Int32Array(Math.min(capacity, FIRST_CAPACITY));
  }

  push(entry: number): void {
    if (this.length === this.#entries.length) {
      const larger = new Int32Array(this.#capacity);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#entries[this.length++] = entry;
  }

  pop(): number {
    return this.#entries[--this.length] as number;
  }
}

/**
 * The estimate is the distance to a box around all targets. A step then raises cost plus estimate by 0 (towards
 * the box), 1 (within it) or 2 (away), so three stacks do the work of a heap. An entry is `cell * 16 + mark`.
 */
export const aStar: Search = (trail, start, watch) => {
  const { marks, south } = trail;
  const { cells, rowStride, rows, levels } = trail.maze;
  const { top, bottom, left, right } = targetBox(trail);
  // Two neighbours are entered from one side only, so a cell adds two entries on average, and a walkway a third.
  let towards = new Stack(3 * cells.length);
  let within = new Stack(3 * cells.length);
  let away = new Stack(3 * cells.length);
  towards.push(start * 16 + BEGAN);
  let explored = 0;
  let limit = 0;

  for (;;) {
    if (explored >= limit) limit = watch(trail, explored);
    if (towards.length === 0) {
      if (within.length === 0 && away.length === 0) break;
      const emptied = towards;
      towards = within;
      within = away;
      away = emptied;
      continue;
    }
    const entry = towards.pop();
    let cell = entry >> 4;
    // A crossing is entered under its walkway, which the trail needs to know.
    const crossing = (entry & 15) === CROSSED;
    if (crossing) cell = trail.exitOf(cell);
    const found = marks[cell] as number;
    if (found >= WALL) continue;
    if (crossing) trail.cross(entry >> 4, cell);
    else marks[cell] = entry & 15;
    explored++;
    if (found === GOAL) return { goal: cell, explored };

    const paddedRow = (cell / rowStride) | 0;
    const column = cell - paddedRow * rowStride;
    const row = levels === 1 ? paddedRow : paddedRow % (rows + 1);
    if ((marks[cell - 1] as number) < WALL) {
      (column > right ? towards : column > left ? within : away).push((cell - 1) * 16 + WENT_WEST);
    }
    if ((marks[cell + 1] as number) < WALL) {
      (column < left ? towards : column < right ? within : away).push((cell + 1) * 16 + WENT_EAST);
    }
    if ((marks[cell + south] as number) < WALL) {
      (row < top ? towards : row < bottom ? within : away).push((cell + south) * 16 + WENT_SOUTH);
    }
    if ((marks[cell - south] as number) < WALL) {
      (row > bottom ? towards : row > top ? within : away).push((cell - south) * 16 + WENT_NORTH);
    }
    if (found === WALKWAY && cells[trail.exitOf(cell)] !== WALL) within.push(cell * 16 + CROSSED);
  }
  return { goal: undefined, explored };
};

/** Both ends of every walkway lie in the box too, so the estimate never falls by more than one step. */
function targetBox(trail: Trail): Box {
  const { maze } = trail;
  const box = { top: maze.rows, bottom: 0, left: maze.columns, right: 0 };
  const include = (cell: number): void => {
    const row = Math.floor((cell % maze.levelStride) / maze.rowStride);
    const column = cell % maze.rowStride;
    box.top = Math.min(box.top, row);
    box.bottom = Math.max(box.bottom, row);
    box.left = Math.min(box.left, column);
    box.right = Math.max(box.right, column);
  };
  for (const kind of maze.levels === 1 ? [GOAL] : [GOAL, WALKWAY]) {
    for (let cell = maze.cells.indexOf(kind); cell >= 0; cell = maze.cells.indexOf(kind, cell + 1)) include(cell);
  }
  for (let level = 1; level < maze.levels; level++) if (trail.entranceOf(level)) include(trail.entranceOf(level));
  return box;
}
