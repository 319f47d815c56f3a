/** Finds which lines of a text may be its maze, among titles, size lines, notes and other mazes. */

import { say } from "../../text.ts";
import { MapError } from "../maze.ts";
import type { CutLines, Span } from "./cut-lines.ts";
import type { Candidate, Overrules } from "./reading.ts";
import {
  isAmong,
  isUsualEnd,
  SPACE,
  SURE_WALLS,
  USUAL_FLOORS,
  USUAL_GOALS,
  USUAL_STARTS,
  USUAL_WALLS,
} from "./symbols.ts";

const MAX_SPANS = 4;
const MAX_EDGES = 3;
const NEVER = Number.POSITIVE_INFINITY;

type Crop = Span & { readonly doubt: number };

export function crops(lines: CutLines, { emptyLines }: Overrules): Candidate<Span>[] {
  const blocks = largestRuns(lines, (line) => lines.isNote(line));
  const parts = largestRuns(lines, (line) => lines.isNote(line) || lines.length(line) === 0)
    .filter(({ first, last }) => last > first)
    .flatMap((part) => withoutCaptions(lines, part, 0)[0] ?? []);
  const held = parts.map((part) => endsIn(lines, part));
  if (!emptyLines && areFloors(lines, parts, held)) throw new MapError("IncorrectMapFormat", {}, say("map-floors"));

  const isWhole = (index: number): boolean => held[index] === "both";
  const holdsSeveral = ({ first, last }: Span): boolean =>
    parts.filter((part, index) => isWhole(index) && part.first >= first && part.last <= last).length > 1;
  const found = [
    ...blocks.flatMap((block, index) => withoutCaptions(lines, block, holdsSeveral(block) ? 5 : Math.min(index, 1))),
    ...parts.flatMap((part, index) => withoutCaptions(lines, part, isWhole(index) ? 0 : 3)),
  ];
  // A few cells beside a far larger maze are a legend or a rule.
  const size = ({ first, last }: Span): number => lines.start(last + 1) - lines.start(first);
  const isStray = (span: Span): boolean => {
    const others = parts.filter((part) => span.first > part.last || span.last < part.first);
    if (span.first === span.last) return others.length > 0;
    return others.some((part) => 4 * size(span) < size(part)) && endsIn(lines, span) !== "both";
  };
  const candidates = found
    .map(({ first, last, doubt }) => ({
      doubt: doubt + (isStray({ first, last }) ? 6 : 0),
      key: `lines:${first + 1}-${last + 1}`,
      label: say("read-line-range", { first: first + 1, last: last + 1 }),
      make: () => ({ first, last }),
    }))
    .sort((a, b) => a.doubt - b.doubt);
  return candidates.filter(({ key }, index) => candidates.findIndex((other) => other.key === key) === index);
}

/** The runs of lines between breaks that have the most cells, the largest first. */
function largestRuns(lines: CutLines, isBreak: (line: number) => boolean): Span[] {
  const size = ({ first, last }: Span): number => lines.start(last + 1) - lines.start(first);
  let runs: Span[] = [];
  for (let first = 0, line = 0; line <= lines.count; line++) {
    if (line < lines.count && !isBreak(line)) continue;
    const run = { first, last: line - 1 };
    const smallest = runs[MAX_SPANS - 1];
    if (size(run) > (smallest ? size(smallest) : 0))
      runs = [...runs, run].sort((a, b) => size(b) - size(a)).slice(0, MAX_SPANS);
    first = line + 1;
  }
  return runs;
}

function endsIn(lines: CutLines, span: Span): "start" | "goal" | "both" | undefined {
  const counts = lines.tally(span);
  const rare = lines.alphabet.symbols.filter((_, id) => counts[id] === 1);
  const [start, goal] = [USUAL_STARTS, USUAL_GOALS].map((sets) => rare.some((symbol) => isAmong(sets, symbol)));
  return start && goal ? "both" : start ? "start" : goal ? "goal" : undefined;
}

/** Either three numbers above them count several levels, or the ends are in two blocks of the same size. */
function areFloors(lines: CutLines, parts: readonly Span[], held: readonly (string | undefined)[]): boolean {
  const sizes = parts.map((part) => ({ rows: part.last - part.first + 1, columns: lines.usualWidth(part) }));
  const [start, goal] = [sizes[held.indexOf("start")], sizes[held.indexOf("goal")]];
  if (start && goal && start.rows === goal.rows && start.columns === goal.columns && !areHalves(lines, parts))
    return true;
  return parts.some(({ first }, index) => {
    const [a = 0, b = 0, c = 0, more] = lines.numbers.get(first - 1) ?? [];
    const { rows, columns } = sizes[index] as (typeof sizes)[number];
    const isLevel = (height: number, width: number, levels: number): boolean =>
      levels > 1 &&
      width === columns &&
      (rows === height * levels || (rows === height && held[index] !== "both" && parts.length > 1));
    return more === undefined && (isLevel(a, b, c) || isLevel(b, c, a));
  });
}

