/** Which symbols of a grid may be its wall. */

import { joined, say, truncate } from "../../text.ts";
import { MapError } from "../maze.ts";
import type { Marked, Plan } from "./ends.ts";
import { describeWalls, isMark, planOf, unknownSymbols } from "./grid-plan.ts";
import type { Candidate, Overrules } from "./reading.ts";
import { outlineShare, type Sheet, usedSymbols } from "./sheet.ts";
import { isFamiliar, isUsualEnd, nameSymbol, SPACE, SURE_WALLS, USUAL_FLOORS, USUAL_WALLS } from "./symbols.ts";

const MAX_KINDS_OF_CELL = 60;
/** With more unknown symbols than this, a maze has keys or costs, so they are not doubted one by one. */
const MAX_DOUBTED = 3;
/** Fewer cells than this, inside a rim of another symbol, may be the obstacles in a field. */
const MANY_OBSTACLES = 50;

function candidate(sheet: Sheet, walls: readonly number[], doubt: number): Candidate<Plan> {
  return { doubt, label: describeWalls(sheet, walls), make: () => planOf(sheet, walls) };
}

/** `frame` is what is already known to be wall. There are none if the sheet does not look like a maze. */
export function grids(sheet: Sheet, options: Overrules, frame: readonly number[] = []): Candidate<Plan>[] {
  if (!looksLikeMaze(sheet)) return [];
  if (sheet.fault) throw sheet.fault;
  if (options.wall !== undefined) return [candidate(sheet, namedWalls(sheet, options.wall), 0)];
  const used = usedSymbols(sheet);
  const symbol = (id: number): string => sheet.symbols[id] as string;
  const count = (id: number): number => sheet.counts[id] as number;
  const sure = used.filter((id) => frame.includes(id) || SURE_WALLS.has(symbol(id)));
  if (sure.length > 0) return [candidate(sheet, sure, 0)];

  const isUsual = (id: number): boolean => looksLikeWall(sheet, id);
  const terrain = used.filter((id) => id === SPACE || !isMark(sheet, id, 0));
  // From the most to the least like a wall. Dots and spaces are never the only wall.
  const ranks = [
    used.filter((id) => isUsual(id) && symbol(id) !== "*" && count(id) > 2),
    used.filter((id) => isUsual(id) && count(id) > 2),
    [
      ...terrain.filter((id) => id !== SPACE && !USUAL_FLOORS.has(symbol(id)) && !hasCosts(sheet)),
      ...used.filter((id) => isUsual(id) && terrain.length < 2),
    ],
    (terrain.length > 1 ? terrain : used).filter((id) => USUAL_FLOORS.has(symbol(id)) && symbol(id) !== "."),
  ];
  const likeliest = ranks.find((ids) => ids.length > 0) ?? [];
  const possible = [...new Set(ranks.flat())].slice(0, 4);
  const marks = used.filter((id) => !terrain.includes(id));
  const border = possible.find((id) => borderShare(sheet, id, marks) >= 0.75);
  const share = border === undefined ? 0 : borderShare(sheet, border, marks);
  // An open field has its floor along the edge too, but with more than two gaps, or far more of it inside.
  const isSolid = share === 1 || (share >= 0.9 && count(border ?? SPACE) < 0.7 * sheet.cells.length);
  const doubtOf = (id: number): number => {
    const byLooks = likeliest.includes(id) && !(terrain.length === 1 && USUAL_FLOORS.has(symbol(id))) ? 0 : 3;
    if (!isSolid) return border !== undefined && border !== id && likeliest.includes(border) ? 3 : byLooks;
    if (id === border) return Math.min(byLooks, 2);
    return byLooks + (count(id) < MANY_OBSTACLES ? 4 : 5);
  };
  const usualCells = used.filter(isUsual).reduce((sum, id) => sum + count(id), 0);
  const isOpenField = usualCells === 0 && (terrain.length === 1 || possible.length === 0 || hasCosts(sheet));
  const withNone = isOpenField ? 0 : usualCells === 1 && !isSolid && terrain.length < 2 ? 3 : 9;
  return [...possible.map((id) => candidate(sheet, [id], doubtOf(id))), candidate(sheet, [], withNone)];
}

/** A symbol that is neither wall, floor nor end is floor, but may be a second wall. */
export function furtherWalls(marked: Marked, options: Overrules): Candidate<Marked>[] {
  const { plan, pair } = marked;
  const { sheet, walls, label } = plan;
  const asItIs = { doubt: 0, label, make: () => marked };
  if (!walls || options.wall !== undefined) return [asItIs];
  const unknown = unknownSymbols(plan, pair);
  const doubted = unknown.length > MAX_DOUBTED ? unknown.filter((id) => looksLikeWall(sheet, id)) : unknown;
  // Beside another common symbol, a 0 is as likely the wall.
  const zero = sheet.symbols.indexOf("0");
  const isZeroWall = sheet.counts[zero] && !walls.includes(zero) && unknown.some((id) => !isMark(sheet, id, 0));
  const sets = [
    ...doubted.slice(0, MAX_DOUBTED).map((id) => [id]),
    ...[...new Set([doubted, unknown])].filter((set) => set.length > 1),
    ...(isZeroWall ? [[zero]] : []),
  ];
  const further = sets.map((set) => ({
    doubt: set.every((id) => looksLikeWall(sheet, id)) ? 0 : 1,
    label: describeWalls(sheet, [...walls, ...set]),
    make: () => ({ plan: planOf(sheet, [...walls, ...set]), pair }),
  }));
  return [asItIs, ...further];
}

function looksLikeWall(sheet: Sheet, id: number): boolean {
  const symbol = sheet.symbols[id] as string;
  return USUAL_WALLS.has(symbol) && !(symbol === "1" && hasCosts(sheet));
}

/** Whether many digits are common, as the costs of cells are. */
function hasCosts({ symbols, counts, cells }: Sheet): boolean {
  const common = symbols.filter((symbol, id) => /^[1-9]$/.test(symbol) && (counts[id] as number) > cells.length / 30);
  return (
    common.length > 4 || (common.length > 2 && symbols.every((symbol, id) => !counts[id] || /^[1-9]$/.test(symbol)))
  );
}

/** How much of the outline a symbol or a mark holds, if it has the corners: a border has no end in one. */
function borderShare(sheet: Sheet, id: number, marks: readonly number[]): number {
  const { rows, columns, cells } = sheet;
  const corners = [0, columns - 1, cells.length - columns, cells.length - 1];
  return Math.min(rows, columns) > 2 && corners.every((at) => cells[at] === id)
    ? outlineShare(sheet, [id, ...marks])
    : 0;
}

function looksLikeMaze({ rows, columns, symbols, counts, cells }: Sheet): boolean {
  const used = symbols.filter((_, id) => id !== SPACE && counts[id]);
  if (cells.length < 2 || used.length > MAX_KINDS_OF_CELL) return false;
  const ends = used.filter(isUsualEnd).length;
  const walls = counts.reduce((sum, count, id) => sum + (SURE_WALLS.has(symbols[id] as string) ? count : 0), 0);
  if (rows === 1) return (ends === 2 || walls > 1) && used.every(isFamiliar);
  // Many symbols in few cells are words, or a list of numbers.
  return ends > 1 || walls > 0 || used.length <= Math.min(cells.length / 2 + 1, 2 * columns);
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
