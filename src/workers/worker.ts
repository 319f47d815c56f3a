/** The entry point of each worker thread. */

import type { Level } from "../engine/puzzle/index.ts";
import { solveLevel } from "../engine/puzzle/solver/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Text } from "../engine/text.ts";
import * as games from "./games.ts";
import { solveFilm, solveFrame, solveMap } from "./mazes.ts";

const TASKS = { ...games, solveMap, solveFrame, solveFilm, judgeLevel: (level: Level) => solveLevel(level) };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Job {
  readonly name: TaskName;
  readonly input: unknown;
  readonly percent?: Int32Array;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type JobResult = { readonly output: unknown } | { readonly refusal: Text };

export default async function work({ name, input, percent }: Job): Promise<JobResult> {
  const task = TASKS[name] as (input: unknown, progress: (share: number) => void) => unknown;
  try {
    return { output: await task(input, (share) => percent && Atomics.store(percent, 0, Math.floor(100 * share))) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.reason };
    throw error;
  }
}
