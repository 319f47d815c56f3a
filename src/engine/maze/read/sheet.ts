/** Lays the lines of a maze out as a rectangle of symbols, which have no meaning yet. */

import { say } from "../../text.ts";
import { checkCellCount, MapError, type Source } from "../maze.ts";
import type { CutLines, Span } from "./cut-lines.ts";
import type { Candidate, ReadOptions } from "./reading.ts";
import { isUsualEnd, SPACE, USUAL_FLOORS } from "./symbols.ts";

/** A phone makes one character of three dots or two hyphens, and a wrong encoding makes one of anything. */
const ALTERED = /^[…—\ufffd\p{Cf}]$/u;

const MAX_SHIFTS = 6;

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

/** What is decided about some lines before they are copied. */
export interface Frame extends Span {
  /** The first column, and the one past the last. */
  readonly left: number;
  readonly right: number;
  /** How far the first line is moved to the right. */
  readonly shift: number;
  readonly counts: readonly number[];
  readonly spaceIsFloor: boolean;
  readonly tail?: string;
  readonly emptyIsFloor?: boolean;
}

/** Discord strips the spaces from the start of a message, and a careless copy does the same to a file. */
export function indents(lines: CutLines, span: Span, { isMessage }: ReadOptions): Candidate<Frame>[] {
  const { first, last } = span;
  const counts = lines.tally(span);
  const [indent, width] = [lines.indent(first), lines.width(first)];
  let [left, right, inner] = [Number.POSITIVE_INFINITY, 0, counts[SPACE] as number];
  for (let line = first; line <= last; line++) {
    const own = lines.width(line);
    inner -= lines.length(line) - (own && own - lines.indent(line));
    if (own === 0 || line === first) continue;
    left = Math.min(left, lines.indent(line));
    right = Math.max(right, own);
  }
  const spaceIsFloor = isFloorSpace(lines.alphabet.symbols, counts, inner);
  const candidate = (shift: number, doubt: number): Candidate<Frame> => ({
    doubt,
    key: `indent:${shift}`,
    label: say("read-indent", { count: shift }),
    make: () => ({
      ...span,
      left: Math.min(left, indent + shift),
      right: Math.max(right, width + shift),
      shift,
      counts,
      spaceIsFloor,
    }),
  });
  const room = right - width;
  if (first > 0 || indent > 0 || last === first) return [candidate(0, 0)];
  // Where the other rows kept their spaces to the end, this one lacks just those that it lost.
  const lost = lines.length(first + 1) - lines.length(first);
  const isPadded =
    lost >= 0 &&
    [first, first + 1].some((line) => lines.length(line) > lines.width(line)) &&
    lines.length(first + 1) >= right;
  if (isPadded) return [candidate(lost, 0), ...(lost > 0 ? [candidate(0, 3)] : [])];

  // A top line of underscores starts and ends one character inside the walls below it.
  const inset = Number(lines.alphabet.symbols[lines.stream[0] as number] === "_" && room - left >= 2);
  const kinds = lines.tally({ first, last: first });
  const isBorder =
    Math.max(...kinds.slice(1)) >= 0.7 * width || kinds[lines.stream[lines.start(first + 1) + left] as number] === 0;
  const doubts = new Map([[0, left === 0 || left > room ? 0 : (left === room && isBorder) || inset ? 3 : 1]]);
  for (let shift = room - inset; spaceIsFloor && shift > Math.max(left, room - MAX_SHIFTS); shift--) {
    doubts.set(shift, (isMessage || inset ? 1 : 3) + Number(shift < room - inset));
  }
  if (left <= room) doubts.set(left, 2 * inset).set(left + inset, 0);
  return [...doubts].map(([shift, doubt]) => candidate(shift, doubt));
}

function isFloorSpace(symbols: readonly string[], counts: readonly number[], spaces: number): boolean {
  const visible = counts.slice(1).sort((a, b) => b - a);
  // The commonest symbol may be the wall.
  const drawnFloor = Math.max(counts[symbols.indexOf(".")] ?? 0, (visible[1] ?? 0) / 4);
  if (spaces > 0) return spaces >= drawnFloor;
  return (visible[1] ?? 0) <= 2 && !symbols.some((symbol, id) => USUAL_FLOORS.has(symbol) && counts[id]);
}

/** What sticks out of the last row, in symbols that nothing else uses, is a remark such as an emoji. */
export function tails(lines: CutLines, frame: Frame): Candidate<Frame>[] {
  const { first, last, counts, shift } = frame;
  const asTyped = { doubt: 0, key: "tail", label: "", make: () => frame };
  let right = lines.width(first) + shift;
  for (let line = first + 1; line < last && right < frame.right; line++) right = Math.max(right, lines.width(line));
  const ids = [
    ...lines.stream.subarray(lines.start(last) + right, lines.start(last) + Math.min(frame.right, right + 40)),
  ];
  const symbols = ids.map((id) => lines.alphabet.symbols[id] as string);
  const isRemark = (id: number, index: number): boolean =>
    id === SPACE ||
    (counts[id] === ids.filter((other) => other === id).length && !isUsualEnd(symbols[index] as string));
  if (right === frame.right || !ids.every(isRemark)) return [asTyped];
  const tail = symbols.join("").trim();
  return [
    { doubt: 0, key: "no-tail", label: say("read-ignored", { texts: tail }), make: () => ({ ...frame, right, tail }) },
    { ...asTyped, doubt: 3, label: say("read-all") },
  ];
}

