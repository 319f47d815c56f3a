/** Reads a sheet whose walls are lines between its cells: `+--+`, `|_|`, box drawing, and micromouse files. */

import { say } from "../../text.ts";
import { cellAt, cellShownAt, FLOOR, type Lattice, type Maze, shownPlace, solidMaze } from "../maze.ts";
import { type Border, gapsAmong, type Plan, type Side } from "./ends.ts";
import type { Candidate, Overrules } from "./reading.ts";
import { outlineShare, type Sheet } from "./sheet.ts";
import { ARROWS, isUsualEnd, SPACE, SURE_WALLS, USUAL_FLOORS } from "./symbols.ts";
import { grids } from "./walls.ts";

const [NORTH, SOUTH, EAST, WEST] = [1, 2, 4, 8];
const UPRIGHT = NORTH | SOUTH;
const LEVEL = EAST | WEST;
/** The ways in which each character reaches out from its middle. */
const STROKES: readonly (readonly [string, number])[] = [
  ["-_=─━═", LEVEL],
  ["|│┃║", UPRIGHT],
  ["+┼╋╬", LEVEL | UPRIGHT],
  ["┌┏╔╭", SOUTH | EAST],
  ["┐┓╗╮", SOUTH | WEST],
  ["└┗╚╰", NORTH | EAST],
  ["┘┛╝╯", NORTH | WEST],
  ["├┣╠", UPRIGHT | EAST],
  ["┤┫╣", UPRIGHT | WEST],
  ["┬┳╦", LEVEL | SOUTH],
  ["┴┻╩", LEVEL | NORTH],
  ["╵╹", NORTH],
  ["╷╻", SOUTH],
  ["╶╺", EAST],
  ["╴╸", WEST],
];

function armsOf(symbol: string): number {
  return (symbol.length === 1 && STROKES.find(([characters]) => characters.includes(symbol))?.[1]) || 0;
}

/** The symbol of the top left corner, if it is a post such as a micromouse file's `o`: lines run between them. */
function postOf({ cells, columns, symbols }: Sheet): number | undefined {
  const [post = SPACE] = cells;
  const top = cells.subarray(0, columns);
  const isLevel = (id: number): boolean => armsOf(symbols[id] as string) === LEVEL;
  const isSpacedOut = !top.some((id, x) => id === post && top[x + 1] === post);
  const symbol = symbols[post] as string;
  return post !== SPACE && !armsOf(symbol) && top.at(-1) === post && isSpacedOut && top.some(isLevel)
    ? post
    : undefined;
}

/** The directions in which each symbol reaches, by its id. Where there is no bar, I, l or ! may stand for one. */
function lineArms({ symbols, counts, rows }: Sheet): Uint8Array {
  const hasBar = symbols.some((symbol, id) => counts[id] && armsOf(symbol) === UPRIGHT);
  const isBar = (symbol: string, id: number): boolean =>
    !hasBar && /^[Il!]$/.test(symbol) && (counts[id] as number) >= Math.max(3, rows - 1);
  return Uint8Array.from(symbols, (symbol, id) => (isBar(symbol, id) ? UPRIGHT : armsOf(symbol)));
}

/** Like `lineArms`, with the posts reaching in all four directions. */
function armsTable(sheet: Sheet): Uint8Array {
  const post = postOf(sheet);
  // Under a top row of dots, the posts are often colons.
  const isPost = (id: number): boolean => id === post || (post !== undefined && sheet.symbols[id] === ":");
  return lineArms(sheet).map((arms, id) => (isPost(id) ? LEVEL | UPRIGHT : arms));
}

/** The symbols that draw lines, if lines are what surrounds the sheet. Otherwise none. */
export function strokesOf(sheet: Sheet): number[] {
  const { symbols, counts } = sheet;
  const lines = lineArms(sheet);
  const countOf = (arms: number): number =>
    counts.reduce((sum, count, id) => sum + ((lines[id] as number) & arms ? count : 0), 0);
  if (Math.min(countOf(UPRIGHT), countOf(LEVEL)) < 2) return [];
  const arms = armsTable(sheet);
  const strokes = [...symbols.keys()].filter((id) => counts[id] && arms[id]);
  // Pluses alone are a wall or a floor.
  if (strokes.length < 2) return [];
  // Lines may also be the corridors of a grid, or its floor.
  const solid = Math.max(0, ...counts.filter((_, id) => id !== SPACE && !arms[id]));
  const isFramed = outlineShare(sheet, [SPACE, ...strokes]) > 0.5;
  const hasEnoughLines = countOf(UPRIGHT) >= sheet.rows || solid < countOf(UPRIGHT) || postOf(sheet) !== undefined;
  return isFramed && hasEnoughLines ? strokes : [];
}

