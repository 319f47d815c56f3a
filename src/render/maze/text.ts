import {
  FLOOR,
  type Lattice,
  type Maze,
  placeOf,
  rowStart,
  type Source,
  shownPlace,
  shownRoute,
  WALKWAY,
} from "../../engine/maze/maze.ts";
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
  const source = roomySource(maze);
  if (!source) return mapWithRoute(maze, trail.backFrom(goal));
  if (!maze.lattice) return sourceWithRoute(source, placesInGrid(trail, source, goal), routeMarks(source, false));
  const drawn = sourceWithRoute(source, placesInDrawing(maze, maze.lattice, source, route()), routeMarks(source, true));
  return Buffer.from(
    `${drawn}`
      .split("\n")
      .map((line) => line.trimEnd())
      .join("\n"),
  );
}

/** The size of the map that `routeFile` writes, in characters, with a blank line between levels. */
export function writtenSize(maze: Maze): { lines: number; columns: number } {
  const source = roomySource(maze);
  if (!source) return { lines: (maze.rows + 1) * maze.levels - 1, columns: maze.columns };
  const widest = source.separator === "\t" ? 8 : source.separator.length + (widthOf(source) ?? 1);
  // Each client draws the emoji in a code block in its own way, or not at all.
  return {
    lines: source.rows,
    columns: hasEmoji(source) ? Number.POSITIVE_INFINITY : source.columns * widest - source.separator.length,
  };
}

/** The person's own rows, unless they are a box drawing so tight that no route can be written in it. */
function roomySource({ source, lattice }: Maze): Source | undefined {
  const isRoomy = !lattice || (lattice.width > 1 && (lattice.height > 1 || source?.symbols.includes("_")));
  return isRoomy ? source : undefined;
}

function usedIn({ symbols, counts }: Source): string[] {
  return symbols.filter((_, id) => counts[id]);
}

function hasEmoji(source: Source): boolean {
  return usedIn(source).some((symbol) => /\p{Emoji_Presentation}|\u20e3/u.test(symbol));
}

/** What numbers such as -1 are padded to, so that their columns stay in line. */
function widthOf(source: Source): number | undefined {
  const numbers = usedIn(source).filter((symbol) => /^-?\d{1,3}$/.test(symbol));
  return numbers.length > 0 ? Math.max(...numbers.map(({ length }) => length)) : undefined;
}

/** What each symbol becomes on the route. The mark is one that the maze does not use. */
function routeMarks(source: Source, isDrawing: boolean): (symbol: string) => string {
  const used = usedIn(source);
  // A plus would pass for a post. On an underscore, the mark keeps the wall below it.
  const inDrawing: Record<string, string> = used.includes("_") ? { " ": "+", _: "±" } : { " ": "*", ".": "*" };
  if (isDrawing) return (symbol) => inDrawing[symbol] ?? symbol;
  const mark = (hasEmoji(source) ? ["🔴", "🟢", "👣"] : ["+", "*", "•"]).find((it) => !used.includes(it));
  return () => mark ?? "¤";
}

/** The route's cells between its ends, as indexes into the source. */
function* placesInGrid(trail: Trail, { columns }: Source, goal: number): Generator<number> {
  for (const cell of trail.backFrom(goal)) {
    if (trail.maze.cells[cell] !== FLOOR) continue;
    const { row, column } = placeOf(trail.maze, cell);
    yield row * columns + column;
  }
}

function* placesInDrawing(maze: Maze, lattice: Lattice, { columns }: Source, route: Int32Array): Generator<number> {
  let before: number | undefined;
  for (const cell of route) {
    const { row, column } = shownPlace(maze, cell);
    const y = lattice.top + row * lattice.height + Math.max(1, lattice.height >> 1);
    const middle = y * columns + lattice.left + column * lattice.width + (lattice.width >> 1);
    const [from, to] = [Math.min(before ?? middle, middle), Math.max(before ?? middle, middle)];
    for (let at = from; at <= to; at += to - from < columns ? 1 : columns) yield at;
    before = middle;
  }
}

function sourceWithRoute(source: Source, places: Iterable<number>, markOf: (symbol: string) => string): Buffer {
  const { rows, columns, cells, symbols, separator } = source;
  const isOnRoute = new Uint8Array((cells.length >> 3) + 1);
  for (const at of places) (isOnRoute[at >> 3] as number) |= 1 << (at & 7);
  const width = widthOf(source) ?? 1;
  // Two spellings for each symbol id: plain, and marked as part of the route.
  const spellings = Array.from({ length: 512 }, (_, index) => {
    const symbol = printable(symbols[index >> 1] ?? "") || " ";
    return Buffer.from((index & 1 ? markOf(symbol) : symbol).padStart(width));
  });
  const spellingAt = (at: number): Buffer =>
    spellings[2 * (cells[at] as number) + (((isOnRoute[at >> 3] as number) >> (at & 7)) & 1)] as Buffer;

  let length = rows + rows * (columns - 1) * separator.length;
  for (let at = 0; at < cells.length; at++) length += spellingAt(at).length;
  const text = Buffer.allocUnsafe(length);
  for (let at = 0, to = 0, column = 1; at < cells.length; at++, column++) {
    const spelling = spellingAt(at);
    for (let index = 0; index < spelling.length; index++) text[to++] = spelling[index] as number;
    if (column === columns) [text[to++], column] = [NEWLINE, 0];
    else if (separator) text[to++] = separator.charCodeAt(0);
  }
  return text;
}

export function runtimeLine(milliseconds: number): Text {
  return say("solve-runtime", { seconds: (milliseconds / 1000).toFixed(6) });
}

/** As they are typed in a shell. */
export function cliFlags({ wall, start, goal, block, layout, emptyLines }: Overrules): string {
  const quoted = (value: string): string =>
    /^[\d\s,;()]{3,}$/.test(value) && value !== wall
      ? (value.match(/\d+/g) ?? []).join(",")
      : /^\w+$/.test(value)
        ? value
        : `'${value.replaceAll("'", "'\\''")}'`;
  return Object.entries({
    Block: block?.toString(),
    Layout: layout,
    EmptyLines: emptyLines,
    Wall: wall,
    Start: start,
    Goal: goal,
  })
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
