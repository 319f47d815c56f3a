/** Where a maze starts and ends: its marks, the gaps in its border, and what the options say. */

import { say, type Text, truncate } from "../../text.ts";
import { cellShownAt, FLOOR, GOAL, MapError, type Maze, START, shownPlace, shownSize, WALL } from "../maze.ts";
import { type Candidate, MAX_CHOICES, type Overrules, type Reading } from "./reading.ts";
import type { Sheet } from "./sheet.ts";
import { isAmong, USUAL_GOALS, USUAL_STARTS, USUAL_WALLS } from "./symbols.ts";

export type Side = "top" | "bottom" | "left" | "right";

/** A place that could be the start or the goal. Of several cells, the route uses the nearest. */
export interface End {
  readonly name: Text;
  readonly cells: readonly number[];
  /** Set when it is every cell with one symbol or label. */
  readonly symbol?: string;
  /** The option that names it, if its first cell would not. */
  readonly option?: string;
}

export interface Pair {
  readonly start: End;
  readonly goal: End;
}

type Mark = End & { readonly symbol: string };

/** A maze of floor and wall, and all that hints at its ends. */
export interface Plan {
  readonly maze: Maze;
  /** What was taken for the wall: in words, and for a grid as the option and as its symbols. */
  readonly label: Text;
  readonly wall?: string;
  readonly grid?: { readonly sheet: Sheet; readonly walls: readonly number[] };
  readonly marks: readonly Mark[];
  /** Those that hold no mark. It is asked only when the marks leave doubt. */
  gaps(): readonly End[];
  /** The same for the same place in the text, however that was cropped. */
  positionOf(cell: number): string;
  /** See `Reading`. Undefined if, with these ends, every symbol has a meaning. */
  unknownAt(pair: Pair): Reading["unknownAt"];
}

const NAMED_PLACE = /(?:start|entr|end|goal|exit|finish|dest|target)\w{0,9}\W{1,6}(\d+)[ ,]{1,3}(\d+)/gi;
const BARE_PLACE = /^ *(\d{1,5})[ ,]{1,3}(\d{1,5}) *\r?$/gm;
const MAX_ENDS = 6;

type Places = readonly (readonly number[])[];
/** Two ends of one `kind`, such as two gaps, are likelier to be a pair than one of each. */
type Doubted<Value> = readonly [value: Value, doubt: number, kind?: string];

/** The ends in numbers: pairs that are named so, or two on lines of their own, after any size line. */
export function placesIn(text: string): Places {
  const margins = text.length > 4000 ? `${text.slice(0, 2000)}…${text.slice(-2000)}` : text;
  const [named = [], bare = []] = [NAMED_PLACE, BARE_PLACE].map((pattern) =>
    [...margins.matchAll(pattern)].map((match) => match.slice(1).map(Number)),
  );
  if (named.length > 0) return named.slice(0, 2);
  return bare.length === 2 || bare.length === 3 ? bare.slice(-2) : [];
}

export function pairsOf(plan: Plan, places: Places, options: Overrules): Candidate<Pair>[] {
  const [start, goal] = (["start", "goal"] as const).map((end) => {
    const typed = options[end];
    return typed === undefined ? undefined : givenEnd(plan, end, typed);
  });
  if (start && goal && overlap(start, goal)) {
    throw endFault(say("map-goal-is-start", { text: truncate(options.goal ?? "", 30) }));
  }
  const candidate = ([pair, doubt]: Doubted<Pair>, isShown: boolean): Candidate<Pair> => ({
    doubt,
    label: describePair(pair),
    ask: isShown ? undefined : say("ask-ends"),
    make: () => pair,
  });
  let [starts, goals] = usualMarks(plan);
  // Whoever starts at the maze's goal wants to go to its start.
  const isOn = (given: End | undefined, marks: readonly Doubted<End>[]): boolean =>
    given !== undefined && marks.some(([mark]) => overlap(mark, given));
  if (isOn(start, goals) || isOn(goal, starts)) [starts, goals] = [goals, starts];
  if (start) starts = [[start, 0]];
  if (goal) goals = [[goal, 0]];
  if (starts.length > 0 && goals.length > 0) return between(starts, goals).map((pair) => candidate(pair, true));

  const known = [...starts, ...goals];
  const others = otherEnds(
    plan,
    known.map(([end]) => end),
  );
  const shown =
    known.length === 0 ? among(others) : starts.length > 0 ? between(starts, others) : between(others, goals);
  // A gap round a corner leaves open which of its cells is meant.
  const isVague = ({ cells, symbol }: End): boolean =>
    symbol === undefined && cells.length > 1 && cells.some((cell) => isCorner(plan.maze, cell));
  const isClear = ([pair]: Doubted<Pair>): boolean => !isVague(pair.start) && !isVague(pair.goal);
  const stated = start || goal ? [] : statedPairs(plan, places).map((pair): Doubted<Pair> => [pair, 1]);
  const isObvious = shown.length === 1 ? shown.every(isClear) : known.length > 0 && shown.length > 0;
  const customary = isObvious ? [] : customaryPairs(plan.maze, starts, goals, shown.length === 0 ? others : []);
  // A text that marks one end as usual seldom leaves the other unmarked: more likely it is misread.
  const unmarked = known.length > 0 && !start && !goal ? 5 : shown.some(isClear) ? 2 : 0;
  return [
    ...shown.map((pair) => candidate(pair, isClear(pair))),
    ...stated.map((pair) => candidate(pair, false)),
    ...customary.map(([pair, doubt]) => candidate([pair, doubt + unmarked], false)),
  ];
}

