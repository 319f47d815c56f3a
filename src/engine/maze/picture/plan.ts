/** Reads a picture as a floor plan: what is floor, wall and outside, and where the gaps and the marks are. */

import {
  apart,
  type Box,
  best,
  boxAround,
  cellAt,
  centreOf,
  extentOf,
  type Grid,
  heightOf,
  isWithin,
  type Picture,
  type Point,
  pointAt,
  type Region,
  type Regions,
  regionsOf,
  shifted,
  widthOf,
} from "./grid.ts";
import { INK, type Ink } from "./ink.ts";
import { type Mark, marksOf } from "./marks.ts";
import {
  blindGaps,
  FLOOR,
  type Gap,
  gapsOf,
  MOST_GAPS,
  OUTSIDE,
  type Patch,
  POCKET,
  rollAround,
  sealCracks,
  WALL,
} from "./outline.ts";
import { isPlain, type Walls, wallsOf } from "./walls.ts";

/** The maze with a margin of `OUTSIDE`, so that no search checks bounds. Its points are in its own cells. */
export interface Plan extends Grid {
  /** Where its first cell is in the picture. */
  readonly origin: Point;
  /** The ink of the whole picture, not only of this plan. */
  readonly ink: Ink;
  /** The bounds of the floor. */
  readonly box: Box;
  readonly corridor: number;
  readonly thickness: number;
  readonly gaps: readonly Gap[];
  readonly marks: readonly (Patch & Pick<Mark, "colour">)[];
  /** Marks outside the maze, such as an arrow at a gap. */
  readonly signs: Plan["marks"];
  /** Letters, stars and the like on the floor, in the walls' own ink. The largest is first. */
  readonly symbols: readonly Point[];
  /** The bounds of small drawings that touch no wall. What lies inside one is not walled in. */
  readonly drawings: readonly Box[];
  /** Whether a wall with few gaps runs around it. */
  readonly isEnclosed: boolean;
  /** The share of the floor that its largest piece has. */
  readonly wholeness: number;
  /** A cell of the largest piece of floor. */
  readonly floor: number;
  /** That piece's perimeter over its width plus its height. A rectangle has 2. */
  readonly winding: number;
  readonly hasCorridors: boolean;
}

/** The radius, in corridors, of the ball that rolls round the maze. What it touches is the outside. */
const BALL = 1.5;
/** Floor in smaller pieces than this share is squared paper, a table of figures or the like. */
const LEAST_WHOLE = 0.1;

export function planOf(picture: Picture, ink: Ink): Plan | undefined {
  const parts = regionsOf(ink, INK, "corners");
  const walls = wallsOf(ink, parts);
  if (!walls || !isMazeLike(ink, walls)) return undefined;
  const { corridor, thickness } = walls;
  const marks = marksOf(picture, ink, parts.labels, walls);
  for (const { cells } of marks) {
    for (const at of cells) parts.labels[at] = 0;
  }

  let { sheet, floors, found } = outlineOf(ink, parts, walls);
  const gaps = found && !isCropped(ink, walls, floors, found) ? found : undefined;
  if (!gaps) {
    // Scattered strokes with nothing around them are writing.
    if (extentOf(walls.main) < extentOf(walls.box) / 5 && !walls.frame) return undefined;
    // A photo of anything has some shapes that wind, so there only thin lines will do.
    if (!ink.isDrawing && thickness > corridor / 2) return undefined;
    sheet = cutOut(ink, parts, roomAround(ink, walls), 1, (label) => label !== 0, OUTSIDE);
    floors = regionsOf(sheet, FLOOR, "sides");
  }
  const largest = best(floors.list, (floor) => floor.area);
  if (!largest) return undefined;
  const wholeness = wholenessOf(floors.list);
  const roomy = floors.list.filter((floor) => floor.area >= POCKET * largest.area);
  if (wholeness < LEAST_WHOLE || !(isTooSmallToWind(ink) || winds(roomy, corridor))) return undefined;
  if (gaps?.every((gap) => gap.isPocket)) gaps.push(...blindGaps(sheet, largest, walls));
  const symbols = addLooseInk(sheet, ink, parts, walls, marks);

  const { origin } = sheet;
  const moved = (point: Point): Point => ({ row: point.row - origin.row, column: point.column - origin.column });
  const onSheet = (at: number): number => cellAt(sheet, moved(pointAt(ink, at)));
  const placed = marks.map((mark) => ({ ...moved(mark), colour: mark.colour, cells: mark.cells.map(onSheet) }));
  // A pocket that is open to the outside is a part of the outside.
  const dents = new Set(gaps?.filter((gap) => gap.isPocket).map((gap) => floors.labels[cellAt(sheet, gap)]));
  const isInside = (mark: Point): boolean =>
    cellOf(sheet, mark) === FLOOR && !dents.has(floors.labels[cellAt(sheet, mark)]);
  const opened = placed.filter(isInside).map((mark) => {
    if (!leadsOn(sheet, mark)) return { ...mark, cells: openSeam(sheet, mark, ink.seam) };
    mendWallsUnder(sheet, mark, corridor);
    return mark;
  });
  const inside = opened.filter(isInside).map((mark) => ({ ...mark, cells: aroundMiddle(sheet, mark) }));
  return {
    ...sheet,
    box: boxAround(roomy),
    ink,
    corridor,
    thickness,
    gaps: gaps ?? [],
    marks: inside.filter((mark) => leadsOn(sheet, mark)),
    signs: placed.filter((mark) => !isInside(mark)),
    symbols: symbols.map((symbol) => moved(centreOf(symbol))),
    drawings: parts.list.filter((part) => isSmallDrawing(part, walls)).map((part) => shifted(part, origin, -1)),
    floor: floors.labels.indexOf(largest.label, largest.top * sheet.width),
    winding: largest.outline / (widthOf(largest) + heightOf(largest)),
    hasCorridors: hasCorridors(sheet, largest, walls) && (gaps !== undefined || isMostlyWall(parts, walls)),
    isEnclosed: gaps !== undefined && gaps.filter((gap) => !gap.isPocket).length <= MOST_GAPS,
    wholeness,
  };
}

