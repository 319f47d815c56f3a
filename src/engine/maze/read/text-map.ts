import { count } from "../../words.ts";
import { MapError } from "../map-error.ts";
import { type Maze, rowStart, solidMaze } from "../maze.ts";
import { copyRow, illegalCharacter, MAP_CELLS } from "./cells.ts";
import { formatHeader, type Header, isGridRow, SEPARATORS } from "./header.ts";
import type { Lines } from "./lines.ts";

const SPACED_ROW = /^\S[\s,;]/;
/** A W inside a word is prose. */
const MEANINGFUL = /[$|]|(?<![a-z])w(?![a-z])/i;
const MAX_ROW_WARNINGS = 3;

export function readTextMap(lines: Lines, header: Header, warnings: string[]): Maze {
  const maze = solidMaze(header, header.line);
  const { columns } = maze;
  const total = maze.rows * maze.levels;
  let lastLine = header.line;
  for (let row = 0; row < total; row++) {
    const line = lines.next();
    if (!line) {
      const problem = `The header ${formatHeader(header)} needs ${count(total, "row")}, but the file ends after ${row}.`;
      throw new MapError("IncompleteMap", { line: lastLine + 1 }, `${problem} Add rows or correct the header.`);
    }
    lastLine = line.number;
    const text = SPACED_ROW.test(line.text) ? line.text.replace(SEPARATORS, "") : line.text;
    const illegal = copyRow(text, Math.min(columns, text.length), MAP_CELLS, maze.cells, rowStart(maze, row));
    if (illegal >= 0) throw illegalCharacter(line, line.text.indexOf(text.charAt(illegal)));
    if (text.length < columns) {
      const position = { line: line.number, column: line.indent + line.text.length + 1 };
      const problem = `This row has ${count(text.length, "cell")}, but the header says ${columns}.`;
      throw new MapError("IncompleteMap", position, `${problem} Fill the row or correct the header.`);
    }
    const dropped = text.length > columns && warnings.length < MAX_ROW_WARNINGS && MEANINGFUL.exec(text.slice(columns));
    if (dropped)
      warnings.push(`Line ${line.number}: a ${dropped[0].toUpperCase()} past column ${columns} was ignored.`);
  }
  warnOfLinesLeft(lines, warnings);
  return maze;
}

function warnOfLinesLeft(lines: Lines, warnings: string[]): void {
  let firstRow = 0;
  let rows = 0;
  let stray: string | undefined;
  for (const line of lines) {
    if (isGridRow(line.text)) {
      firstRow ||= line.number;
      rows++;
    } else {
      const dropped = stray ? null : MEANINGFUL.exec(line.text);
      if (dropped) stray = `Line ${line.number}: a ${dropped[0].toUpperCase()} after the last row was ignored.`;
    }
  }
  if (rows > 0) warnings.push(`Line ${firstRow}: ignored ${count(rows, "grid row")} more than the header counts.`);
  else if (stray) warnings.push(stray);
}
