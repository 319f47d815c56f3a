/** Finds the places where a plan may start and end, and puts a person's rough point or square on its floor. */

import {
  apart,
  type Box,
  best,
  cellAt,
  centreOf,
  distancesTo,
  extentOf,
  heightOf,
  isWithin,
  type Point,
  pointAt,
  STRAIGHT,
  widthOf,
} from "./grid.ts";
import type { MarkColour } from "./marks.ts";
import { FLOOR, OUTSIDE, WALL } from "./outline.ts";
import { cellOf, type Plan } from "./plan.ts";

const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"] as const;

/** A `given` end was typed as a point, and a `chosen` one as a square. */
export interface End extends Point {
  readonly kind: "gap" | "mark" | "symbol" | "centre" | (typeof CORNERS)[number] | "given" | "chosen";
  readonly colour?: MarkColour;
}

export interface ShownEnds {
  /** The likeliest is first. */
  readonly all: readonly End[];
  /** The ends that may be assumed without a question if there are exactly two, with the start first. */
  readonly clear: readonly End[];
}

const MOST_CANDIDATES = 10;
/** More letters than this are numbered cells or writing, and mark nothing. */
const MOST_SYMBOLS = 6;
/** People start at green, and stop at red. */
const START_TO_GOAL: readonly (MarkColour | undefined)[] = ["green", undefined, "red"];

export function shownEnds(plan: Plan): ShownEnds {
  const { corridor, thickness } = plan;
  const marks = distinct(
    plan,
    plan.marks.map(({ row, column, colour }) => ({ row, column, colour, kind: "mark" })),
  );
  const isUnmarked = (point: Point): boolean => marks.every((mark) => apart(mark, point) > 1.5 * corridor + thickness);
  const gapsThat = (isPocket: boolean): End[] =>
    plan.gaps
      .filter((gap) => gap.isPocket === isPocket && isUnmarked(gap))
      .flatMap((gap) => floorNear(plan, gap, corridor) ?? [])
      .map((gap) => {
        const sign = best(plan.signs, (mark) => -apart(mark, gap));
        const isBeside = sign && apart(sign, gap) < besideGap(plan);
        return { ...gap, kind: "gap", ...(isBeside && { colour: sign.colour }) };
      });
  const gaps = gapsThat(false);
  const drawn = plan.symbols.filter((symbol) => isUnmarked(symbol) && cellOf(plan, symbol) === FLOOR);
  const letters = distinct(
    plan,
    drawn.map((symbol) => ({ ...symbol, kind: "symbol" })),
  );
  const symbols = letters.length > MOST_SYMBOLS ? [] : letters;

  const sure = [...gaps, ...marks];
  if (sure.length === 1 && gaps.length === 1 && symbols.length === 0 && isRound(plan)) {
    const centre = roomiestNear(plan, centreOf(plan.box));
    if (centre) sure.push({ ...centre, kind: "centre" });
  }
  const rank = ({ colour }: End): number => START_TO_GOAL.indexOf(START_TO_GOAL.includes(colour) ? colour : undefined);
  // Two marks outweigh any gaps but a pair, which is as likely to be meant.
  const clear = marks.length === 2 && gaps.length !== 2 ? marks : sure;
  // A pocket may be a way in that is blocked at once, so it is offered but never assumed.
  const pockets = sure.length < 2 ? gapsThat(true) : [];
  return { all: [...sure, ...symbols, ...pockets], clear: clear.toSorted((a, b) => rank(a) - rank(b)) };
}

/** Merges nearby ends of one colour, such as the letters of a word, and stops once there are too many to offer. */
function distinct({ corridor }: Plan, ends: readonly End[]): End[] {
  const kept: End[] = [];
  for (const end of ends) {
    const isPart = (other: End): boolean => other.colour === end.colour && apart(other, end) < 1.5 * corridor;
    if (kept.length <= MOST_CANDIDATES && !kept.some(isPart)) kept.push(end);
  }
  return kept;
}

/** Whether the outside begins at the ellipse that fits the floor's bounds, in every direction. */
function isRound(plan: Plan): boolean {
  const { box, thickness } = plan;
  const centre = centreOf(box);
  const isOutside = (angle: number, share: number, beyond: number): boolean => {
    const row = Math.round(centre.row + Math.sin(angle) * ((share * heightOf(box)) / 2 + beyond));
    const column = Math.round(centre.column + Math.cos(angle) * ((share * widthOf(box)) / 2 + beyond));
    return (cellOf(plan, { row, column }) ?? OUTSIDE) === OUTSIDE;
  };
  const angles = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);
  return angles.every((angle) => !isOutside(angle, 0.9, 0) && isOutside(angle, 1.08, thickness + 1));
}

/** The ends that a question offers, with the centre and the corners added if the picture shows too few. */
export function candidatesOf(plan: Plan, shown: ShownEnds): End[] {
  const candidates = [...shown.all];
  if (shown.clear.length < 2 || !plan.isEnclosed) {
    const { left, top, right, bottom } = plan.box;
    const corners = [top, bottom].flatMap((row) => [left, right].map((column) => ({ row, column })));
    const clearances = distancesTo(plan, WALL);
    for (const [index, aim] of [centreOf(plan.box), ...corners].entries()) {
      const spot = roomiestNear(plan, aim, plan.box, clearances);
      if (spot && candidates.every((end) => apart(end, spot) > 1.5 * plan.corridor))
        candidates.push({ ...spot, kind: CORNERS[index - 1] ?? "centre" });
    }
  }
  return candidates.slice(0, MOST_CANDIDATES);
}

