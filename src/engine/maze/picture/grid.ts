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

/** All four edges are inside it. */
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
  /** Its edge in pixels' sides, around its holes too. */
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

/** The regions of the cells that hold `value`. */
export function regionsOf({ width, height, cells }: Grid, value: number, touch: "sides" | "corners"): Regions {
  const labels = new Int32Array(cells.length);
  const parents = [0];
  const rootOf = (label: number): number => {
    let root = label;
    while (parents[root] !== root) root = parents[root] = parents[parents[root] as number] as number;
    return root;
  };
  const reach = touch === "corners" ? 1 : 0;
  for (let row = 0, first = 0; row < height; row++, first += width) {
    for (let column = 0; column < width; column++) {
      if (cells[first + column] !== value) continue;
      const from = column;
      while (column < width && cells[first + column] === value) column++;
      let label = 0;
      const end = row === 0 ? 0 : Math.min(width, column + reach);
      for (let above = Math.max(0, from - reach), seen = 0; above < end; above++) {
        const other = labels[first - width + above] as number;
        if (other === 0 || other === seen) continue;
        seen = other;
        if (label === 0) label = rootOf(other);
        else parents[rootOf(other)] = label;
      }
      if (label === 0) label = parents.push(parents.length) - 1;
      for (let at = first + from; at < first + column; at++) labels[at] = label;
    }
  }

  const list: Region[] = [];
  const finalLabels = new Int32Array(parents.length);
  for (let row = 0, first = 0; row < height; row++, first += width) {
    for (let column = 0; column < width; column++) {
      if (labels[first + column] === 0) continue;
      const root = rootOf(labels[first + column] as number);
      finalLabels[root] ||= list.push({
        label: list.length + 1,
        area: 0,
        outline: 0,
        left: column,
        top: row,
        right: column,
        bottom: row,
      });
      const region = list[(finalLabels[root] as number) - 1] as Region;
      const from = column;
      let tops = 0;
      for (; column < width && labels[first + column] !== 0; column++) {
        labels[first + column] = region.label;
        if (row === 0 || labels[first + column - width] === 0) tops++;
      }
      region.area += column - from;
      region.outline += 2 + 2 * tops;
      region.left = Math.min(region.left, from);
      region.right = Math.max(region.right, column - 1);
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
  for (let at = 0; at < cells.length; at++) distances[at] = cells[at] === value ? 0 : FAR;
  for (const way of [1, -1]) {
    const behind = way * width;
    for (let rows = 1; rows < height - 1; rows++) {
      let at = way > 0 ? rows * width + 1 : (height - rows) * width - 2;
      for (let left = width - 2; left > 0; left--, at += way) {
        const own = distances[at] as number;
        if (own === 0) continue;
        const straight = Math.min(distances[at - way] as number, distances[at - behind] as number);
        const diagonal = Math.min(distances[at - behind - 1] as number, distances[at - behind + 1] as number);
        distances[at] = Math.min(own, straight + STRAIGHT, diagonal + DIAGONAL);
      }
    }
  }
  return distances;
}
