import { say } from "../../text.ts";
import { FLOOR, MapError, type Maze, rowStart, solidMaze } from "../maze.ts";
import { cellTable, copyRow, illegalCharacter } from "./cells.ts";
import type { Line, Lines } from "./lines.ts";

const PLAIN_CELLS = cellTable([". ", "SAW", "EB$", "", "#"]);
const PLAIN_ROW = /^[#. SEABW$]+$/;

function isTitle({ text }: Line): boolean {
  return !PLAIN_ROW.test(text) && (!text.includes("#") || /[a-z]{2}|^#+ \w/.test(text));
}

function* gridRows(lines: Lines): Generator<Line> {
  let started = false;
  for (const line of lines.fork()) {
    started ||= !isTitle(line);
    if (started) yield line;
  }
}

export function isPlainGrid(lines: Lines): boolean {
  for (const { text } of gridRows(lines)) {
    if (text.includes("@")) return false;
    if (/#|[SA]/.test(text)) return true;
  }
  return false;
}

/** A grid with `#` walls and no header. A space is floor, so only the indentation that all rows share is dropped. */
export function readPlainGrid(lines: Lines): Maze {
  let rows = 0;
  let left = Number.POSITIVE_INFINITY;
  let right = 0;
  let spaced = true;
  const used = new Set<string>();
  for (const { text, indent } of gridRows(lines)) {
    rows++;
    left = Math.min(left, indent);
    right = Math.max(right, indent + text.length);
    spaced &&= !/\S\S|\S(?: {2})+\S/.test(text);
    for (const glyph of ".ABW$") if (text.includes(glyph)) used.add(glyph);
  }
  const either = (choices: string, otherwise: string): string => [...choices].find((c) => used.has(c)) ?? otherwise;
  const glyphs = `${either(".", " ")}${either("AW", "S")}${either("B$", "E")}|#`;
  const columns = spaced ? Math.ceil((right - left) / 2) : right - left;
  const maze = solidMaze({ rows, columns, levels: 1 }, 1, glyphs);

  let row = 0;
  for (const line of gridRows(lines)) {
    const drawn = " ".repeat(line.indent - left) + line.text;
    const text = spaced ? drawn.replace(/(.) /g, "$1") : drawn;
    const from = rowStart(maze, row++);
    maze.cells.fill(FLOOR, from, from + columns);
    const illegal = copyRow(text, text.length, PLAIN_CELLS, maze.cells, from);
    if (illegal >= 0) {
      throw illegalCharacter(line, line.text.indexOf(text.charAt(illegal)), say("map-use-grid-cells"));
    }
    // Editors strip trailing spaces, so a short row is only a fault where floor is drawn with dots.
    if (text.length < columns && used.has(".")) {
      const problem = say("map-grid-row-short", { count: text.length, columns });
      throw new MapError("IncompleteMap", { line: line.number, column: line.indent + line.text.length + 1 }, problem);
    }
  }
  return maze;
}
