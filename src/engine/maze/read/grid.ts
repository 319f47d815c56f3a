/** Reads a sheet in which each symbol is one cell. */

import { dotted, joined, say, type Text, truncate } from "../../text.ts";
import { cellAt, FLOOR, GOAL, MapError, type Maze, rowStart, START, solidMaze, WALL } from "../maze.ts";
import {
  describePair,
  type End,
  type Ends,
  findEnds,
  gapsAmong,
  nearestStart,
  overrulesFor,
  type Pair,
  type Plan,
  type Side,
  withEnds,
} from "./ends.ts";
import { type Choice, MAX_CHOICES, type Overrules, Question, type Reading } from "./reading.ts";
import { aroundOutline, outlineShare, type Sheet } from "./sheet.ts";
import {
  isAmong,
  isUsualEnd,
  nameSymbol,
  SPACE,
  SURE_WALLS,
  USUAL_FLOORS,
  USUAL_STARTS,
  USUAL_WALLS,
} from "./symbols.ts";

/** With this share of its outline in wall, a maze has a border: openings are gaps, and spaces beyond are outside. */
const BORDERED = 0.6;
/** A symbol that holds this share of the outline is the wall. */
const SOLID_BORDER = 0.75;

/** The sheet with some symbols taken for wall. */
interface Attempt extends Ends {
  readonly walls: readonly number[];
  readonly plan: Plan;
}

/** `frame` is what is already known to be wall. */
export function readGrid(sheet: Sheet, options: Overrules, frame: readonly number[] = []): Reading {
  if (sheet.shortRow) throw sheet.shortRow;
  const attempt = (walls: readonly number[]): Attempt => {
    const plan = planOf(sheet, walls);
    return { walls, plan, ...findEnds(plan, options) };
  };
  const attempts =
    options.wall === undefined ? plausibleAttempts(sheet, frame, attempt) : [attempt(namedWalls(sheet, options.wall))];
  const [only] = attempts as [Attempt];
  const { maze, marks } = only.plan;
  const [pair] = only.pairs;

  const isSettled = pair?.start.symbol && pair.goal.symbol && outlineShare(sheet, only.walls) >= SOLID_BORDER;
  if (sheet.emptyLine && !isSettled) {
    throw new Question(say("ask-empty-line", { line: sheet.emptyLine }), [
      { label: say("read-empty-line-floor"), overrules: { emptyLines: "floor" } },
      { label: say("read-empty-line-skip"), overrules: { emptyLines: "skip" } },
    ]);
  }
  if (attempts.length === 1 && only.sure && pair) {
    const how = dotted(describeWalls(sheet, only.walls), describePair(pair));
    return { maze: withEnds(maze, pair), how, warnings: sheet.warnings };
  }
  const each = Math.max(1, Math.floor(MAX_CHOICES / attempts.length));
  const choices = attempts.flatMap((it) => it.pairs.slice(0, each).map((ends) => choiceOf(sheet, it, ends)));
  if (choices.length > 0) throw new Question(say(attempts.length > 1 ? "ask-wall" : "ask-ends"), choices);
  // With nothing to offer, the search says which end is missing.
  for (const { symbol, cells } of marks) maze.cells[cells[0] as number] = isAmong(USUAL_STARTS, symbol) ? START : GOAL;
  return { maze, how: describeWalls(sheet, only.walls), warnings: sheet.warnings };
}

function choiceOf(sheet: Sheet, { walls, plan }: Attempt, pair: Pair): Choice {
  const symbols = walls.map((id) => (id === SPACE ? "space" : (sheet.symbols[id] as string)));
  return {
    label: dotted(describeWalls(sheet, walls), describePair(pair)),
    overrules: { wall: symbols.join(" ") || "none", ...overrulesFor(plan.maze, pair) },
  };
}

function describeWalls({ symbols }: Sheet, walls: readonly number[]): Text {
  const named = walls.slice(0, 6).map((id) => nameSymbol(symbols[id] as string));
  return say("read-walls", { count: walls.length, walls: joined("space", [...named, walls.length > 6 && "…"]) });
}

/** The ids of the symbols that a sheet uses, the commonest first. */
function usedSymbols({ counts }: Sheet): number[] {
  return [...counts.keys()].filter((id) => counts[id]).sort((a, b) => (counts[b] as number) - (counts[a] as number));
}

function namedWalls(sheet: Sheet, typed: string): number[] {
  const words = typed.replaceAll("\ufe0f", "").trim().split(/\s+/);
  if (words[0] === "none") return [];
  const idOf = (symbol: string): number => (symbol === "space" ? SPACE : sheet.symbols.indexOf(symbol));
  const walls = words.flatMap((word) => (idOf(word) < 0 ? [...word].map(idOf) : idOf(word)));
  const used = usedSymbols(sheet).filter((id) => walls.includes(id));
  if (used.length > 0) return used;
  const symbols = usedSymbols(sheet)
    .slice(0, 10)
    .map((id) => nameSymbol(sheet.symbols[id] as string));
  const problem = say("map-wall-unused", { text: truncate(typed, 30), symbols: joined("and", symbols) });
  throw new MapError("IncorrectMapFormat", {}, problem);
}