function between(starts: readonly Doubted<End>[], goals: readonly Doubted<End>[]): Doubted<Pair>[] {
  return starts.flatMap(([start, first]) =>
    goals.flatMap(([goal, second]): Doubted<Pair>[] =>
      overlap(start, goal) ? [] : [[{ start, goal }, first + second]],
    ),
  );
}

/** Each two of them, in their order. */
function among(ends: readonly Doubted<End>[]): Doubted<Pair>[] {
  return ends.flatMap(([start, first, kind], index) =>
    ends.slice(index + 1).flatMap(([goal, second, other]) => {
      const doubt =
        kind === other
          ? 2 + Number(first > 1 || ends.filter((end) => end[2] === kind).length > 2)
          : first + second + Number(ends.length > 2);
      return between([[start, 0]], [[goal, doubt]]);
    }),
  );
}

/** Each cell of a mark as an end of its own. */
function apart(maze: Maze, mark: Mark): End[] {
  return mark.cells.length === 1
    ? [mark]
    : mark.cells.slice(0, MAX_CHOICES).map((cell) => placeEnd(maze, cell, mark.symbol));
}

/** The marks that usually mean the start, and the goal. Beside an S, a P is a start only if the S may be a sprite. */
function usualMarks({ maze, marks }: Plan): [starts: Doubted<End>[], goals: Doubted<End>[]] {
  const [starts = [], goals = []] = [USUAL_STARTS, USUAL_GOALS].map((sets) => {
    const found = marks.filter(({ symbol }) => isAmong(sets, symbol));
    const isStrong = ({ symbol }: Mark): boolean => isAmong([sets[0]], symbol);
    const isCapital = ({ symbol }: Mark): boolean => symbol === symbol.toUpperCase();
    const doubtOf = (mark: Mark): number => {
      if (found.some((other) => isStrong(other) && isCapital(other)))
        return isStrong(mark) ? 3 * Number(!isCapital(mark)) : 5;
      if (found.length > 1 && USUAL_WALLS.has(mark.symbol)) return 5;
      return isStrong(mark) || !found.some(isStrong) ? 0 : 2;
    };
    return found.slice(0, MAX_ENDS).map((mark): Doubted<Mark> => [mark, doubtOf(mark)]);
  });
  // Two goals and no start, as E and X are, are a pair like any other.
  if ((starts.length === 0 && goals.length > 1) || (goals.length === 0 && starts.length > 1)) return [[], []];
  return [starts.flatMap(([mark, doubt]) => apart(maze, mark).map((end): Doubted<End> => [end, doubt])), goals];
}

/** Odd symbols and gaps. Where there are enough odd symbols, gaps count only if they too are just enough. */
function otherEnds({ maze, marks, gaps }: Plan, known: readonly End[]): Doubted<End>[] {
  const isFree = (end: End): boolean => known.every((other) => !overlap(end, other));
  const rank = ({ symbol }: Mark): number => Number(/^\d$/.exec(symbol)?.[0] ?? 5);
  const free = marks.filter(isFree).sort((a, b) => rank(a) - rank(b));
  const lone = free.filter(({ cells }) => cells.length === 1).slice(0, MAX_ENDS);
  const twice = free.filter(({ cells, symbol }) => cells.length > 1 && symbol !== ".").slice(0, 2);
  const open = gaps().filter(isFree);
  const needed = known.length > 0 ? 1 : 2;
  const gapDoubt = lone.length < needed ? 1 : open.length === needed ? 3 : 4;
  return [
    ...lone.map((mark): Doubted<End> => [mark, 1, "mark"]),
    ...open.slice(0, MAX_ENDS).map((gap): Doubted<End> => [gap, gapDoubt, gapDoubt < 4 ? "gap" : `${gap.cells[0]}`]),
    ...twice.flatMap((mark) =>
      apart(maze, mark).map((end): Doubted<End> => [end, lone.length + open.length < needed ? 1 : 4, mark.symbol]),
    ),
  ];
}

