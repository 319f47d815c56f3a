/** Grids of pixels, and the few measures that are taken of them. */

export interface Point {
  readonly row: number;
  readonly column: number;
}

/** Three bytes a pixel, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly rgb: Uint8Array;
}

/** One byte a pixel, row by row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
}

/** A rectangle whose bounds are all inclusive. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Pixels that touch. */
export interface Region extends Box {
  readonly label: number;
  area: number;
  /** Its perimeter in pixel sides, including that of its holes. */
  outline: number;
}

export interface Regions {
  /** Each pixel's region, from 1, or 0. */
  readonly labels: Int32Array;
  readonly list: readonly Region[];
}

export const widthOf = (box: Box): number => box.right - box.left + 1;
export const heightOf = (box: Box): number => box.bottom - box.top + 1;
export const extentOf = (box: Box): number => Math.max(widthOf(box), heightOf(box));
export const apart = (a: Point, b: Point): number => Math.hypot(a.row - b.row, a.column - b.column);
export const cellAt = ({ width }: Grid, { row, column }: Point): number => row * width + column;
export const pointAt = ({ width }: Grid, cell: number): Point => ({
  row: Math.floor(cell / width),
  column: cell % width,
});

export const centreOf = ({ left, top, right, bottom }: Box): Point => ({
  row: (top + bottom) >> 1,
  column: (left + right) >> 1,
});
export const isWithin = ({ left, top, right, bottom }: Box, { row, column }: Point): boolean =>
  row >= top && row <= bottom && column >= left && column <= right;

/** Moved by a point's row and column, forwards or back. */
export function shifted({ left, top, right, bottom }: Box, { row, column }: Point, way: 1 | -1): Box {
  return { left: left + way * column, top: top + way * row, right: right + way * column, bottom: bottom + way * row };
}

export function boxAround(boxes: readonly Box[]): Box {
  return boxes.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));
}

/** The first of the items with the highest score. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let [winner, highest]: [Item | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const points = score(item);
    if (points > highest) [winner, highest] = [item, points];
  }
  return winner;
}

/** Of these cells, the one nearest to their mean. The mean of a bent shape may lie outside it. */
export function middleOf(grid: Grid, cells: readonly number[]): Point {
  const points = cells.map((cell) => pointAt(grid, cell));
  const row = points.reduce((sum, point) => sum + point.row, 0) / points.length;
  const column = points.reduce((sum, point) => sum + point.column, 0) / points.length;
  return best(points, (point) => -apart(point, { row, column })) as Point;
}

/** The value below which this share of a histogram lies. */
export function quantile(counts: Float64Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count, 0);
  for (let value = 0; value < counts.length; value++) {
    left -= counts[value] as number;
    if (left <= 0) return value;
  }
  return counts.length - 1;
}

/** The regions of the cells that hold `value`. Runs along a row are joined to those above them, and then labelled. */
export function regionsOf({ width, height, cells }: Grid, value: number, touch: "sides" | "corners"): Regions {
  const parents = [0];
  const rootOf = (label: number): number => {
    let root = label;
    while (parents[root] !== root) root = parents[root] = parents[parents[root] as number] as number;
    return root;
  };
  const reach = touch === "corners" ? 1 : 0;
  /** For each row, three numbers a run: its first column, the column after it, and its label so far. */
  const rows: Int32Array[] = [];
  const found = new Int32Array(3 * width);
  for (let row = 0, first = 0; row < height; row++, first += width) {
    const above = rows[row - 1] ?? new Int32Array(0);
    let count = 0;
    for (let column = 0, next = 0; column < width; column++) {
      if (cells[first + column] !== value) continue;
      const from = column;
      while (column < width && cells[first + column] === value) column++;
      while (next < above.length && (above[next + 1] as number) + reach <= from) next += 3;
      let label = 0;
      for (let run = next; run < above.length && (above[run] as number) < column + reach; run += 3) {
        const other = rootOf(above[run + 2] as number);
        if (label === 0) label = other;
        else parents[other] = label;
      }
      found[count++] = from;
      found[count++] = column;
      found[count++] = label || parents.push(parents.length) - 1;
    }
    rows.push(found.slice(0, count));
  }

  const list: Region[] = [];
  const labels = new Int32Array(cells.length);
  const finalLabels = new Int32Array(parents.length);
  for (const [row, runs] of rows.entries()) {
    const above = rows[row - 1] ?? new Int32Array(0);
    for (let run = 0, next = 0; run < runs.length; run += 3) {
      const from = runs[run] as number;
      const to = runs[run + 1] as number;
      const root = rootOf(runs[run + 2] as number);
      finalLabels[root] ||= list.push({
        label: list.length + 1,
        area: 0,
        outline: 0,
        left: from,
        top: row,
        right: from,
        bottom: row,
      });
      const region = list[(finalLabels[root] as number) - 1] as Region;
      labels.fill(region.label, row * width + from, row * width + to);
      let bare = to - from;
      while (next < above.length && (above[next + 1] as number) <= from) next += 3;
      for (let other = next; other < above.length && (above[other] as number) < to; other += 3) {
        bare -= Math.min(to, above[other + 1] as number) - Math.max(from, above[other] as number);
      }
      region.area += to - from;
      region.outline += 2 + 2 * bare;
      region.left = Math.min(region.left, from);
      region.right = Math.max(region.right, to - 1);
      region.bottom = row;
    }
  }
  return { labels, list };
}

/** Distances are in thirds of a pixel, which makes a diagonal step nearly a whole number. */
export const STRAIGHT = 3;
export const DIAGONAL = 4;
const FAR = 0xfff0;

/** How far each cell is from the nearest that holds `value`. Nothing is measured along the grid's own edge. */
export function distancesTo({ width, height, cells }: Grid, value: number): Uint16Array {
  const distances = new Uint16Array(cells.length);
  for (let at = 0; at < cells.length; at++) if (cells[at] !== value) distances[at] = FAR;
  for (let row = 1; row < height - 1; row++) sweepRow(distances, row * width + 1, width, 1);
  for (let row = height - 2; row > 0; row--) sweepRow(distances, (row + 1) * width - 2, width, -1);
  return distances;
}

/** Lowers each distance in a row to what the cell before it and the three in the row before allow. */
function sweepRow(distances: Uint16Array, first: number, width: number, way: number): void {
  const behind = way * width;
  let before = distances[first - way] as number;
  let passed = distances[first - behind - way] as number;
  let beside = distances[first - behind] as number;
  for (let at = first, left = width - 2; left > 0; left--, at += way) {
    const ahead = distances[at - behind + way] as number;
    const own = distances[at] as number;
    before = own && Math.min(own, Math.min(before, beside) + STRAIGHT, Math.min(passed, ahead) + DIAGONAL);
    distances[at] = before;
    passed = beside;
    beside = ahead;
  }
}
