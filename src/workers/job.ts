/** What passes between the pool, a worker and a task. */

import type { Text } from "../engine/text.ts";

/** Each has threads of its own, so that no job waits behind a much longer one. */
export type Lane = "quick" | "medium" | "long";

export interface Job {
  readonly name: string;
  readonly input: unknown;
  readonly lane: Lane;
  readonly percent?: Int32Array;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Outcome = { readonly output: unknown } | { readonly refusal: Text } | { readonly isLong: true };
export type JobResult = Outcome & { readonly milliseconds: number };

/** What a task may tell the pool. */
export interface TaskContext {
  /** From 0 to 1. */
  progress(share: number): void;
  /** Says that the input is large. Outside the long lane it does not return, and the task starts again there. */
  expectLong(): void;
}
