import { type ClaimedJob, type Jobs, keyOf, type Shards } from "../store/jobs.ts";
import { HOUR_MS } from "../time/calendar.ts";
import type { Logger } from "../util/log.ts";

export interface RunningJob extends ClaimedJob {
  /** Gives up its slot. Call it before waiting for Discord, where one channel's rate limit must delay no other. */
  release(): void;
}

/** A handler that returns a timestamp is run again at that time. */
export type JobHandlers = Readonly<Record<string, (job: RunningJob) => Promise<unknown>>>;

const LOOK_EVERY_MS = 500;
/** How long a job that was cut off by a crash waits. A running one has its lease renewed. */
const LEASE_MS = 6000;
/** Slots are counted per job name, so that thousands of daily cards do not hold up the boards. */
const SLOTS = 16;
/** The limit on all running jobs, including those that have released their slot to wait for Discord. */
const MOST_RUNNING = 1000;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** Runs the stored jobs of this process's servers when they are due. A job that throws is tried again later. */
export class Scheduler {
  readonly #jobs: Jobs;
  readonly #shards: Shards;
  readonly #now: () => number;
  readonly #log: Logger;
  readonly #running = new Map<ClaimedJob, Promise<void>>();
  readonly #inSlots = new Set<ClaimedJob>();
  readonly #timed = new Map<string, { readonly dueAt: number; work(): Promise<void> }>();
  #handlers: JobHandlers | undefined;
  #hourly: (() => Promise<void>) | undefined;
  #hourlyAt = Number.NEGATIVE_INFINITY;
  #timers: NodeJS.Timeout[] = [];
  #looking: Promise<void> = Promise.resolve();
  #isLookQueued = false;

  constructor(jobs: Jobs, shards: Shards, now: () => number, log: Logger) {
    this.#jobs = jobs;
    this.#shards = shards;
    this.#now = now;
    this.#log = log;
  }

  /** `hourly` runs at once, then every hour, and whenever the clock has jumped by as much either way. */
  start(handlers: JobHandlers, hourly?: () => Promise<void>): void {
    this.#handlers = handlers;
    this.#hourly = hourly;
    const renew = (): void => void this.#jobs.hold([...this.#running.keys()], this.#now() + LEASE_MS).catch(() => {});
    this.#timers = [setInterval(() => this.wake(), LOOK_EVERY_MS).unref(), setInterval(renew, LEASE_MS / 3).unref()];
    this.wake();
  }

  /** Looks for due jobs now. */
  wake(): void {
    if (this.#isLookQueued) return;
    this.#isLookQueued = true;
    this.#looking = this.#looking
      .then(() => this.#look())
      .catch((err) => this.#log.warn({ err }, "Due jobs could not be claimed"));
  }

  /**
   * Schedules work in memory, for when it needs something that is not stored, such as an interaction. A restart drops
   * it. It replaces any earlier work under the same key; an undefined `dueAt` only cancels that.
   */
  at(key: string, dueAt: number | undefined, work: () => Promise<void>): void {
    if (dueAt === undefined) this.#timed.delete(key);
    else this.#timed.set(key, { dueAt, work });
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
    await this.#looking;
    await Promise.all(this.#running.values());
    for (const timer of this.#timers) clearInterval(timer);
  }

  async #look(): Promise<void> {
    this.#isLookQueued = false;
    const handlers = this.#handlers;
    if (!handlers) return;
    const now = this.#now();
    if (this.#hourly && Math.abs(now - this.#hourlyAt) >= HOUR_MS) {
      this.#hourlyAt = now;
      this.at("hourly", now, this.#hourly);
    }
    for (const [subject, { dueAt, work }] of this.#timed) {
      if (dueAt <= now && this.#timed.delete(subject))
        this.#track({ name: "timed", subject, tries: 1, revision: 0 }, work());
    }

    const busy = [...this.#inSlots].map(({ name }) => name);
    const names = Object.keys(handlers).filter((name) => busy.filter((other) => other === name).length < SLOTS);
    const limit = Math.min(SLOTS, MOST_RUNNING - this.#running.size);
    if (names.length === 0 || limit <= 0) return;
    const running = [...this.#running.keys()].map(keyOf);
    const claimed = await this.#jobs.claim(names, this.#shards, now, now + LEASE_MS, limit, running);
    for (const job of claimed) {
      this.#inSlots.add(job);
      this.#track(job, this.#run(job, handlers));
    }
    if (claimed.length === limit) this.wake();
  }

  #track(job: ClaimedJob, work: Promise<void>): void {
    const running = work
      .catch((err) => this.#log.warn({ err, job: job.name }, "A job was not brought to its end"))
      .finally(() => {
        this.#running.delete(job);
        this.#inSlots.delete(job);
        this.wake();
      });
    this.#running.set(job, running);
  }

  async #run(job: ClaimedJob, handlers: JobHandlers): Promise<void> {
    const release = (): void => {
      if (this.#inSlots.delete(job)) this.wake();
    };
    let next: unknown;
    try {
      next = await handlers[job.name]?.({ ...job, release });
    } catch (err) {
      const pause = Math.min(1000 * 2 ** job.tries, LONGEST_PAUSE_MS);
      this.#log.warn({ err, job: job.name, retryInSeconds: pause / 1000 }, "A job failed");
      return this.#jobs.postpone(job, this.#now() + pause);
    }
    await (typeof next === "number" ? this.#jobs.postpone({ ...job, tries: 0 }, next) : this.#jobs.finish(job));
  }
}
