/** The entry point of each worker thread. */

import type { Level } from "../engine/puzzle/index.ts";
import { solveLevel } from "../engine/puzzle/solver/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import * as games from "./games.ts";
import type { Job, JobResult, Outcome, TaskContext } from "./job.ts";
import { solveFilm, solveFrames } from "./maze-replays.ts";
import { solveMap } from "./mazes.ts";

const TASKS = { ...games, solveMap, solveFrames, solveFilm, judgeLevel: (level: Level) => solveLevel(level) };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

class WrongLane extends Error {}

async function outcomeOf({ name, input, lane, percent }: Job): Promise<Outcome> {
  const task = TASKS[name as TaskName] as (input: unknown, context: TaskContext) => unknown;
  const context: TaskContext = {
    progress: (share) => percent && Atomics.store(percent, 0, Math.floor(100 * share)),
    expectLong() {
      if (lane !== "long") throw new WrongLane();
    },
  };
  try {
    return { output: await task(input, context) };
  } catch (error) {
    if (error instanceof WrongLane) return { isLong: true };
    if (error instanceof Refusal) return { refusal: error.reason };
    throw error;
  }
}

export default async function work(job: Job): Promise<JobResult> {
  const began = performance.now();
  return { ...(await outcomeOf(job)), milliseconds: performance.now() - began };
}
