/** Tells the first and last rows of a maze from the titles, size lines and rules beside them. */

import type { CutLines, Span } from "./cut-lines.ts";
import { isUsualEnd, roleOf, SPACE, SURE_WALLS, USUAL_FLOORS, USUAL_WALLS } from "./symbols.ts";

const MAX_EDGES = 3;
const NEVER = Number.POSITIVE_INFINITY;
/** Symbols that always count as cells, including spoilt characters, so that their row is refused and not dropped. */
const ALWAYS_CELL = /^[._\u2500-\u257f…\ufffd]$/;

type Doubts = readonly [asRow: number, asCaption: number];
const ROW: Doubts = [0, NEVER];
const CAPTION: Doubts = [NEVER, 0];

/** Each way to drop lines from the ends of a run, the likeliest first. */
export function withoutCaptions(lines: CutLines, run: Span): (Span & { readonly doubt: number })[] {
  const edges = (from: number, step: number): { line: number; doubt: number }[] => {
    const found: { line: number; doubt: number }[] = [];
    for (let line = from, dropped = 0; line >= run.first && line <= run.last && dropped < NEVER; line += step) {
      const [asRow, asCaption] =
        lines.width(line) === 0 ? CAPTION : (byNumbers(lines, run, line) ?? bySymbols(lines, run, line));
      if (asRow < NEVER) found.unshift({ line, doubt: dropped + asRow });
      found.splice(MAX_EDGES);
      dropped += asCaption;
    }
    return found;
  };
  const bottoms = edges(run.last, -1);
  return edges(run.first, 1)
    .flatMap((top) => bottoms.map(({ line, doubt }) => ({ first: top.line, last: line, doubt: top.doubt + doubt })))
    .filter(({ first, last }) => first <= last)
    .sort((a, b) => a.doubt - b.doubt);
}

/** How many of the tallied cells that are no space pass a test. */
function countOf(lines: CutLines, counts: readonly number[], test: (symbol: string, id: number) => boolean): number {
  const { symbols } = lines.alphabet;
  return counts.reduce((sum, count, id) => sum + (id !== SPACE && test(symbols[id] as string, id) ? count : 0), 0);
}

/** A few numbers are a size or a place. In a maze of digits they may be a row, too. */
function byNumbers(lines: CutLines, run: Span, line: number): Doubts | undefined {
  const { counts, usualWidth } = lines.measure(run);
  const isInDigits =
    2 * countOf(lines, counts, (symbol) => /^-?\d+$/.test(symbol)) > countOf(lines, counts, () => true);
  const [numbers, width] = [lines.numbers.get(line), lines.width(line)];
  if (!isInDigits) return numbers && (numbers.length > 1 || width !== usualWidth) ? CAPTION : undefined;
  const [a, b = a] = numbers ?? [];
  const rows = run.last - run.first;
  const statesSize = (a === rows && b === usualWidth) || (a === usualWidth && b === rows);
  if (width === usualWidth) return statesSize ? [1, 0] : ROW;
  const isApart = numbers && numbers.length > 1 && (numbers.length === 2 || numbers.some((number) => number > 1));
  // At the bottom, more than one digit may be a row that was cut short.
  const isShort = width <= (2 * line < run.first + run.last ? usualWidth / 2 : 1);
  return statesSize || (numbers && width < usualWidth && (isApart || isShort)) ? CAPTION : undefined;
}

/** A row is as wide as the others, and is drawn with their symbols or with a mark that they lack. */
function bySymbols(lines: CutLines, run: Span, line: number): Doubts {
  if (run.first === run.last) return ROW;
  const { symbols } = lines.alphabet;
  const { counts, usualWidth } = lines.measure(run);
  const fits = lines.width(line) === usualWidth;
  const own = lines.tally(line);
  // The same rule or title may stand at both ends, and the one does not vouch for the other.
  const opposite = run.first + run.last - line;
  const copies = Math.abs(opposite - line) > 1 && `${lines.tally(opposite)}` === `${own}` ? 2 : 1;
  const elsewhere = counts.map((count, id) => count - copies * (own[id] as number));
  const others = symbols.filter((_, id) => elsewhere[id]);
  const lacksFloor = !others.some((symbol) => symbol === " " || USUAL_FLOORS.has(symbol));
  const isCell = (symbol: string, id: number): boolean => {
    if ((elsewhere[id] as number) > 2 || SURE_WALLS.has(symbol) || ALWAYS_CELL.test(symbol)) return true;
    if (fits && (USUAL_WALLS.has(symbol) || (lacksFloor && USUAL_FLOORS.has(symbol)))) return true;
    // A second start is more likely in a legend than in the maze.
    if (isUsualEnd(symbol))
      return !symbols.some((other, at) => elsewhere[at] === 1 && roleOf(other) === roleOf(symbol));
    return others.includes(symbol) || (others.includes("|") && /^[-+]$/.test(symbol));
  };
  const share = countOf(lines, own, isCell) / countOf(lines, own, () => true);
  if (share === 1 || (fits && share >= 0.5)) return ROW;
  return fits ? [0, 0] : share > 0.5 ? [0, 4] : [3, 0];
}