/** An empty line among the rows may be a corridor whose spaces an editor stripped. */
export function blankLines(lines: CutLines, frame: Frame): Candidate<Frame>[] {
  let [empty, adjacent] = [0, 0];
  for (let line = frame.first + 1; line <= frame.last && frame.spaceIsFloor; line++) {
    if (!isRow(lines, frame, line)) empty++;
    else if (isRow(lines, frame, line - 1)) adjacent++;
  }
  const isDoubleSpaced = adjacent === 0 && frame.last - frame.first > empty + 1;
  // Under a solid top wall, a corridor would be a breach in both side walls.
  const isWalled =
    empty > 0 && lines.tally({ first: frame.first, last: frame.first }).includes(frame.right - frame.left);
  return (empty === 0 ? (["skip"] as const) : (["skip", "floor"] as const)).map((key) => ({
    doubt: key === "skip" ? 0 : isDoubleSpaced ? 8 : isWalled ? 3 : 1,
    key,
    label: say("read-empty-lines", { lines: key }),
    make: () => ({ ...frame, emptyIsFloor: key === "floor" }),
  }));
}

function isRow(lines: CutLines, { right, spaceIsFloor }: Frame, line: number): boolean {
  return lines.width(line) > 0 || (spaceIsFloor && lines.length(line) >= right);
}

export function sheetOf(lines: CutLines, frame: Frame): Sheet {
  const { first, last, left, right, shift, spaceIsFloor, tail } = frame;
  const isKept = (line: number): boolean => frame.emptyIsFloor === true || isRow(lines, frame, line);
  const columns = right - left;
  let [rows, shortest] = [0, Number.POSITIVE_INFINITY];
  for (let line = first; line <= last; line++) {
    if (!isKept(line)) continue;
    rows++;
    // Discord strips the spaces from the end of a message too.
    shortest = Math.min(
      shortest,
      lines.length(line) + Number(line === lines.count - 1 && line > first && shortest > right),
    );
  }
  checkCellCount({ rows, columns, levels: 1 }, first + 1);

  // An exact rectangle is there already, and a copy of a large one would cost as much memory again.
  const isExact = shortest === columns && lines.start(last + 1) - lines.start(first) === rows * columns && left === 0;
  const cells = isExact
    ? lines.stream.subarray(lines.start(first), lines.start(last + 1))
    : new Uint8Array(rows * columns);
  for (let line = first, to = 0; line <= last && !isExact; line++) {
    if (!isKept(line)) continue;
    const moved = line === first ? shift : 0;
    const from = lines.start(line) - moved;
    const end = Math.min(lines.length(line) + moved, right);
    for (let column = Math.max(left, moved); column < end; column++)
      cells[to + column - left] = lines.stream[from + column] as number;
    to += columns;
  }

  const isMargin = (line: number): boolean =>
    line >= 0 && line < lines.count && lines.width(line) === 0 && isRow(lines, frame, line);
  const { symbols } = lines.alphabet;
  const counts = isExact ? frame.counts : tally(cells, symbols);
  const altered = symbols.find((symbol, id) => counts[id] && ALTERED.test(symbol));
  if (altered !== undefined && rows > 1) throw lines.illegal(altered, frame);
  return {
    rows,
    columns,
    cells,
    symbols,
    separator: { none: "", alternate: " ", words: " ", ",": ",", ";": ";", "\t": "\t" }[lines.spacing],
    counts,
    origin: { row: first, column: left },
    margins: {
      top: Number(isMargin(first - 1)),
      bottom: Number(isMargin(last + 1)),
      left: Number(spaceIsFloor && left > 0),
      right: Number(spaceIsFloor && shortest > right && !tail),
    },
    ignored: [...lines.ignoredBeside(frame), ...(tail ? [tail] : [])],
    fault: spaceIsFloor || isExact ? undefined : unevenRow(lines, frame),
  };
}

/** Editors strip spaces and nothing else, so where the floor is drawn the rows must be equally long. */
function unevenRow(lines: CutLines, { first, last, left, right, shift }: Frame): MapError | undefined {
  const widthOf = (line: number): number => Math.min(right, lines.length(line) + (line === first ? shift : 0));
  const usual = Math.min(right, lines.usualWidth({ first, last }));
  const isFull = (line: number): boolean => lines.width(line) <= usual && widthOf(line) >= usual;
  let [fault, row, uneven]: [MapError | undefined, number, number] = [undefined, 0, 0];
  let isRectangle = true;
  for (let line = first; line <= last; line++) {
    if (lines.width(line) === 0) continue;
    row++;
    isRectangle &&= widthOf(line) === right;
    if (isFull(line) || (usual === right && widthOf(line) === right)) continue;
    uneven++;
    const count = Math.min(widthOf(line), Math.max(usual, lines.width(line))) - left;
    const position = lines.isNumbered ? { line: line + 1, column: Math.min(left + count, usual) + 1 } : {};
    fault ??= new MapError(
      "IncompleteMap",
      position,
      say("map-grid-row-uneven", { row, count, columns: usual - left }),
    );
  }
  // Many uneven rows are the shape of a cave, and no slip.
  return isRectangle || (uneven > 2 && uneven > row / 3) ? undefined : fault;
}

export function tally(cells: Uint8Array, symbols: readonly string[]): number[] {
  const counts = new Int32Array(symbols.length);
  for (let at = 0; at < cells.length; at++) (counts[cells[at] as number] as number)++;
  return [...counts];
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
