import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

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
