/** Finds which lines of a text may be its maze, among notes, legends and other mazes. */

import { say } from "../../text.ts";
import { MapError } from "../maze.ts";
import { withoutCaptions } from "./captions.ts";
import type { CutLines, Span } from "./cut-lines.ts";
import type { Candidate, Overrules } from "./reading.ts";
import { roleOf } from "./symbols.ts";

const MAX_RUNS = 4;

export interface Crop extends Span {
  readonly lines: CutLines;
}

/** Two or more rows with no empty line among them, and the ends that are marked there. */
interface Part extends Span {
  readonly hasStart: boolean;
  readonly hasGoal: boolean;
}

/** All that lies between two notes may be the maze, and so may each part of it. */
export function crops(lines: CutLines, { emptyLines }: Overrules): Candidate<Crop>[] {
  const parts = largestRuns(lines, (line) => lines.isNote(line) || lines.length(line) === 0)
    .flatMap((run) => (run.last > run.first && withoutCaptions(lines, run)[0]) || [])
    .map((span) => partOf(lines, span));
  if (!emptyLines && areFloors(lines, parts)) throw new MapError("IncorrectMapFormat", {}, say("map-floors"));

  const mazes = parts.filter(({ hasStart, hasGoal }) => hasStart && hasGoal);
  const overlap = (a: Span, b: Span): boolean => a.first <= b.last && b.first <= a.last;
  const candidatesOf = (run: Span, doubtOfRun: number): Candidate<Crop>[] =>
    withoutCaptions(lines, run).map(({ first, last, doubt }) => {
      const span = { first, last };
      const held = mazes.filter((maze) => overlap(maze, span)).length;
      const others = parts.filter((part) => !overlap(part, span));
      // One row or a few cells, beside a far larger maze, are a legend or a rule.
      const isStray = others.some((part) => first === last || (held === 0 && 4 * lines.size(span) < lines.size(part)));
      return {
        doubt: doubtOfRun + doubt + (isStray || held > 1 ? 6 : 0),
        key: `lines:${first + 1}-${last + 1}`,
        label: say("read-line-range", { first: first + 1, last: last + 1 }),
        make: () => ({ lines, ...span }),
      };
    });
  const candidates = [
    ...largestRuns(lines, (line) => lines.isNote(line)).flatMap((run, index) => candidatesOf(run, Math.min(index, 1))),
    ...parts.flatMap((part) => candidatesOf(part, mazes.includes(part) ? 0 : 3)),
  ].sort((a, b) => a.doubt - b.doubt);
  return candidates.filter(({ key }, index) => candidates.findIndex((other) => other.key === key) === index);
}

/** The runs of lines between breaks that have the most cells, the largest first. */
function largestRuns(lines: CutLines, isBreak: (line: number) => boolean): Span[] {
  const runs: Span[] = [];
  for (let first = 0, line = 0; line <= lines.count; line++) {
    if (line < lines.count && !isBreak(line)) continue;
    if (line > first) runs.push({ first, last: line - 1 });
    runs.sort((a, b) => lines.size(b) - lines.size(a)).splice(MAX_RUNS);
    first = line + 1;
  }
  return runs;
}

function partOf(lines: CutLines, { first, last }: Span): Part {
  const { counts } = lines.measure({ first, last });
  const roles = lines.alphabet.symbols.filter((_, id) => counts[id] === 1).map(roleOf);
  return { first, last, hasStart: roles.includes("start"), hasGoal: roles.includes("goal") };
}

/** Either the ends are in two parts of the same size, or three numbers above a part count several levels. */
function areFloors(lines: CutLines, parts: readonly Part[]): boolean {
  const sizeOf = (part: Span): string => `${part.last - part.first + 1} ${lines.measure(part).usualWidth}`;
  const start = parts.find(({ hasStart, hasGoal }) => hasStart && !hasGoal);
  const goal = parts.find(({ hasStart, hasGoal }) => hasGoal && !hasStart);
  if (start && goal && sizeOf(start) === sizeOf(goal) && !areHalves(lines, parts)) return true;
  return parts.some((part) => {
    const numbers = lines.numbers.get(part.first - 1) ?? [];
    const isOneOfSeveral = parts.length > 1 && !(part.hasStart && part.hasGoal);
    const fits = ([rows = 0, columns = 0, levels = 0]: readonly number[]): boolean =>
      levels > 1 && [`${rows * levels} ${columns}`, isOneOfSeveral && `${rows} ${columns}`].includes(sizeOf(part));
    return numbers.length === 3 && (fits(numbers) || fits([...numbers.slice(1), ...numbers]));
  });
}

/** Whether two parts have one border round them both, and not one each. */
function areHalves(lines: CutLines, parts: readonly Span[]): boolean {
  const [upper, lower, third] = parts.toSorted((a, b) => a.first - b.first) as [Span, Span, Span?];
  const isOneWall = lines.isSolid(upper.first) && lines.isSolid(lower.last);
  const hasSeam = lines.isSolid(upper.last) && lines.isSolid(lower.first);
  return !third && lower.first === upper.last + 2 && isOneWall && !hasSeam;
}
