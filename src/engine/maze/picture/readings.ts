/** Reads a picture in each tone and at each threshold, and ranks the readings by how much they look like a maze. */

import { type End, floorNear, type ShownEnds, shownEnds } from "./ends.ts";
import { apart, best, cellAt, type Picture, type Point, pointAt } from "./grid.ts";
import { inksOf, type Threshold, TONES, type Tone } from "./ink.ts";
import { isTooSmallToWind, type Plan, planOf } from "./plan.ts";
import { detourOf, explore } from "./route.ts";

export interface Reading extends Plan {
  readonly wall: Tone;
  readonly threshold: Threshold;
  readonly ends: ShownEnds;
  /** Higher for the likelier reading. A lead of `DECISIVE` leaves no doubt. */
  readonly score: number;
  /** Whether the picture shows by itself that this is a maze. */
  readonly isMaze: boolean;
}

export type Reader = (wall: Tone, threshold: Threshold) => Reading | undefined;

export const DECISIVE = 2;

/** Each reading is made only when it is asked for, and only once. */
export function readerOf(picture: Picture): Reader {
  const inks: Partial<Record<Tone, ReturnType<typeof inksOf>>> = {};
  const made = new Map<string, Reading | undefined>();
  return (wall, threshold) => {
    const key = `${wall} ${threshold}`;
    if (!made.has(key)) {
      inks[wall] ??= inksOf(picture, wall);
      const plan = planOf(picture, inks[wall](threshold));
      made.set(key, plan && scoreReading(plan, wall, threshold));
    }
    return made.get(key);
  };
}

export const isThin = (plan: Plan): boolean => plan.thickness <= 0.6 * plan.corridor;
/** Whether the floor is mere lines between broad walls. */
const isLines = (plan: Plan): boolean => plan.thickness > 4 * plan.corridor;

/** The least detour that a maze must have, indexed by how many other signs of a maze the picture shows. */
const LEAST_DETOURS = [1.5, 0.5, 0.15, 0.03, 0.005];
/** Floor whose edge is five times as long as that of its bounds. */
const LONG_WINDING = 10;

function scoreReading(plan: Plan, wall: Tone, threshold: Threshold): Reading {
  const ends = shownEnds(plan);
  const { isEnclosed, wholeness } = plan;
  const marks = ends.all.filter((end) => end.kind === "mark");
  const shown = marks.length === 2 ? 2 : isEnclosed || marks.length > 0 ? ends.clear.length : 0;
  // Read in the wrong tone, a maze has no gaps or is all gaps, and its marks are buried.
  const hasFewGaps = isEnclosed && ends.all.filter((end) => end.kind === "gap").length <= 4;
  const score =
    2 * [hasFewGaps, isThin(plan), wholeness > 0.8, shown === 2].filter(Boolean).length +
    3 * Number(marks.length === 2) +
    Number(shown > 0) -
    Number(threshold !== "usual");

  // A dent and a speck are soon found in anything, but two gaps or two marks are not. Two marks with nothing in the
  // way are a legend or a list's bullets, and speak against a maze.
  const endSigns = shown !== 2 ? 0 : marks.length === 2 && isDirect(plan, marks) ? -1 : marks.length === 1 ? 1 : 2;
  const wallSign = isThin(plan) ? 1 : plan.ink.isDrawing ? 0 : -1;
  const isLong = wholeness > 0.9 && plan.winding > LONG_WINDING;
  const signs = Math.max(0, Number(isEnclosed) + Number(isLong) + wallSign + endSigns);
  const windsFrom = (point: Point): boolean => {
    const least = LEAST_DETOURS[signs];
    if (least === undefined || (isLong && signs > 3)) return true;
    const first = floorNear(plan, point, 3 * plan.corridor, plan.corridor ** 2);
    // Even noise has one piece that winds, so a detour counts by its share of the floor, unless shadows may have split
    // that.
    const share = plan.ink.hasShadows ? 1 : wholeness ** 1.5;
    return first !== undefined && (detourOf(plan, cellAt(plan, first)) - 1) * share >= least;
  };
  // A closed maze is in pieces, and the largest may be the straight one.
  const winds = (): boolean =>
    [pointAt(plan, plan.floor), ...(endSigns === 2 && marks.length === 0 ? ends.clear : [])].some(windsFrom);
  // Any drawing has broad areas, and any table has lines that join up, so these are mazes only if they show their ends.
  const needsEnds = (threshold === "solid" && !plan.ink.hasShadows) || isLines(plan);
  const isMaze =
    isTooSmallToWind(plan.ink) || ((plan.hasCorridors || signs >= 4) && (endSigns === 2 || !needsEnds) && winds());
  return { ...plan, wall, threshold, ends, score, isMaze };
}

/** Whether the way between two ends is hardly longer than it would be with no walls. */
function isDirect(plan: Plan, ends: readonly End[]): boolean {
  const [from, to] = ends as [End, End];
  // A table's lines join any two places with one turn, so along lines that is as good as straight.
  const oneTurn = Math.abs(from.row - to.row) + Math.abs(from.column - to.column) + 2 * plan.thickness;
  const straight = isLines(plan) ? oneTurn : apart(from, to);
  return explore(plan, [cellAt(plan, from)], [cellAt(plan, to)], 1.1 * straight).length !== undefined;
}

/** The likelier tone of wall first: light, if most of the picture is nearly black. */
export function tonesToTry({ rgb }: Picture): readonly Tone[] {
  let darkness = 0;
  for (let green = 1; green < rgb.length; green += 3 * 101) darkness += (rgb[green] as number) < 64 ? 1 : -1;
  return darkness > 0 ? TONES.toReversed() : TONES;
}

/**
 * The likeliest reading in each tone, best first, and those that are mazes before all others. It stops once one is
 * convincing, so a plain maze is read only once.
 */
export function likeliest(read: Reader, tones: readonly Tone[]): Reading[] {
  const found: Reading[] = [];
  const isConvincing = (reading: Reading): boolean => reading.isMaze && reading.score >= 6;
  for (const threshold of ["usual", "bold", "solid", "faint"] as const) {
    for (const wall of tones) {
      // Once thin lines read as a maze, the other tone gets only the usual threshold, or none if they are convincing.
      const lines = found.filter((other) => other.isMaze && isThin(other) && other.wall !== wall);
      if (lines.some((other) => (other.isEnclosed && other.score >= 8) || threshold !== "usual")) continue;
      const reading = read(wall, threshold);
      if (reading) found.push(reading);
    }
    if (found.some(isConvincing)) break;
  }
  const mazes = found.filter((reading) => reading.isMaze);
  const inTone = (wall: Tone): Reading[] => (mazes.length > 0 ? mazes : found).filter((one) => one.wall === wall);
  return tones
    .flatMap((wall) => best(inTone(wall), (reading) => reading.score) ?? [])
    .sort((a, b) => b.score - a.score);
}
