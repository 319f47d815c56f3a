/** Cuts off what stands round a grid with a border: labels, arrows and rulers. The route must not walk there. */

import { BORDERED, usedSymbols } from "./grid-plan.ts";
import { outlineShare, type Sheet } from "./sheet.ts";
import { ARROWS, isUsualEnd, MAX_SYMBOLS, SPACE, SURE_WALLS, USUAL_WALLS } from "./symbols.ts";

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

export function withoutSurroundings(sheet: Sheet): Sheet {
  const used = usedSymbols(sheet);
  const among = (walls: ReadonlySet<string>): number | undefined =>
    used.find((id) => walls.has(sheet.symbols[id] as string));
  const wall = among(SURE_WALLS) ?? among(USUAL_WALLS);
  if (wall === undefined) return sheet;
  const box = boxOf(sheet, wall);
  const [rows, columns] = [box.bottom - box.top + 1, box.right - box.left + 1];
  if (rows < 3 || columns < 3 || rows * columns === sheet.cells.length) return sheet;
  const isFramed = used.slice(0, 4).some((id) => id !== SPACE && id !== wall && outlineShare(sheet, [id]) >= BORDERED);
  if (isFramed) return sheet;

  const cells = new Uint8Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const from = (box.top + row) * sheet.columns + box.left;
    cells.set(sheet.cells.subarray(from, from + columns), row * columns);
  }
  const inner = { ...sheet, rows, columns, cells, counts: tally(cells, sheet.symbols) };
  const floor = usedSymbols(inner).find((id) => id !== wall);
  if (floor === undefined || outlineShare(inner, [wall]) < BORDERED) return sheet;
  // Floor beyond the walls shows that they are only an island.
  const isBeyond = (id: number): boolean => id !== SPACE && inner.counts[id] !== sheet.counts[id];
  if (isBeyond(floor) || isBeyond(sheet.symbols.indexOf("."))) return sheet;

  const labels = labelsOf(sheet, box);
  const gapBeside = ({ nearest }: Label): number | undefined => nearest.find((cell) => cells[cell] === floor);
  const hasWayRound = rows < sheet.rows && columns < sheet.columns;
  // Lone letters are cells like any other, unless they are at the gaps and the route could go round instead.
  const areCells = labels.every(({ word }) => [...word].length === 1 && !ARROWS.test(word) && !/\d/.test(word));
  if (areCells && !(hasWayRound && labels.every((label) => gapBeside(label) !== undefined))) return sheet;
  // So is an end that stands away from the gaps, if it is no letter of a ruler.
  const isAstray = (label: Label): boolean => /^[SEABW$]+$/.test(label.word) && gapBeside(label) === undefined;
  if (!labels.some(({ word }) => /\d/.test(word)) && labels.some(isAstray)) return sheet;

  const marks = labels.filter(({ word }) => isUsualEnd(word));
  const symbols = [...sheet.symbols];
  for (const mark of marks.slice(0, MAX_SYMBOLS - symbols.length)) {
    const gap = gapBeside(mark);
    if (gap === undefined) continue;
    if (!symbols.includes(mark.word)) symbols.push(mark.word);
    cells[gap] = symbols.indexOf(mark.word);
  }
  const counts = tally(cells, symbols);
  return { ...inner, symbols, counts, shortRow: floor !== SPACE && counts[SPACE] ? sheet.shortRow : undefined };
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

function tally(cells: Uint8Array, symbols: readonly string[]): number[] {
  const counts = symbols.map(() => 0);
  for (const id of cells) (counts[id] as number)++;
  return counts;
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