/** Counted from 0 or 1, with the row or the column first. From a lone place, the goal is any gap. */
function statedPairs({ maze, gaps }: Plan, places: Places): Pair[] {
  const { rows, columns } = shownSize(maze);
  const endAt = (row: number, column: number): End | undefined => {
    const cell = cellShownAt(maze, row, column);
    const isInside = Math.min(row, column) >= 0 && row < rows && column < columns;
    return isInside && maze.cells[cell] === FLOOR ? placeEnd(maze, cell) : undefined;
  };
  const countings = [0, 1].flatMap((first) => [
    places.map(([row = 0, column = 0]) => endAt(row - first, column - first)),
    places.map(([column = 0, row = 0]) => endAt(row - first, column - first)),
  ]);
  return countings.flatMap(([start, ...rest]) =>
    (rest.length > 0 ? rest : gaps().slice(0, MAX_CHOICES)).flatMap((goal) =>
      start && goal && !overlap(start, goal) ? [{ start, goal }] : [],
    ),
  );
}

function overlap(one: End, other: End): boolean {
  const cells = new Set(one.cells);
  return other.cells.some((cell) => cells.has(cell));
}

function isCorner(maze: Maze, cell: number): boolean {
  const { row, column } = shownPlace(maze, cell);
  return !maze.lattice && row % (maze.rows - 1) === 0 && column % (maze.columns - 1) === 0;
}

/** What mazes without marks go by: corner to corner, and for a micromouse from the bottom left to the centre. */
function customaryPairs(
  maze: Maze,
  starts: readonly Doubted<End>[],
  goals: readonly Doubted<End>[],
  [lone]: readonly Doubted<End>[],
): Doubted<Pair>[] {
  if (!maze.cells.includes(FLOOR)) return [];
  const { rows, columns } = shownSize(maze);
  const cornerAt = (cell: number): Doubted<End> => {
    const { row, column } = shownPlace(maze, cell);
    const isInCorner = Math.min(row + column, rows + columns - 2 - row - column) <= 2;
    return [placeEnd(maze, cell), isInCorner ? 1 : 2];
  };
  const [first, last] = [cornerAt(maze.cells.indexOf(FLOOR)), cornerAt(maze.cells.lastIndexOf(FLOOR))];
  if (goals.length > 0) return between([first, last], goals);
  if (starts.length > 0 || lone) return between(lone ? [[lone[0], 2]] : starts, [last, first]);
  const across = between([first], [last]);
  if (!maze.lattice || rows !== columns || rows < 4) return across;
  const bottomLeft = placeEnd(maze, cellShownAt(maze, rows - 1, 0));
  return [...between([[bottomLeft, 0]], [[centre(maze), rows % 16 === 0 ? 1 : 3]]), ...across];
}

function centre(maze: Maze): End {
  const { rows, columns } = shownSize(maze);
  const middle = (count: number): number[] => [(count - 1) >> 1, count >> 1];
  const cells = middle(rows).flatMap((row) => middle(columns).map((column) => cellShownAt(maze, row, column)));
  return { name: say("read-centre"), cells: cells.filter((cell) => maze.cells[cell] !== WALL), option: "centre" };
}

function placeEnd(maze: Maze, cell: number, symbol?: string): End {
  const place = typedPlace(maze, cell);
  return { name: symbol === undefined ? place : say("read-mark-at", { symbol, place }), cells: [cell] };
}

function typedPlace(maze: Maze, cell: number): string {
  const { row, column } = shownPlace(maze, cell);
  return `${row},${column}`;
}

/** Joins the open places of a border, given in order round it, into gaps. A closed place is undefined. */
export function gapsAmong(maze: Maze, border: readonly ({ cell: number; side: Side } | undefined)[]): End[] {
  const gaps: { side: Side; cells: number[] }[] = [];
  const from = Math.max(0, border.indexOf(undefined));
  let isInGap = false;
  for (let index = 0; index < border.length; index++) {
    const place = border[(from + index) % border.length];
    if (place && !isInGap) gaps.push({ side: place.side, cells: [] });
    if (place) gaps.at(-1)?.cells.push(place.cell);
    isInGap = place !== undefined;
  }
  // In reading order, so that the start is the upper or the left one.
  const order = ({ side }: { side: Side }): number => ["top", "left", "right", "bottom"].indexOf(side);
  const perSide = new Map<Side, number>();
  for (const { side } of gaps) perSide.set(side, (perSide.get(side) ?? 0) + 1);
  return gaps
    .sort((a, b) => order(a) - order(b) || (a.cells[0] as number) - (b.cells[0] as number))
    .map(({ side, cells }) => {
      const gap = say("read-gap", { side });
      const isOnlyOne = perSide.get(side) === 1;
      return {
        name: isOnlyOne ? gap : say("read-mark-at", { symbol: gap, place: typedPlace(maze, cells[0] as number) }),
        cells,
      };
    });
}

