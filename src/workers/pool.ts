import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { KeyedQueue } from "../keyed-queue.ts";
import { packagePath } from "../paths.ts";
import type { Job, JobResult, TaskInput, TaskName, TaskOutput } from "./worker.ts";

export interface WorkLimits {
  readonly threads: number;
  /** Jobs running, waiting or fetching their input. Each can hold a file of 20 MiB. */
  readonly jobs: number;
  readonly jobsPerUser: number;
  /** From the moment that a job is queued. */
  readonly timeLimitMs: number;
}

const LIMITS: WorkLimits = {
  // At least two, so that a small job need not wait behind a large one.
  threads: Math.min(4, Math.max(2, availableParallelism() - 1)),
  jobs: 24,
  jobsPerUser: 3,
  timeLimitMs: 60_000,
};

/** A percentage in shared memory: a busy worker could not send messages, but it can write a number. */
export function progressCell(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

/** Runs whatever could hold up presses for more than about 20 ms. */
export class Workers {
  readonly #limits: WorkLimits;
  readonly #pool: Piscina<Job, JobResult>;
  readonly #owners: string[] = [];
  /** By user, so that nobody holds more than one thread. */
  readonly #queue = new KeyedQueue();

  constructor(limits: Partial<WorkLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
    this.#pool = new Piscina({
      filename: packagePath("dist/workers/worker.js"),
      // A TypeScript loader in the parent process would halve their speed.
      execArgv: [],
      minThreads: 0,
      maxThreads: this.#limits.threads,
      idleTimeout: 60_000,
      // Presses, on the main thread, come first.
      niceIncrement: 10,
      resourceLimits: { maxOldGenerationSizeMb: 768 },
    });
  }

  get jobs(): number {
    return this.#owners.length;
  }

  /** Refuses if a job of this user would be refused. */
  checkRoom(user: string): void {
    if (this.#owners.filter((owner) => owner === user).length >= this.#limits.jobsPerUser) {
      throw new Refusal(say("busy-with-yours"));
    }
    if (this.jobs >= this.#limits.jobs) throw new Refusal(say("busy"));
  }

  /** `input` may be a function, which is called only once the job has a place: nothing is downloaded in vain. */
  async run<Name extends TaskName>(
    user: string,
    name: Name,
    input: TaskInput<Name> | (() => Promise<TaskInput<Name>>),
    percent?: Int32Array,
  ): Promise<TaskOutput<Name>> {
    this.checkRoom(user);
    this.#owners.push(user);
    try {
      const job = { name, percent, input: typeof input === "function" ? await input() : input };
      const signal = AbortSignal.timeout(this.#limits.timeLimitMs);
      const result = await this.#queue.inTurn(user, () => this.#pool.run(job, { signal }));
      if ("refusal" in result) throw new Refusal(result.refusal);
      return result.output as TaskOutput<Name>;
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) throw error;
      throw new Refusal(say("took-too-long"), { cause: error });
    } finally {
      this.#owners.splice(this.#owners.indexOf(user), 1);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
