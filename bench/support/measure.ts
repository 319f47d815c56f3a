import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))];
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);
export const ms = (time: number) => `${time < 10 ? time.toFixed(2) : time.toFixed(0)} ms`;
export const times = (ratio: number) => `${ratio.toFixed(ratio < 10 ? 2 : 0)}x`;

/** Milliseconds for each of `runs` calls, one after another. */
export async function sample(runs: number, work: (run: number) => unknown): Promise<number[]> {
  const samples = [];
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    const result = work(run);
    if (result instanceof Promise) await result;
    samples.push(performance.now() - began);
  }
  return samples;
}

export function residentMegabytes(pid: number): number {
  return (Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) * 1024) / 1e6;
}

export async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "warren-bench-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Follows the memory of a process and its children on Linux. The program's pages, which they share, count once. */
export function watchMemory(pid: number) {
  const peak = new Int32Array(new SharedArrayBuffer(4));
  // On a thread of its own, because this one is busy being Discord.
  const watcher = new Worker(
    `const { readFileSync } = require("node:fs");
     const { pid, peak } = require("node:worker_threads").workerData;
     const read = (path) => { try { return readFileSync(path, "utf8"); } catch { return ""; } };
     const field = (id, name) => Number(read("/proc/" + id + "/status").split(name + ":")[1]?.match(/\\d+/) ?? 0);
     setInterval(() => {
       const children = read("/proc/" + pid + "/task/" + pid + "/children").split(" ").filter(Boolean);
       const jobs = children.filter((id) => read("/proc/" + id + "/cmdline").includes("process-main"));
       const kibibytes = jobs.reduce((sum, id) => sum + field(id, "RssAnon"), field(pid, "VmRSS"));
       peak[0] = Math.max(peak[0], kibibytes);
     }, 5);`,
    { eval: true, workerData: { pid, peak }, execArgv: [] },
  );
  /** In megabytes, since it was last asked. */
  return { peak: () => (Atomics.exchange(peak, 0, 0) * 1024) / 1e6, stop: () => watcher.terminate() };
}
