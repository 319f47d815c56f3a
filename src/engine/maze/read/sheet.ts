/** Finds the maze in a text, among titles, size lines and notes, as a rectangle of symbols with no meaning yet. */

import { say, type Text } from "../../text.ts";
import { checkCellCount, MapError } from "../maze.ts";
import { CutLines, type Span } from "./cut-lines.ts";
import { isUsualEnd, SPACE, SURE_WALLS, USUAL_FLOORS } from "./symbols.ts";
import { unwrapRows } from "./unwrap.ts";

export interface Sheet {
  readonly rows: number;
  readonly columns: number;
  /** Ids of symbols, row after row. Short rows are filled with spaces. */
  readonly cells: Uint8Array;
  readonly symbols: readonly string[];
  /** How many cells hold each symbol. */
  readonly counts: readonly number[];
  /** The sides on which a whole row or column of spaces was typed, and left out of `cells`. */
  readonly margins: { readonly top: number; readonly bottom: number; readonly left: number; readonly right: number };
  /** The fault of the first short row, if the floor is not drawn with spaces. Editors strip only those. */
  readonly shortRow?: MapError;
  /** The first empty line that was skipped, and may be a corridor whose spaces were stripped. */
  readonly emptyLine?: number;
  /** The start and the goal, if the text gives them in numbers. It seldom says which number is the row. */
  readonly places: readonly (readonly number[])[];
  readonly warnings: readonly Text[];
}

const NAMED_PLACE = /(?:start|entr|end|goal|exit|finish|dest|target)\w{0,9}\W{1,6}(\d+)[ ,]{1,3}(\d+)/gi;

/** Undefined if nothing in the text looks like rows. */
export function findSheet(whole: string, emptyLines?: "floor" | "skip"): Sheet | undefined {
  const text = unwrapRows(whole);
  const lines = new CutLines(text);
  const [largest, second] = largestBlocks(lines);
  const span = largest && withoutCaptions(lines, largest);
  if (!span) return undefined;
  const other = second && withoutCaptions(lines, second);
  const warnings = other && other.last > other.first ? [say("map-ignored-grid", { line: other.first + 1 })] : [];
  const sheet = sheetOf(lines, span, emptyLines, text === whole);
  return { ...sheet, places: placesOf(whole, lines, span), warnings };
}

/** Pairs of numbers that are named as ends, or two that stand on lines of their own, after any size line. */
function placesOf(text: string, lines: CutLines, { first, last }: Span): number[][] {
  const margins = text.length > 4000 ? text.slice(0, 2000) + text.slice(-2000) : text;
  const named = [...margins.matchAll(NAMED_PLACE)].map((match) => match.slice(1).map(Number));
  const bare = [...lines.numbers].filter(([line, { length }]) => (line < first || line > last) && length === 2);
  if (named.length > 0) return named.slice(0, 2);
  return bare.length === 2 || bare.length === 3 ? bare.slice(-2).map(([, place]) => place) : [];
}

/** The two runs of lines between notes that have the most cells. */
function largestBlocks(lines: CutLines): Span[] {
  const size = ({ first, last }: Span): number => lines.start(last + 1) - lines.start(first);
  let blocks: Span[] = [];
  for (let first = 0, line = 0; line <= lines.count; line++) {
    if (line < lines.count && !lines.isNote(line)) continue;
    if (line > first) blocks = [...blocks, { first, last: line - 1 }].sort((a, b) => size(b) - size(a)).slice(0, 2);
    first = line + 1;
  }
  return blocks;
}

/** Drops from both ends of a block its blank lines, its size lines, and lines in symbols that the rest does not use. */
function withoutCaptions(lines: CutLines, block: Span): Span | undefined {
  let { first, last } = block;
  const { symbols } = lines.alphabet;
  const counts = lines.tally(block);
  const cellsByWidth = new Map<number, number>();
  for (let line = first; line <= last; line++) {
    const width = lines.width(line);
    cellsByWidth.set(width, (cellsByWidth.get(width) ?? 0) + width);
  }
  const [usualWidth = 0] = [...cellsByWidth].sort((a, b) => b[1] - a[1])[0] ?? [];

  const digits = counts.reduce((sum, count, id) => sum + (/^-?\d$/.test(symbols[id] as string) ? count : 0), 0);
  const isInDigits = 2 * digits > lines.start(last + 1) - lines.start(first) - (counts[SPACE] as number);

  // Hyphens then underline a title.
  const hasOtherFloor = symbols.some((it, id) => counts[id] && it !== "-" && (id === SPACE || USUAL_FLOORS.has(it)));

  const isCaption = (line: number): boolean => {
    const width = lines.width(line);
    if (width === 0) return true;
    const numbers = lines.numbers.get(line) ?? [];
    const [a, b = a] = numbers;
    if (a !== undefined) {
      const rows = last - first;
      const statesSize = (a === rows && b === usualWidth) || (a === usualWidth && b === rows);
      const statesPlace = numbers.length === 2 && Math.max(...numbers) <= Math.max(rows, usualWidth);
      if (statesSize || (width < usualWidth && (statesPlace || width <= usualWidth / 2 || width === 1))) return true;
    }
    if (isInDigits && width === usualWidth) return false;
    const own = lines.tally({ first: line, last: line });
    const used = [...own.keys()].filter((id) => id !== SPACE && own[id]);
    const elsewhere = (id: number): number => (counts[id] as number) - (own[id] as number);
    // A row as long as the others may be mostly marks, or the only one with floor.
    const isLikeRow = (id: number): boolean =>
      elsewhere(id) > 0 || (USUAL_FLOORS.has(symbols[id] as string) && !(symbols[id] === "-" && hasOtherFloor));
    if (a === undefined && (first === last || (width === usualWidth && used.some(isLikeRow)))) return false;
    const belongs = (id: number): boolean => elsewhere(id) > 1 || isAlwaysCell(symbols[id] as string);
    if (used.reduce((sum, id) => sum + (own[id] as number) * (belongs(id) ? 1 : -1), 0) >= 0) return false;
    for (const id of used) counts[id] = elsewhere(id);
    return true;
  };
  while (first <= last && isCaption(last)) last--;
  while (first <= last && isCaption(first)) first++;
  return first <= last ? { first, last } : undefined;
}

