/** Reads a maze from any text: in a format that says what everything means, or else by what mazes usually look like. */

import { Refusal } from "../../refusal.ts";
import { isSokoban } from "../../sokoban.ts";
import { say, truncate } from "../../text.ts";
import { FLOOR, GOAL, MapError, type Maze, START } from "../maze.ts";
import { illegalCharacter } from "./cells.ts";
import { drawWallList, readDrawing, strokesOf } from "./drawing.ts";
import { endFault, typedCell } from "./ends.ts";
import { readGrid } from "./grid.ts";
import { readHeadedMap } from "./headed-map.ts";
import { Lines } from "./lines.ts";
import { isMovingAiMap, readMovingAiMap } from "./moving-ai.ts";
import { Question, type Reading, type ReadOptions } from "./reading.ts";
import { findSheet, type Sheet } from "./sheet.ts";
import { withoutSurroundings } from "./surroundings.ts";
import { isUsualEnd, SURE_WALLS } from "./symbols.ts";

const MAX_KINDS_OF_CELL = 40;

/** The text holds nothing that looks like a maze. */
export class NoMaze extends MapError {
  constructor() {
    super("IncorrectMapFormat", {}, say("map-not-found"));
  }
}

export function readMap(whole: string, options: ReadOptions = {}): Reading {
  if (whole.includes("\0")) throw new MapError("IncorrectMapFormat", {}, say("map-binary"));
  const pasted = withoutBackticks(whole);
  const text = drawWallList(pasted) ?? pasted;
  if (!new Lines(text).next()) throw new MapError("IncorrectMapFormat", { line: 1 }, say("map-empty"));
  const reading = options.wall === undefined ? readKnownFormat(text, options) : undefined;
  if (!reading) return readByLooks(text, options);
  if (options.start !== undefined) moveEnd(reading.maze, "start", options.start);
  if (options.goal !== undefined) moveEnd(reading.maze, "goal", options.goal);
  return reading;
}

/** Answers each question with its first choice. For a preview, and for a replay, which must show something. */
export function readMapUnasked(text: string, options: ReadOptions): Reading {
  try {
    return readMap(text, options);
  } catch (error) {
    const choice = error instanceof Question && error.choices[0];
    if (!choice) throw error;
    return readMapUnasked(text, { ...options, ...choice.overrules });
  }
}

/** What is in a message's code block, on the lines where it stood. */
function withoutBackticks(text: string): string {
  if (!text.includes("`")) return text;
  const fence = /```(.*?)```/s.exec(text) ?? /^```(.*)/s.exec(text) ?? /^[^`]*`([^`]*)`[^`]*$/.exec(text);
  // A word in backticks, in a note on a maze, is not the maze.
  const isAside = fence && !fence[1]?.includes("\n") && /\n./.test(text.trim());
  if (!fence || isAside) return text.replace(/^ *`+([^`\n]*)`+ *$/gm, "$1");
  const above = text.slice(0, text.indexOf("`", fence.index)).replace(/[^\n]+/g, "");
  const inside = fence[1] as string;
  const [, language = "", row = ""] = /^([a-z]+)\r?\n(.*)/.exec(inside) ?? [];
  return above + (language.length === row.length ? inside : inside.slice(language.length));
}

function readKnownFormat(text: string, options: ReadOptions): Reading | undefined {
  const lines = new Lines(text);
  if (!isMovingAiMap(lines)) return readHeadedMap(text, options);
  const maze = readMovingAiMap(lines);
  if (options.start === undefined || options.goal === undefined) throw endFault(say("map-moving-ai-no-ends"));
  return { maze, warnings: [] };
}

function readByLooks(text: string, options: ReadOptions): Reading {
  if (options.wall === undefined && isSokoban(text)) throw new Refusal(say("file-is-sokoban"));
  const sheet = findSheet(text, options.emptyLines);
  if (!sheet || !looksLikeMaze(sheet)) throw new NoMaze();
  refuseAlteredCharacters(text, sheet);
  const strokes = strokesOf(sheet);
  if (strokes.length === 0) return readGrid(withoutSurroundings(sheet), options);
  const drawing = options.wall === undefined ? readDrawing(sheet, strokes, options) : undefined;
  return drawing ?? readGrid(sheet, options, strokes);
}

function looksLikeMaze({ rows, symbols, counts, cells }: Sheet): boolean {
  const used = symbols.filter((_, id) => counts[id]);
  if (cells.length < 2 || used.length > MAX_KINDS_OF_CELL) return false;
  const hasMazeSymbols = used.some((symbol) => SURE_WALLS.has(symbol)) || used.filter(isUsualEnd).length > 1;
  return hasMazeSymbols || (rows > 1 && 2 * used.length <= cells.length + 2);
}

/** A phone makes one character of three dots or two hyphens, and a wrong encoding makes one of anything. */
function refuseAlteredCharacters(text: string, { symbols, counts }: Sheet): void {
  const altered = symbols.find((symbol, id) => counts[id] && /^[…—\ufffd\p{Cf}]$/u.test(symbol));
  if (altered === undefined) return;
  for (const line of new Lines(text)) {
    if (line.text.includes(altered))
      throw illegalCharacter(line, line.text.indexOf(altered), say("map-remove-character"));
  }
}

function moveEnd(maze: Maze, end: "start" | "goal", typed: string): void {
  const cell = typedCell(maze, end, typed);
  if (end === "goal" && maze.cells.indexOf(START) === cell) {
    throw endFault(say("map-goal-is-start", { text: truncate(typed, 30) }));
  }
  // Starts on later levels stay: walkways lead to them.
  const kind = end === "start" ? START : GOAL;
  const levelEnd = (Math.floor(cell / maze.levelStride) + 1) * maze.levelStride;
  const replaced = kind === START ? maze.cells.subarray(0, levelEnd) : maze.cells;
  for (let old = replaced.indexOf(kind); old >= 0; old = replaced.indexOf(kind, old)) replaced[old] = FLOOR;
  maze.cells[cell] = kind;
}
