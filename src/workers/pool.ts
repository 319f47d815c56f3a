import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { SetupReader } from "../sessions/sessions.ts";
import { KeyedQueue } from "../util/keyed-queue.ts";
import { packagePath } from "../util/paths.ts";
import { Effort } from "./effort.ts";
import type { Job, JobResult, Lane } from "./job.ts";
import type { TaskInput, TaskName, TaskOutput } from "./worker.ts";

export interface WorkLimits {
  /** Of the long lane. */
  readonly threads: number;
  /** How far the long lane's priority is below that of presses. The medium one's is half as far. */
  readonly niceness: number;
  /** In each lane: jobs running, waiting or fetching their input. Each can hold a file of 20 MiB. */
  readonly jobs: number;
  readonly jobsPerUser: number;
  /** From the moment that a job is queued. */
  readonly timeLimitMs: number;
  /** Worker time in ten minutes. Past it, only quick jobs are done. */
  readonly userMs: number;
  readonly serverMs: number;
}

const LIMITS: WorkLimits = {
  threads: Math.min(3, Math.max(1, availableParallelism() - 2)),
  niceness: 10,
  jobs: 24,
  jobsPerUser: 3,
  timeLimitMs: 60_000,
  userMs: 120_000,
  serverMs: 480_000,
};

/** Quick jobs take about a tenth of a second, and medium ones a second or two. A task moves on if its input is large. */
const FIRST_LANE: Record<TaskName, Lane> = {
  readSetup: "quick",
  solveMap: "quick",
  solveFrames: "quick",
  importGame: "quick",
  exportGame: "quick",
  makeGame: "medium",
  findHint: "medium",
  undosToWin: "medium",
  judgeLevel: "medium",
  filmGame: "medium",
  solveFilm: "medium",
};

/** Whose job it is. */
export interface Asker {
  readonly user: string;
  readonly guild: string | null;
}

/** A percentage in shared memory: a busy worker could not send messages, but it can write a number. */
export function progressCell(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

function threadsOf(maxThreads: number, niceIncrement: number, idleTimeout: number): Piscina<Job, JobResult> {
  return new Piscina({
    filename: packagePath("dist/workers/worker.js"),
    // A TypeScript loader in the parent process would halve their speed.
    execArgv: [],
    minThreads: 0,
    maxThreads,
    idleTimeout,
    niceIncrement,
    resourceLimits: { maxOldGenerationSizeMb: 320 },
  });
}

export type Threads = Record<Lane, Piscina<Job, JobResult>>;

/** Presses, on the main thread, come first, and then the shorter jobs. An idle thread ends, and frees its memory. */
export function startThreads(limits: Partial<WorkLimits>): Threads {
  const { threads, niceness } = { ...LIMITS, ...limits };
  return {
    quick: threadsOf(1, 0, 300_000),
    medium: threadsOf(2, niceness >> 1, 60_000),
    long: threadsOf(threads, niceness, 15_000),
  };
}

/** Runs whatever could hold up presses for more than about 20 ms. */
export class Workers {
  readonly #limits: WorkLimits;
  readonly #threads: Threads;
  readonly #ownsThreads: boolean;
  readonly #jobs = new Set<{ readonly user: string; lane: Lane }>();
  /** By user and lane, so that nobody holds more than one of a lane's threads. */
  readonly #queue = new KeyedQueue();
  readonly #effort: { readonly user: Effort; readonly guild: Effort };

  /** Threads that are lent to it outlive it. */
  constructor(limits: Partial<WorkLimits> = {}, lent?: Threads) {
    this.#limits = { ...LIMITS, ...limits };
    this.#effort = { user: new Effort(this.#limits.userMs), guild: new Effort(this.#limits.serverMs) };
    this.#threads = lent ?? startThreads(limits);
    this.#ownsThreads = !lent;
  }

  get jobs(): number {
    return this.#jobs.size;
  }

  /** Refuses if a job of theirs would be refused. */
  checkRoom(asker: Asker, lane: Lane = "medium"): void {
    if ([...this.#jobs].filter(({ user }) => user === asker.user).length >= this.#limits.jobsPerUser) {
      throw new Refusal(say("busy-with-yours"));
    }
    this.#checkLane(asker, lane);
  }

  /** `input` may be a function, which is called only once the job has a place: nothing is downloaded in vain. */
  async run<Name extends TaskName>(
    asker: Asker,
    name: Name,
    input: TaskInput<Name> | (() => Promise<TaskInput<Name>>),
    percent?: Int32Array,
  ): Promise<TaskOutput<Name>> {
    const place = { user: asker.user, lane: FIRST_LANE[name] };
    this.checkRoom(asker, place.lane);
    this.#jobs.add(place);
    try {
      const job = { name, percent, input: typeof input === "function" ? await input() : input };
      let result = await this.#inLane(asker, { ...job, lane: place.lane });
      if ("isLong" in result) {
        this.#checkLane(asker, "long");
        place.lane = "long";
        result = await this.#inLane(asker, { ...job, lane: place.lane });
      }
      return outputOf(result) as TaskOutput<Name>;
    } finally {
      this.#jobs.delete(place);
    }
  }

  /** A press may need it, so it is never turned away. */
  readonly readSetup: SetupReader = async ({ kind, version }, json) => {
    const job = { name: "readSetup", input: { name: { kind, version }, json }, lane: FIRST_LANE.readSetup };
    // One at a time, so that they take turns with other jobs.
    return outputOf(await this.#queue.inTurn("setups", () => this.#threads[job.lane].run(job)));
  };

  async close(): Promise<void> {
    if (this.#ownsThreads) await Promise.all(Object.values(this.#threads).map((threads) => threads.destroy()));
  }

  #checkLane(asker: Asker, lane: Lane): void {
    if ([...this.#jobs].filter((job) => job.lane === lane).length >= this.#limits.jobs) throw new Refusal(say("busy"));
    if (lane === "quick") return;
    for (const whose of ["user", "guild"] as const) {
      const owner = asker[whose];
      const moment = owner && this.#effort[whose].waitsUntil(owner, Date.now());
      if (moment) throw new Refusal(say("work-used", { whose, when: { moment } }));
    }
  }

  async #inLane({ user, guild }: Asker, job: Job): Promise<JobResult> {
    const signal = AbortSignal.timeout(this.#limits.timeLimitMs);
    const count = (milliseconds: number): void => {
      this.#effort.user.add(user, milliseconds, Date.now());
      if (guild) this.#effort.guild.add(guild, milliseconds, Date.now());
    };
    try {
      const result = await this.#queue.inTurn(`${job.lane} ${user}`, () =>
        this.#threads[job.lane].run(job, { signal }),
      );
      if (job.lane !== "quick") count(result.milliseconds);
      return result;
    } catch (error) {
      const isOutOfMemory = (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY";
      if (!isOutOfMemory && !signal.aborted) throw error;
      // How long it ran is not known, and some of the time it may only have waited.
      count(this.#limits.timeLimitMs / 2);
      throw new Refusal(say(isOutOfMemory ? "took-too-much-memory" : "took-too-long"), { cause: error });
    }
  }
}

function outputOf(result: JobResult): unknown {
  if ("refusal" in result) throw new Refusal(result.refusal);
  return "output" in result ? result.output : undefined;
}