/** A picture of a few pixels has no room for turns, so it is not asked to have any. */
export const isTooSmallToWind = ({ width, height }: Grid): boolean => Math.max(width, height) <= 8;

/** Undefined beyond the grid. */
export function cellOf(grid: Grid, point: Point): number | undefined {
  return point.column >= 0 && point.column < grid.width ? grid.cells[cellAt(grid, point)] : undefined;
}

/** It is several corridors wide, and its floor is bare: a photo of anything else has shades in between. */
function isMazeLike({ width, depths, least, isDrawing }: Ink, { box, corridor, thickness }: Walls): boolean {
  if (Math.min(widthOf(box), heightOf(box)) < corridor + thickness || extentOf(box) < 1.9 * corridor) return false;
  if (thickness > (isDrawing ? 10 : 3) * corridor) return false;
  let [paper, shaded] = [0, 0];
  for (let row = box.top; row <= box.bottom; row += 3) {
    for (let at = row * width + box.left; at <= row * width + box.right; at++) {
      if ((depths[at] as number) >= least) continue;
      paper++;
      if ((depths[at] as number) > 0.6 * least) shaded++;
    }
  }
  return shaded <= (isDrawing ? 0.5 : 0.35) * paper;
}

/**
 * Whether the floor has a long edge for its bounds, as even a maze of three rooms by three has and a logo seldom does.
 */
function winds(floors: readonly Region[], corridor: number): boolean {
  const box = boxAround(floors);
  const outline = floors.reduce((sum, floor) => sum + floor.outline, 0);
  return Math.min(widthOf(box), heightOf(box)) >= 1.9 * corridor && outline >= 2.9 * (widthOf(box) + heightOf(box));
}

/** The floor is several corridors across, and much of it is one corridor wide. */
function hasCorridors({ width, height, cells }: Grid, floor: Box, { corridor, thickness }: Walls): boolean {
  if (extentOf(floor) < 2.3 * (corridor + thickness)) return false;
  let [all, even] = [0, 0];
  const scan = (first: number, step: number, length: number): void => {
    for (let along = 0, run = -length; along < length; along++) {
      const cell = cells[first + along * step];
      // Each run counts by the square root of its length, as in `widthsBeside`.
      if (cell === WALL && run > 0) all += Math.sqrt(run);
      if (cell === WALL && run >= 0.7 * corridor && run <= 1.6 * corridor + 1) even += Math.sqrt(run);
      run = cell === FLOOR ? run + 1 : cell === WALL ? 0 : -length;
    }
  };
  const step = Math.floor(extentOf(floor) / 200) | 1;
  for (let row = floor.top; row <= floor.bottom; row += step) scan(row * width, 1, width);
  for (let column = floor.left; column <= floor.right; column += step) scan(column, width, height);
  return even >= 0.2 * all;
}

/** Whether most of the strokes among the walls are walls themselves, and not writing. */
function isMostlyWall({ list }: Regions, { box, isWall }: Walls): boolean {
  const among = list.filter((part) => isWithin(box, centreOf(part)));
  const lengthOf = (parts: readonly Region[]): number => parts.reduce((sum, part) => sum + part.outline, 0);
  return lengthOf(among.filter((part) => isWall[part.label])) >= 0.7 * lengthOf(among);
}

