/** Where a maze ends: whether the spaces and labels round it are cells that a route may use, or lie outside it. */

import { present, say } from "../../text.ts";
import { strokesOf } from "./drawing.ts";
import type { Candidate } from "./reading.ts";
import { BORDERED, outlineShare, type Sheet, usedSymbols } from "./sheet.ts";
import { ARROWS, isUsualEnd, MAX_SYMBOLS, OUTSIDE, SPACE, SURE_WALLS, tally, USUAL_WALLS } from "./symbols.ts";

/** Enough for a ruler along each side of a large maze. */
const MAX_LABEL_CELLS = 10_000;

/** Its first and last rows and columns. */
interface Box {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** A run of symbols outside the box, and the cells in the box that are nearest to them. */
interface Label {
  word: string;
  readonly nearest: number[];
}

export function outlines(sheet: Sheet): Candidate<Sheet>[] {
  const candidate = (
    key: "plain" | "inner" | "margins" | "shaped",
    doubt: number,
    make: () => Sheet,
  ): Candidate<Sheet> => ({
    doubt,
    key,
    label: say("read-outline", { outline: key }),
    make,
  });
  const used = usedSymbols(sheet).filter((id) => id !== SPACE);
  const among = (walls: ReadonlySet<string>): number | undefined =>
    used.find((id) => walls.has(sheet.symbols[id] as string));
  const wall = among(SURE_WALLS) ?? among(USUAL_WALLS);
  const inner = wall === undefined ? undefined : withoutLabels(sheet, wall);
  if (inner)
    return [
      candidate("inner", 0, () => inner),
      candidate("plain", outlineShare(inner, [wall ?? SPACE]) < 0.75 ? 1 : 5, () => sheet),
    ];
  if (strokesOf(sheet).length > 0) return [candidate("plain", 0, () => sheet)];

  const { top, bottom, left, right } = sheet.margins;
  const isBordered = (): boolean =>
    Math.min(sheet.rows, sheet.columns) > 2 && outlineShare(sheet, [wall ?? used[0] ?? SPACE]) >= BORDERED;
  // A whole row of spaces was typed on purpose, but spaces on the left come with indenting too.
  const [asPlain, withMargins] = top + bottom + left + right === 0 ? [0] : isBordered() ? [0, 3] : [1 - left, 0];
  const shaped = wall !== undefined && withinWalls(sheet, wall);
  return present([
    candidate("plain", asPlain, () => sheet),
    withMargins !== undefined && candidate("margins", withMargins, () => padded(sheet)),
    shaped && candidate("shaped", 1, () => shaped),
  ]);
}

function padded(sheet: Sheet): Sheet {
  const { top, bottom, left, right } = sheet.margins;
  const [rows, columns] = [top + sheet.rows + bottom, left + sheet.columns + right];
  const cells = new Uint8Array(rows * columns);
  for (let row = 0; row < sheet.rows; row++) {
    cells.set(sheet.cells.subarray(row * sheet.columns, (row + 1) * sheet.columns), (top + row) * columns + left);
  }
  const origin = { row: sheet.origin.row - top, column: sheet.origin.column - left };
  return { ...sheet, rows, columns, cells, origin, counts: tally(cells, sheet.symbols) };
}

/** A round or stepped maze, with the blank corners of its rectangle marked as outside. Undefined if it has none. */
function withinWalls(sheet: Sheet, wall: number): Sheet | undefined {
  const { rows, columns } = sheet;
  if (rows < 3 || ![0, columns - 1, (rows - 1) * columns, rows * columns - 1].some((at) => sheet.cells[at] === SPACE))
    return undefined;
  const cells = sheet.cells.slice();
  let walled = 0;
  for (const [down, across] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ] as const) {
    // From each corner, as far along each row as this row and all before it are blank.
    for (let count = 0, reach = columns; count < rows; count++) {
      const edge = (down > 0 ? count : rows - 1 - count) * columns + (across > 0 ? 0 : columns - 1);
      let blank = 0;
      for (; blank < columns && sheet.cells[edge + blank * across] === SPACE; blank++) {
        if (blank < reach) cells[edge + blank * across] = OUTSIDE;
      }
      reach = Math.min(reach, blank);
      walled += Number(sheet.cells[edge + blank * across] === wall);
    }
  }
  return walled >= BORDERED * 4 * rows ? { ...sheet, cells } : undefined;
}

