/** What passes between the pool, a worker and a task. */

import type { Text } from "../engine/text.ts";

/** Each lane has its own slots, so a job waits behind a much longer one only when memory is short. */
export type Lane = "quick" | "medium" | "long";

export interface Job {
  readonly name: string;
  readonly input: unknown;
  readonly lane: Lane;
  readonly memoryBytes: number;
  /** Called in the bot's process, and not sent to the job's. */
  progress?(percent: number): void;
}

/** An error loses its class between processes, so a refusal travels as data. */
export type TaskResult = { readonly output: unknown } | { readonly refusal: Text } | { readonly isLong: true };
export type JobResult = TaskResult & { readonly milliseconds: number };

/** What a task is told by the pool, and may tell it. */
export interface TaskContext {
  /** The most memory that the task may allocate. */
  readonly memoryBytes: number;
  /** From 0 to 1. */
  progress(share: number): void;
  /** Says that the input is large. Outside the long lane it does not return, and the task starts again there. */
  expectLong(): void;
}
