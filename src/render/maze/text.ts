import { type Drawing, FLOOR, type Maze, rowStart, shownPlace, shownRoute, WALKWAY } from "../../engine/maze/maze.ts";
import type { MapForm, Overrules } from "../../engine/maze/read/reading.ts";
import type { Trail } from "../../engine/maze/search/trail.ts";
import { say, type Text } from "../../engine/text.ts";
import { printable } from "../../text/language.ts";

const NEWLINE = 10;
const PLUS = 43;
const LINES_PER_CHUNK = 50_000;

/** A route in its file form. Bytes, because it can be tens of megabytes. */
export function routeFile(trail: Trail, goal: number, form: MapForm): Buffer {
  const { maze } = trail;
  const route = (): Int32Array => shownRoute(maze, trail.routeTo(goal));
  if (form === "coordinate") return routeCoordinates(maze, route());
  const drawing = roomyDrawing(maze);
  return drawing ? drawingWithRoute(maze, drawing, route()) : mapWithRoute(maze, trail.backFrom(goal));
}

/** The size of the map that `routeFile` writes, in characters, with a blank line between levels. */
export function writtenSize(maze: Maze): { lines: number; columns: number } {
  const drawing = roomyDrawing(maze);
  if (drawing) return { lines: drawing.cells.length / drawing.columns, columns: drawing.columns };
  return { lines: (maze.rows + 1) * maze.levels - 1, columns: maze.columns };
}

/** The tightest box drawings have their corridors between characters, where no route can be written. */
function roomyDrawing({ drawing }: Maze): Drawing | undefined {
  if (!drawing || drawing.lattice.width < 2) return undefined;
  return drawing.lattice.height > 1 || drawing.symbols.includes("_") ? drawing : undefined;
}

function drawingWithRoute(maze: Maze, drawing: Drawing, route: Int32Array): Buffer {
  const { lattice, columns } = drawing;
  const isOnRoute = new Uint8Array(drawing.cells.length);
  const middles = route.map((cell) => {
    const { row, column } = shownPlace(maze, cell);
    const y = lattice.top + row * lattice.height + Math.max(1, lattice.height >> 1);
    return y * columns + lattice.left + column * lattice.width + (lattice.width >> 1);
  });
  middles.forEach((middle, index) => {
    const before = middles[index - 1] ?? middle;
    const [from, to] = [Math.min(before, middle), Math.max(before, middle)];
    for (let at = from; at <= to; at += to - from < columns ? 1 : columns) isOnRoute[at] = 1;
  });
  // A plus would pass for a post. On an underscore, the mark keeps the wall below it.
  const marks: Record<string, string> = drawing.symbols.includes("_") ? { " ": "+", _: "±" } : { " ": "*" };
  const symbols = drawing.symbols.map((symbol) => printable(symbol) || " ");
  const lines: Buffer[] = [];
  for (let from = 0; from < drawing.cells.length; from += columns) {
    const line = Array.from(drawing.cells.subarray(from, from + columns), (id, column) => {
      const symbol = symbols[id] as string;
      return (isOnRoute[from + column] && marks[symbol]) || symbol;
    });
    lines.push(Buffer.from(`${line.join("").trimEnd()}\n`));
  }
  return Buffer.concat(lines);
}

export function runtimeLine(milliseconds: number): Text {
  return say("solve-runtime", { seconds: (milliseconds / 1000).toFixed(6) });
}

/** As they are typed in a shell. */
export function cliFlags({ wall, start, goal, emptyLines }: Overrules): string {
  const quoted = (value: string): string =>
    /^[\d\s,;()]{3,}$/.test(value) && value !== wall
      ? (value.match(/\d+/g) ?? []).join(",")
      : /^\w+$/.test(value)
        ? value
        : `'${value.replaceAll("'", "'\\''")}'`;
  return Object.entries({ Wall: wall, Start: start, Goal: goal, EmptyLines: emptyLines })
    .flatMap(([flag, value]) => (value === undefined ? [] : `--${flag} ${quoted(value)}`))
    .join(" ");
}

export function mapWithRoute(maze: Maze, route: Iterable<number>): Buffer {
  const { cells, columns, rowStride, levelStride } = maze;
  const glyphs = Buffer.from(maze.glyphs);
  const text = Buffer.alloc(maze.rows * maze.levels * rowStride, NEWLINE);
  for (let row = 0; row < maze.rows * maze.levels; row++) {
    const from = rowStart(maze, row);
    for (let column = 0; column < columns; column++) {
      text[row * rowStride + column] = glyphs[cells[from + column] as number] as number;
    }
  }
  // The text is the cells without the row of padding above each level.
  for (const cell of route) {
    const paddingRows = Math.floor(cell / levelStride) + 1;
    if (cells[cell] === FLOOR || cells[cell] === WALKWAY) text[cell - paddingRows * rowStride] = PLUS;
  }
  return text;
}

function routeCoordinates(maze: Maze, route: Int32Array): Buffer {
  const chunks: Buffer[] = [];
  for (let from = 1; from < route.length; from += LINES_PER_CHUNK) {
    let text = "";
    for (const cell of route.subarray(from, from + LINES_PER_CHUNK)) {
      const { row, column, level } = shownPlace(maze, cell);
      text += `+${row} ${column} ${level}\n`;
    }
    chunks.push(Buffer.from(text, "latin1"));
  }
  return Buffer.concat(chunks);
}
