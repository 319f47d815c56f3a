/** Turns a file that lists the walls of each cell into a line drawing. */

import { say } from "../../text.ts";
import { MapError } from "../maze.ts";

const MAX_LENGTH = 2 ** 18;
const MICROMOUSE = /^(?:\d{1,2} \d{1,2}(?: [01]){4}\s*){4,10000}$/;
const PYAMAZE_HEADER = /^\W*cell\W+E\W+W\W+N\W+S\b/i;
const PYAMAZE_CELL = /\((\d{1,3}), ?(\d{1,3})\)\W+([01])\W+([01])\W+([01])\W+([01])/g;
/** Which bits are north, east, south and west, in the orders that programs use. */
const BIT_ORDERS = [
  [1, 2, 4, 8],
  [8, 4, 2, 1],
  [1, 4, 2, 8],
  [1, 8, 2, 4],
  [8, 2, 4, 1],
  [2, 4, 8, 1],
  [8, 1, 2, 4],
  [4, 2, 1, 8],
];

/** A cell's row and column, then 1 for a wall on its north, east, south and west. */
type Entry = readonly number[];

/** Undefined if the text is no such file. */
export function drawWallList(whole: string): string | undefined {
  if (whole.length > MAX_LENGTH) return undefined;
  const text = whole.trim();
  if (PYAMAZE_HEADER.test(text)) {
    const entries = [...text.matchAll(PYAMAZE_CELL)]
      .map((match) => match.slice(1).map(Number))
      .map(([row = 0, column = 0, east, west, north, south]) => [
        row - 1,
        column - 1,
        ...[north, east, south, west].map((open) => Number(!open)),
      ]);
    const drawn = draw(entries);
    if (!drawn) throw new MapError("IncompleteMap", {}, say("map-wall-list-faulty"));
    return drawn;
  }
  if (!MICROMOUSE.test(text)) return drawMasks(text);
  // Its lines are `x y north east south west`, counted from the bottom left.
  const entries = text.split(/\s*[\r\n]\s*/).map((line) => line.split(" ").map(Number));
  const top = Math.max(...entries.map(([, y = 0]) => y));
  return draw(entries.map(([x = 0, y = 0, ...walls]) => [top - y, x, ...walls]));
}

/** Rows of numbers from 0 to 15, each the sum of a cell's walls. Any other lines, such as the ends, follow the drawing. */
function drawMasks(text: string): string | undefined {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const masksOf = (line: string): number[] => {
    if (/^[\da-f]+$/i.test(line)) return [...line].map((digit) => Number.parseInt(digit, 16));
    const fields = /^[\s,[\]\da-fx]+$/i.test(line) ? (line.match(/\w+/g) ?? []) : [];
    return fields.map((field) => Number(/^[a-f]$/i.test(field) ? `0x${field}` : field));
  };
  const all = lines.map(masksOf);
  const width = all.reduce((most, { length }) => Math.max(most, length), 0);
  const rows = all.filter(({ length }) => length === width);
  const kinds = new Set(rows.flat());
  if (width < 3 || rows.length < 3 || kinds.size < 4 || [...kinds].some((mask) => !(mask < 16))) return undefined;

  for (const bits of BIT_ORDERS) {
    const entries = rows.flatMap((masks, row) =>
      masks.map((mask, column) => [row, column, ...bits.map((bit) => Number((mask & bit) > 0))]),
    );
    const agrees = ([row = 0, column = 0, north, , , west]: Entry, at: number): boolean =>
      (row === 0 || north === entries[at - width]?.[4]) && (column === 0 || west === entries[at - 1]?.[3]);
    if (!entries.every(agrees)) continue;
    // Some programs set a bit for each opening. Most of the top is wall either way.
    const isInverted = 2 * entries.slice(0, width).filter(([, , north]) => north).length < width;
    const walls = entries.map((entry) => entry.map((value, index) => (index > 1 && isInverted ? 1 - value : value)));
    return [draw(walls), "", ...lines.filter((_, index) => all[index]?.length !== width)].join("\n");
  }
  if (kinds.size > 10) throw new MapError("IncorrectMapFormat", {}, say("map-masks-faulty"));
  return undefined;
}

/** Undefined unless each cell of a rectangle is listed once. */
function draw(entries: readonly Entry[]): string | undefined {
  const [rows = 0, columns = 0] = [0, 1].map(
    (field) => 1 + entries.reduce((most, entry) => Math.max(most, entry[field] as number), 0),
  );
  const cells = new Set(
    entries.filter(([row = 0, column = 0]) => row >= 0 && column >= 0).map(([row, column]) => `${row} ${column}`),
  );
  if (cells.size !== entries.length || entries.length !== rows * columns) return undefined;
  const lines = Array.from({ length: 2 * rows + 1 }, (_, y): string[] =>
    Array.from({ length: 2 * columns + 1 }, (_, x) => (x % 2 ? "   " : y % 2 ? " " : "+")),
  );
  for (const [row = 0, column = 0, north, east, south, west] of entries) {
    const [y, x] = [2 * row + 1, 2 * column + 1];
    const walls = [
      [north, y - 1, x],
      [east, y, x + 1],
      [south, y + 1, x],
      [west, y, x - 1],
    ] as const;
    for (const [isWall, line, place] of walls) if (isWall) (lines[line] as string[])[place] = line % 2 ? "|" : "---";
  }
  return lines.map((line) => line.join("")).join("\n");
}