/** Whether two blocks have one border round them both, and not one each. */
function areHalves(lines: CutLines, parts: readonly Span[]): boolean {
  const [upper, lower, third] = parts.toSorted((a, b) => a.first - b.first) as [Span, Span, Span?];
  const corner = lines.stream[lines.start(upper.first) + lines.indent(upper.first)] as number;
  const isBorder = (line: number): boolean =>
    (lines.tally({ first: line, last: line })[corner] as number) >= 0.75 * (lines.width(line) - lines.indent(line));
  const hasSeam = isBorder(upper.last) && isBorder(lower.first);
  return !third && lower.first === upper.last + 2 && isBorder(upper.first) && isBorder(lower.last) && !hasSeam;
}

/** Each way to drop lines from the ends of a run, the likeliest first. */
function withoutCaptions(lines: CutLines, run: Span, doubt: number): Crop[] {
  const judge = captionJudge(lines, run);
  const edges = (from: number, step: number): { line: number; doubt: number }[] => {
    const found: { line: number; doubt: number }[] = [];
    for (let line = from, dropped = 0; line >= run.first && line <= run.last && dropped < NEVER; line += step) {
      const [asRow, asCaption] = judge(line);
      if (asRow < NEVER) found.unshift({ line, doubt: dropped + asRow });
      dropped += asCaption;
    }
    return found.slice(0, MAX_EDGES);
  };
  const bottoms = edges(run.last, -1);
  return edges(run.first, 1)
    .flatMap((top) =>
      bottoms.map((bottom) => ({ first: top.line, last: bottom.line, doubt: doubt + top.doubt + bottom.doubt })),
    )
    .filter(({ first, last }) => first <= last)
    .sort((a, b) => a.doubt - b.doubt);
}

/** Gives the doubt of a line as a row and as a caption: by its width, and by whether the other lines use its symbols. */
function captionJudge(lines: CutLines, run: Span): (line: number) => [asRow: number, asCaption: number] {
  const { symbols } = lines.alphabet;
  const counts = lines.tally(run);
  const usualWidth = lines.usualWidth(run);
  const countOf = (some: readonly number[], test: (symbol: string, id: number) => boolean): number =>
    some.reduce((sum, count, id) => sum + (id !== SPACE && test(symbols[id] as string, id) ? count : 0), 0);
  const hasBars = (counts[symbols.indexOf("|")] ?? 0) > 0;
  const isDigit = (symbol: string): boolean => /^-?\d+$/.test(symbol);
  const isInDigits = 2 * countOf(counts, isDigit) > countOf(counts, () => true);

  return (line) => {
    const width = lines.width(line);
    if (width === 0) return [NEVER, 0];
    const fits = width === usualWidth;
    const numbers = lines.numbers.get(line);
    if (numbers && !isInDigits) return [NEVER, 0];
    if (numbers) {
      const rows = run.last - run.first;
      const [a = 0, b = a] = numbers;
      if ((a === rows && b === usualWidth) || (a === usualWidth && b === rows)) return [fits ? 1 : NEVER, 0];
      const isShort = width < usualWidth && (numbers.length === 2 || width <= usualWidth / 2 || numbers.length === 3);
      if (isShort && (width <= usualWidth / 2 || numbers.length === 2 || numbers.some((number) => number > 1)))
        return [NEVER, 0];
    }
    if (run.first === run.last || (isInDigits && fits)) return [0, NEVER];

    const own = lines.tally({ first: line, last: line });
    // The same rule or title may stand at both ends, and the one does not vouch for the other.
    const opposite = run.first + run.last - line;
    const hasTwin = Math.abs(opposite - line) > 1 && `${lines.tally({ first: opposite, last: opposite })}` === `${own}`;
    const elsewhere = (id: number): number => (counts[id] as number) - (own[id] as number) * (hasTwin ? 2 : 1);
    const hasOtherFloor = symbols.some((symbol, id) => elsewhere(id) > 0 && (id === SPACE || USUAL_FLOORS.has(symbol)));
    // A second start is more likely in a legend than in the maze.
    const isMissing = (end: string): boolean =>
      [USUAL_STARTS, USUAL_GOALS].some(
        (sets) => isAmong(sets, end) && !symbols.some((symbol, id) => elsewhere(id) === 1 && isAmong(sets, symbol)),
      );
    const isCell = (symbol: string, id: number): boolean =>
      elsewhere(id) > 2 ||
      (isUsualEnd(symbol)
        ? isMissing(symbol)
        : elsewhere(id) > 0 || isAlwaysCell(symbol) || (hasBars && /^[-+]$/.test(symbol))) ||
      (fits && (USUAL_WALLS.has(symbol) || (USUAL_FLOORS.has(symbol) && !hasOtherFloor)));
    const share = countOf(own, isCell) / countOf(own, () => true);
    if (share === 1 || (fits && share >= 0.5)) return [0, NEVER];
    if (fits) return [0, 0];
    return share > 0.5 ? [0, 4] : [3, 0];
  };
}

/** Characters that a phone or an encoding spoilt count too: their row must be refused, and not dropped. */
function isAlwaysCell(symbol: string): boolean {
  return SURE_WALLS.has(symbol) || /^[._\u2500-\u257f…\ufffd]$/.test(symbol);
}
