/** The slow work of any game. Each export is a task. */

import { playFromStart } from "../engine/log.ts";
import type { Level } from "../engine/puzzle/index.ts";
import { solveLevel } from "../engine/puzzle/solver/solve.ts";
import type { Text } from "../engine/text.ts";
import type { Creation, Focus, Hint, Play, Request, RulesName } from "../games/back-end.ts";
import { backEndOf } from "../games/index.ts";
import { type Canvas, painted } from "../render/picture/canvas.ts";
import { encodeFilm } from "../render/picture/encode.ts";
import { type History, recordedHistory } from "../sessions/history.ts";
import {
  checkStepsFile,
  MAX_STEPS_FILE_BYTES,
  type Recording,
  readStepsFile,
  writeStepsFile,
} from "../sessions/steps-file.ts";
import { decodeText } from "../util/decode-text.ts";
import { download, type FileSource } from "../util/download.ts";
import type { TaskContext } from "./job.ts";

const MANY_STEPS = 1500;
/** A film with more pixels than this in all its frames goes to the long lane. */
const MANY_PIXELS = 4_000_000;
/** A steps file with more bytes than this goes to the long lane. No step takes fewer than ten. */
const LONG_FILE = 20 * MANY_STEPS;

/** A creation as it is stored: with its history in place of its steps. */
export interface MadeGame extends Omit<Creation, "steps"> {
  readonly seed: string;
  readonly history?: History;
}

export function makeGame({ name, request }: { name: RulesName; request: Request }): MadeGame {
  const backEnd = backEndOf(name);
  const { rules } = backEnd;
  const { seed } = request;
  const { steps, ...creation } = backEnd.create(request);
  return { ...creation, seed, history: steps && recordedHistory(rules, rules.readSetup(creation.setup), seed, steps) };
}

export function readSetup({ name, json }: { name: RulesName; json: string }): unknown {
  return backEndOf(name).rules.readSetup(JSON.parse(json));
}

export function findHint(input: {
  name: RulesName;
  play: Play;
  earlier: unknown[];
  isRepeated: boolean;
  hand?: Focus["hand"];
}): Hint | undefined {
  return backEndOf(input.name).hints?.find(input.play, input.earlier, input.isRepeated, input.hand);
}

export function judgeLevel(level: Level): ReturnType<typeof solveLevel> {
  return solveLevel(level);
}

export function undosToWin(input: { name: RulesName; play: Play; earlier: unknown[] }): number | undefined {
  return backEndOf(input.name).hints?.undosToWin?.(input.play, input.earlier);
}

/** Films every step, or only those whose numbers are in `shown`, which must be in rising order. */
export function filmGame(
  { recording, maxBytes, shown }: { recording: Recording; maxBytes: number; shown?: readonly number[] },
  context: TaskContext,
): Promise<Uint8Array> {
  const { seed, steps } = recording;
  const backEnd = backEndOf(recording);
  const { rules } = backEnd;
  const setup = rules.readSetup(recording.setup);
  const { width, height, draw } = backEnd.film(setup);
  const last = shown ? shown.length - 1 : steps.length;
  if (steps.length > MANY_STEPS || last * width * height > MANY_PIXELS) context.expectLong();
  const frames = async function* (numbers: readonly number[]): AsyncGenerator<Canvas> {
    const wanted = new Set(numbers.map((number) => shown?.[number] ?? number));
    for (const { number, state } of playFromStart(rules, setup, seed, steps))
      if (wanted.has(number)) yield painted(await draw(state));
  };
  return encodeFilm({ last, width, height, frames }, maxBytes, context);
}

export function exportGame(recording: Recording, context?: TaskContext): string {
  if (recording.steps.length > MANY_STEPS) context?.expectLong();
  return writeStepsFile(backEndOf(recording).rules, recording);
}

/** Enough for the longest tour of the largest dungeon. */
const MAX_STORED_STEPS = 25_000;

interface ImportedGame extends Omit<Recording, "steps"> {
  /** Absent for a game that is too large to store. */
  readonly history?: History;
  readonly verdict: Text;
}

export function importGame(source: FileSource, context?: TaskContext): ImportedGame | Promise<ImportedGame> {
  if ("remote" in source || source.bytes.length > LONG_FILE) context?.expectLong();
  if ("remote" in source) return download(source.remote, MAX_STEPS_FILE_BYTES).then((bytes) => importGame({ bytes }));
  const file = readStepsFile(decodeText(source.bytes));
  const { rules } = backEndOf(file);
  const { recording, verdict } = checkStepsFile(rules, file);
  const { steps, ...game } = recording;
  const setup = rules.readSetup(game.setup);
  const history = steps.length <= MAX_STORED_STEPS ? recordedHistory(rules, setup, game.seed, steps) : undefined;
  return { ...game, setup: rules.writeSetup(setup), verdict, history };
}
