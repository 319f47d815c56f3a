/** The places where a maze can start and end, and how the options name them. */

import { say, type Text, truncate } from "../../text.ts";
import { cellShownAt, FLOOR, GOAL, MapError, type Maze, START, shownPlace, shownSize, WALL } from "../maze.ts";
import type { Overrules, Reading } from "./reading.ts";
import type { Sheet } from "./sheet.ts";

export type Side = "top" | "bottom" | "left" | "right";

/** The places round a maze's edge, in order. A closed place is undefined. */
export type Border = ({ cell: number; side: Side } | undefined)[];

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

export type Mark = End & { readonly symbol: string };

/** A maze of floor and wall, and all that hints at its ends. */
export interface Plan {
  readonly maze: Maze;
  readonly sheet: Sheet;
  /** What was taken for the wall, in words. */
  readonly label: Text;
  /** For a grid, its walls as the `wall` option and as ids of symbols. */
  readonly wall?: string;
  readonly walls?: readonly number[];
  readonly marks: readonly Mark[];
  /** The gaps in the border that hold no mark. It is called only when the marks leave doubt. */
  gaps(): readonly End[];
  /** A key for a cell's place in the text, which does not depend on how the text was cropped. */
  positionOf(cell: number): string;
  /** See `Reading`. Undefined if, with these ends, every symbol has a meaning. */
  unknownAt(pair: Pair): Reading["unknownAt"];
}

/** A plan, and the ends that were chosen in it. */
export interface Marked {
  readonly plan: Plan;
  readonly pair: Pair;
}

export function overlap(one: End, other: End): boolean {
  const cells = new Set(one.cells);
  return other.cells.some((cell) => cells.has(cell));
}

export function centre(maze: Maze): End {
  const { rows, columns } = shownSize(maze);
  const middle = (count: number): number[] => [(count - 1) >> 1, count >> 1];
  const cells = middle(rows).flatMap((row) => middle(columns).map((column) => cellShownAt(maze, row, column)));
  return { name: say("read-centre"), cells: cells.filter((cell) => maze.cells[cell] !== WALL), option: "centre" };
}

export function placeEnd(maze: Maze, cell: number, symbol?: string): End {
  const place = typedPlace(maze, cell);
  return { name: symbol === undefined ? place : say("read-mark-at", { symbol, place }), cells: [cell] };
}

function typedPlace(maze: Maze, cell: number): string {
  const { row, column } = shownPlace(maze, cell);
  return `${row},${column}`;
}

/** Joins neighbouring open places of a border into gaps. */
export function gapsAmong(maze: Maze, border: Readonly<Border>): End[] {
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

export function givenEnd({ maze, marks }: Plan, end: "start" | "goal", typed: string): End {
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
