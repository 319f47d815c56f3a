import { say, truncate } from "../../text.ts";
import { cellAt, FLOOR, MapError, type Maze, rowStart, solidMaze } from "../maze.ts";
import { ILLEGAL, IllegalCharacter, type Spelling } from "./cells.ts";
import type { Header } from "./header.ts";
import type { Line, Lines } from "./lines.ts";

const ENTRY = /^\S[\s,;]+(-?\d+)[\s,;]+(-?\d+)[\s,;]+(-?\d+)(?!\.?\d)/;
/** Files with K and C may leave out the level, if they have only one. */
const FLAT_ENTRY = /^\S[\s,;]+(-?\d+)[\s,;]+(-?\d+)$/;
const FIELDS = ["row", "column", "level"] as const;

export function readCoordinateMap(lines: Lines, header: Header, { table, glyphs }: Spelling): Maze {
  const maze = solidMaze(header, header.line, glyphs);
  for (let row = 0; row < maze.rows * maze.levels; row++) {
    const from = rowStart(maze, row);
    maze.cells.fill(FLOOR, from, from + maze.columns);
  }
  const isFlat = maze.levels === 1 && glyphs.includes("K") && FLAT_ENTRY.test(lines.fork().next()?.text ?? "");
  for (let line = lines.next(); line; line = lines.next()) {
    const cell = table[line.text.charCodeAt(0)] as number;
    if (cell === ILLEGAL) throw new IllegalCharacter(line, 0);
    const entry = (isFlat ? FLAT_ENTRY : ENTRY).exec(line.text);
    if (!entry) {
      const problem = say("map-not-a-coordinate", { text: truncate(line.text, 40) });
      throw new MapError("IncompleteMap", { line: line.number }, problem);
    }
    const row = readField(line, entry, "row", maze.rows);
    const column = readField(line, entry, "column", maze.columns);
    const level = readField(line, entry, "level", maze.levels);
    maze.cells[cellAt(maze, row, column, level)] = cell;
  }
  return maze;
}

function readField(line: Line, entry: RegExpExecArray, field: (typeof FIELDS)[number], bound: number): number {
  const order = FIELDS.indexOf(field);
  const value = Number(entry[order + 1] ?? 0);
  if (value >= 0 && value < bound) return value;
  const index = [...entry[0].matchAll(/-?\d+/g)][order]?.index ?? 0;
  const problem = say("map-coordinate-outside", { field, value, last: bound - 1 });
  throw new MapError("IncompleteMap", { line: line.number, column: line.indent + index + 1 }, problem);
}
