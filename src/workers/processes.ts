/** Runs jobs in processes of their own, so that all their memory comes back, and the end of one is not the bot's. */

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../util/paths.ts";
import { JOB_BYTES } from "./admission.ts";
import type { Job, JobResult, Lane } from "./job.ts";

/** `heldBytes` is what the process holds after the job. */
type Answer = { readonly result: JobResult; readonly heldBytes: number };

/** What a job's process sends. */
export type Report = Answer | { readonly percent: number } | { readonly error: unknown };

/** The job's process was ended before it had an answer. */
export class JobStopped extends Error {
  readonly reason: "took-too-long" | "took-too-much-memory";

  constructor(reason: JobStopped["reason"]) {
    super(reason);
    this.reason = reason;
  }
}

const KEPT_IDLE_MS = 120_000;

function start(niceness: number): ChildProcess {
  const child = fork(packagePath("dist/workers/process-main.js"), [`${niceness}`], {
    serialization: "advanced",
    execArgv: ["--max-semi-space-size=4", "--expose-gc"],
    // Otherwise the C library keeps large buffers that are freed.
    env: { ...process.env, MALLOC_MMAP_THRESHOLD_: `${2 ** 18}` },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  // One that fails while it is idle is simply not used again.
  return child.on("error", () => {});
}

function hasEnded({ pid, exitCode, signalCode }: ChildProcess): boolean {
  return pid === undefined || exitCode !== null || signalCode !== null;
}

async function end(child: ChildProcess): Promise<void> {
  child.ref();
  if (!hasEnded(child)) await Promise.all([once(child, "exit"), child.kill("SIGKILL")]);
}

function answerOf(child: ChildProcess, { progress, ...job }: Job, timeLimitMs: number): Promise<Answer> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Answer>((resolve, reject) => {
    timer = setTimeout(() => reject(new JobStopped("took-too-long")), timeLimitMs);
    child.on("message", (report: Report) => {
      if ("result" in report) resolve(report);
      else if ("error" in report) reject(report.error);
      else progress?.(report.percent);
    });
    child.on("close", (code, killedBy) => {
      // Its own watchdog and the system both end a process that is too large in this way.
      reject(
        killedBy === "SIGKILL"
          ? new JobStopped("took-too-much-memory")
          : new Error(`A job's process ended with ${killedBy ?? code}`),
      );
    });
    child.send(job);
  }).finally(() => {
    clearTimeout(timer);
    child.removeAllListeners("message").removeAllListeners("close");
  });
}

/** A quick or a medium job's process waits a while for the next, unless it has grown or its memory is needed. */
export class Processes {
  readonly #niceness: Record<Lane, number>;
  readonly #idle = new Map<ChildProcess, { readonly lane: Lane; readonly timer: NodeJS.Timeout }>();

  /** Presses come first, and then the shorter jobs. */
  constructor(niceness: number) {
    this.#niceness = { quick: 0, medium: niceness >> 1, long: niceness };
  }

  /** `spareBytes` is what the host has left beside this job. */
  async run(job: Job, spareBytes: number, timeLimitMs: number): Promise<JobResult> {
    const { lane } = job;
    const [kept] = this.#idleIn(lane).filter((child) => !hasEnded(child));
    const child = kept ? this.#take(kept) : start(this.#niceness[lane]);
    let isKept = false;
    try {
      const isCrowded = spareBytes < this.#idleIn("medium").length * JOB_BYTES.medium;
      const [{ result, heldBytes }] = await Promise.all([
        answerOf(child, job, timeLimitMs),
        isCrowded && this.endIdle("medium"),
      ]);
      isKept = lane !== "long" && heldBytes < JOB_BYTES[lane];
      return result;
    } finally {
      await (isKept ? this.#keep(child, lane) : end(child));
    }
  }

  async endIdle(lane: Lane): Promise<void> {
    await Promise.all(this.#idleIn(lane).map((child) => end(this.#take(child))));
  }

  #idleIn(lane: Lane): ChildProcess[] {
    return [...this.#idle].flatMap(([child, idle]) => (idle.lane === lane ? [child] : []));
  }

  #keep(child: ChildProcess, lane: Lane): void {
    child.unref();
    child.channel?.unref();
    this.#idle.set(child, { lane, timer: setTimeout(() => end(this.#take(child)), KEPT_IDLE_MS).unref() });
  }

  #take(child: ChildProcess): ChildProcess {
    clearTimeout(this.#idle.get(child)?.timer);
    this.#idle.delete(child);
    child.ref();
    return child;
  }
}
