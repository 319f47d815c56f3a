/** Lays the lines of a maze out as a rectangle of symbols, which have no meaning yet. */

import { say } from "../../text.ts";
import { checkCellCount, MapError, type Source } from "../maze.ts";
import { type Frame, isRow } from "./frame.ts";
import { tally } from "./symbols.ts";

/** A phone makes one character of three dots or two hyphens, and a wrong encoding makes one of anything. */
const ALTERED = /^[…—\ufffd\p{Cf}]$/u;

/** Short rows are filled with spaces. */
export interface Sheet extends Source {
  /** Where its first cell is among the text's lines and cells. */
  readonly origin: { readonly row: number; readonly column: number };
  /** The sides on which a row or column of spaces was typed, and left out of `cells`. */
  readonly margins: { readonly top: number; readonly bottom: number; readonly left: number; readonly right: number };
  /** The texts around it that are no cells. */
  readonly ignored: readonly string[];
  /** Why its rows do not line up. */
  readonly fault?: MapError;
}

export function sheetOf(frame: Frame): Sheet {
  const { lines, first, last, left, right, shift, spaceIsFloor, tail } = frame;
  const { symbols } = lines.alphabet;
  const isKept = (line: number): boolean => frame.emptyIsFloor === true || isRow(frame, line);
  const columns = right - left;
  let [rows, shortest, padded] = [0, Number.POSITIVE_INFINITY, 0];
  for (let line = first; line <= last; line++) {
    if (!isKept(line)) continue;
    rows++;
    shortest = Math.min(shortest, lines.length(line));
    // Discord strips the spaces from the end of a message too.
    if (lines.length(line) > right || (line === lines.count - 1 && line > first)) padded++;
  }
  checkCellCount({ rows, columns, levels: 1 }, first + 1);

  // An exact rectangle is there already, and a copy of a large one would cost as much memory again.
  const isExact = left === 0 && shortest === columns && lines.size(frame) === rows * columns;
  const cells = isExact ? lines.cellsOf(frame) : new Uint8Array(rows * columns);
  for (let line = first, to = -left; line <= last && !isExact; line++) {
    if (!isKept(line)) continue;
    const moved = line === first ? shift : 0;
    const [from, end] = [lines.start(line) - moved, Math.min(lines.length(line) + moved, right)];
    for (let at = Math.max(left, moved); at < end; at++) cells[to + at] = lines.stream[from + at] as number;
    to += columns;
  }
  const counts = isExact ? lines.measure(frame).counts : tally(cells, symbols);
  const altered = symbols.find((symbol, id) => counts[id] && ALTERED.test(symbol));
  if (altered !== undefined && rows > 1) throw lines.illegal(altered, frame);

  const isMargin = (line: number): boolean =>
    line >= 0 && line < lines.count && lines.width(line) === 0 && isRow(frame, line);
  return {
    rows,
    columns,
    cells,
    symbols,
    counts,
    separator: lines.separator,
    origin: { row: first, column: left },
    margins: {
      top: Number(isMargin(first - 1)),
      bottom: Number(isMargin(last + 1)),
      left: Number(spaceIsFloor && left > 0),
      right: Number(spaceIsFloor && padded === rows && !tail),
    },
    ignored: [...lines.ignoredBeside(frame), ...(tail ? [tail] : [])],
    fault: spaceIsFloor || shortest >= right ? undefined : unevenRow(frame),
  };
}

/** Editors strip spaces and nothing else, so where the floor is drawn the rows must be equally long. */
function unevenRow(frame: Frame): MapError | undefined {
  const { lines, first, last, left, right, shift } = frame;
  const usual = Math.min(right, lines.measure(frame).usualWidth);
  let [fault, row, uneven]: [MapError | undefined, number, number] = [undefined, 0, 0];
  for (let line = first; line <= last; line++) {
    if (lines.width(line) === 0) continue;
    row++;
    const moved = line === first ? shift : 0;
    const width = Math.min(right, Math.max(lines.width(line) + moved, Math.min(usual, lines.length(line) + moved)));
    if (width === usual || uneven++ > 0) continue;
    const position = lines.isNumbered ? { line: line + 1, column: Math.min(width, usual) + 1 } : {};
    const problem = say("map-grid-row-uneven", { row, count: width - left, columns: usual - left });
    fault = new MapError("IncompleteMap", position, problem);
  }
  // Many uneven rows are the shape of a cave, and no slip.
  return uneven > Math.max(2, row / 3) ? undefined : fault;
}

/** The ids of the symbols that a sheet uses, the commonest first. */
export function usedSymbols({ counts }: Sheet): number[] {
  return [...counts.keys()].filter((id) => counts[id]).sort((a, b) => (counts[b] as number) - (counts[a] as number));
}

/** With this share of its outline in wall, a maze has a border: openings are gaps, and spaces beyond are outside. */
export const BORDERED = 0.6;

/** Calls `visit` for each cell on the edge of a rectangle, clockwise from the top left. */
export function aroundOutline(rows: number, columns: number, visit: (row: number, column: number) => void): void {
  for (let column = 0; column < columns; column++) visit(0, column);
  for (let row = 1; row < rows; row++) visit(row, columns - 1);
  if (rows > 1) for (let column = columns - 2; column >= 0; column--) visit(rows - 1, column);
  if (columns > 1) for (let row = rows - 2; row > 0; row--) visit(row, 0);
}

/** How much of the sheet's edge is drawn with these symbols, from 0 to 1. */
export function outlineShare({ rows, columns, cells }: Sheet, ids: readonly number[]): number {
  let [held, all] = [0, 0];
  aroundOutline(rows, columns, (row, column) => {
    all++;
    if (ids.includes(cells[row * columns + column] as number)) held++;
  });
  return held / all;
}
