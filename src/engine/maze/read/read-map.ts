import { say, spaced, type Text, truncate } from "../../text.ts";
import { cellAt, FLOOR, GOAL, MapError, type Maze, type Size, START, WALL } from "../maze.ts";
import { readCoordinateMap } from "./coordinate-map.ts";
import { COORDINATE_LINE, fittingHeader, formatHeader, takeHeader } from "./header.ts";
import { Lines } from "./lines.ts";
import { isMovingAiMap, readMovingAiMap } from "./moving-ai.ts";
import { isPlainGrid, readPlainGrid } from "./plain-grid.ts";
import { readTextMap } from "./text-map.ts";

export type MapForm = "map" | "coordinate";

export interface ReadOptions {
  readonly input?: MapForm;
  /** `row,column`; each replaces what the map has. */
  readonly start?: string;
  readonly goal?: string;
  /** Used in place of the file's own header. */
  readonly header?: Size;
}

export interface Reading {
  readonly maze: Maze;
  readonly warnings: readonly Text[];
  /** A header under which nothing would have been dropped. */
  readonly fit?: Size;
}

/** A faulty map whose rows would be fine under another header. */
export class HeaderMismatch extends MapError {
  readonly fit: Size;

  constructor({ kind, position, problem }: MapError, fit: Size) {
    super(kind, position, spaced(problem, say("map-header-fits", { header: formatHeader(fit) })));
    this.fit = fit;
  }
}

export function readMap(text: string, options: ReadOptions = {}): Reading {
  const reading = readAnyForm(text, options);
  if (options.start !== undefined) placeEnd(reading.maze, "start", options.start);
  if (options.goal !== undefined) placeEnd(reading.maze, "goal", options.goal);
  return reading;
}

function readAnyForm(text: string, options: ReadOptions): Reading {
  if (text.includes("\0")) throw new MapError("IncorrectMapFormat", {}, say("map-binary"));
  const lines = new Lines(text);
  if (!lines.fork().next()) throw new MapError("IncorrectMapFormat", { line: 1 }, say("map-empty"));
  if (isMovingAiMap(lines)) {
    const maze = readMovingAiMap(lines);
    if (options.start !== undefined && options.goal !== undefined) return { maze, warnings: [] };
    throw new MapError("IncompleteMap", {}, say("map-moving-ai-no-ends"));
  }

  const stated = takeHeader(lines);
  if (stated instanceof MapError && !options.header && isPlainGrid(new Lines(text))) {
    return { maze: readPlainGrid(new Lines(text)), warnings: [] };
  }
  const header = options.header ? { ...options.header, line: 1 } : stated;
  if (header instanceof MapError) throw withFit(header, fittingHeader(lines));

  const form = options.input ?? (COORDINATE_LINE.test(lines.fork().next()?.text ?? "") ? "coordinate" : "map");
  if (form === "coordinate") return { maze: readCoordinateMap(lines, header), warnings: [] };

  const warnings: Text[] = [];
  try {
    const maze = readTextMap(lines.fork(), header, warnings);
    return { maze, warnings, fit: warnings.length > 0 ? fittingHeader(lines, header) : undefined };
  } catch (error) {
    throw error instanceof MapError ? withFit(error, fittingHeader(lines, header)) : error;
  }
}

function withFit(error: MapError, fit: Size | undefined): MapError {
  return fit ? new HeaderMismatch(error, fit) : error;
}

function placeEnd(maze: Maze, end: "start" | "goal", typed: string): void {
  const refuse = (problem: Text): MapError => new MapError("IncompleteMap", {}, problem);
  const text = truncate(typed, 30);
  const match = /^\(?(\d+)[\s,;]+(\d+)(?:[\s,;]+(\d+))?\)?$/.exec(typed.trim());
  if (!match) throw refuse(say("map-end-unreadable", { end, text }));
  const [row, column, level] = [Number(match[1]), Number(match[2]), Number(match[3] ?? 0)];
  if (row >= maze.rows || column >= maze.columns || level >= maze.levels) {
    throw refuse(say("map-end-outside", { end, text, lastRow: maze.rows - 1, lastColumn: maze.columns - 1 }));
  }
  const cell = cellAt(maze, row, column, level);
  if (maze.cells[cell] === WALL) throw refuse(say("map-end-in-wall", { end, text }));
  if (end === "goal" && maze.cells.indexOf(START) === cell) throw refuse(say("map-goal-is-start", { text }));

  // Starts on later levels stay: walkways lead to them.
  const kind = end === "start" ? START : GOAL;
  const replaced = kind === START ? maze.cells.subarray(0, (level + 1) * maze.levelStride) : maze.cells;
  for (let old = replaced.indexOf(kind); old >= 0; old = replaced.indexOf(kind, old)) replaced[old] = FLOOR;
  maze.cells[cell] = kind;
}
