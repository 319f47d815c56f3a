/** Makes the maze of a grid, with its marks and gaps, once it is known which symbols are wall. */

import { joined, say, type Text } from "../../text.ts";
import { cellAt, FLOOR, type Maze, placeOf, rowStart, solidMaze, WALL } from "../maze.ts";
import { type Border, type End, gapsAmong, type Pair, type Plan } from "./ends.ts";
import { aroundOutline, BORDERED, outlineShare, type Sheet, usedSymbols } from "./sheet.ts";
import { isUsualEnd, nameSymbol, OUTSIDE, SPACE, SURE_WALLS, USUAL_FLOORS, USUAL_WALLS } from "./symbols.ts";

/** Marks are rare. A goal may be repeated, but a letter that covers the maze stands for its floor or wall. */
export function isMark({ symbols, counts, cells }: Sheet, id: number, wallCells: number): boolean {
  const [symbol, count] = [symbols[id] as string, counts[id] as number];
  if (id === SPACE || SURE_WALLS.has(symbol)) return false;
  const isFew = count <= 4 ? count < cells.length / 4 : count < (cells.length - wallCells) / 8;
  return count <= 2 || (isUsualEnd(symbol) && !USUAL_WALLS.has(symbol) && isFew);
}

export function describeWalls({ symbols }: Sheet, walls: readonly number[]): Text {
  const named = walls.slice(0, 6).map((id) => nameSymbol(symbols[id] as string));
  return say("read-walls", { count: walls.length, walls: joined("space", [...named, walls.length > 6 && "…"]) });
}

/** The commonest of the usual floors, or else of all that is neither wall nor mark. */
function floorOf(sheet: Sheet, walls: readonly number[]): number | undefined {
  const open = usedSymbols(sheet).filter((id) => !walls.includes(id));
  const isUsual = (id: number): boolean => id === SPACE || USUAL_FLOORS.has(sheet.symbols[id] as string);
  // Spaces beside a drawn floor may be what lies outside the maze.
  const dots = open.find(
    (id) => sheet.symbols[id] === "." && 4 * (sheet.counts[id] as number) > (sheet.counts[SPACE] as number) + 4,
  );
  return dots ?? open.find(isUsual) ?? open.find((id) => !isMark(sheet, id, 0));
}

/** The symbols that are neither wall nor floor, nor lie at these ends. */
export function unknownSymbols(
  { sheet, walls = [], maze }: Pick<Plan, "sheet" | "walls" | "maze">,
  { start, goal }: Pair,
): number[] {
  const known = [floorOf(sheet, walls), sheet.symbols.indexOf("."), ...walls];
  const atEnds = [start, goal].map(({ cells: [cell = 0] }) => symbolAt(sheet, maze, cell));
  return usedSymbols(sheet).filter((id) => !known.includes(id) && !atEnds.includes(id));
}

function symbolAt({ cells, columns }: Sheet, maze: Maze, cell: number): number {
  const { row, column } = placeOf(maze, cell);
  return cells[row * columns + column] as number;
}

export function planOf(sheet: Sheet, walls: readonly number[]): Plan {
  const { rows, columns, symbols, counts, origin } = sheet;
  const maze = { ...solidMaze({ rows, columns, levels: 1 }, 1, ".SE|#"), source: sheet };
  const meaning = new Uint8Array(OUTSIDE + 1).map((_, id) => (id === OUTSIDE || walls.includes(id) ? WALL : FLOOR));
  for (let row = 0, from = 0; row < rows; row++) {
    for (let to = rowStart(maze, row), end = to + columns; to < end; to++)
      maze.cells[to] = meaning[sheet.cells[from++] as number] as number;
  }

  const floor = floorOf(sheet, walls);
  const wallCells = walls.reduce((sum, id) => sum + (counts[id] as number), 0);
  const marks = usedSymbols(sheet)
    .filter((id) => id !== floor && !walls.includes(id) && isMark(sheet, id, wallCells))
    .map((id) => {
      const cells: number[] = [];
      for (let at = sheet.cells.indexOf(id); at >= 0; at = sheet.cells.indexOf(id, at + 1)) {
        cells.push(cellAt(maze, Math.floor(at / columns), at % columns, 0));
      }
      return { name: symbols[id] as string, symbol: symbols[id] as string, cells };
    })
    .sort((a, b) => (a.cells[0] as number) - (b.cells[0] as number));
  return {
    maze,
    marks,
    sheet,
    walls,
    label: describeWalls(sheet, walls),
    wall: walls.map((id) => (id === SPACE ? "space" : symbols[id])).join(" ") || "none",
    gaps: () => (rows > 1 && columns > 1 && outlineShare(sheet, walls) >= BORDERED ? gapsOf(maze, marks) : []),
    positionOf(cell) {
      const { row, column } = placeOf(maze, cell);
      return `${origin.row + row},${origin.column + column}`;
    },
    unknownAt(pair) {
      const names = new Map(
        unknownSymbols({ sheet, walls, maze }, pair).map((id) => [id, nameSymbol(symbols[id] as string)]),
      );
      return names.size > 0 ? (cell) => names.get(symbolAt(sheet, maze, cell)) : undefined;
    },
  };
}

function gapsOf(maze: Maze, marks: readonly End[]): End[] {
  const border: Border = [];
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
