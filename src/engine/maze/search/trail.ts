import { type Maze, START, WALL } from "../maze.ts";

export type WalkwayRule = "auto" | "same";

/** How a cell was reached. All are above `WALL`, so one comparison rules out walls and reached cells alike. */
export const WENT_NORTH = 5;
export const WENT_SOUTH = 6;
export const WENT_EAST = 7;
export const WENT_WEST = 8;
export const CROSSED = 9;
export const BEGAN = 10;

/** Looks at a search under way, and says after about how many reached cells it wants to look again. */
export type Watcher = (trail: Trail, explored: number) => number;

/** Searches from `start`, marking `trail`. */
export type Search = (trail: Trail, start: number, watch: Watcher) => { goal: number | undefined; explored: number };

type Offsets = Uint8Array | Int32Array;

/** A search's working copy of a maze, in which each reached cell says how it was reached. */
export class Trail {
  readonly maze: Maze;
  readonly marks: Uint8Array;
  /** From a cell to the one south of it. In a single row that is 0: a search sees a reached cell, and goes on. */
  readonly south: number;
  /** Where in each level after the first its W is, or 0 where walkways keep their row and column. */
  readonly #entrances: Offsets;
  /** Where in the level before it the walkway is that led there. */
  readonly #enteredFrom: Offsets;

  constructor(maze: Maze, rule: WalkwayRule) {
    this.maze = maze;
    this.south = maze.rows === 1 ? 0 : maze.rowStride;
    this.marks = maze.rows === 1 ? copyWithoutOuterRows(maze) : maze.cells.slice();
    // Only tiny levels can number millions, and a place in one fits a byte.
    const OffsetArray = maze.levelStride <= 256 ? Uint8Array : Int32Array;
    this.#entrances = new OffsetArray(maze.levels);
    this.#enteredFrom = new OffsetArray(maze.levels);
    let start = rule === "auto" ? maze.cells.indexOf(START, maze.levelStride) : -1;
    while (start >= 0) {
      const level = this.#levelOf(start);
      this.#entrances[level] = start % maze.levelStride;
      start = maze.cells.indexOf(START, (level + 1) * maze.levelStride);
    }
  }

  /** The W at which walkways enter a level, or 0 if there is none. */
  entranceOf(level: number): number {
    const offset = this.#entrances[level] as number;
    return offset && level * this.maze.levelStride + offset;
  }

  /** Where a walkway leads. On the last level that is cell 0, which is always a wall. */
  exitOf(walkway: number): number {
    const next = this.#levelOf(walkway) + 1;
    return next === this.maze.levels ? 0 : this.entranceOf(next) || walkway + this.maze.levelStride;
  }

  cross(walkway: number, arrival: number): void {
    this.marks[arrival] = CROSSED;
    this.#enteredFrom[this.#levelOf(arrival)] = walkway % this.maze.levelStride;
  }

  isReached(cell: number): boolean {
    return (this.marks[cell] as number) > WALL;
  }

  /** The cells from the start to `goal`, both included. */
  routeTo(goal: number): Int32Array {
    let length = 1;
    for (let cell = goal; this.marks[cell] !== BEGAN; cell = this.#before(cell)) length++;
    const route = new Int32Array(length);
    for (let cell = goal; length > 0; cell = this.#before(cell)) route[--length] = cell;
    return route;
  }

  /** The same cells backwards, with no memory for a list of them. */
  *backFrom(goal: number): Generator<number> {
    let cell = goal;
    for (; this.marks[cell] !== BEGAN; cell = this.#before(cell)) yield cell;
    yield cell;
  }

  #before(cell: number): number {
    switch (this.marks[cell]) {
      case WENT_NORTH:
        return cell + this.maze.rowStride;
      case WENT_SOUTH:
        return cell - this.maze.rowStride;
      case WENT_EAST:
        return cell - 1;
      case WENT_WEST:
        return cell + 1;
      default: {
        const level = this.#levelOf(cell);
        const { levelStride } = this.maze;
        if (this.#entrances[level] === 0) return cell - levelStride;
        return (level - 1) * levelStride + (this.#enteredFrom[level] as number);
      }
    }
  }

  #levelOf(cell: number): number {
    return Math.floor(cell / this.maze.levelStride);
  }
}

/** The walls above and below a single row are twice its size, and take no memory while they are not written. */
function copyWithoutOuterRows({ cells, rowStride }: Maze): Uint8Array {
  const copy = new Uint8Array(cells.length);
  copy[0] = WALL;
  copy.set(cells.subarray(rowStride - 1, -rowStride), rowStride - 1);
  return copy;
}
