/** Reads a maze from any text: in a format that says what everything means, or else by what mazes usually look like. */

import { Refusal } from "../../refusal.ts";
import { isSokoban } from "../../sokoban.ts";
import { say, truncate } from "../../text.ts";
import { FLOOR, GOAL, MapError, type Maze, NoMaze, START } from "../maze.ts";
import { isSymbol } from "./cells.ts";
import { endFault, typedCell } from "./ends.ts";
import { MendableError, readHeadedMap } from "./headed-map.ts";
import { Lines } from "./lines.ts";
import { readLooseMap } from "./loose-map.ts";
import { partsOf } from "./markup.ts";
import { isMovingAiMap, readMovingAiMap } from "./moving-ai.ts";
import { Question, type Reading, type ReadOptions } from "./reading.ts";

export function readMap(text: string, options: ReadOptions = {}): Reading {
  if (text.includes("\0")) throw new NoMaze(say("map-binary"));
  if (text.startsWith("{\\rtf")) throw new MapError("IncorrectMapFormat", {}, say("map-rich-text"));
  if (!/\S/.test(text)) throw new NoMaze(say("map-empty"), { line: 1 });
  const parts = partsOf(text);
  return readPart(parts[(options.block ?? onlyMazeAmong(parts, options)) - 1] ?? "", options);
}

/** Takes the first choice of each question, and each mend. For a preview, and for a replay, which must show something. */
export function readMapUnasked(text: string, options: ReadOptions): Reading {
  try {
    return readMap(text, options);
  } catch (error) {
    const choice = error instanceof Question ? error.choices[0] : error instanceof MendableError && error.mend;
    const settled = { ...options, ...(choice ? choice.overrules : {}) };
    if (JSON.stringify(settled) === JSON.stringify(options)) throw error;
    return readMapUnasked(text, settled);
  }
}

/**
 * The number of the one part that holds a maze, or else of the longest. With several, it asks.
 * A block's maze may be faulty. What stands around the blocks is mostly chat, so its maze must be plain.
 */
function onlyMazeAmong(parts: readonly string[], options: ReadOptions): number {
  const holdsMaze = (part: string, index: number): boolean => {
    const isChat = index === parts.length - 1;
    try {
      return readPart(part, options).maze.rows > 1 || !isChat;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return !(error instanceof NoMaze || isChat);
    }
  };
  if (parts.length === 1) return 1;
  const blocks = parts.flatMap((part, index) => (holdsMaze(part, index) ? index + 1 : []));
  if (blocks.length < 2)
    return blocks[0] ?? parts.indexOf(parts.reduce((a, b) => (b.trim().length > a.trim().length ? b : a))) + 1;
  const choices = blocks.map((block, index) => ({
    label: block < parts.length ? say("read-block", { block }) : say("read-outside-blocks"),
    overrules: { block },
    number: index + 1,
  }));
  throw new Question(say("ask-which-maze"), choices);
}

function readPart(text: string, options: ReadOptions): Reading {
  const reading = readKnownFormat(text, options);
  if (!reading) {
    if (options.wall === undefined && isSokoban(text)) throw new Refusal(say("file-is-sokoban"));
    return readLooseMap(text, options);
  }
  for (const end of ["start", "goal"] as const) {
    const typed = options[end];
    const isSpelt = isSymbol(typed) && reading.maze.cells.includes(end === "start" ? START : GOAL);
    if (typed === undefined || isSpelt) continue;
    const keepsGoal = end === "start" && options.goal === undefined;
    if (keepsGoal && reading.maze.cells[typedCell(reading.maze, end, typed)] === GOAL) {
      throw endFault(say("map-start-is-goal", { text: truncate(typed, 30) }));
    }
    moveEnd(reading.maze, end, typed);
  }
  return reading;
}

function readKnownFormat(text: string, options: ReadOptions): Reading | undefined {
  const lines = new Lines(text);
  if (!isMovingAiMap(lines)) return readHeadedMap(text, options);
  const maze = readMovingAiMap(lines, options.wall);
  if (options.start === undefined || options.goal === undefined) throw endFault(say("map-moving-ai-no-ends"));
  return { maze, warnings: [] };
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
