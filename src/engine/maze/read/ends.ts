/** Where a maze starts and ends: its marks, the gaps in its border, and what the options say. */

import { say, type Text, truncate } from "../../text.ts";
import { cellShownAt, FLOOR, GOAL, MapError, type Maze, START, shownPlace, shownSize, WALL } from "../maze.ts";
import { MAX_CHOICES, type Overrules } from "./reading.ts";
import { isAmong, isUsualEnd, USUAL_FLOORS, USUAL_GOALS, USUAL_STARTS, USUAL_WALLS } from "./symbols.ts";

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

/** A maze of floor and wall, and all that hints at its ends. */
export interface Plan {
  readonly maze: Maze;
  readonly marks: readonly (End & { readonly symbol: string })[];
  /** The start and the goal in numbers, if the text has them. */
  readonly places: readonly (readonly number[])[];
  /** Those that hold no mark. It is asked only when the marks leave doubt. */
  gaps(): readonly End[];
}

/** With `sure`, the one pair may be used without asking. */
export interface Ends {
  readonly pairs: readonly Pair[];
  readonly sure: boolean;
}

export function findEnds(plan: Plan, options: Overrules): Ends {
  const start = options.start === undefined ? undefined : givenEnd(plan, "start", options.start);
  const goal = options.goal === undefined ? undefined : givenEnd(plan, "goal", options.goal);
  if (start && goal) {
    if (overlap(start, goal)) throw endFault(say("map-goal-is-start", { text: truncate(options.goal ?? "", 30) }));
    return { pairs: [{ start, goal }], sure: true };
  }
  const own = withStatedEnds(plan, ownEnds(plan));
  const given = start ?? goal;
  if (!given) return own;

  const [same, opposite] = start ? (["start", "goal"] as const) : (["goal", "start"] as const);
  const clear = own.sure ? own.pairs[0] : undefined;
  const drawn = [...plan.marks, ...plan.gaps()].filter((end) => !overlap(end, given));
  const others = clear
    ? [overlap(clear[opposite], given) ? clear[same] : clear[opposite]]
    : drawn.length > 0
      ? drawn
      : own.pairs.map((pair) => pair[opposite]).filter((end) => !overlap(end, given));
  const pairs = others.slice(0, MAX_CHOICES).map((other) => ({ start: start ?? other, goal: goal ?? other }));
  return { pairs, sure: clear !== undefined || drawn.length === 1 };
}

/** Ends given in numbers are offered in each way of counting that fits, unless the maze shows its ends as clearly. */
function withStatedEnds(plan: Plan, own: Ends): Ends {
  const shown = own.sure ? own.pairs[0] : undefined;
  if (plan.places.length === 0 || (shown?.start.symbol && shown.goal.symbol)) return own;
  const stated = statedPairs(plan);
  const isSame = (one: Pair, other: Pair): boolean =>
    [one.start, one.goal].every((end) => overlap(end, other.start) || overlap(end, other.goal));
  if (!stated[0] || (shown && isSame(stated[0], shown))) return own;
  const all = [...stated, ...own.pairs];
  const pairs = all.filter((pair, index) => all.findIndex((other) => isSame(pair, other)) === index);
  return { pairs: pairs.slice(0, MAX_CHOICES), sure: false };
}

/** Counted from 0 or 1, with the row or the column first. From a lone place, the goal is any gap. */
function statedPairs({ maze, places, gaps }: Plan): Pair[] {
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

function ownEnds(plan: Plan): Ends {
  const { maze, marks } = plan;
  const among = (sets: readonly ReadonlySet<string>[]): End[] => {
    const found = marks.filter(({ symbol }) => isAmong(sets, symbol));
    // X, W and @ are ends only where nothing else is.
    return found.length > 1 ? found.filter(({ symbol }) => !USUAL_WALLS.has(symbol)) : found;
  };
  const apart = (end: End): End[] =>
    end.cells.length === 1 ? [end] : end.cells.slice(0, MAX_CHOICES).map((cell) => placeEnd(maze, cell, end.symbol));
  const pairsOf = (starts: readonly End[], goals: readonly End[]): Pair[] =>
    starts.flatMap((start) => goals.filter((goal) => !overlap(start, goal)).map((goal) => ({ start, goal })));

  const marked = pairsOf(among(USUAL_STARTS).flatMap(apart), among(USUAL_GOALS));
  const strong = pairsOf(among([USUAL_STARTS[0]]).flatMap(apart), among([USUAL_GOALS[0]]));
  if (strong.length === 1) return { pairs: strong, sure: true };
  if (marked.length > 0) return { pairs: marked.slice(0, MAX_CHOICES), sure: marked.length === 1 };

  const gaps = plan.gaps();
  // A floor's symbol is odd only when it stands once among another floor, as Pac-Man's last dot does.
  const odd = marks
    .filter(({ symbol, cells }) => cells.length === 1 || !USUAL_FLOORS.has(symbol))
    .flatMap((mark) => (isAmong(USUAL_GOALS, mark.symbol) && marks.length + gaps.length > 1 ? [mark] : apart(mark)));
  const rank = ({ symbol = "" }: End): number =>
    isAmong(USUAL_STARTS, symbol) ? -1 : isAmong(USUAL_GOALS, symbol) ? 10 : Number(/^\d$/.exec(symbol)?.[0] ?? 5);
  const inPairs = (ends: readonly End[]): Pair[] => {
    const sorted = [...ends].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_CHOICES + 1);
    return sorted.flatMap((start, index) => pairsOf([start], sorted.slice(index + 1)));
  };
  const hasUsualMark = odd.some(({ symbol = "" }) => isUsualEnd(symbol));
  if (odd.length === 2 && (gaps.length !== 2 || hasUsualMark)) return { pairs: inPairs(odd), sure: true };

  const ends = [...odd, ...gaps];
  // A gap round a corner leaves open which of its cells is meant.
  const isVague = ends.some(({ cells }) => cells.length > 1 && cells.some((cell) => isCorner(maze, cell)));
  if (ends.length === 2 && !isVague) return { pairs: inPairs(ends), sure: true };
  const found = odd.length === 2 ? [...inPairs(odd), ...inPairs(gaps)] : inPairs(ends);
  const offered = ends.length === 1 ? pairsOf(ends, corners(maze)) : [...found, ...customaryPairs(maze)];
  return { pairs: offered.slice(0, MAX_CHOICES), sure: false };
}

function overlap(one: End, other: End): boolean {
  const cells = new Set(one.cells);
  return other.cells.some((cell) => cells.has(cell));
}

function isCorner(maze: Maze, cell: number): boolean {
  const { row, column } = shownPlace(maze, cell);
  return !maze.drawing && row % (maze.rows - 1) === 0 && column % (maze.columns - 1) === 0;
}

/** The last open cell and the first. */
function corners(maze: Maze): End[] {
  const cells = [maze.cells.lastIndexOf(FLOOR), maze.cells.indexOf(FLOOR)];
  return cells.filter((cell) => cell >= 0).map((cell) => placeEnd(maze, cell));
}

/** What mazes without marks go by: corner to corner, and for a micromouse from the bottom left to the centre. */
function customaryPairs(maze: Maze): Pair[] {
  const [goal, start] = corners(maze);
  const across = start && goal && !overlap(start, goal) ? [{ start, goal }] : [];
  const { rows, columns } = shownSize(maze);
  if (!maze.drawing || rows !== columns || rows < 4) return across;
  const inwards = { start: placeEnd(maze, cellShownAt(maze, rows - 1, 0)), goal: centre(maze) };
  return rows % 16 === 0 ? [inwards, ...across] : [...across, inwards];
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
