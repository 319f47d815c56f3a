import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../src/util/paths.ts";
import type { Report } from "./report.ts";
import { bigMap, SHAPES, squareMap } from "./support/maps.ts";
import { inScratchFolder, median, ms, residentMegabytes, sample, times } from "./support/measure.ts";
import { withBot } from "./support/players.ts";

const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

/** Runs `warren solve --Opt` in a fresh process, with its answer written to a file. */
function solveFile(path: string, ...flags: string[]) {
  const output = `${path}.route`;
  const file = openSync(output, "w");
  const args = ["--import", PRINT_PEAK, packagePath("dist/main.js"), "solve", "--Opt", ...flags, path];
  const began = performance.now();
  const { stderr } = spawnSync(process.execPath, args, { stdio: ["ignore", file, "pipe"], encoding: "utf8" });
  const milliseconds = performance.now() - began;
  closeSync(file);
  const messages = stderr.trim().split("\n");
  const megabytes = (Number(messages.pop()) * 1024) / 1e6;
  const answer = readFileSync(output, "latin1");
  return { milliseconds, megabytes, answer, failure: answer.includes("+") ? undefined : (messages[0] ?? "no route") };
}

function fromFileToAnswer(report: Report, path: string): void {
  const runs = Array.from({ length: 5 }, () => solveFile(path));
  if (runs[0].failure) throw new Error(runs[0].failure);
  const time = median(runs.map(({ milliseconds }) => milliseconds));
  const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
  report.target("10 million cells from file to written answer in under 1 s", ms(time), time < 1000);
  report.target("in under 300 MB", `${peak.toFixed(0)} MB`, peak < 300);
}

/** The two take turns, so that a busy spell slows both. */
function againstBareSearch(report: Report, path: string): void {
  const runs = Array.from({ length: 9 }, () => {
    const printed = execFileSync(process.execPath, [packagePath("bench/baselines/bare-search.js"), path]);
    const { steps, milliseconds } = JSON.parse(`${printed}`);
    const { answer } = solveFile(path, "--Time", "--Outcoordinate");
    if (answer.match(/^\+/gm)?.length !== steps) throw new Error("The two searches disagree on the route's length");
    return { bare: milliseconds, ours: 1000 * Number(/Runtime: ([\d.]+)/.exec(answer)?.[1]) };
  });
  const [ours, bare] = [median(runs.map((run) => run.ours)), median(runs.map((run) => run.bare))];
  const measured = `${times(ours / bare)} (${ms(ours)} against ${ms(bare)})`;
  report.target("--Time in a fresh process within 1.5x a bare breadth-first search", measured, ours / bare <= 1.5);
}

function memoryByShape(report: Report, path: string): void {
  const solveMap = (map: string) => {
    writeFileSync(path, map);
    return solveFile(path);
  };
  const square = solveMap(squareMap());
  if (square.failure) throw new Error(square.failure);
  report.note(`a square map in a 20 MB file takes ${square.megabytes.toFixed(0)} MB and ${ms(square.milliseconds)}`);
  for (const [name, makeMap] of Object.entries(SHAPES)) {
    const { megabytes, milliseconds, failure } = solveMap(makeMap());
    const ratio = megabytes / square.megabytes;
    const measured = `${times(ratio)} (${megabytes.toFixed(0)} MB, ${failure ?? ms(milliseconds)})`;
    report.target(`${name} within 1.5x its memory`, measured, !failure && ratio <= 1.5);
  }
}

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const map = bigMap();
    const path = join(folder, "map.txt");
    writeFileSync(path, map);
    fromFileToAnswer(report, path);
    againstBareSearch(report, path);

    await withBot(join(folder, "warren.db"), undefined, async (discord, pid) => {
      const [first, ...later] = await sample(4, () => discord.solve(1, map));
      const memory = `the whole bot then holds ${residentMegabytes(pid).toFixed(0)} MB`;
      report.note(
        `through /solve, with picture and upload: ${ms(median(later))} (${ms(first)} with a cold worker); ${memory}`,
      );
    });

    memoryByShape(report, path);
  });
