import { DIRECTIONS, type Direction } from "../../direction.ts";
import { OUTSIDE, type Size } from "../grid.ts";
import { isInert } from "../mechanics/walk.ts";
import type { Player } from "../position.ts";
import { FLOOR, GAP, isWall } from "../tiles.ts";

/** A way to meet the object on `cell`: stand on `from` and step in `direction`. */
export interface Contact {
  readonly cell: number;
  readonly from: number;
  readonly direction: Direction;
}

/** The shortest walks from where a player stands, over cells on which a step does nothing but move them. */
export class Walks {
  /** Nearest first. */
  readonly cells: number[];
  /** Nearest first. */
  readonly contacts: Contact[] = [];
  /** Equal for walks that cover the same cells, and almost surely different otherwise. */
  readonly areaHash: number;
  readonly #neighbours: Int16Array;
  /** For each cell reached: four times one more than its steps, plus the index of the direction of the last. */
  readonly #marks: number[];

  constructor(size: Size, neighbours: Int16Array, grid: string, walker: Player, obstacle: number) {
    const marks: number[] = new Array(grid.length).fill(0);
    const cells = [walker.cell];
    let areaHash = 0;
    marks[walker.cell] = 4;
    for (const from of cells) {
      areaHash = (areaHash + (Math.imul(from * from + from + 1, 0x9e3779b1) >>> 12)) & 0xffff;
      const mark = ((marks[from] ?? 0) & ~3) + 4;
      for (let side = 0; side < 4; side++) {
        const cell = neighbours[from * 4 + side] ?? OUTSIDE;
        if (cell === OUTSIDE || cell === obstacle) continue;
        const tile = grid.charAt(cell);
        if (tile !== FLOOR) {
          if (isWall(tile) || tile === GAP) continue;
          const direction = DIRECTIONS[side] as Direction;
          if (!isInert(size, grid, cell, direction, walker)) {
            this.contacts.push({ cell, from, direction });
            continue;
          }
        }
        if (marks[cell] !== 0) continue;
        marks[cell] = mark + side;
        cells.push(cell);
      }
    }
    this.cells = cells;
    this.areaHash = areaHash;
    this.#neighbours = neighbours;
    this.#marks = marks;
  }

  reaches(cell: number): boolean {
    return cell !== OUTSIDE && this.#marks[cell] !== 0;
  }

  stepsTo(cell: number): number {
    return ((this.#marks[cell] ?? 0) >> 2) - 1;
  }

  /** The direction of the last step to a cell that is reached, other than the first. */
  stepOnto(cell: number): Direction {
    return DIRECTIONS[(this.#marks[cell] ?? 0) & 3] as Direction;
  }

  /** The cells stepped onto on the way to one that is reached, in order. */
  routeTo(end: number): number[] {
    const route: number[] = new Array(this.stepsTo(end));
    for (let cell = end, index = route.length - 1; index >= 0; index--) {
      route[index] = cell;
      // Opposite directions are paired in `DIRECTIONS`, so flipping the low bit turns round.
      cell = this.#neighbours[cell * 4 + (((this.#marks[cell] ?? 0) & 3) ^ 1)] ?? OUTSIDE;
    }
    return route;
  }
}
