import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../src/paths.ts";
import type { Report } from "./report.ts";
import { bigMap } from "./support/maps.ts";
import { inScratchFolder, median, ms, residentMegabytes, sample } from "./support/measure.ts";
import { withBot } from "./support/players.ts";

const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const map = bigMap();
    const [input, output] = [join(folder, "map.txt"), join(folder, "route.txt")];
    writeFileSync(input, map);
    let peak = 0;
    const runs = await sample(5, () => {
      const file = openSync(output, "w");
      const args = ["--import", PRINT_PEAK, packagePath("dist/main.js"), "solve", "--Opt", input];
      peak = Math.max(
        peak,
        (Number(spawnSync(process.execPath, args, { stdio: ["ignore", file, "pipe"] }).stderr) * 1024) / 1e6,
      );
      closeSync(file);
    });
    if (!readFileSync(output).includes("+")) throw new Error("The answer has no route");
    report.target("10 million cells from file to written answer in under 1 s", ms(median(runs)), median(runs) < 1000);
    report.target("in under 300 MB", `${peak.toFixed(0)} MB`, peak < 300);

    await withBot(join(folder, "warren.db"), undefined, async (discord, pid) => {
      const [first, ...later] = await sample(4, () => discord.solve(1, map));
      const memory = `the whole bot then holds ${residentMegabytes(pid).toFixed(0)} MB`;
      report.note(
        `through /solve, with picture and upload: ${ms(median(later))} (${ms(first)} with a cold worker); ${memory}`,
      );
    });
  });
