import { playFromStart } from "../../engine/log.ts";
import type { Text } from "../../engine/text.ts";
import { knownGame } from "../../render/games.ts";
import type { Canvas } from "../../render/picture/canvas.ts";
import { encodeFilm } from "../../render/picture/encode.ts";
import { type History, recordedHistory } from "../../sessions/history.ts";
import { checkStepsFile, type Recording, readStepsFile, writeStepsFile } from "../../sessions/steps-file.ts";
import type { Progress } from "../progress.ts";

export function gameFilm(input: { recording: Recording; maxBytes: number }, progress: Progress): Promise<Uint8Array> {
  const { seed, steps } = input.recording;
  const { rules, view } = knownGame(input.recording);
  const setup = rules.readSetup(input.recording.setup);
  const { width, height, draw } = view.film(setup);
  const frames = async function* (numbers: readonly number[]): AsyncGenerator<Canvas> {
    const wanted = new Set(numbers);
    for (const { number, state } of playFromStart(rules, setup, seed, steps)) if (wanted.has(number)) yield draw(state);
  };
  return encodeFilm({ last: steps.length, width, height, frames }, input.maxBytes, progress);
}

export function exportGame(recording: Recording): string {
  return writeStepsFile(knownGame(recording).rules, recording);
}

/** Storing a game holds up every press. These allow the longest tour of the largest dungeon. */
const MAX_STORED_STEPS = 25_000;
const MAX_SNAPSHOT_BYTES = 4_000_000;

export interface ImportedGame extends Omit<Recording, "steps"> {
  /** Absent for a game that is too large to store. */
  readonly history?: History;
  readonly verdict: Text;
}

export function importGame(text: string): ImportedGame {
  const file = readStepsFile(text);
  const { rules } = knownGame(file);
  const { recording, verdict } = checkStepsFile(rules, file);
  const { steps, ...game } = recording;
  const setup = rules.readSetup(game.setup);
  const history = steps.length <= MAX_STORED_STEPS ? recordedHistory(rules, setup, game.seed, steps) : undefined;
  const snapshotBytes = history?.snapshots.reduce((sum, { state }) => sum + state.length, 0) ?? 0;
  const isStorable = snapshotBytes <= MAX_SNAPSHOT_BYTES;
  return { ...game, setup: rules.writeSetup(setup), verdict, history: isStorable ? history : undefined };
}
