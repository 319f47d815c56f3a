/** Which two places may be a maze's start and goal: its marks, its gaps, numbers in its text, or its corners. */

import { say, truncate } from "../../text.ts";
import { cellShownAt, FLOOR, type Maze, shownPlace, shownSize } from "../maze.ts";
import {
  centre,
  describePair,
  type End,
  endFault,
  givenEnd,
  type Mark,
  type Marked,
  overlap,
  type Pair,
  type Plan,
  placeEnd,
} from "./ends.ts";
import { type Candidate, MAX_CHOICES, type Overrules } from "./reading.ts";
import { isAmong, USUAL_GOALS, USUAL_STARTS, USUAL_WALLS } from "./symbols.ts";

const NAMED_PLACE = /(?:start|entr|end|goal|exit|finish|dest|target)\w{0,9}\W{1,6}(\d+)[ ,]{1,3}(\d+)/gi;
const BARE_PLACE = /^ *(\d{1,5})[ ,]{1,3}(\d{1,5}) *\r?$/gm;
const MAX_ENDS = 6;

type Places = readonly (readonly number[])[];
/** Two ends of one `kind`, such as two gaps, are likelier to be a pair than one of each. */
type Possible = End & { readonly doubt: number; readonly kind?: string };
type PossiblePair = Pair & { readonly doubt: number };

/** The ends in numbers: pairs that are named so, or two on lines of their own, after any size line. */
export function placesIn(text: string): Places {
  const margins = text.length > 4000 ? `${text.slice(0, 2000)}…${text.slice(-2000)}` : text;
  const matches = (pattern: RegExp): Places => [...margins.matchAll(pattern)].map((it) => it.slice(1).map(Number));
  const [named, bare] = [matches(NAMED_PLACE), matches(BARE_PLACE)];
  if (named.length > 0) return named.slice(0, 2);
  return bare.length === 2 || bare.length === 3 ? bare.slice(-2) : [];
}

export function pairsOf(plan: Plan, places: Places, options: Overrules): Candidate<Marked>[] {
  const [start, goal] = (["start", "goal"] as const).map((end) => {
    const typed = options[end];
    return typed === undefined ? undefined : { ...givenEnd(plan, end, typed), doubt: 0 };
  });
  if (start && goal && overlap(start, goal)) {
    throw endFault(say("map-goal-is-start", { text: truncate(options.goal ?? "", 30) }));
  }
  const candidate = (pair: PossiblePair, isShown: boolean): Candidate<Marked> => {
    const ask = isShown ? undefined : say("ask-ends");
    return { doubt: pair.doubt, label: describePair(pair), ask, make: () => ({ plan, pair }) };
  };
  const usual = usualMarks(plan);
  // Whoever starts at the maze's goal wants to go to its start.
  const isOn = (given: End | undefined, marks: readonly End[]): boolean =>
    marks.some((it) => given && overlap(it, given));
  if (isOn(start, usual[1]) || isOn(goal, usual[0])) usual.reverse();
  const [starts, goals] = [start ? [start] : usual[0], goal ? [goal] : usual[1]];
  if (starts.length > 0 && goals.length > 0) return pairsBetween(starts, goals).map((pair) => candidate(pair, true));

  const known = [...starts, ...goals];
  const withKnown = (others: readonly Possible[]): PossiblePair[] =>
    starts.length > 0 ? pairsBetween(starts, others) : pairsBetween(others, goals);
  const others = otherEnds(plan, known);
  const shown = known.length > 0 ? withKnown(others) : pairsAmong(others);
  const isClear = (pair: Pair): boolean => !isVague(plan.maze, pair.start) && !isVague(plan.maze, pair.goal);
  const stated = start || goal ? [] : statedPairs(plan, places);

  // A text that marks one end as usual seldom leaves the other unmarked: more likely it is misread.
  const corners = cornersOf(plan.maze, known.length > 0 && !start && !goal ? 5 : Number(shown.some(isClear)));
  const [lone] = shown.length === 0 ? others : [];
  const customary =
    known.length > 0
      ? withKnown(corners)
      : lone
        ? pairsBetween([{ ...lone, doubt: 2 }], corners)
        : acrossOf(plan.maze, corners);
  const isObvious = shown.length === 1 ? shown.every(isClear) : known.length > 0 && shown.length > 0;
  return [
    ...shown.map((pair) => candidate(pair, isClear(pair))),
    ...[...stated, ...(isObvious ? [] : customary)].map((pair) => candidate(pair, false)),
  ];
}

function pairsBetween(starts: readonly Possible[], goals: readonly Possible[]): PossiblePair[] {
  return starts.flatMap((start) =>
    goals.filter((goal) => !overlap(start, goal)).map((goal) => ({ start, goal, doubt: start.doubt + goal.doubt })),
  );
}

/** Every pair of these ends, with the earlier one as the start. */
function pairsAmong(ends: readonly Possible[]): PossiblePair[] {
  const doubtOf = ({ kind, doubt }: Possible, goal: Possible): number => {
    if (kind === undefined || kind !== goal.kind) return doubt + goal.doubt + Number(ends.length > 2);
    return doubt === 1 && ends.filter((end) => end.kind === kind).length === 2 ? 2 : 3;
  };
  return ends.flatMap((start, index) =>
    pairsBetween([start], ends.slice(index + 1)).map((pair) => ({
      ...pair,
      doubt: doubtOf(start, pair.goal as Possible),
    })),
  );
}

/** Each cell of a mark as an end of its own. */
function splitMark(maze: Maze, mark: Mark, doubt: number): Possible[] {
  const each = mark.cells.slice(0, MAX_CHOICES).map((cell) => placeEnd(maze, cell, mark.symbol));
  return (each.length === 1 ? [mark] : each).map((end) => ({ ...end, doubt, kind: mark.symbol }));
}

