import { DIRECTIONS, type Direction } from "../direction.ts";
import { joined, say, type Text } from "../text.ts";
import { SOLID } from "./tiles.ts";

/** A cell is `row * width + column`. A grid is a string of one tile a cell, so positions share it for free. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rectangle extends Size {
  readonly row: number;
  readonly column: number;
}

/** The cell beyond any edge of the map. */
export const OUTSIDE = -1;

export function rowOf(size: Size, cell: number): number {
  return Math.floor(cell / size.width);
}

export function columnOf(size: Size, cell: number): number {
  return cell % size.width;
}

export function neighbour(size: Size, cell: number, direction: Direction): number {
  if (cell === OUTSIDE) return OUTSIDE;
  const { width, height } = size;
  switch (direction) {
    case "up":
      return cell < width ? OUTSIDE : cell - width;
    case "down":
      return cell + width >= width * height ? OUTSIDE : cell + width;
    case "left":
      return cell % width === 0 ? OUTSIDE : cell - 1;
    case "right":
      return cell % width === width - 1 ? OUTSIDE : cell + 1;
  }
}

export function tileAt(grid: string, cell: number): string {
  return cell === OUTSIDE ? SOLID : grid.charAt(cell);
}

export function withTile(grid: string, cell: number, tile: string): string {
  return grid.slice(0, cell) + tile + grid.slice(cell + 1);
}

export function cellsHolding(grid: string, tile: string): number[] {
  const cells: number[] = [];
  for (let cell = grid.indexOf(tile); cell >= 0; cell = grid.indexOf(tile, cell + 1)) cells.push(cell);
  return cells;
}

export function contains(size: Size, area: Rectangle, cell: number): boolean {
  const row = rowOf(size, cell) - area.row;
  const column = columnOf(size, cell) - area.column;
  return row >= 0 && row < area.height && column >= 0 && column < area.width;
}

/** The Chebyshev distance: a diagonal counts as one. */
export function distance(size: Size, from: number, to: number): number {
  return Math.max(Math.abs(rowOf(size, from) - rowOf(size, to)), Math.abs(columnOf(size, from) - columnOf(size, to)));
}

/** The cells of the map within a Chebyshev distance, in reading order. */
export function cellsWithin(size: Size, centre: number, radius: number): number[] {
  const cells: number[] = [];
  const [row, column] = [rowOf(size, centre), columnOf(size, centre)];
  for (let y = Math.max(0, row - radius); y <= Math.min(size.height - 1, row + radius); y++) {
    for (let x = Math.max(0, column - radius); x <= Math.min(size.width - 1, column + radius); x++) {
      cells.push(y * size.width + x);
    }
  }
  return cells;
}

/** `start` and every cell joined to it by sides through cells that pass the test, nearest first. */
export function flood(size: Size, start: number, passes: (cell: number) => boolean): number[] {
  const found = new Set<number>([start]);
  for (const cell of found) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(size, cell, direction);
      if (next !== OUTSIDE && passes(next)) found.add(next);
    }
  }
  return [...found];
}

/** Where `to` is from `from`: "3 right, 2 up". */
export function describeOffset(size: Size, from: number, to: number): Text {
  const along = (cells: number, back: Direction, forth: Direction): Text | false =>
    cells !== 0 && say("puzzle-offset", { cells: Math.abs(cells), direction: nameDirection(cells < 0 ? back : forth) });
  return joined("comma", [
    along(columnOf(size, to) - columnOf(size, from), "left", "right"),
    along(rowOf(size, to) - rowOf(size, from), "up", "down"),
  ]);
}

export function nameDirection(direction: Direction): Text {
  return say("direction", { direction });
}
