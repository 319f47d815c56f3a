/** Lets a test draw a level, play a few moves, and compare the map with a second drawing. */

import { expect } from "vitest";
import {
  type Attempt,
  answerMove,
  LETTERS,
  makeSetup,
  type PuzzleEvent,
  type PuzzleSetup,
  type PuzzleState,
  parseMoveList,
  puzzleRules,
  type Riddle,
  readLevel,
  type Scene,
  SEATS,
  sceneOf,
} from "../../../src/engine/puzzle/index.ts";
import { openRiddle } from "../../../src/engine/puzzle/riddle.ts";
import { describeEvents } from "../../../src/render/puzzle/words.ts";
import { english } from "../../../src/text/language.ts";

export interface Game {
  readonly setup: PuzzleSetup;
  readonly state: PuzzleState;
  /** Those of the last moves played. */
  readonly events: readonly PuzzleEvent[];
}

export const RIDDLES: Riddle[] = LETTERS.map((answer) => ({
  question: `Which letter is ${answer}?`,
  options: ["first", "second", "third", "fourth"],
  answer,
}));

/** The rows of a drawing, in which a dot is floor so that it can be counted. */
function rowsOf(drawing: string): string[] {
  return drawing
    .trim()
    .split("\n")
    .map((row) => row.trim());
}

export function begin(drawings: string | string[], seed = "test"): Game {
  const texts = [drawings].flat().map((drawing) => rowsOf(drawing).join("\n").replaceAll(".", " "));
  const levels = texts.map((text, index) => readLevel(`level-${index + 1}`, text));
  const setup = makeSetup(levels, RIDDLES);
  return { setup, state: puzzleRules.start(setup, seed), events: [] };
}

export function step(game: Game, seat: number, move: string): Game {
  const outcome = puzzleRules.step(game.setup, game.state, { seat, move });
  if (!outcome.ok) throw new Error(english.plain(outcome.reason));
  return { setup: game.setup, state: outcome.state, events: outcome.events };
}

/** Plays moves written as `$: r2 drop / &: l`. A refusal throws its reason. */
export function afterMoves(game: Game, moves: string): Game {
  return parseMoveList(moves.replaceAll(" / ", "\n")).reduce<Game>(
    (current, { seat, move }) => {
      const next = step(current, seat, move);
      return { ...next, events: [...current.events, ...next.events] };
    },
    { ...game, events: [] },
  );
}

export function answered(game: Game, how: "rightly" | "wrongly"): Game {
  const right = openRiddle(game.setup, game.state)?.answer;
  const letter = LETTERS.find((candidate) => (candidate === right) === (how === "rightly")) ?? "a";
  return step(game, game.state.position.asking?.seat ?? 0, answerMove(letter));
}

export function news({ events }: Game, names?: readonly [string, string]): string[] {
  return describeEvents(events, names).map((sentence) => english.plain(sentence));
}

/** The same, with its reasons put into English. */
export function inEnglish({ stopped, fatal, ...rest }: Attempt) {
  return {
    ...rest,
    stopped: stopped && english.plain(stopped),
    fatal: fatal && { ...fatal, reason: english.plain(fatal.reason) },
  };
}

export function scene(game: Game): Scene {
  return sceneOf(game.setup, game.state);
}

/** The visible map. A lit bomb is `o`, darkness is `:`, and a player who is out is left off. */
export function picture(game: Game): string {
  const { tiles, width, bombs, ghosts, players } = scene(game);
  const cells = [...tiles.replaceAll(" ", ".")];
  for (const { cell } of bombs) cells[cell] = "o";
  for (const cell of ghosts) cells[cell] = "G";
  for (const [seat, { cell, out }] of players.entries()) if (!out) cells[cell] = SEATS[seat] ?? "";
  return cells
    .join("")
    .replace(new RegExp(`.{${width}}`, "g"), "$&\n")
    .trim();
}

/** Checks a drawing of `before -> after` rows, which may be followed by door lines. */
export function expectChange(moves: string, drawing: string): Game {
  const rows = rowsOf(drawing).map((row) => row.split(/ +-> +/));
  const game = afterMoves(begin(rows.map(([before]) => before).join("\n")), moves);
  expect(picture(game)).toBe(rows.flatMap((row) => row.slice(1)).join("\n"));
  return game;
}