/**
 * The marks that usually mean the start, and the goal. A capital S outranks all others, but a small s may be a sprite.
 */
function usualMarks({ maze, marks }: Plan): [starts: Possible[], goals: Possible[]] {
  const [starts = [], goals = []] = [USUAL_STARTS, USUAL_GOALS].map((sets) => {
    const found = marks.filter(({ symbol }) => isAmong(sets, symbol)).slice(0, MAX_ENDS);
    const isStrong = ({ symbol }: Mark): boolean => isAmong([sets[0]], symbol);
    const isPlain = ({ symbol }: Mark): boolean => sets[0].has(symbol);
    const doubtOf = (mark: Mark): number => {
      if (found.some(isPlain)) return isPlain(mark) ? 0 : isStrong(mark) ? 3 : 5;
      if (found.length > 1 && USUAL_WALLS.has(mark.symbol))
        return mark.cells.length > 1 || found.some(isStrong) ? 5 : 2;
      return isStrong(mark) || !found.some(isStrong) ? 0 : 2;
    };
    return found.map((mark) => ({ ...mark, doubt: doubtOf(mark) }));
  });
  // Two goals and no start, as E and X are, are a pair like any other.
  if (starts.length * goals.length === 0 && starts.length + goals.length > 1) return [[], []];
  return [starts.flatMap((mark) => splitMark(maze, mark, mark.doubt)), goals];
}

/**
 * Unfamiliar marks and gaps as ends. If the marks suffice, gaps are likely only when there are exactly as many as
 * needed.
 */
function otherEnds({ maze, marks, gaps }: Plan, known: readonly End[]): Possible[] {
  const isFree = (end: End): boolean => known.every((other) => !overlap(end, other));
  const rank = ({ symbol }: Mark): number => Number(/^\d$/.exec(symbol)?.[0] ?? 5);
  const free = marks.filter(isFree).sort((a, b) => rank(a) - rank(b));
  const lone = free.filter(({ cells }) => cells.length === 1).slice(0, MAX_ENDS);
  const repeated = free.filter(({ cells, symbol }) => cells.length > 1 && symbol !== ".").slice(0, 2);
  const open = gaps().filter(isFree).slice(0, MAX_ENDS);
  const needed = known.length > 0 ? 1 : 2;
  const asGap =
    lone.length < needed
      ? { doubt: 1, kind: "gap" }
      : open.length === needed
        ? { doubt: 3, kind: "gap" }
        : { doubt: 4 };
  return [
    ...lone.map((mark) => ({ ...mark, doubt: 1, kind: "mark" })),
    ...open.map((gap) => ({ ...gap, ...asGap })),
    ...repeated.flatMap((mark) => splitMark(maze, mark, lone.length + open.length < needed ? 1 : 4)),
  ];
}

/** A gap round a corner leaves open which of its cells is meant. */
function isVague(maze: Maze, { cells, symbol }: End): boolean {
  const isCorner = (cell: number): boolean => {
    const { row, column } = shownPlace(maze, cell);
    return row % (maze.rows - 1) === 0 && column % (maze.columns - 1) === 0;
  };
  return !maze.lattice && symbol === undefined && cells.length > 1 && cells.some(isCorner);
}

/** Counted from 0 or 1, with the row or the column first. From a lone place, the goal is any gap. */
function statedPairs({ maze, gaps }: Plan, places: Places): PossiblePair[] {
  const { rows, columns } = shownSize(maze);
  const endAt = (row: number, column: number): Possible[] => {
    const cell = cellShownAt(maze, row, column);
    const isInside = Math.min(row, column) >= 0 && row < rows && column < columns;
    return isInside && maze.cells[cell] === FLOOR ? [{ ...placeEnd(maze, cell), doubt: 0.5 }] : [];
  };
  const countings = [0, 1].flatMap((first) => [
    places.map(([row = 0, column = 0]) => endAt(row - first, column - first)),
    places.map(([column = 0, row = 0]) => endAt(row - first, column - first)),
  ]);
  const anyGap = (): Possible[] =>
    gaps()
      .slice(0, MAX_CHOICES)
      .map((gap) => ({ ...gap, doubt: 0.5 }));
  return countings.flatMap(([starts, goals]) => (starts ? pairsBetween(starts, goals ?? anyGap()) : []));
}

/** The last open cell and the first. */
function cornersOf(maze: Maze, doubt: number): Possible[] {
  const { rows, columns } = shownSize(maze);
  const cells = [maze.cells.lastIndexOf(FLOOR), maze.cells.indexOf(FLOOR)].filter((cell) => cell >= 0);
  return cells.map((cell) => {
    const { row, column } = shownPlace(maze, cell);
    const isInCorner = Math.min(row + column, rows + columns - 2 - row - column) <= 2;
    return { ...placeEnd(maze, cell), doubt: doubt + (isInCorner ? 1 : 2) };
  });
}

/** The customary ends of an unmarked maze: corner to corner, or for a micromouse from the bottom left to the centre. */
function acrossOf(maze: Maze, corners: readonly Possible[]): PossiblePair[] {
  const across = pairsBetween(corners.slice(1), corners.slice(0, 1));
  const { rows, columns } = shownSize(maze);
  if (!maze.lattice || rows !== columns || rows < 4) return across;
  const start = placeEnd(maze, cellShownAt(maze, rows - 1, 0));
  return [...across, { start, goal: centre(maze), doubt: (corners[0]?.doubt ?? 0) + (rows % 16 === 0 ? 0 : 2) }];
}
