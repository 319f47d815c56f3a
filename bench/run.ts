/** Runs the benchmark that is named, and fails if it misses a target. */
import { Report } from "./report.ts";

const report = new Report();
await (await import(`./${process.argv[2]}.ts`)).default(report);
process.exitCode = report.missed === 0 ? 0 : 1;
