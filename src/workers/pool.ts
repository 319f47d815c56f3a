import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { Refusal } from "../engine/refusal.ts";
import { packagePath } from "../paths.ts";
import { KeyedQueue } from "../sessions/keyed-queue.ts";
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

/** The pool has no room. Work that is only an extra can do without. */
export class Busy extends Refusal {}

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

  /** `input` may be a function, which is called only once the job has a place: nothing is downloaded in vain. */
  async run<Name extends TaskName>(
    user: string,
    name: Name,
    input: TaskInput<Name> | (() => Promise<TaskInput<Name>>),
    percent?: Int32Array,
  ): Promise<TaskOutput<Name>> {
    if (this.#owners.filter((owner) => owner === user).length >= this.#limits.jobsPerUser) {
      throw new Busy("I am busy with your earlier requests. Try again when they are done.");
    }
    if (this.jobs >= this.#limits.jobs) throw new Busy("I am busy just now. Try again in a few seconds.");
    this.#owners.push(user);
    try {
      const job = { name, percent, input: typeof input === "function" ? await input() : input };
      const signal = AbortSignal.timeout(this.#limits.timeLimitMs);
      const result = await this.#queue.inTurn(user, () => this.#pool.run(job, { signal }));
      if ("refusal" in result) throw new Refusal(result.refusal);
      return result.output as TaskOutput<Name>;
    } catch (error) {
      if (!(error instanceof Error && error.name === "AbortError")) throw error;
      throw new Refusal("That took too long, so I stopped. Try again later, or with something smaller.", {
        cause: error,
      });
    } finally {
      this.#owners.splice(this.#owners.indexOf(user), 1);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
