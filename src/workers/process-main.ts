/** The entry point of a job's process. Its argument is its niceness. */

import { getPriority, setPriority } from "node:os";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import type { Job } from "./job.ts";
import type { Report } from "./processes.ts";

const WATCH_EVERY_MS = 4;
const LOWEST_PRIORITY = 19;
const MEGABYTE = 1e6;

if (isMainThread) {
  // About this much is always Node and its libraries, which the bot's process shares.
  const sharedBytes = process.memoryUsage.rss();
  /** In megabytes, and 0 between jobs. */
  const limit = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  new Worker(new URL(import.meta.url), { workerData: { limit, parent: process.ppid } }).unref();
  setPriority(Math.min(LOWEST_PRIORITY, getPriority() + Number(process.argv[2])));
  // A service manager signals every process of the bot, which first finishes the answers under way.
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => {});
  const report = (news: Report): unknown => process.send?.(news, () => {});
  process.on("message", async (job: Job) => {
    Atomics.store(limit, 0, (sharedBytes + Math.max(0, job.memoryBytes)) / MEGABYTE);
    Atomics.notify(limit, 0);
    try {
      const { work } = await import("./tasks.ts");
      const result = await work(job, (percent) => report({ percent }));
      report({ result, heldBytes: process.memoryUsage.rss() - sharedBytes });
    } catch (error) {
      report({ error });
    }
    Atomics.store(limit, 0, 0);
  });
} else {
  // A job keeps its own thread busy, so this one watches it.
  const { limit, parent } = workerData as { limit: Int32Array; parent: number };
  for (;;) {
    const most = Atomics.load(limit, 0);
    if (most > 0 && (process.memoryUsage.rss() > most * MEGABYTE || process.ppid !== parent))
      process.kill(process.pid, "SIGKILL");
    Atomics.wait(limit, 0, most, most > 0 ? WATCH_EVERY_MS : Number.POSITIVE_INFINITY);
  }
}
