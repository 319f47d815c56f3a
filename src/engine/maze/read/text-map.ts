import { say, type Text } from "../../text.ts";
import { MapError, type Maze, rowStart, solidMaze } from "../maze.ts";
import { copyRow, IllegalCharacter, isRow, isSeparated, joinCells, type Spelling } from "./cells.ts";
import { formatHeader, type Header } from "./header.ts";
import type { Lines } from "./lines.ts";

/** A W inside a word is prose. */
const MEANINGFUL = /[$|]|(?<![a-z])w(?![a-z])/i;
const MAX_ROW_WARNINGS = 3;

export function readTextMap(lines: Lines, header: Header, { table, glyphs }: Spelling, warnings: Text[]): Maze {
  const maze = solidMaze(header, header.line, glyphs);
  const { columns } = maze;
  const total = maze.rows * maze.levels;
  // Only a spreadsheet has empty cells. Anywhere else, a lone comma has taken a cell's place.
  const ahead = lines.fork();
  const hasEmptyCells =
    header.isSpreadsheet || [ahead.next(), ahead.next()].every((line) => /[\t,;]/.test(line?.text ?? ""));
  let lastLine = header.line;
  let firstLongRow: number | undefined;
  for (let row = 0; row < total; row++) {
    const line = lines.next();
    if (!line) {
      const problem = say("map-rows-missing", { header: formatHeader(header), count: total, found: row });
      throw new MapError("IncompleteMap", { line: lastLine + 1 }, problem);
    }
    lastLine = line.number;
    const text = isSeparated(line.text) ? joinCells(line.text, hasEmptyCells ? columns : 0) : line.text;
    const illegal = copyRow(text, Math.min(columns, text.length), table, maze.cells, rowStart(maze, row));
    if (illegal >= 0) throw new IllegalCharacter(line, line.text.indexOf(text.charAt(illegal)));
    if (text.length < columns) {
      const position = { line: line.number, column: line.indent + line.text.length + 1 };
      throw new MapError("IncompleteMap", position, say("map-row-short", { count: text.length, columns }));
    }
    if (text.length === columns) continue;
    const rest = text.slice(columns);
    const dropped = warnings.length < MAX_ROW_WARNINGS && MEANINGFUL.exec(rest);
    if (dropped) {
      warnings.push(say("map-ignored-past-column", { line: line.number, glyph: dropped[0].toUpperCase(), columns }));
    } else if (/^[.@]+$/.test(rest)) firstLongRow ??= line.number;
  }
  if (firstLongRow && warnings.length === 0) warnings.push(say("map-ignored-columns", { line: firstLongRow, columns }));
  warnOfLinesLeft(lines, table, warnings);
  return maze;
}

function warnOfLinesLeft(lines: Lines, table: Uint8Array, warnings: Text[]): void {
  let firstRow = 0;
  let rows = 0;
  let stray: Text | undefined;
  for (const line of lines) {
    if (isRow(line.text, table)) {
      // A spreadsheet may end in empty rows.
      if (!/[^\s,;]/.test(line.text)) continue;
      firstRow ||= line.number;
      rows++;
    } else {
      const dropped = stray ? null : MEANINGFUL.exec(line.text);
      if (dropped) stray = say("map-ignored-after-rows", { line: line.number, glyph: dropped[0].toUpperCase() });
    }
  }
  if (rows > 0) warnings.push(say("map-ignored-rows", { line: firstRow, count: rows }));
  else if (stray) warnings.push(stray);
}
