import type { Logger } from "./log.ts";
import { type ClaimedJob, type Jobs, keyOf, type Shards } from "./store/jobs.ts";

/** A handler that gives a time is run again then. */
export type JobHandlers = Readonly<Record<string, (job: ClaimedJob) => Promise<unknown>>>;

const LOOK_EVERY_MS = 500;
/** How long a job that was cut off by a crash waits. A running one renews it. */
const LEASE_MS = 6000;
const MOST_AT_ONCE = 16;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** Runs the stored jobs of this process's servers when they are due. A job that throws is tried again later. */
export class Scheduler {
  readonly #jobs: Jobs;
  readonly #shards: Shards;
  readonly #now: () => number;
  readonly #log: Logger;
  readonly #running = new Map<string, Promise<void>>();
  #handlers: JobHandlers | undefined;
  #timer: NodeJS.Timeout | undefined;
  #looking: Promise<void> = Promise.resolve();

  constructor(jobs: Jobs, shards: Shards, now: () => number, log: Logger) {
    this.#jobs = jobs;
    this.#shards = shards;
    this.#now = now;
    this.#log = log;
  }

  start(handlers: JobHandlers): void {
    this.#handlers = handlers;
    this.#timer = setInterval(() => this.wake(), LOOK_EVERY_MS).unref();
    this.wake();
  }

  /** Looks for due jobs now. */
  wake(): void {
    this.#looking = this.#looking
      .then(() => this.#look())
      .catch((err) => this.#log.warn({ err }, "Due jobs could not be claimed"));
  }

  /** Resolves once none is due or running. */
  async runDue(): Promise<void> {
    do {
      await Promise.all(this.#running.values());
      this.wake();
      await this.#looking;
    } while (this.#running.size > 0);
  }

  /** Resolves once the jobs under way have ended. */
  async stop(): Promise<void> {
    this.#handlers = undefined;
    clearInterval(this.#timer);
    await this.#looking;
    await Promise.all(this.#running.values());
  }

  async #look(): Promise<void> {
    const handlers = this.#handlers;
    if (!handlers) return;
    const now = this.#now();
    for (const job of await this.#jobs.claim(
      Object.keys(handlers),
      this.#shards,
      now,
      now + LEASE_MS,
      MOST_AT_ONCE - this.#running.size,
      [...this.#running.keys()],
    )) {
      const key = keyOf(job);
      const running = this.#run(job, handlers)
        .catch((err) => this.#log.warn({ err, job: job.name }, "A job's end could not be stored"))
        .finally(() => {
          this.#running.delete(key);
          this.wake();
        });
      this.#running.set(key, running);
    }
  }

  async #run(job: ClaimedJob, handlers: JobHandlers): Promise<void> {
    const renew = (): void => void this.#jobs.hold(job, this.#now() + LEASE_MS).catch(() => {});
    const renewing = setInterval(renew, LEASE_MS / 3).unref();
    let next: unknown;
    try {
      next = await handlers[job.name]?.(job);
    } catch (err) {
      const pause = Math.min(1000 * 2 ** job.tries, LONGEST_PAUSE_MS);
      this.#log.warn({ err, job: job.name, retryInSeconds: pause / 1000 }, "A job failed");
      return this.#jobs.postpone(job, this.#now() + pause);
    } finally {
      clearInterval(renewing);
    }
    await (typeof next === "number" ? this.#jobs.postpone({ ...job, tries: 0 }, next) : this.#jobs.finish(job));
  }
}