function givenEnd({ maze, marks }: Plan, end: "start" | "goal", typed: string): End {
  const wanted = typed.trim().replaceAll("\ufe0f", "");
  const named =
    marks.find(({ symbol }) => symbol === wanted) ??
    marks.find(({ symbol }) => symbol.toUpperCase() === wanted.toUpperCase()) ??
    (/^cent(re|er)$/i.test(wanted) ? centre(maze) : undefined);
  return named?.cells.length ? named : placeEnd(maze, typedCell(maze, end, typed));
}

/** The open cell that `row,column` or `row,column,level` names. */
export function typedCell(maze: Maze, end: "start" | "goal", typed: string): number {
  const text = truncate(typed, 30);
  const { row, column, level } = parsePlace(end, typed);
  const { rows, columns, levels } = shownSize(maze);
  const isInside = (y: number, x: number): boolean => y < rows && x < columns && level < levels;
  const isOpen = (y: number, x: number): boolean =>
    isInside(y, x) && maze.cells[cellShownAt(maze, y, x, level)] !== WALL;
  if (isOpen(row, column)) return cellShownAt(maze, row, column, level);
  const problem = isInside(row, column)
    ? say("map-end-in-wall", { end, text })
    : say("map-end-outside", { end, text, lastRow: rows - 1, lastColumn: columns - 1 });
  throw endFault(isOpen(column, row) ? say("map-end-swapped", { problem, swapped: `${column},${row}` }) : problem);
}

export function parsePlace(end: "start" | "goal", typed: string): { row: number; column: number; level: number } {
  const match = /^\(?(\d+)[\s,;]+(\d+)(?:[\s,;]+(\d+))?\)?$/.exec(typed.trim());
  if (!match) throw endFault(say("map-end-unreadable", { end, text: truncate(typed, 30) }));
  return { row: Number(match[1]), column: Number(match[2]), level: Number(match[3] ?? 0) };
}

export function endFault(problem: Text): MapError {
  return new MapError("IncompleteMap", {}, problem);
}

/** The start's cell that is nearest to the goal, and how far that is. Undefined if no way joins them. */
export function nearestStart(maze: Maze, { start, goal }: Pair): { cell: number; distance: number } | undefined {
  const marks = maze.cells.slice();
  for (const cell of start.cells) marks[cell] = START;
  const steps = [-maze.rowStride, maze.rowStride, 1, -1];
  let front = [...goal.cells];
  for (const cell of front) marks[cell] = WALL;
  for (let distance = 1; front.length > 0; distance++) {
    const next: number[] = [];
    for (const from of front) {
      for (const step of steps) {
        const cell = from + step;
        if (marks[cell] === START) return { cell, distance };
        if (marks[cell] === FLOOR) next.push(cell);
        marks[cell] = WALL;
      }
    }
    front = next;
  }
  return undefined;
}

/** Writes the ends into a plan's maze. */
export function withEnds(maze: Maze, pair: Pair): Maze {
  const { start, goal } = pair;
  const first = (start.cells.length > 1 ? nearestStart(maze, pair)?.cell : undefined) ?? (start.cells[0] as number);
  for (const cell of goal.cells) maze.cells[cell] = GOAL;
  maze.cells[first] = START;
  const glyph = ({ symbol = "" }: End, otherwise: string): string => (/^[!-*,-~]$/.test(symbol) ? symbol : otherwise);
  const { glyphs } = maze;
  return { ...maze, glyphs: glyphs.charAt(FLOOR) + glyph(start, "S") + glyph(goal, "E") + glyphs.slice(GOAL + 1) };
}

/** The options that give this pair, and only it. */
export function overrulesFor(maze: Maze, pair: Pair): Overrules {
  const option = (end: End, other: End): string => {
    const nearest = end.cells.length > 1 ? nearestStart(maze, { start: end, goal: other })?.cell : undefined;
    return end.option ?? end.symbol ?? typedPlace(maze, nearest ?? (end.cells[0] as number));
  };
  return { start: option(pair.start, pair.goal), goal: option(pair.goal, pair.start) };
}

export function describePair({ start, goal }: Pair): Text {
  return say("read-ends", { start: start.name, goal: goal.name });
}
