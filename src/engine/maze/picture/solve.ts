/** Decides which tone is the wall and where the ends are, and then solves the picture or says what must be asked. */

import { apart, best, cellAt, distancesTo, extentOf, type Grid, type Picture, type Point, pointAt } from "./grid.ts";
import type { Tone } from "./ink.ts";
import type { MarkColour } from "./marks.ts";
import { FLOOR, type Patch, WALL } from "./outline.ts";
import { cellOf, type Plan, planOf } from "./plan.ts";
import { explore, middleLine, retrace } from "./route.ts";

/** A `spot` is the centre or a corner, which is offered when the picture shows too few ends. */
export interface End extends Point {
  readonly kind: "gap" | "mark" | "spot" | "given";
  readonly colour?: MarkColour;
}

export interface Choices {
  readonly wall?: Tone | undefined;
  readonly start?: Point | undefined;
  readonly goal?: Point | undefined;
}

/** `corridor` is the usual width of one, in pixels. */
type Read = { readonly wall: Tone; readonly corridor: number };
type Ends = { readonly start: End; readonly goal: End };

export type Finding =
  | (Read & Ends & { readonly outcome: "route"; readonly pixels: number; readonly line: readonly Point[] })
  | (Read & Ends & { readonly outcome: "closed"; readonly reached: Grid; readonly origin: Point })
  | (Read & Partial<Ends> & { readonly outcome: "ask-ends"; readonly candidates: readonly End[] })
  | { readonly outcome: "end-outside" | "end-in-wall"; readonly end: "start" | "goal" }
  | { readonly outcome: "ask-wall" }
  | { readonly outcome: "no-maze" };

const MOST_CANDIDATES = 10;
/** The share of the least depth of ink that may still be a faded wall. */
const FAINT = 0.5;
/** People start at green, and stop at red. */
const START_TO_GOAL: readonly (MarkColour | undefined)[] = ["green", undefined, "red"];

export function solvePixels(picture: Picture, choices: Choices): Finding {
  const plan = choices.wall ? planOf(picture, choices.wall) : likelierPlan(picture);
  if (plan === "either") return { outcome: "ask-wall" };
  if (!plan) return { outcome: "no-maze" };
  const finding = solvePlan(plan, choices);
  if (finding.outcome !== "route" || !crossesFaintLine(plan, finding.line)) return finding;

  // Glare fades a wall. If the faint lines leave a way round they are walls, and if not they are stains or pencil.
  const wary = planOf(picture, plan.wall, FAINT);
  const second = wary && solvePlan(wary, { start: finding.start, goal: finding.goal });
  if (second?.outcome !== "route" || second.pixels < 1.1 * finding.pixels) return finding;
  return { ...second, start: finding.start, goal: finding.goal };
}

function crossesFaintLine(plan: Plan, line: readonly Point[]): boolean {
  const { ink, corridor } = plan;
  // Only the middle of a wide corridor is clear of the walls' soft edges, and marks lie at the ends.
  if (corridor < 6) return false;
  const depthAt = (point: Point): number => ink.depths[cellAt(ink, point)] ?? 0;
  return line.slice(corridor, -corridor).some((point) => depthAt(point) > FAINT * ink.threshold);
}

function solvePlan(plan: Plan, choices: Choices): Finding {
  const { wall, corridor, origin } = plan;
  const inPicture = <Place extends Point>(place: Place): Place => ({
    ...place,
    row: place.row + origin.row,
    column: place.column + origin.column,
  });

  const shown = shownEnds(plan);
  const given: { start?: End; goal?: End } = {};
  for (const end of ["start", "goal"] as const) {
    const point = choices[end];
    if (!point) continue;
    const placed = place(plan, shown.all, { row: point.row - origin.row, column: point.column - origin.column });
    if (typeof placed === "string") return { outcome: placed, end };
    given[end] = placed;
  }
  const taken = Object.values(given);
  const isFree = (end: End): boolean => taken.every((other) => apart(end, other) >= corridor);
  const clear = shown.clear.filter(isFree);
  const isClear = taken.length === 2 || clear.length === 2 - taken.length;
  if (!isClear) {
    const offered =
      shown.clear.length < 2 || !plan.isEnclosed ? [...shown.all, ...spotsOf(plan, shown.all)] : shown.all;
    const candidates = offered.filter(isFree).slice(0, MOST_CANDIDATES).map(inPicture);
    if (candidates.length + taken.length < 2) return { outcome: "no-maze" };
    const kept = Object.fromEntries(Object.entries(given).map(([name, end]) => [name, inPicture(end)]));
    return { outcome: "ask-ends", wall, corridor, candidates, ...kept };
  }

  const [start, goal] = [given.start ?? clear[0], given.goal ?? clear.at(-1)] as [End, End];
  const read = { wall, corridor, start: inPicture(start), goal: inPicture(goal) };
  const last = cellAt(plan, goal);
  const { trail, length } = explore(plan, [cellAt(plan, start)], [last]);
  if (length === undefined) {
    return { outcome: "closed", ...read, reached: { width: plan.width, height: plan.height, cells: trail }, origin };
  }
  const pixels = explore(plan, cellsOf(plan, start), cellsOf(plan, goal)).length ?? length;
  const line = middleLine(plan, retrace(plan, trail, last), corridor).map((cell) => inPicture(pointAt(plan, cell)));
  return { outcome: "route", ...read, pixels, line };
}

/** A gap or a mark is reached at any of its pixels, though the line is drawn to its middle. */
function cellsOf(plan: Plan, end: End): readonly number[] {
  const patches = { gap: plan.gaps, mark: plan.marks, spot: [], given: [] }[end.kind];
  const cells = best(patches, (patch: Patch) => -apart(patch, end))?.cells ?? [];
  return [cellAt(plan, end), ...cells.filter((cell) => plan.cells[cell] === FLOOR)];
}