/** One attempt, or several that a person must choose from because their routes differ. */
function plausibleAttempts(
  sheet: Sheet,
  frame: readonly number[],
  attempt: (walls: readonly number[]) => Attempt,
): Attempt[] {
  const used = usedSymbols(sheet).filter((id) => !frame.includes(id));
  const symbol = (id: number): string => sheet.symbols[id] as string;
  const isFloor = (id: number): boolean => id === SPACE || USUAL_FLOORS.has(symbol(id));
  // In a tiny maze even the wall is rare.
  const isRareWall = (id: number): boolean =>
    USUAL_WALLS.has(symbol(id)) &&
    (sheet.counts[id] === 2 || (/^-?1$/.test(symbol(id)) && sheet.symbols.includes("0")));
  const terrain = used.filter((id) => !isMark(sheet, id, 0) || isFloor(id) || isRareWall(id));
  const sure = used.filter((id) => SURE_WALLS.has(symbol(id)));
  const usual = terrain.find((id) => USUAL_WALLS.has(symbol(id)));
  const bordering = terrain.find((id) => id !== SPACE && outlineShare(sheet, [id]) >= BORDERED);
  const [commonest, second] = terrain;
  const withDoubts = (walls: readonly number[]): Attempt[] =>
    weighDoubts(sheet, attempt([...frame, ...walls]), attempt);

  if (sure.length > 0 || frame.length > 0) return withDoubts(sure);
  if (usual !== undefined && symbol(usual) === "1" && terrain.includes(sheet.symbols.indexOf("0"))) {
    return onesOrZeros(sheet, withDoubts([usual]), () => attempt([sheet.symbols.indexOf("0")]));
  }
  if (usual !== undefined && (second !== undefined || bordering === usual)) return withDoubts([usual]);
  if (commonest === undefined || second === undefined)
    return withDoubts(bordering === undefined || isFloor(bordering) ? [] : [bordering]);
  if (isFloor(commonest) !== isFloor(second)) return withDoubts([isFloor(commonest) ? second : commonest]);
  if (bordering !== undefined && symbol(bordering) !== "." && outlineShare(sheet, [bordering]) >= SOLID_BORDER) {
    return withDoubts([bordering]);
  }
  const visible = [commonest, second].filter((id) => id !== SPACE && symbol(id) !== ".");
  return visible.length === 2 ? visible.map((id) => attempt([id])) : withDoubts(visible);
}

/** 1 is wall, but some write it for the way. That is offered if it gives a route, and the usual reading looks wrong. */
function onesOrZeros(sheet: Sheet, usual: Attempt[], invert: () => Attempt): Attempt[] {
  const [ones] = usual as [Attempt];
  const share = outlineShare(sheet, ones.walls);
  if (share >= BORDERED || (ones.sure && share > 0 && distanceOf(ones) !== undefined)) return usual;
  const zeros = invert();
  if (distanceOf(zeros) === undefined) return usual;
  return zeros.sure && !ones.sure ? [zeros] : [...usual, zeros];
}

/** Symbols that are neither wall, floor nor end matter only if the route depends on them. */
function weighDoubts(sheet: Sheet, open: Attempt, attempt: (walls: readonly number[]) => Attempt): Attempt[] {
  const [pair] = open.pairs;
  if (!open.sure || !pair) return [open];
  const { rowStride } = open.plan.maze;
  const symbol = (id: number): string => sheet.symbols[id] as string;
  const atEnds = [pair.start, pair.goal].map(({ cells: [cell = 0] }) => {
    const { top, left } = marginsOf(sheet, open.walls);
    return sheet.cells[(Math.floor(cell / rowStride) - 1 - top) * sheet.columns + (cell % rowStride) - left];
  });
  const rest = usedSymbols(sheet).filter((id) => !open.walls.includes(id));
  const floor = rest.find((id) => id === SPACE || USUAL_FLOORS.has(symbol(id))) ?? rest[0];
  const doubtful = rest.filter(
    (id) => id !== floor && id !== SPACE && !USUAL_FLOORS.has(symbol(id)) && !atEnds.includes(id),
  );
  if (doubtful.length === 0) return [open];

  const walls = [...open.walls, ...doubtful];
  const looksLikeWall = (id: number): boolean => USUAL_WALLS.has(symbol(id));
  if (open.walls.length === 0 && doubtful.every(looksLikeWall)) return [attempt(walls)];
  const closed = { ...open, walls, plan: planOf(sheet, walls) };
  const distance = distanceOf(closed);
  // A route that someone drew in, say, is the only way through.
  const isTheWay = distance === undefined && !doubtful.some(looksLikeWall);
  return isTheWay || distance === distanceOf(open) ? [open] : [open, closed];
}