/** A maze with a border, without the labels, arrows and rulers round it. Undefined if it has none. */
function withoutLabels(sheet: Sheet, wall: number): Sheet | undefined {
  const box = boxOf(sheet, wall);
  const [rows, columns] = [box.bottom - box.top + 1, box.right - box.left + 1];
  if (rows < 3 || columns < 3 || rows * columns === sheet.cells.length) return undefined;
  const isFramed = usedSymbols(sheet)
    .slice(0, 4)
    .some((id) => id !== SPACE && id !== wall && outlineShare(sheet, [id]) >= BORDERED);
  if (isFramed) return undefined;

  const cells = new Uint8Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const from = (box.top + row) * sheet.columns + box.left;
    cells.set(sheet.cells.subarray(from, from + columns), row * columns);
  }
  const inner = { ...sheet, rows, columns, cells, counts: tally(cells, sheet.symbols) };
  const floor = usedSymbols(inner).find((id) => id !== wall);
  if (floor === undefined || outlineShare(inner, [wall]) < BORDERED) return undefined;
  // Floor beyond the walls shows that they are only an island.
  const isBeyond = (id: number): boolean => id !== SPACE && inner.counts[id] !== sheet.counts[id];
  if (isBeyond(floor) || isBeyond(sheet.symbols.indexOf("."))) return undefined;

  const labels = labelsOf(sheet, box);
  const gapBeside = ({ nearest }: Label): number | undefined => nearest.find((cell) => cells[cell] === floor);
  const hasWayRound = rows < sheet.rows && columns < sheet.columns;
  // Lone letters are cells like any other, unless they are at the gaps and the route could go round instead.
  const areCells = labels.every(({ word }) => [...word].length === 1 && !ARROWS.test(word) && !/\d/.test(word));
  if (areCells && !(hasWayRound && labels.every((label) => gapBeside(label) !== undefined))) return undefined;
  // An end letter away from the gaps is a cell too, unless it is part of a ruler.
  const isAstray = (label: Label): boolean => /^[SEABW$]+$/.test(label.word) && gapBeside(label) === undefined;
  const hasRuler = labels.some(({ word }) => /\d/.test(word)) && labels.some(({ word }) => word.includes("C"));
  if (!hasRuler && labels.some(isAstray)) return undefined;

  const marks = labels.filter(({ word }) => isUsualEnd(word));
  const symbols = [...sheet.symbols];
  for (const mark of marks.slice(0, MAX_SYMBOLS - symbols.length)) {
    const gap = gapBeside(mark);
    if (gap === undefined) continue;
    if (!symbols.includes(mark.word)) symbols.push(mark.word);
    cells[gap] = symbols.indexOf(mark.word);
  }
  const counts = tally(cells, symbols);
  return {
    ...inner,
    symbols,
    counts,
    origin: { row: sheet.origin.row + box.top, column: sheet.origin.column + box.left },
    ignored: [
      ...sheet.ignored,
      ...new Set(labels.map(({ word }) => word).filter((word) => !counts[symbols.indexOf(word)] || !isUsualEnd(word))),
    ],
    fault: floor !== SPACE && counts[SPACE] ? sheet.fault : undefined,
  };
}

function boxOf({ cells, columns }: Sheet, id: number): Box {
  const isInColumn = (column: number): boolean => {
    for (let at = column; at < cells.length; at += columns) if (cells[at] === id) return true;
    return false;
  };
  let [left, right] = [0, columns - 1];
  while (!isInColumn(left)) left++;
  while (!isInColumn(right)) right--;
  const rowOf = (at: number): number => Math.floor(at / columns);
  return { top: rowOf(cells.indexOf(id)), bottom: rowOf(cells.lastIndexOf(id)), left, right };
}

function labelsOf({ rows, columns, cells, symbols }: Sheet, { top, bottom, left, right }: Box): Label[] {
  const labels: Label[] = [];
  let seen = 0;
  for (let y = 0; y < rows && seen < MAX_LABEL_CELLS; y++) {
    let label: Label | undefined;
    for (let x = 0; x < columns && seen < MAX_LABEL_CELLS; x++) {
      const id = cells[y * columns + x] as number;
      const [row, column] = [Math.min(bottom, Math.max(top, y)), Math.min(right, Math.max(left, x))];
      if (id === SPACE || (row === y && column === x)) {
        label = undefined;
        continue;
      }
      if (!label) {
        label = { word: "", nearest: [] };
        labels.push(label);
      }
      label.word += symbols[id];
      label.nearest.push((row - top) * (right - left + 1) + column - left);
      seen++;
    }
  }
  return labels;
}
