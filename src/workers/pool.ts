import { availableParallelism } from "node:os";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { SetupReader } from "../sessions/sessions.ts";
import { KeyedQueue } from "../util/keyed-queue.ts";
import { pause } from "../util/pause.ts";
import { Admission, JOB_BYTES, usableBytes } from "./admission.ts";
import { Effort } from "./effort.ts";
import type { Job, JobResult, Lane } from "./job.ts";
import { JobStopped, Processes } from "./processes.ts";
import type { TaskInput, TaskName, TaskOutput } from "./tasks.ts";

export interface WorkLimits {
  /** How many long jobs may run at once. */
  readonly longJobs: number;
  /** For the bot and its jobs together. */
  readonly memoryBytes: number;
  /** How far the long lane's priority is below that of presses. The medium one's is half as far. */
  readonly niceness: number;
  /** In each lane: jobs running, waiting or fetching their input. */
  readonly jobs: number;
  readonly jobsPerUser: number;
  /** From the moment that a job starts. */
  readonly timeLimitMs: number;
  /** Worker time in ten minutes. Past it, only quick jobs are done. */
  readonly userMs: number;
  readonly serverMs: number;
}

const LIMITS: WorkLimits = {
  memoryBytes: usableBytes(),
  longJobs: Math.min(3, Math.max(1, availableParallelism() - 2)),
  niceness: 10,
  jobs: 32,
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
  solveFilm: "long",
};

/** More than a server's largest pack. A longer setup would keep the one quick place for up to a second. */
const LARGE_SETUP_BYTES = 500_000;

/** An answer must come within the 15 minutes that its interaction lasts. */
const LONGEST_WAIT_MS = 5 * 60_000;
/** For a job that holds up a game while it waits. */
export const SHORT_WAIT_MS = 10_000;

/** `startBy` is by `performance.now`. */
type Unstarted = Omit<Job, "memoryBytes"> & { readonly startBy: number };

/** Whose job it is. */
interface Asker {
  readonly user: string;
  readonly guild: string | null;
  /** How long it may wait for its turn before it is refused. */
  readonly patienceMs?: number;
}

/** Runs whatever could hold up presses for more than about 20 ms. */
export class Workers {
  readonly #limits: WorkLimits;
  readonly #processes: Processes;
  readonly #ownsProcesses: boolean;
  readonly #admission: Admission;
  readonly #jobs = new Set<{ readonly user: string; lane: Lane }>();
  /** By user and lane, so that nobody holds more than one of a lane's places. */
  readonly #queue = new KeyedQueue();
  readonly #effort: { readonly user: Effort; readonly guild: Effort };

  /** If `lent` processes are given, `close` leaves them running. */
  constructor(limits: Partial<WorkLimits> = {}, lent?: Processes) {
    this.#limits = { ...LIMITS, ...limits };
    this.#effort = { user: new Effort(this.#limits.userMs), guild: new Effort(this.#limits.serverMs) };
    this.#processes = lent ?? new Processes(this.#limits.niceness);
    this.#ownsProcesses = !lent;
    this.#admission = new Admission({ quick: 1, medium: 2, long: this.#limits.longJobs }, this.#limits.memoryBytes);
  }

  get jobs(): number {
    return this.#jobs.size;
  }

  /** Throws the refusal that a new job of this asker would get, if any. */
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
    progress?: (percent: number) => void,
  ): Promise<TaskOutput<Name>> {
    const place = { user: asker.user, lane: FIRST_LANE[name] };
    this.checkRoom(asker, place.lane);
    this.#jobs.add(place);
    try {
      const startBy = performance.now() + (asker.patienceMs ?? LONGEST_WAIT_MS);
      const job = { name, progress, startBy, input: typeof input === "function" ? await input() : input };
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

  /** Parses a stored setup, exempt from the job and effort limits because a press may need it. */
  readonly readSetup: SetupReader = async ({ kind, version }, json) => {
    const lane: Lane = json.length > LARGE_SETUP_BYTES ? "medium" : FIRST_LANE.readSetup;
    const job = { name: "readSetup", input: { name: { kind, version }, json }, lane };
    const startBy = performance.now() + LONGEST_WAIT_MS;
    // One at a time, so that they take turns with other jobs.
    return outputOf(await this.#queue.inTurn("setups", () => this.#start({ ...job, startBy })));
  };

  async close(): Promise<void> {
    if (this.#ownsProcesses) await Promise.all([this.#processes.endIdle("quick"), this.#processes.endIdle("medium")]);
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

  async #inLane({ user, guild }: Asker, job: Unstarted): Promise<JobResult> {
    const count = (milliseconds: number): void => {
      this.#effort.user.add(user, milliseconds, Date.now());
      if (guild) this.#effort.guild.add(guild, milliseconds, Date.now());
    };
    try {
      const result = await this.#queue.inTurn(`${job.lane} ${user}`, () => this.#start(job));
      if (job.lane !== "quick") count(result.milliseconds);
      // Receiving a large result has blocked the event loop, so let other work run first.
      await pause();
      return result;
    } catch (error) {
      if (!(error instanceof JobStopped)) throw error;
      // A stopped job reports no running time, so it is charged half the limit.
      count(this.#limits.timeLimitMs / 2);
      throw new Refusal(say(error.reason), { cause: error });
    }
  }

  #start({ startBy, ...job }: Unstarted): Promise<JobResult> {
    return this.#admission.run(job.lane, startBy - performance.now(), (free) => {
      const admitted = { ...job, memoryBytes: Math.min(free, JOB_BYTES.long) };
      return this.#processes.run(admitted, free - JOB_BYTES[job.lane], this.#limits.timeLimitMs);
    });
  }
}

function outputOf(result: JobResult): unknown {
  if ("refusal" in result) throw new Refusal(result.refusal);
  return "output" in result ? result.output : undefined;
}
