/** Finds where a maze ends and the outside begins, and the gaps between the two. */

import {
  apart,
  type Box,
  best,
  cellAt,
  distancesTo,
  type Grid,
  heightOf,
  middleOf,
  type Point,
  type Region,
  type Regions,
  STRAIGHT,
  widthOf,
} from "./grid.ts";
import type { Walls } from "./walls.ts";

export const FLOOR = 0;
export const WALL = 1;
export const OUTSIDE = 2;

/** Some of the plan's cells, and the middle one of them. */
export interface Patch extends Point {
  readonly cells: readonly number[];
}

export interface Gap extends Patch {
  /** It leads into a small part of the floor only, which may be a mere dent in the outline. */
  readonly isPocket: boolean;
}

/** An outline with more of its length open than this is no outer wall. */
const MOST_OPEN = 0.2;
export const MOST_GAPS = 10;
/** A piece of floor with less than this share of the largest one's area is a pocket. */
export const POCKET = 0.05;

/** Fills breaks in the walls up to `widest` pixels, which are flaws of the print or the photo. */
export function sealCracks({ width, height, cells }: Grid, widest: number): void {
  if (widest < 1) return;
  const lastWallAbove = new Int32Array(width).fill(-height);
  const cracks: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0, lastWall = -width; column < width; column++) {
      const at = row * width + column;
      if (cells[at] !== WALL) continue;
      const [across, down] = [column - lastWall - 1, row - (lastWallAbove[column] as number) - 1];
      if (across <= widest) for (let back = 1; back <= across; back++) cracks.push(at - back);
      if (down <= widest) for (let back = 1; back <= down; back++) cracks.push(at - back * width);
      lastWall = column;
      lastWallAbove[column] = row;
    }
  }
  for (const at of cracks) cells[at] = WALL;
}

/**
 * Marks as outside all that a ball too wide for the gaps can touch, and `slack` pixels more for the slivers along a
 * rough wall.
 */
export function rollAround(sheet: Grid, radius: number, slack: number): void {
  const { width, height, cells } = sheet;
  const clearances = distancesTo(sheet, WALL);
  const ball = new Uint8Array(cells.length);
  floodFromEdge(sheet, ball, 1, clearances, radius * STRAIGHT, Number.POSITIVE_INFINITY);
  const toBall = distancesTo({ width, height, cells: ball }, 1);
  floodFromEdge(sheet, cells, OUTSIDE, toBall, 0, (radius + slack) * STRAIGHT);
}

/** Writes `value` into `filled`, over the floor whose measure is from `least` to below `limit`. */
function floodFromEdge(
  { width, cells }: Grid,
  filled: Uint8Array,
  value: number,
  measures: Uint16Array,
  least: number,
  limit: number,
): void {
  // The margin is open all round, so a step off one side onto the other does no harm.
  const isOpen = (at: number): boolean =>
    cells[at] === FLOOR &&
    filled[at] !== value &&
    (measures[at] as number) >= least &&
    (measures[at] as number) < limit;
  const seeds = [0];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!isOpen(seed)) continue;
    let [from, to] = [seed, seed];
    while (from > 0 && isOpen(from - 1)) from--;
    while (to < cells.length && isOpen(to)) to++;
    filled.fill(value, from, to);
    for (const shift of [-width, width]) {
      const end = Math.min(cells.length, to + shift);
      for (let at = Math.max(0, from + shift), wasOpen = false; at < end; at++) {
        const open = isOpen(at);
        if (open && !wasOpen) seeds.push(at);
        wasOpen = open;
      }
    }
  }
}

/** The stretches where the floor meets the outside. Undefined if there is no outer wall to have gaps in. */
export function gapsOf(sheet: Grid & { readonly box: Box }, floors: Regions, corridor: number): Gap[] | undefined {
  const { width, cells, box } = sheet;
  const largest = best(floors.list, (floor) => floor.area)?.area ?? 0;
  const rim = new Set<number>();
  let outline = 0;
  for (let at = width; at < cells.length - width; at++) {
    if (cells[at] === OUTSIDE) continue;
    const isEdge =
      cells[at - 1] === OUTSIDE ||
      cells[at + 1] === OUTSIDE ||
      cells[at - width] === OUTSIDE ||
      cells[at + width] === OUTSIDE;
    if (!isEdge) continue;
    outline++;
    if (cells[at] === FLOOR) rim.add(at);
  }

  const gaps: Gap[] = [];
  let open = 0;
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (const first of rim) {
    const label = floors.labels[first] as number;
    const stretch = [first];
    rim.delete(first);
    for (const at of stretch) {
      for (const step of around)
        if (floors.labels[at + step] === label && rim.delete(at + step)) stretch.push(at + step);
    }
    const floor = floors.list[label - 1] as Region;
    // A sliver along the wall has no depth.
    if (floor.area < 0.9 * corridor * Math.max(corridor, stretch.length)) continue;
    open += stretch.length;
    const gap = { ...middleOf(sheet, stretch), cells: stretch, isPocket: floor.area < POCKET * largest };
    const isTwin = (other: Gap): boolean =>
      floors.labels[cellAt(sheet, other)] === label && apart(other, gap) < corridor;
    if (gaps.length > 10 * MOST_GAPS || !gaps.some(isTwin)) gaps.push(gap);
  }
  const total = floors.list.reduce((sum, floor) => sum + floor.area, 0);
  return total > 0.02 * widthOf(box) * heightOf(box) && open < MOST_OPEN * outline ? gaps : undefined;
}

/**
 * On a ground of the wall's own tone, as in a screenshot of a dark page, a gap leads nowhere. It shows as a tongue of
 * floor that reaches past a whole side of the maze.
 */
export function blindGaps(sheet: Grid, floor: Box, { corridor, thickness }: Walls): Gap[] {
  const { width, cells } = sheet;
  const { left, top, right, bottom } = floor;
  const sides = [
    { first: top * width + left, along: 1, inward: width, length: widthOf(floor) },
    { first: top * width + left, along: width, inward: 1, length: heightOf(floor) },
    { first: top * width + right, along: width, inward: -1, length: heightOf(floor) },
    { first: bottom * width + left, along: 1, inward: -width, length: widthOf(floor) },
  ];
  return sides.flatMap(({ first, along, inward, length }) => {
    const floorAt = (depth: number): number[] =>
      Array.from({ length }, (_, step) => first + step * along + depth * inward).filter((at) => cells[at] === FLOOR);
    const tip = floorAt(0);
    const isOneTongue = tip.length > 0 && ((tip.at(-1) as number) - (tip[0] as number)) / along < 1.5 * corridor;
    // The corner of a maze that lies askew widens at once.
    if (floorAt(thickness >> 1).length > 1.3 * tip.length + 1) return [];
    if (!isOneTongue || floorAt(thickness + (corridor >> 2)).length < 0.6 * length) return [];
    return [{ ...middleOf(sheet, tip), cells: tip, isPocket: false }];
  });
}