/** Characters that a phone or an encoding spoilt count too: their row must be refused, and not dropped. */
function isAlwaysCell(symbol: string): boolean {
  return SURE_WALLS.has(symbol) || isUsualEnd(symbol) || /^[._\u2500-\u257f…\ufffd]$/.test(symbol);
}

function sheetOf(
  lines: CutLines,
  span: Span,
  emptyLines: "floor" | "skip" | undefined,
  numbered: boolean,
): Omit<Sheet, "places" | "warnings"> {
  const { first, last } = span;
  const { symbols } = lines.alphabet;
  const counts = lines.tally(span);
  let [left, right, shortest, longest, visibleRows, innerSpaces] = [
    Infinity,
    0,
    Infinity,
    0,
    0,
    counts[SPACE] as number,
  ];
  for (let line = first; line <= last; line++) {
    const [length, width] = [lines.length(line), lines.width(line)];
    innerSpaces -= width === 0 ? length : length - width + lines.indent(line);
    if (width === 0) continue;
    visibleRows++;
    left = Math.min(left, lines.indent(line));
    right = Math.max(right, width);
    shortest = Math.min(shortest, length);
    longest = Math.max(longest, length);
  }
  const spaceIsFloor = isFloorSpace(symbols, counts, innerSpaces);
  const isRowOfSpaces = (line: number): boolean =>
    spaceIsFloor && line >= 0 && line < lines.count && lines.width(line) === 0 && lines.length(line) >= right;
  const isDoubleSpaced = visibleRows > 2 && last - first + 1 >= 2 * visibleRows - 1;
  const isRow = (line: number): boolean => lines.width(line) > 0 || isRowOfSpaces(line) || emptyLines === "floor";

  // Only in an exact rectangle were spaces at the sides surely typed as cells. Several on the left are indentation.
  const isExact = spaceIsFloor && shortest === longest;
  const margins = {
    top: Number(isRowOfSpaces(first - 1)),
    bottom: Number(isRowOfSpaces(last + 1)),
    left: Number(isExact && left === 1),
    right: Number(isExact && longest > right),
  };

  let rows = 0;
  for (let line = first; line <= last; line++) if (isRow(line)) rows++;
  const columns = right - left;
  checkCellCount({ rows, columns, levels: 1 }, first + 1);
  // Where no row needs filling, the rows only move forward, and can stay in the same memory.
  const isFull = shortest >= right && emptyLines !== "floor";
  const cells = isFull ? lines.stream.subarray(0, rows * columns) : new Uint8Array(rows * columns);
  let shortRow: MapError | undefined;
  let emptyLine: number | undefined;
  for (let line = first, row = 0; line <= last; line++) {
    if (!isRow(line)) {
      if (spaceIsFloor && !isDoubleSpaced && !emptyLines) emptyLine ??= line + 1;
      continue;
    }
    const from = lines.start(line) + left;
    const count = Math.min(lines.length(line), right) - left;
    for (let column = 0; column < count; column++)
      cells[row * columns + column] = lines.stream[from + column] as number;
    row++;
    if (count < columns && !spaceIsFloor && !shortRow) {
      const position = numbered ? { line: line + 1, column: left + count + 1 } : {};
      shortRow = new MapError("IncompleteMap", position, say("map-grid-row-short", { row, count, columns }));
    }
  }
  counts[SPACE] = cells.length - counts.slice(1).reduce((sum, count) => sum + count, 0);

  return { rows, columns, cells, symbols, counts, margins, shortRow, emptyLine };
}

function isFloorSpace(symbols: readonly string[], counts: readonly number[], spaces: number): boolean {
  const visible = counts.slice(1).sort((a, b) => b - a);
  // The commonest symbol may be the wall.
  const drawnFloor = Math.max(counts[symbols.indexOf(".")] ?? 0, (visible[1] ?? 0) / 4);
  if (spaces > 0) return spaces >= drawnFloor;
  return (
    (visible[1] ?? 0) <= 2 && !symbols.some((symbol, id) => USUAL_FLOORS.has(symbol) && (counts[id] as number) > 0)
  );
}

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
