import { shorten } from "../../words.ts";
import { MapError } from "../map-error.ts";
import { cellAt, FLOOR, type Maze, rowStart, solidMaze } from "../maze.ts";
import { ILLEGAL, illegalCharacter, MAP_CELLS } from "./cells.ts";
import type { Header } from "./header.ts";
import type { Line, Lines } from "./lines.ts";

const ENTRY = /^\S[\s,;]+(-?\d+)[\s,;]+(-?\d+)[\s,;]+(-?\d+)(?!\.?\d)/;

export function readCoordinateMap(lines: Lines, header: Header): Maze {
  const maze = solidMaze(header, header.line);
  for (let row = 0; row < maze.rows * maze.levels; row++) {
    const from = rowStart(maze, row);
    maze.cells.fill(FLOOR, from, from + maze.columns);
  }
  for (let line = lines.next(); line; line = lines.next()) {
    const cell = MAP_CELLS[line.text.charCodeAt(0)] as number;
    if (cell === ILLEGAL) throw illegalCharacter(line, 0);
    const entry = ENTRY.exec(line.text);
    if (!entry) {
      const problem = `"${shorten(line.text, 40)}" is not a coordinate. Write CHAR ROW COL LEVEL, such as @ 2 0 0.`;
      throw new MapError("IncompleteMap", { line: line.number }, problem);
    }
    const row = readField(line, entry, 1, maze.rows);
    const column = readField(line, entry, 2, maze.columns);
    const level = readField(line, entry, 3, maze.levels);
    maze.cells[cellAt(maze, row, column, level)] = cell;
  }
  return maze;
}

function readField(line: Line, entry: RegExpExecArray, field: 1 | 2 | 3, bound: number): number {
  const value = Number(entry[field]);
  if (value >= 0 && value < bound) return value;
  const name = ["Row", "Column", "Level"][field - 1];
  const index = [...entry[0].matchAll(/-?\d+/g)][field - 1]?.index ?? 0;
  const problem = `${name} ${value} is outside the map. Use 0 to ${bound - 1}, or correct the header.`;
  throw new MapError("IncompleteMap", { line: line.number, column: line.indent + index + 1 }, problem);
}