/** A part of the picture with a margin. `box` is that part, in the sheet's cells. */
type Sheet = Grid & Pick<Plan, "origin" | "box">;

/** The walls with the outside marked around them, the pieces of floor, and the gaps. */
function outlineOf(ink: Grid, parts: Regions, { box, isWall, corridor, thickness }: Walls) {
  const rolled = (radius: number) => {
    const sheet = cutOut(ink, parts, box, radius + 3, (label) => isWall[label] === 1);
    sealCracks(sheet, Math.min(corridor / 6, 2 * thickness + 1));
    // Slack that is as deep as the wall would let the outside run along behind it.
    rollAround(sheet, radius, Math.min(2, Math.ceil(thickness / 2), Math.floor(corridor / 4)));
    const floors = regionsOf(sheet, FLOOR, "sides");
    return { sheet, floors, found: gapsOf(sheet, floors, corridor) };
  };
  const radius = Math.max(3, Math.ceil(BALL * corridor));
  const tight = rolled(radius);
  // The ball sinks into a wide entrance and parts it in two. A larger one rolls over it.
  const larger = Math.min(4 * radius, extentOf(box) >> 2);
  const gaps = tight.found ?? [];
  const hasNeighbours = gaps.some((gap) => gaps.some((other) => other !== gap && apart(gap, other) < 1.5 * larger));
  const loose = larger > radius && gaps.length <= 4 && hasNeighbours ? rolled(larger) : tight;
  return loose.found && loose.found.length < gaps.length ? loose : tight;
}

function cutOut(
  ink: Grid,
  { labels }: Regions,
  part: Box,
  margin: number,
  isWall: (label: number) => boolean,
  around = FLOOR,
): Sheet {
  const [width, height] = [widthOf(part) + 2 * margin, heightOf(part) + 2 * margin];
  const origin = { row: part.top - margin, column: part.left - margin };
  const cells = new Uint8Array(width * height).fill(around);
  for (let row = part.top; row <= part.bottom; row++) {
    let at = (row - origin.row) * width + margin;
    for (let from = row * ink.width + part.left; from <= row * ink.width + part.right; from++) {
      cells[at++] = isWall(labels[from] as number) ? WALL : FLOOR;
    }
  }
  const box = { left: margin, top: margin, right: width - margin - 1, bottom: height - margin - 1 };
  return { width, height, cells, origin, box };
}

/** The bounds of a maze with no outer wall: its frame, or else the picture's edge where that is near. */
function roomAround({ width, height }: Grid, { box, frame, corridor, thickness }: Walls): Box {
  if (frame) return boxAround([frame, box]);
  const near = 1.5 * corridor + thickness;
  return {
    left: box.left <= near ? 0 : box.left,
    top: box.top <= near ? 0 : box.top,
    right: width - 1 - box.right <= near ? width - 1 : box.right,
    bottom: height - 1 - box.bottom <= near ? height - 1 : box.bottom,
  };
}

/** Whether the outer wall was cropped off the picture, so that the outside has cut into the outer corridors. */
function isCropped(
  { width, height }: Grid,
  { box, corridor }: Walls,
  { list }: Regions,
  gaps: readonly Gap[],
): boolean {
  const edges = [box.left === 0, box.top === 0, box.right === width - 1, box.bottom === height - 1];
  const isCut = gaps.length > 4 && wholenessOf(list) < 0.8;
  const isSideOpen = gaps.reduce((open, gap) => open + gap.cells.length, 0) > 1.5 * corridor * Math.max(4, gaps.length);
  return edges.filter(Boolean).length >= 2 && (isCut || isSideOpen);
}

function wholenessOf(floors: readonly Region[]): number {
  const largest = best(floors, (floor) => floor.area)?.area ?? 0;
  return largest / floors.reduce((sum, floor) => sum + floor.area, 0);
}

/**
 * Adds free-standing posts to the sheet as wall, and returns the symbols. Symbols, the outlines of marks and an arrow
 * in a gap stay floor.
 */
