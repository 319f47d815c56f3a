/** Reads a sheet in which each symbol is one cell: chooses its wall, and asks where the choice changes the route. */

import { dotted, joined, say, type Text, truncate } from "../../text.ts";
import { GOAL, MapError, START } from "../maze.ts";
import {
  describePair,
  type Ends,
  findEnds,
  nearestStart,
  overrulesFor,
  type Pair,
  type Plan,
  withEnds,
} from "./ends.ts";
import { BORDERED, isMark, marginsOf, planOf, usedSymbols } from "./grid-plan.ts";
import { type Choice, MAX_CHOICES, type Overrules, Question, type Reading } from "./reading.ts";
import { outlineShare, type Sheet } from "./sheet.ts";
import { isAmong, nameSymbol, SPACE, SURE_WALLS, USUAL_FLOORS, USUAL_STARTS, USUAL_WALLS } from "./symbols.ts";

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
  // Light and dark themes swap black and white, so the border may be the wall whatever it looks like.
  const orBorder = (attempts: Attempt[]): Attempt[] => {
    const [first] = attempts as [Attempt];
    if (bordering === undefined || first.walls.includes(bordering) || outlineShare(sheet, [bordering]) < SOLID_BORDER)
      return attempts;
    // Beside any wall, dots are floor.
    if (symbol(bordering) === "." && first.walls.length > 0) return attempts;
    const other = attempt([bordering]);
    const distance = distanceOf(other);
    if (distance === undefined || (first.sure && distance === distanceOf(first))) return attempts;
    return [other, ...attempts];
  };

  if (sure.length > 0 || frame.length > 0) return withDoubts(sure);
  if (usual !== undefined && symbol(usual) === "1" && terrain.includes(sheet.symbols.indexOf("0"))) {
    return onesOrZeros(sheet, withDoubts([usual]), () => withDoubts([sheet.symbols.indexOf("0")]));
  }
  if (usual !== undefined && (second !== undefined || bordering === usual)) return orBorder(withDoubts([usual]));
  if (commonest === undefined || second === undefined)
    return withDoubts(bordering === undefined || isFloor(bordering) ? [] : [bordering]);
  if (isFloor(commonest) !== isFloor(second)) return orBorder(withDoubts([isFloor(commonest) ? second : commonest]));
  if (bordering !== undefined && symbol(bordering) !== "." && outlineShare(sheet, [bordering]) >= SOLID_BORDER) {
    return withDoubts([bordering]);
  }
  const visible = [commonest, second].filter((id) => id !== SPACE && symbol(id) !== ".");
  return visible.length === 2 ? visible.map((id) => attempt([id])) : orBorder(withDoubts(visible));
}

/** 1 is wall, but some write it for the way. That is offered if it gives a route, and the usual reading looks wrong. */
function onesOrZeros(sheet: Sheet, usual: Attempt[], invert: () => Attempt[]): Attempt[] {
  const [ones] = usual as [Attempt];
  const share = outlineShare(sheet, ones.walls);
  // A field of ones has them along its edge too, but a maze with a border has no end in a corner.
  const corners = [0, sheet.columns - 1, sheet.cells.length - sheet.columns, sheet.cells.length - 1];
  const hasBorder = share >= BORDERED && corners.every((at) => ones.walls.includes(sheet.cells[at] as number));
  if (hasBorder && ones.sure) return usual;
  if ((share >= BORDERED || (ones.sure && share > 0)) && distanceOf(ones) !== undefined) return usual;
  const inverted = invert();
  const [zeros] = inverted as [Attempt];
  if (distanceOf(zeros) === undefined) return usual;
  return zeros.sure && !ones.sure ? inverted : [...usual, ...inverted];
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
  const joinsEnds = (): boolean =>
    doubtful.length === 1 &&
    (sheet.counts[doubtful[0] as number] as number) > 3 &&
    distanceOf({ ...open, plan: planOf(sheet, [...open.walls, floor ?? SPACE]) }) !== undefined;
  const isTheWay = distance === undefined && (!doubtful.some(looksLikeWall) || (open.walls.length > 0 && joinsEnds()));
  return isTheWay || distance === distanceOf(open) ? [open] : [open, closed];
}

function distanceOf({ plan, pairs: [pair] }: Attempt): number | undefined {
  return pair && nearestStart(plan.maze, pair)?.distance;
}
