/** Makes the maze of a grid, with its marks and gaps, once it is known which symbols are wall. */

import { cellAt, FLOOR, type Maze, rowStart, solidMaze, WALL } from "../maze.ts";
import { type End, gapsAmong, type Plan, type Side } from "./ends.ts";
import { aroundOutline, outlineShare, type Sheet } from "./sheet.ts";
import { isUsualEnd, SPACE, SURE_WALLS, USUAL_FLOORS, USUAL_WALLS } from "./symbols.ts";

/** With this share of its outline in wall, a maze has a border: openings are gaps, and spaces beyond are outside. */
export const BORDERED = 0.6;

/** The ids of the symbols that a sheet uses, the commonest first. */
export function usedSymbols({ counts }: Sheet): number[] {
  return [...counts.keys()].filter((id) => counts[id]).sort((a, b) => (counts[b] as number) - (counts[a] as number));
}

/** Marks are rare. A goal may be repeated, but a letter that covers the maze stands for its floor or wall. */
export function isMark({ symbols, counts, cells }: Sheet, id: number, wallCells: number): boolean {
  const [symbol, count] = [symbols[id] as string, counts[id] as number];
  if (id === SPACE || SURE_WALLS.has(symbol)) return false;
  const isFew = count <= 4 ? count < cells.length / 4 : count < (cells.length - wallCells) / 8;
  return count <= 2 || (isUsualEnd(symbol) && !USUAL_WALLS.has(symbol) && isFew);
}

export function marginsOf(sheet: Sheet, walls: readonly number[]): Sheet["margins"] {
  const hasMargin = Object.values(sheet.margins).includes(1) && !walls.includes(SPACE);
  return hasMargin && outlineShare(sheet, walls) < BORDERED ? sheet.margins : { top: 0, bottom: 0, left: 0, right: 0 };
}

export function planOf(sheet: Sheet, walls: readonly number[]): Plan {
  const { symbols, counts } = sheet;
  const { top, bottom, left, right } = marginsOf(sheet, walls);
  const open = usedSymbols(sheet).filter((id) => !walls.includes(id));
  const floor = open.find((id) => id === SPACE || USUAL_FLOORS.has(symbols[id] as string));
  const glyph = (id: number | undefined, otherwise: string): string =>
    /^[ -*,-~]$/.exec(symbols[id ?? -1] ?? "")?.[0] ?? otherwise;
  const dots = counts[symbols.indexOf(".")] ?? 0;
  const glyphs = `${dots > 1 && !walls.includes(symbols.indexOf(".")) ? "." : glyph(floor ?? SPACE, ".")}SE|${glyph(walls[0], "#")}`;
  const size = { rows: top + sheet.rows + bottom, columns: left + sheet.columns + right, levels: 1 };
  const maze = solidMaze(size, 1, glyphs);

  const meaning = Uint8Array.from(symbols, (_, id) => (walls.includes(id) ? WALL : FLOOR));
  for (let row = 0; row < maze.rows; row++) {
    const to = rowStart(maze, row);
    if (maze.rows * maze.columns > sheet.cells.length) maze.cells.fill(FLOOR, to, to + maze.columns);
    if (row < top || row >= top + sheet.rows) continue;
    const from = (row - top) * sheet.columns;
    for (let column = 0; column < sheet.columns; column++) {
      maze.cells[to + left + column] = meaning[sheet.cells[from + column] as number] as number;
    }
  }

  const wallCells = walls.reduce((sum, id) => sum + (counts[id] as number), 0);
  const marks = open
    .filter((id) => id !== floor && isMark(sheet, id, wallCells))
    .map((id) => {
      const cells: number[] = [];
      for (let at = sheet.cells.indexOf(id); at >= 0; at = sheet.cells.indexOf(id, at + 1)) {
        cells.push(cellAt(maze, top + Math.floor(at / sheet.columns), left + (at % sheet.columns), 0));
      }
      return { name: symbols[id] as string, symbol: symbols[id] as string, cells };
    })
    .sort((a, b) => (a.cells[0] as number) - (b.cells[0] as number));
  const isBordered = (): boolean => sheet.rows > 1 && sheet.columns > 1 && outlineShare(sheet, walls) >= BORDERED;
  return { maze, marks, places: sheet.places, gaps: () => (isBordered() ? gapsOf(maze, marks) : []) };
}

function gapsOf(maze: Maze, marks: readonly End[]): End[] {
  const border: ({ cell: number; side: Side } | undefined)[] = [];
  aroundOutline(maze.rows, maze.columns, (row, column) => {
    const cell = cellAt(maze, row, column, 0);
    const side = row === 0 ? "top" : row === maze.rows - 1 ? "bottom" : column === 0 ? "left" : "right";
    if (maze.cells[cell] !== WALL) border.push({ cell, side });
    else if (border.at(-1) || border.length === 0) border.push(undefined);
  });
  const marked = new Set(marks.flatMap(({ cells }) => cells));
  const steps = [1, -1, maze.rowStride, -maze.rowStride];
  return gapsAmong(maze, border).filter(({ cells }) => {
    const own = new Set(cells);
    // A corner that was left blank leads nowhere.
    const leadsIn = cells.some((cell) =>
      steps.some((step) => maze.cells[cell + step] !== WALL && !own.has(cell + step)),
    );
    return leadsIn && !cells.some((cell) => marked.has(cell));
  });
}