/** Undefined if the sheet is not drawn with lines. */
export function drawings(sheet: Sheet, options: Overrules): Candidate<Plan>[] | undefined {
  const strokes = strokesOf(sheet);
  if (strokes.length === 0) return undefined;
  const hasSolidWall = sheet.symbols.some(
    (symbol, id) => SURE_WALLS.has(symbol) && sheet.counts[id] && !strokes.includes(id),
  );
  const lattices = latticesOf(sheet);
  const isOnlyFrame =
    hasSolidWall || lattices.some(({ rows, columns }) => rows * columns === 1 && !hasHangingBars(sheet));
  if (isOnlyFrame || options.wall !== undefined) return grids(sheet, options, strokes);
  for (const lattice of lattices) {
    const plan = planOf(sheet, lattice);
    if (plan) return [{ doubt: hasStrayStroke(sheet, lattice) ? 3 : 0, label: plan.label, make: () => plan }];
  }
  return grids(sheet, options, strokes).map((grid) => ({ ...grid, doubt: grid.doubt + 4, ask: say("ask-uneven") }));
}

/** A piece of the top line where a post belongs, joined to nothing, shows that the line is out of place. */
function hasStrayStroke(sheet: Sheet, { top, left, columns, width }: Lattice): boolean {
  const arms = lineArms(sheet);
  const armsAt = (x: number): number =>
    (x >= 0 && x < sheet.columns && arms[sheet.cells[top * sheet.columns + x] as number]) || 0;
  const posts = Array.from({ length: columns + 1 }, (_, column) => left + column * width);
  return posts.some((x) => armsAt(x) === LEVEL && !armsAt(x - 1) && !armsAt(x + 1));
}

/** Whether it is drawn as `|_|`, with no posts: a bar then reaches down into the line of its cell's floor. */
function hasHangingBars({ rows, columns, cells, symbols }: Sheet): boolean {
  const bottom = [...new Set(cells.subarray((rows - 1) * columns))].map((id) => symbols[id] as string);
  return bottom.includes("_") && bottom.includes("|") && !symbols.some((symbol) => /[+.]/.test(symbol));
}

/** Where the lines may run, if they are evenly spaced. The largest cells come first. */
function latticesOf(sheet: Sheet): Lattice[] {
  const { rows, columns, cells } = sheet;
  const arms = armsTable(sheet);
  const [ys, xs] = [new Uint8Array(rows), new Uint8Array(columns)];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const reach = arms[cells[y * columns + x] as number] as number;
      // A corner or the end of a line stands where two lines would cross.
      if (reach && reach !== UPRIGHT) ys[y] = 1;
      if (reach && reach !== LEVEL) xs[x] = 1;
    }
  }
  // Underscores have no posts, so a line that holds no wall leaves no trace, and cells may be smaller than they seem.
  const leastUsed = sheet.symbols.includes("_") ? 1 / 3 : 2 / 3;
  const isHanging = hasHangingBars(sheet);
  const [top, left] = [ys.indexOf(1), xs.indexOf(1)];
  const [tall, wide] = [ys.lastIndexOf(1) - top, xs.lastIndexOf(1) - left];
  const heights = [evenStep(ys, leastUsed), isHanging && 1].filter((step) => step !== false);
  const widths = [evenStep(xs, leastUsed), isHanging && 2].filter((step) => step !== false);
  return (
    widths
      .flatMap((width) =>
        heights.map((height) => ({ rows: tall / height, columns: wide / width, top, left, height, width })),
      )
      // A cell far from square is several, with no wall to tell them apart.
      .filter(
        ({ columns, height, width }) =>
          Number.isInteger(columns) && width <= 3 * height + 1 && height + Number(isHanging) <= width,
      )
  );
}

function evenStep(used: Uint8Array, leastUsed: number): number | false {
  const first = used.indexOf(1);
  let [step, lines] = [0, 0];
  for (let at = used.indexOf(1, first + 1); at >= 0; at = used.indexOf(1, at + 1)) {
    for (let rest = at - first; rest > 0; ) [step, rest] = [rest, step % rest];
    lines++;
  }
  return lines >= (leastUsed * (used.lastIndexOf(1) - first)) / step && step;
}

