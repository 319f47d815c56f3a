/** Solves the plausible readings of a picture. If they agree that is the answer, and if not it says what to ask. */

import { candidatesOf, type End, endInSquare, onFloor, squareNames, squareOf } from "./ends.ts";
import {
  apart,
  type Box,
  best,
  cellAt,
  extentOf,
  type Grid,
  type Picture,
  type Point,
  pointAt,
  shifted,
} from "./grid.ts";
import { THRESHOLDS, type Threshold, type Tone } from "./ink.ts";
import { FLOOR, type Patch } from "./outline.ts";
import { cellOf } from "./plan.ts";
import { DECISIVE, isThin, likeliest, type Reader, type Reading, readerOf, tonesToTry } from "./readings.ts";
import { explore, middleLine, type Patches, retrace, type Search } from "./route.ts";

/** A point, or the squares picked so far on the lettered grids. */
export type Place = Point | { readonly squares: readonly string[] };
type EndName = "start" | "goal";

export interface Choices {
  readonly wall?: Tone | undefined;
  readonly threshold?: Threshold | undefined;
  readonly start?: Place | undefined;
  readonly goal?: Place | undefined;
}

/** An end that a question offers. Its number stays the same after another end is chosen. */
export type Candidate = End & { readonly number: number };
type Ends = { readonly start: End; readonly goal: End };
/** How the picture was read. `corridor` is the usual corridor width, in pixels. */
type ReadSettings = { readonly wall: Tone; readonly threshold: Threshold; readonly corridor: number };

/** Its points are in the picture's pixels. */
export type Finding = ReadSettings &
  Partial<Ends> &
  (
    | (Ends & { readonly outcome: "route"; readonly pixels: number; readonly line: readonly Point[] })
    | (Ends & { readonly outcome: "closed"; readonly reached: Grid; readonly origin: Point })
    | { readonly outcome: "ask-ends"; readonly candidates: readonly Candidate[] }
    | { readonly outcome: "ask-square"; readonly end: EndName; readonly box: Box; readonly names: readonly string[] }
    | { readonly outcome: "ask-wall" | "ask-faint"; readonly readings: readonly Finding[] }
    | { readonly outcome: "end-off-floor" | "no-square"; readonly end: EndName }
  );

const PICKS = 2;
/** Routes that differ by less than this take the same corridors. */
const SAME_LENGTH = 1.08;

/** Undefined if the picture has no maze. */
export function solvePixels(picture: Picture, choices: Choices): Finding | undefined {
  const read = readerOf(picture);
  const tones = choices.wall ? [choices.wall] : tonesToTry(picture);
  const ranked = likeliest(read, tones);
  const [first] = ranked;
  if (!first) return undefined;
  if (!first.isMaze) {
    // A given end is reason enough to try a doubtful maze, but not to report it as closed.
    const finding = (choices.start || choices.goal) && solveTone(read, first, choices);
    return finding?.outcome === "closed" ? undefined : finding;
  }

  // People point at floor, so between two equally likely tones, prefer the one with more given points on its floor.
  const hits = (reading: Reading): number =>
    [choices.start, choices.goal].filter(
      (place) => place && "row" in place && cellOf(reading, inPlan(reading, place)) === FLOOR,
    ).length;
  const close = ranked.filter((reading) => first.score - reading.score < DECISIVE);
  const chosen = best(close, hits) as Reading;
  const finding = solveTone(read, chosen, choices);

  // Before answering "closed", read the other tone too, even if it is less likely.
  const isClosed = finding.outcome === "closed";
  const others = isClosed ? tones.flatMap((wall) => (wall === chosen.wall ? [] : likeliest(read, [wall]))) : close;
  const rival = others.find(
    (other) =>
      other !== chosen && other.isMaze && chosen.score - other.score <= DECISIVE && hits(other) >= hits(chosen),
  );
  if (!rival) return finding;
  const second = solveTone(read, rival, choices);
  const lead = chosen.score - rival.score;
  // People post mazes that have a route, so a reading with none is weak, unless only it shows ends.
  const onlyRivalHasEnds = chosen.ends.clear.length === 0 && arePaired(rival.ends.clear);
  const isWeaker = second.outcome === "closed" ? !onlyRivalHasEnds : isClosed && second.outcome !== "route";
  if ((isWeaker && lead > 0) || (isClosed && second.outcome === "closed")) return finding;
  return { ...settingsOf(chosen), outcome: "ask-wall", readings: [finding, second] };
}