const isThin = (plan: Plan): boolean => plan.thickness <= 0.6 * plan.corridor;

/** How much a plan looks like a maze, from 0 to 9. Read in the wrong tone, a maze has no gaps or is all gaps. */
function likeness(plan: Plan): number {
  const ends = plan.isEnclosed || plan.marks.length > 0 ? shownEnds(plan).clear.length : 0;
  const signs = [plan.isEnclosed, isThin(plan), plan.wholeness > 0.8, ends === 2];
  return 2 * signs.filter(Boolean).length + Number(ends > 0);
}

function likelierPlan(picture: Picture): Plan | "either" | undefined {
  const dark = planOf(picture, "dark");
  if (dark && isThin(dark) && likeness(dark) >= 6) return dark;
  const light = planOf(picture, "light");
  if (!dark || !light) return dark ?? light;
  const lead = likeness(dark) - likeness(light);
  if (Math.abs(lead) >= 2) return lead > 0 ? dark : light;
  return "either";
}

/** Every end that the picture shows, and those that need no question if they are two, with the start first. */
function shownEnds(plan: Plan): { all: End[]; clear: End[] } {
  const { corridor, thickness } = plan;
  const marks: End[] = [];
  for (const mark of plan.marks) {
    // The letters of a word, or the parts of a drawing, are one mark.
    const isPart = (other: End): boolean => other.colour === mark.colour && apart(other, mark) < 1.5 * corridor;
    if (marks.length <= MOST_CANDIDATES && !marks.some(isPart))
      marks.push({ row: mark.row, column: mark.column, kind: "mark", colour: mark.colour });
  }
  const gapsThat = (isPocket: boolean): End[] =>
    plan.gaps
      .filter(
        (gap) => gap.isPocket === isPocket && marks.every((mark) => apart(mark, gap) > 1.5 * corridor + thickness),
      )
      .flatMap((gap) => floorNear(plan, gap, corridor) ?? [])
      .map((gap) => {
        const sign = best(plan.signs, (mark) => -apart(mark, gap));
        const isBeside = sign && apart(sign, gap) < besideGap(plan);
        return { ...gap, kind: "gap", ...(isBeside && { colour: sign.colour }) };
      });
  const all = [...marks, ...gapsThat(false)];
  const rank = ({ colour }: End): number => START_TO_GOAL.indexOf(START_TO_GOAL.includes(colour) ? colour : undefined);
  // Two marks outweigh any gaps but a pair, which is as likely to be meant.
  const clear = marks.length === 2 && all.length !== 4 ? marks : all;
  // A pocket may be a way in that is blocked at once, so it is offered but never assumed.
  const pockets = all.length < 2 ? gapsThat(true) : [];
  return { all: [...all, ...pockets], clear: clear.toSorted((a, b) => rank(a) - rank(b)) };
}

function besideGap({ corridor, box }: Plan): number {
  return Math.max(3 * corridor, extentOf(box) / 12);
}

function floorNear(plan: Plan, point: Point, reach: number): Point | undefined {
  if (cellOf(plan, point) === FLOOR) return { row: point.row, column: point.column };
  const floor: Point[] = [];
  for (let row = point.row - reach; row <= point.row + reach; row++) {
    for (let column = point.column - reach; column <= point.column + reach; column++) {
      if (cellOf(plan, { row, column }) === FLOOR) floor.push({ row, column });
    }
  }
  return best(floor, (other) => -apart(other, point));
}

/** A point in front of a gap means that gap. */
function place(plan: Plan, shown: readonly End[], point: Point): End | "end-outside" | "end-in-wall" {
  const same = shown.find((end) => apart(end, point) === 0);
  if (same) return same;
  const cell = cellOf(plan, point);
  if (cell === FLOOR) return { ...point, kind: "given" };
  if (cell === WALL) return "end-in-wall";
  const gap = best(plan.gaps, (other) => -apart(other, point));
  const inside = gap && apart(gap, point) < besideGap(plan) ? floorNear(plan, gap, plan.corridor) : undefined;
  return inside ? { ...inside, kind: "gap" } : "end-outside";
}

/** The roomy floor nearest to the centre and to each corner, where an unmarked maze usually has its ends. */
function spotsOf(plan: Plan, shown: readonly End[]): End[] {
  const { left, top, right, bottom } = plan.box;
  const clearances = distancesTo(plan, WALL);
  const corners = [top, bottom].flatMap((row) => [left, right].map((column) => ({ row, column })));
  const spots: End[] = [];
  for (const aim of [{ row: (top + bottom) / 2, column: (left + right) / 2 }, ...corners]) {
    let [nearest, least] = [-1, Number.POSITIVE_INFINITY];
    for (let row = top; row <= bottom; row++) {
      for (let column = left, at = row * plan.width + left; column <= right; column++, at++) {
        // Clearances are in thirds of a pixel, so this keeps a third of a corridor from the walls.
        if (plan.cells[at] !== FLOOR || (clearances[at] as number) < plan.corridor) continue;
        const distance = (row - aim.row) ** 2 + (column - aim.column) ** 2;
        if (distance < least) [nearest, least] = [at, distance];
      }
    }
    const spot = pointAt(plan, nearest);
    const isNew = [...shown, ...spots].every((end) => apart(end, spot) > 1.5 * plan.corridor);
    if (nearest >= 0 && isNew) spots.push({ ...spot, kind: "spot" });
  }
  return spots;
}