/** Its maze has a row and a column for each line, and for each run of cells. Undefined if a wall is half drawn. */
function planOf(sheet: Sheet, lattice: Lattice): Plan | undefined {
  const { rows, columns, top, left, height, width } = lattice;
  const arms = lineArms(sheet);
  const solid = solidMaze({ rows: 2 * rows + 1, columns: 2 * columns + 1, levels: 1 }, 1, " SE|#");
  const maze: Maze = { ...solid, lattice, source: sheet };
  const barLength = hasHangingBars(sheet) ? height : Math.max(1, height - 1);
  let isEven = true;
  const isLine = (from: number, stride: number, length: number, arm: number): boolean => {
    let drawn = 0;
    for (let at = 0; at < length; at++) if ((arms[sheet.cells[from + at * stride] as number] as number) & arm) drawn++;
    isEven &&= drawn === 0 || drawn === length;
    return drawn > 0;
  };
  const post = (row: number, column: number): number => (top + row * height) * sheet.columns + left + column * width;
  const hasWallAbove = (row: number, column: number): boolean =>
    isLine(post(row, column) + 1, 1, Math.max(1, width - 1), WEST);
  const hasWallLeft = (row: number, column: number): boolean =>
    isLine(post(row, column) + sheet.columns, sheet.columns, barLength, NORTH);

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = cellAt(maze, 2 * row + 1, 2 * column + 1, 0);
      maze.cells[cell] = FLOOR;
      if (row > 0 && !hasWallAbove(row, column)) maze.cells[cell - maze.rowStride] = FLOOR;
      if (column > 0 && !hasWallLeft(row, column)) maze.cells[cell - 1] = FLOOR;
    }
  }
  if (!isEven) return undefined;

  const border: Border = [];
  const pass = (side: Side, row: number, column: number, isClosed: boolean): void => {
    border.push(isClosed ? undefined : { cell: cellShownAt(maze, row, column), side });
  };
  for (let column = 0; column < columns; column++) pass("top", 0, column, hasWallAbove(0, column));
  for (let row = 0; row < rows; row++) pass("right", row, columns - 1, hasWallLeft(row, columns));
  for (let column = columns - 1; column >= 0; column--) pass("bottom", rows - 1, column, hasWallAbove(rows, column));
  for (let row = rows - 1; row >= 0; row--) pass("left", row, 0, hasWallLeft(row, 0));
  const gaps = gapsAmong(maze, border);

  const marks = labelsOf(sheet, maze, lattice, gaps.length === 2);
  const marked = new Set(marks.flatMap(({ cells }) => cells));
  return {
    maze,
    sheet,
    marks,
    label: say("read-lines"),
    gaps: () => gaps.filter(({ cells }) => !cells.some((cell) => marked.has(cell))),
    positionOf: (cell) => Object.values(shownPlace(maze, cell)).join(),
    unknownAt({ start, goal }) {
      const others = marks.filter(({ symbol }) => symbol !== start.symbol && symbol !== goal.symbol);
      return others.length > 0 ? (cell) => others.find(({ cells }) => cells.includes(cell))?.symbol : undefined;
    },
  };
}

/**
 * Each word in or beside the drawing marks the nearest cell, but with two gaps, arrows and words outside are ignored.
 */
function labelsOf(sheet: Sheet, maze: Maze, lattice: Lattice, hasTwoGaps: boolean): Plan["marks"] {
  const { rows, columns, top, left, height, width } = lattice;
  const arms = armsTable(sheet);
  const found = new Map<string, Set<number>>();
  const within = (value: number, count: number): number => Math.min(count - 1, Math.max(0, Math.floor(value)));
  for (let y = 0; y < sheet.rows; y++) {
    const isLabel = (x: number): boolean => {
      const id = sheet.cells[y * sheet.columns + x] as number;
      return x < sheet.columns && id !== SPACE && !arms[id];
    };
    for (let x = 0; x < sheet.columns; x++) {
      if (!isLabel(x)) continue;
      const from = x;
      let word = "";
      for (; isLabel(x); x++) word += sheet.symbols[sheet.cells[y * sheet.columns + x] as number];
      const isOutside = x <= left || from > left + columns * width || y < top || y > top + rows * height;
      if (hasTwoGaps && (isOutside || ARROWS.test(word))) continue;
      const cell = cellShownAt(maze, within((y - top - 0.5) / height, rows), within((from - left) / width, columns));
      found.set(word, (found.get(word) ?? new Set()).add(cell));
    }
  }
  return [...found]
    .filter(([word, cells]) => cells.size <= 2 || (isUsualEnd(word) && !USUAL_FLOORS.has(word)))
    .slice(0, 100)
    .map(([word, cells]) => ({ name: word, symbol: word, cells: [...cells] }));
}