/** The ends are always those of the tone's likeliest reading, so choosing a threshold never moves them. */
function solveTone(read: Reader, reading: Reading, choices: Choices): Finding {
  const ends = endsOf(reading, choices, "assume");
  if ("outcome" in ends) return ends;
  const { wall, threshold } = reading;
  if (choices.threshold) return search(read(wall, choices.threshold) ?? reading, ends);
  const finding = search(reading, ends);
  const asked = (...readings: Finding[]): Finding => ({ ...settingsOf(reading), outcome: "ask-faint", readings });

  const index = THRESHOLDS.indexOf(threshold);
  if (finding.outcome === "closed") {
    for (const other of THRESHOLDS.slice(1).filter((name) => name !== threshold)) {
      const rival = read(wall, other);
      const second = rival?.isMaze ? search(rival, ends) : undefined;
      if (second?.outcome !== "route") continue;
      return THRESHOLDS.indexOf(other) > index ? asked(finding, second) : asked(second, finding);
    }
    // Ends that were assumed may be the wrong ones, unless they are a pair and the picture shows no others.
    // Two gaps side by side in a thin wall may be the halves of one wide entrance.
    const areHalves =
      ends.start.kind === "gap" && isThin(reading) && apart(ends.start, ends.goal) < extentOf(reading.box) / 2;
    const isPair = arePaired(reading.ends.all) && !areHalves;
    const doubted = isPair ? ends : endsOf(reading, choices, "ask");
    return "outcome" in doubted ? doubted : finding;
  }
  if (finding.outcome !== "route") return finding;
  // A short hop is more likely a legend's dots than the way through.
  const isHop = finding.pixels < Math.min(6 * reading.corridor, extentOf(reading.box) / 3);
  const doubted = isHop ? endsOf(reading, choices, "ask") : ends;
  if ("outcome" in doubted) return doubted;
  const fainter = THRESHOLDS[index - 1];
  const faintReading = fainter && crossesFaintLine(reading, finding.line) ? read(wall, fainter) : undefined;
  // A wall that was missed parts the floor in two at worst. Noise and ruled paper shatter it.
  if (
    !faintReading?.isMaze ||
    faintReading.wholeness < 0.45 * reading.wholeness ||
    faintReading.corridor < 0.6 * reading.corridor
  )
    return finding;
  const walked = walk(faintReading, ends);
  const differs = "trail" in walked && (walked.length ?? Number.POSITIVE_INFINITY) > SAME_LENGTH * finding.pixels;
  return differs ? asked(search(faintReading, ends), finding) : finding;
}

function crossesFaintLine({ ink, corridor }: Reading, line: readonly Point[]): boolean {
  // Both ends of the line are skipped, since a mark there would pass for a faint line.
  return line.slice(corridor, -corridor).some((point) => ink.isNearlyInk(cellAt(ink, point)));
}

const arePaired = (ends: readonly End[]): boolean => ends.length === 2 && ends[0]?.kind === ends[1]?.kind;

const settingsOf = ({ wall, threshold, corridor }: Reading): ReadSettings => ({ wall, threshold, corridor });

function inPicture<Spot extends Point>({ origin }: Reading, spot: Spot): Spot {
  return { ...spot, row: spot.row + origin.row, column: spot.column + origin.column };
}

function inPlan<Spot extends Point>({ origin }: Reading, spot: Spot): Spot {
  return { ...spot, row: spot.row - origin.row, column: spot.column - origin.column };
}

