import { FLOOR, type Maze, placeOf, rowStart, WALKWAY } from "../../engine/maze/maze.ts";
import type { MapForm } from "../../engine/maze/read/read-map.ts";
import { say, type Text } from "../../engine/text.ts";

const NEWLINE = 10;
const PLUS = 43;
const LINES_PER_CHUNK = 50_000;

/** A route in its file form. Bytes, because it can be tens of megabytes. */
export function routeFile(maze: Maze, route: Int32Array, form: MapForm): Buffer {
  return form === "map" ? mapWithRoute(maze, route) : routeCoordinates(maze, route);
}

export function runtimeLine(milliseconds: number): Text {
  return say("solve-runtime", { seconds: (milliseconds / 1000).toFixed(6) });
}

function mapWithRoute(maze: Maze, route: Int32Array): Buffer {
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
      const { row, column, level } = placeOf(maze, cell);
      text += `+${row} ${column} ${level}\n`;
    }
    chunks.push(Buffer.from(text, "latin1"));
  }
  return Buffer.concat(chunks);
}
