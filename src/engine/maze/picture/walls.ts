/** Picks the maze's walls out of all the ink: titles, arrows, frames and the table are none of them. */

import {
  type Box,
  best,
  boxAround,
  extentOf,
  type Grid,
  heightOf,
  quantile,
  type Region,
  type Regions,
  widthOf,
} from "./grid.ts";
import type { Ink } from "./ink.ts";

export interface Walls {
  /** For each label of the ink, 1 if it is a wall. */
  readonly isWall: Uint8Array;
  readonly box: Box;
  /** The usual width of a corridor and of a wall, in pixels. Every other size is judged by these. */
  readonly corridor: number;
  readonly thickness: number;
  /** The longest piece of wall. */
  readonly main: Region;
  /** The nearest plain border around the maze. It is the outer wall of a maze that has no other. */
  readonly frame: Region | undefined;
}

const MOST_ROUNDS = 8;

export function wallsOf(ink: Ink, { labels, list }: Regions): Walls | undefined {
  const contrastOf = edgeContrasts(ink, labels, list.length);
  // In a photo, the grain of the table can wind far more than the maze, but only faintly.
  const weightOf = (part: Region): number => windingOf(part) * contrastOf(part) ** (ink.isDrawing ? 1 : 3);
  const longest = list.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, 20);
  const isAround = (outer: Region, inner: Region): boolean => surrounds(ink, labels, outer, inner);
  const frames = longest.filter((part) => isPlain(part) && longest.some((other) => isAround(part, other)));
  const main = longest.find((part) => !frames.includes(part));
  if (!main) return undefined;
  const { corridor, thickness } = widthsBeside(ink, labels, main);
  if (corridor === 0) return undefined;

  const isLarge = (part: Region): boolean =>
    extentOf(part) >= 0.3 * extentOf(main) || part.outline >= 0.1 * main.outline;
  const isFaint = (part: Region): boolean => contrastOf(part) < 0.6 * contrastOf(main);
  const isDrawnAlike = (part: Region): boolean =>
    !isFaint(part) && part.area / part.outline < (4 * main.area) / main.outline;
  // A short piece may be a letter or an arrow, unless it is a bare stroke.
  const shortest = (part: Region): number =>
    (Math.min(widthOf(part), heightOf(part)) <= thickness ? 1 : 2.5) * corridor;
  const pieces = list
    .filter((part) => isLarge(part) || extentOf(part) > shortest(part))
    .filter((part) => !frames.includes(part) && !(isFaint(part) && isAround(part, main)));
  const pitch = corridor + thickness;
  const isWall = new Uint8Array(list.length + 1);
  let box: Box = main;
  let joining = [main];
  for (let round = 0; round < MOST_ROUNDS && joining.length > 0; round++) {
    for (const part of joining) isWall[part.label] = 1;
    box = boxAround([box, ...joining]);
    const waiting = pieces.filter((part) => !isWall[part.label]);
    if (waiting.length === 0) break;
    const spans = spansOf(ink, labels, isWall, box);
    const longestNeighbour = 1.1 * extentOf(box) + 2 * pitch;
    // The route cuts the walls in two. The halves interlock, or if it runs straight they lie side by side.
    joining = waiting.filter((part) => {
      if (!isLarge(part)) return areaWithin(spans, labels, part, 0) > 0.4 * part.area;
      // A second maze is kept wherever it lies, so that its ends are offered too.
      if (isDrawnAlike(part) && !isPlain(part) && windingOf(part) > 0.5 * windingOf(main)) return true;
      const mayLieBeside = isDrawnAlike(part) && (extentOf(part) <= longestNeighbour || !isPlain(part));
      return areaWithin(spans, labels, part, mayLieBeside ? 1.5 * pitch : 0) > 0;
    });
  }
  const around = frames.filter((part) => isAround(part, main));
  return { isWall, box, corridor, thickness, main, frame: best(around, (part) => -extentOf(part)) };
}

/** For each part, the mean step in tone across its upright edges. */
function edgeContrasts({ width, height, contrasts }: Ink, labels: Int32Array, count: number): (part: Region) => number {
  const [sums, edges] = [new Float64Array(count + 1), new Float64Array(count + 1)];
  // A larger picture has softer edges.
  const step = Math.ceil(Math.max(width, height) / 700);
  for (let at = 2 * step; at < labels.length - step; at++) {
    if (labels[at] === labels[at - 1] || at % width === 0) continue;
    const label = (labels[at] as number) || (labels[at - 1] as number);
    let [low, high] = [255, 0];
    for (let near = at - 2 * step; near <= at + step; near += step) {
      low = Math.min(low, contrasts[near] as number);
      high = Math.max(high, contrasts[near] as number);
    }
    sums[label] = (sums[label] as number) + high - low;
    edges[label] = (edges[label] as number) + 1;
  }
  return ({ label }) => (sums[label] as number) / Math.max(1, edges[label] as number);
}