/** Both ends, or the question or the fault that stands in their way. */
function endsOf(reading: Reading, choices: Choices, missing: "assume" | "ask"): Ends | Finding {
  const { ends: shown, origin, corridor } = reading;
  let offered: End[] | undefined;
  const candidates = (): End[] => (offered ??= candidatesOf(reading, shown));
  const given: { start?: End; goal?: End } = {};
  for (const end of ["start", "goal"] as const) {
    const place = choices[end];
    if (!place) continue;
    let found: End | undefined;
    if ("squares" in place) {
      const square = place.squares.length <= PICKS ? squareOf(reading, place.squares) : undefined;
      found = square && endInSquare(reading, shown, square);
      if (square && (place.squares.length === 0 || (found && place.squares.length < PICKS))) {
        const box = shifted(square, origin, 1);
        return { ...settingsOf(reading), ...given, outcome: "ask-square", end, box, names: squareNames(reading) };
      }
    } else {
      const point = inPlan(reading, { row: place.row, column: place.column });
      const isSame = (other: End): boolean => apart(other, point) === 0;
      found = shown.all.find(isSame) ?? candidates().find(isSame) ?? onFloor(reading, { ...point, kind: "given" });
    }
    if (!found) return { ...settingsOf(reading), outcome: "squares" in place ? "no-square" : "end-off-floor", end };
    given[end] = inPicture(reading, found);
  }

  const taken = Object.values(given);
  const free = <Spot extends End>(ends: readonly Spot[]): Spot[] =>
    ends.map((end) => inPicture(reading, end)).filter((end) => taken.every((other) => apart(end, other) >= corridor));
  const clear = free(shown.clear);
  // A letter is never assumed to be an end, but one puts an odd pair in doubt, and two put two marks in doubt.
  const letters = free(shown.all).filter((end) => end.kind === "symbol").length;
  const isInDoubt = arePaired(shown.clear) ? letters > 1 && shown.clear[0]?.kind === "mark" : letters > 0;
  if (taken.length === 2 || (clear.length === 2 - taken.length && missing === "assume" && !isInDoubt))
    return { start: given.start ?? (clear[0] as End), goal: given.goal ?? (clear.at(-1) as End) };
  const numbered = candidates().map((end, index) => ({ ...end, number: index + 1 }));
  return { ...settingsOf(reading), ...given, outcome: "ask-ends", candidates: free(numbered) };
}

/** Puts the ends on this reading's floor, and finds the length between them. */
function walk(reading: Reading, ends: Ends): (Search & Ends & { readonly patches: Patches }) | Finding {
  const start = onFloor(reading, inPlan(reading, ends.start));
  const goal = onFloor(reading, inPlan(reading, ends.goal));
  if (!start || !goal) return { ...settingsOf(reading), outcome: "end-off-floor", end: start ? "goal" : "start" };
  const patches = [cellsOf(reading, start), cellsOf(reading, goal)] as const;
  return { ...explore(reading, ...patches), patches, start: inPicture(reading, start), goal: inPicture(reading, goal) };
}

function search(reading: Reading, ends: Ends): Finding {
  const walked = walk(reading, ends);
  if ("outcome" in walked) return walked;
  const { trail, length: pixels, patches, start, goal } = walked;
  const { width, height, origin, corridor } = reading;
  const common = { ...settingsOf(reading), start, goal };
  if (pixels === undefined) return { ...common, outcome: "closed", reached: { width, height, cells: trail }, origin };
  const last = patches[1].find((cell) => trail[cell] !== 0) as number;
  const line = middleLine(reading, retrace(reading, trail, last), patches, corridor);
  return { ...common, outcome: "route", pixels, line: line.map((cell) => inPicture(reading, pointAt(reading, cell))) };
}

/** A gap or a mark is reached at any of its pixels, though the line is drawn to its middle. */
function cellsOf(reading: Reading, end: End): readonly number[] {
  const patches: readonly Patch[] = end.kind === "gap" ? reading.gaps : end.kind === "mark" ? reading.marks : [];
  const near = patches.filter((patch) => apart(patch, end) <= reading.corridor);
  const cells = best(near, (patch) => -apart(patch, end))?.cells ?? [];
  return [cellAt(reading, end), ...cells.filter((cell) => reading.cells[cell] === FLOOR)];
}
