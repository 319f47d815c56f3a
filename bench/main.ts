/** `npm run bench` runs every benchmark; `npm run bench -- search presses` runs those named. */
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { packagePath } from "../src/util/paths.ts";

const BENCHMARKS = [
  "search",
  "big-map",
  "photo",
  "sessions",
  "chase",
  "hunt",
  "solver",
  "endless",
  "presses",
  "scale",
  "databases",
  "channels",
  "greetings",
  "greedy",
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(", ")}`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
// A process for each, because a child's peak memory starts at that of its parent.
const missed = (asked.length > 0 ? asked : BENCHMARKS).filter((name) => {
  console.log(`\n${name}`);
  const args = [...process.execArgv, packagePath("bench/run.ts"), name];
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0;
});
console.log(missed.length === 0 ? "\nEvery target was met." : `\nNot every target was met in: ${missed.join(", ")}`);