/** How much longer its edge is than it would be if it were solid. */
function windingOf(part: Region): number {
  return part.outline - 1.9 * (widthOf(part) + heightOf(part));
}

/** No longer than the inside and outside of a rectangle, so no walls branch from it. */
export function isPlain(part: Region): boolean {
  return part.outline <= 4.2 * (widthOf(part) + heightOf(part));
}

/** Whether the inner part winds like a maze, and has the outer one beyond the middle of each of its sides. */
function surrounds({ width }: Grid, labels: Int32Array, outer: Region, inner: Region): boolean {
  if (inner.outline <= Math.max(0.2 * outer.outline, 3 * (widthOf(inner) + heightOf(inner)))) return false;
  const [row, column] = [(inner.top + inner.bottom) >> 1, (inner.left + inner.right) >> 1];
  const meets = (first: number, step: number, from: number, to: number): boolean => {
    for (let along = from; along <= to; along++) if (labels[first + along * step] === outer.label) return true;
    return false;
  };
  return (
    meets(row * width, 1, outer.left, inner.left - 1) &&
    meets(row * width, 1, inner.right + 1, outer.right) &&
    meets(column, width, outer.top, inner.top - 1) &&
    meets(column, width, inner.bottom + 1, outer.bottom)
  );
}

/** Most rows and columns cross a corridor or a wall, and the rest run along one, so the short runs are the widths. */
function widthsBeside(
  { width, height }: Grid,
  labels: Int32Array,
  main: Region,
): Pick<Walls, "corridor" | "thickness"> {
  const spaces = new Float64Array(Math.max(width, height) + 1);
  const strokes = new Float64Array(spaces.length);
  const scan = (first: number, step: number, length: number): void => {
    let [before, current, since] = [0, labels[first] as number, 0];
    for (let along = 1; along <= length; along++) {
      const next = along < length ? (labels[first + along * step] as number) : 0;
      if (next === current) continue;
      const run = along - since;
      if (current === main.label) strokes[run] = (strokes[run] as number) + 1;
      else if (before !== 0 && (before === main.label || next === main.label))
        spaces[run] = (spaces[run] as number) + 1;
      [before, current, since] = [current, next, along];
    }
  };
  // The step is odd, since an even one could sample only walls in a maze with one pixel a cell.
  const step = Math.floor(extentOf(main) / 300) | 1;
  for (let row = main.top; row <= main.bottom; row += step) scan(row * width, 1, width);
  for (let column = main.left; column <= main.right; column += step) scan(column, width, height);
  // A rough edge that a row grazes makes many tiny runs, so each counts by the root of its length.
  const weighted = (counts: Float64Array): Float64Array => counts.map((count, run) => count * Math.sqrt(run));
  return { corridor: quantile(weighted(spaces), 0.2), thickness: quantile(strokes, 0.4) };
}

/** The first and last wall of each row and of each column. */
interface Spans {
  readonly lefts: Float64Array;
  readonly rights: Float64Array;
  readonly tops: Float64Array;
  readonly bottoms: Float64Array;
}

function spansOf({ width, height }: Grid, labels: Int32Array, isWall: Uint8Array, box: Box): Spans {
  const none = (length: number, sign: number) => new Float64Array(length).fill(sign * Number.POSITIVE_INFINITY);
  const [lefts, rights, tops, bottoms] = [none(height, 1), none(height, -1), none(width, 1), none(width, -1)];
  for (let row = box.top; row <= box.bottom; row++) {
    for (let column = box.left; column <= box.right; column++) {
      if (!isWall[labels[row * width + column] as number]) continue;
      lefts[row] = Math.min(lefts[row] as number, column);
      tops[column] = Math.min(tops[column] as number, row);
      rights[row] = column;
      bottoms[column] = row;
    }
  }
  return { lefts, rights, tops, bottoms };
}

/** How many of a part's pixels lie between walls, or at most `margin` beyond them. */
function areaWithin({ lefts, rights, tops, bottoms }: Spans, labels: Int32Array, part: Region, margin: number): number {
  let area = 0;
  for (let row = part.top; row <= part.bottom; row++) {
    for (let column = part.left; column <= part.right; column++) {
      if (labels[row * tops.length + column] !== part.label) continue;
      const isAcross = column >= (lefts[row] as number) - margin && column <= (rights[row] as number) + margin;
      if (isAcross || (row >= (tops[column] as number) - margin && row <= (bottoms[column] as number) + margin)) area++;
    }
  }
  return area;
}