function addLooseInk(sheet: Sheet, ink: Grid, { labels, list }: Regions, walls: Walls, marks: readonly Mark[]): Box[] {
  const { width, height, cells, origin } = sheet;
  const reachesOutside = new Uint8Array(list.length + 1);
  const loose: [cell: number, label: number][] = [];
  const [left, right] = [Math.max(0, origin.column), Math.min(ink.width, origin.column + width)];
  for (let row = Math.max(0, origin.row); row < Math.min(ink.height, origin.row + height); row++) {
    for (let column = left; column < right; column++) {
      const label = labels[row * ink.width + column] as number;
      if (label === 0) continue;
      const at = (row - origin.row) * width + column - origin.column;
      if (cells[at] === OUTSIDE) reachesOutside[label] = 1;
      else if (cells[at] === FLOOR) loose.push([at, label]);
    }
  }
  const pieces = [...new Set(loose.map(([, label]) => label))]
    .filter((label) => !reachesOutside[label])
    .map((label) => list[label - 1] as Region)
    .filter((part) => !marks.some((mark) => isWithin(part, mark) && extentOf(part) < 2 * extentOf(mark.box)));
  const posts = new Set(pieces.filter((part) => !isSymbol(part, walls)).map((part) => part.label));
  for (const [at, label] of loose) if (posts.has(label)) cells[at] = WALL;
  return pieces.filter((part) => !posts.has(part.label)).sort((a, b) => b.area - a.area);
}

/** Whether a part is a small drawing: it has lines within it, or is too small to be a walled-in room. */
function isSmallDrawing(part: Region, { corridor, box }: Walls): boolean {
  const extent = extentOf(part);
  if (extent < corridor / 2 || extent > Math.min(4 * corridor, extentOf(box) / 4)) return false;
  return extent < corridor || !isPlain(part);
}

/** It fits in a corridor, and is no speck, nor a post or a dash as thick as a wall. */
function isSymbol(part: Region, { corridor, thickness }: Walls): boolean {
  const [long, short] = [extentOf(part), Math.min(widthOf(part), heightOf(part))];
  const isBar = short <= 1.5 * thickness + 1 && (short < long / 2 || part.area > 0.85 * long * short);
  return long < corridor && long > Math.max(3, corridor / 5) && !isBar;
}

/** A mark may spill over a wall. Where it leaves a hole too narrow to be a corridor, the wall goes on beneath it. */
function mendWallsUnder(sheet: Grid, mark: Patch, corridor: number): void {
  const { width, cells } = sheet;
  const touched = new Set<number>();
  for (const cell of mark.cells) {
    for (const at of [cell - 1, cell + 1, cell - width, cell + width]) if (cells[at] === WALL) touched.add(at);
  }
  const every = Math.ceil(touched.size / 60);
  const wallEnds = [...touched].filter((_, index) => index % every === 0).map((at) => pointAt(sheet, at));
  for (const [index, from] of wallEnds.entries()) {
    for (const to of wallEnds.slice(index + 1)) {
      const length = apart(from, to);
      if (length >= 0.85 * corridor) continue;
      const chord = Array.from({ length: Math.ceil(length) }, (_, step) => ({
        row: Math.round(from.row + ((to.row - from.row) * step) / length),
        column: Math.round(from.column + ((to.column - from.column) * step) / length),
      }));
      if (chord.some((point) => apart(point, mark) < 0.3 * corridor)) continue;
      for (const point of chord) cells[cellAt(sheet, point)] = WALL;
    }
  }
}

/** The cells of a mark that no wall parts from its middle. */
function aroundMiddle(sheet: Grid, mark: Patch): number[] {
  const left = new Set(mark.cells.filter((at) => sheet.cells[at] === FLOOR));
  const kept = [cellAt(sheet, mark)];
  left.delete(cellAt(sheet, mark));
  for (const from of kept) {
    for (const at of [from - 1, from + 1, from - sheet.width, from + sheet.width]) if (left.delete(at)) kept.push(at);
  }
  return kept;
}

/** Grows a mark by `reach` into the walls, across the seam between its tile and the next. */
function openSeam({ width, cells }: Grid, mark: Patch, reach: number): number[] {
  const grown = [...mark.cells];
  for (let next = 0, steps = 0; steps < reach; steps++) {
    for (const last = grown.length; next < last; next++) {
      for (const step of [-1, 1, -width, width]) {
        const at = (grown[next] as number) + step;
        if (cells[at] !== WALL) continue;
        cells[at] = FLOOR;
        grown.push(at);
      }
    }
  }
  return grown;
}

/**
 * Whether a mark touches open floor; one buried in a wall is no end, as happens if the wrong tone was taken for the
 * wall.
 */
function leadsOn({ width, cells }: Grid, mark: Patch): boolean {
  const own = new Set(mark.cells);
  const isOpen = (at: number): boolean => cells[at] === FLOOR && !own.has(at);
  const open = mark.cells.filter((at) => isOpen(at - 1) || isOpen(at + 1) || isOpen(at - width) || isOpen(at + width));
  return open.length > 0.4 * Math.sqrt(own.size);
}
