/** `npm run bench` runs every benchmark; `npm run bench -- search presses` runs those named. */
import { cpus } from "node:os";
import { Report } from "./report.ts";

const BENCHMARKS = [
  "search",
  "big-map",
  "photo",
  "sessions",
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
const report = new Report();
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`\n${name}`);
  await (await import(`./${name}.ts`)).default(report);
}
console.log(report.missed === 0 ? "\nEvery target was met." : `\nTargets missed: ${report.missed}`);