function distanceOf({ plan, pairs: [pair] }: Attempt): number | undefined {
  return pair && nearestStart(plan.maze, pair)?.distance;
}

/** Marks are rare. A goal may be repeated, but a letter that covers the maze stands for its floor or wall. */
function isMark({ symbols, counts, cells }: Sheet, id: number, wallCells: number): boolean {
  const [symbol, count] = [symbols[id] as string, counts[id] as number];
  if (id === SPACE || SURE_WALLS.has(symbol)) return false;
  const isFew = count <= 4 ? count < cells.length / 4 : count < (cells.length - wallCells) / 8;
  return count <= 2 || (isUsualEnd(symbol) && !USUAL_WALLS.has(symbol) && isFew);
}

function marginsOf(sheet: Sheet, walls: readonly number[]): Sheet["margins"] {
  const hasMargin = Object.values(sheet.margins).includes(1) && !walls.includes(SPACE);
  return hasMargin && outlineShare(sheet, walls) < BORDERED ? sheet.margins : { top: 0, bottom: 0, left: 0, right: 0 };
}

function planOf(sheet: Sheet, walls: readonly number[]): Plan {
  const { symbols, counts } = sheet;
  const { top, bottom, left, right } = marginsOf(sheet, walls);
  const open = usedSymbols(sheet).filter((id) => !walls.includes(id));
  const floor = open.find((id) => id === SPACE || USUAL_FLOORS.has(symbols[id] as string));
  const glyph = (id: number | undefined, otherwise: string): string =>
    /^[ -*,-~]$/.exec(symbols[id ?? -1] ?? "")?.[0] ?? otherwise;
  const dots = counts[symbols.indexOf(".")] ?? 0;
  const glyphs = `${dots > 1 && !walls.includes(symbols.indexOf(".")) ? "." : glyph(floor ?? SPACE, ".")}SE|${glyph(walls[0], "#")}`;
  const size = { rows: top + sheet.rows + bottom, columns: left + sheet.columns + right, levels: 1 };
  const maze = solidMaze(size, 1, glyphs);

  const meaning = Uint8Array.from(symbols, (_, id) => (walls.includes(id) ? WALL : FLOOR));
  for (let row = 0; row < maze.rows; row++) {
    const to = rowStart(maze, row);
    if (maze.rows * maze.columns > sheet.cells.length) maze.cells.fill(FLOOR, to, to + maze.columns);
    if (row < top || row >= top + sheet.rows) continue;
    const from = (row - top) * sheet.columns;
    for (let column = 0; column < sheet.columns; column++) {
      maze.cells[to + left + column] = meaning[sheet.cells[from + column] as number] as number;
    }
  }

  const wallCells = walls.reduce((sum, id) => sum + (counts[id] as number), 0);
  const marks = open
    .filter((id) => id !== floor && isMark(sheet, id, wallCells))
    .map((id) => {
      const cells: number[] = [];
      for (let at = sheet.cells.indexOf(id); at >= 0; at = sheet.cells.indexOf(id, at + 1)) {
        cells.push(cellAt(maze, top + Math.floor(at / sheet.columns), left + (at % sheet.columns), 0));
      }
      return { name: symbols[id] as string, symbol: symbols[id] as string, cells };
    })
    .sort((a, b) => (a.cells[0] as number) - (b.cells[0] as number));
  const isBordered = (): boolean => sheet.rows > 1 && sheet.columns > 1 && outlineShare(sheet, walls) >= BORDERED;
  return { maze, marks, gaps: () => (isBordered() ? gapsOf(maze, marks) : []) };
}

function gapsOf(maze: Maze, marks: readonly End[]): End[] {
  const border: ({ cell: number; side: Side } | undefined)[] = [];
  aroundOutline(maze.rows, maze.columns, (row, column) => {
    const cell = cellAt(maze, row, column, 0);
    const side = row === 0 ? "top" : row === maze.rows - 1 ? "bottom" : column === 0 ? "left" : "right";
    if (maze.cells[cell] !== WALL) border.push({ cell, side });
    else if (border.at(-1) || border.length === 0) border.push(undefined);
  });
  const marked = new Set(marks.flatMap(({ cells }) => cells));
  const steps = [1, -1, maze.rowStride, -maze.rowStride];
  return gapsAmong(maze, border).filter(({ cells }) => {
    const own = new Set(cells);
    // A corner that was left blank leads nowhere.
    const leadsIn = cells.some((cell) =>
      steps.some((step) => maze.cells[cell + step] !== WALL && !own.has(cell + step)),
    );
    return leadsIn && !cells.some((cell) => marked.has(cell));
  });
}