/** Of the floor in the box that is clear of the walls, or else the clearest, the cell nearest to `aim`. */
function roomiestNear(plan: Plan, aim: Point, box = plan.box, clearances = distancesTo(plan, WALL)): Point | undefined {
  const { width, cells } = plan;
  const enough = (STRAIGHT * plan.corridor) / 3;
  let [nearest, widest, least] = [-1, 0, 0];
  for (let row = box.top; row <= box.bottom; row++) {
    for (let column = box.left, at = row * width + column; column <= box.right; column++, at++) {
      const room = Math.min(enough, clearances[at] as number);
      if (cells[at] !== FLOOR || room < widest) continue;
      const distance = (row - aim.row) ** 2 + (column - aim.column) ** 2;
      if (room > widest || distance < least) [nearest, widest, least] = [at, room, distance];
    }
  }
  return nearest < 0 ? undefined : pointAt(plan, nearest);
}

function besideGap({ corridor, box }: Plan): number {
  return Math.max(3 * corridor, extentOf(box) / 12);
}

/** The nearest floor within `reach` that has at least `area` cells joined to it. */
export function floorNear(plan: Plan, point: Point, reach: number, area = 1): Point | undefined {
  const { width, cells } = plan;
  const seen = new Set<number>();
  const isRoomy = (first: number): boolean => {
    if (seen.has(first)) return false;
    const piece = [first];
    seen.add(first);
    for (const from of piece) {
      if (piece.length >= area) return true;
      for (const at of [from - 1, from + 1, from - width, from + width]) {
        if (cells[at] === FLOOR && !seen.has(at) && seen.add(at)) piece.push(at);
      }
    }
    return false;
  };
  const { row, column } = point;
  // Square rings, each from its nearest cell outwards.
  for (let ring = 0; ring <= reach; ring++) {
    for (let along = 0; along <= ring; along++) {
      const around = [-ring, ring].flatMap((out) =>
        [-along, along].flatMap((aside) => [
          { row: row + out, column: column + aside },
          { row: row + aside, column: column + out },
        ]),
      );
      const found = around.find((near) => cellOf(plan, near) === FLOOR && isRoomy(cellAt(plan, near)));
      if (found) return found;
    }
  }
  return undefined;
}

/**
 * A point in front of a gap means that gap. One on a wall, in a scrap of floor that is smaller than any room, or inside
 * a drawing's own outline, means the floor beside it.
 */
export function onFloor(plan: Plan, end: End): End | undefined {
  const { corridor, thickness } = plan;
  const cell = cellOf(plan, end) ?? OUTSIDE;
  const drawings = plan.drawings.filter((box) => isWithin(box, end));
  const scrap = Math.max(corridor ** 2 / 2, ...drawings.map((box) => widthOf(box) * heightOf(box)));
  if (floorNear(plan, end, 0, scrap)) return end;
  const gap = cell === OUTSIDE ? best(plan.gaps, (other) => -apart(other, end)) : undefined;
  const door = gap && apart(gap, end) < besideGap(plan) ? floorNear(plan, gap, corridor) : undefined;
  if (door) return { ...end, ...door, kind: "gap" };
  const reach = cell === OUTSIDE ? 1.5 * (corridor + thickness) : besideGap(plan);
  const near = floorNear(plan, end, reach, Math.max(scrap, 2 * corridor ** 2));
  return near || cell === FLOOR ? { ...end, ...near } : undefined;
}

/** The names of the lettered grid's squares, row by row; there are enough for two picks to single out one maze cell. */
export function squareNames({ box, corridor, thickness }: Plan): string[] {
  const across = Math.max(5, Math.min(10, Math.ceil(Math.sqrt(extentOf(box) / (corridor + thickness)))));
  const letter = (index: number): string => String.fromCharCode(65 + index);
  return Array.from({ length: across ** 2 }, (_, index) =>
    across === 5 ? letter(index) : `${letter(Math.floor(index / across))}${(index % across) + 1}`,
  );
}

/** The square that each pick narrows the floor's bounds to. Its edges may lie within pixels. */
export function squareOf(plan: Plan, picks: readonly string[]): Box | undefined {
  const names = squareNames(plan);
  const across = Math.sqrt(names.length);
  let { box } = plan;
  for (const index of picks.map((pick) => names.indexOf(pick))) {
    if (index < 0) return undefined;
    const [width, height] = [widthOf(box) / across, heightOf(box) / across];
    const [left, top] = [box.left + (index % across) * width, box.top + Math.floor(index / across) * height];
    box = { left, top, right: left + width - 1, bottom: top + height - 1 };
  }
  return box;
}

/** The end that the picture shows in a square, or else its roomiest floor, or the floor beside it. */
export function endInSquare(plan: Plan, shown: ShownEnds, square: Box): End | undefined {
  const aim = { row: (square.top + square.bottom) / 2, column: (square.left + square.right) / 2 };
  const grown = (margin: number): Box => ({
    left: Math.floor(square.left - margin),
    top: Math.floor(square.top - margin),
    right: Math.ceil(square.right + margin - 1e-6),
    bottom: Math.ceil(square.bottom + margin - 1e-6),
  });
  // A gap is as wide as a corridor, so it shows in a square that its middle is not in.
  const within = shown.all.filter((end) => isWithin(grown(end.kind === "gap" ? plan.corridor >> 1 : 0), end));
  const end = best(within, (other) => -apart(other, aim));
  if (end) return end;
  const placed = onFloor(plan, { ...(roomiestNear(plan, aim, grown(0)) ?? centreOf(square)), kind: "chosen" });
  return typeof placed === "string" ? undefined : placed;
}
