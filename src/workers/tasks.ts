/** Runs one job, within its process. */

import { Refusal } from "../engine/refusal.ts";
import type * as games from "./games.ts";
import type { Job, JobResult, TaskContext, TaskResult } from "./job.ts";
import type { solveFilm, solveFrames } from "./maze-replays.ts";
import type { solveMap } from "./mazes.ts";

type Tasks = typeof games & { solveMap: typeof solveMap; solveFrames: typeof solveFrames; solveFilm: typeof solveFilm };

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

type Task = (input: unknown, context: TaskContext) => unknown;

/** Imports only the task's own module, so that the games' code takes no memory from a maze job. */
async function taskNamed(name: string): Promise<Task> {
  const file =
    name === "solveMap"
      ? import("./mazes.ts")
      : name.startsWith("solve")
        ? import("./maze-replays.ts")
        : import("./games.ts");
  return ((await file) as Record<string, unknown>)[name] as Task;
}

class WrongLane extends Error {}

async function resultOf(
  { name, input, lane, memoryBytes }: Job,
  report: (percent: number) => unknown,
): Promise<TaskResult> {
  const context: TaskContext = {
    memoryBytes,
    progress: (share) => report(Math.floor(100 * share)),
    expectLong() {
      if (lane !== "long") throw new WrongLane();
    },
  };
  try {
    return { output: await (await taskNamed(name))(input, context) };
  } catch (error) {
    if (error instanceof WrongLane) return { isLong: true };
    if (error instanceof Refusal) return { refusal: error.reason };
    throw error;
  }
}

export async function work(job: Job, report: (percent: number) => unknown): Promise<JobResult> {
  const began = performance.now();
  return { ...(await resultOf(job, report)), milliseconds: performance.now() - began };
}
