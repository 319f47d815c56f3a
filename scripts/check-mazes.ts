/** Checks every row of FOLDER/expected.tsv, or of that file in each of FOLDER's subfolders. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../src/decode-text.ts";
import { readMap } from "../src/engine/maze/read/read-map.ts";
import { ALGORITHMS, type Algorithm, solve, stepsOf } from "../src/engine/maze/solve.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { reportPicture } from "../src/render/maze/photo-report.ts";

type Row = Record<string, string | undefined>;

function readTable(path: string): Row[] {
  const [names = [], ...rows] = readFileSync(path, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}

/** A length, `closed`, or `error` for a refusal or a question. */
async function result(folder: string, { file = "", start, goal }: Row, algorithm: Algorithm): Promise<string> {
  const bytes = readFileSync(join(folder, file));
  try {
    const picture = await reportPicture(bytes, {}, Number.POSITIVE_INFINITY);
    if (picture) return "question" in picture ? "error" : String(picture.pixels ?? "closed");
    return String(stepsOf(solve(readMap(decodeText(bytes), { start, goal }).maze, algorithm)) ?? "closed");
  } catch (error) {
    if (error instanceof Refusal) return "error";
    throw error;
  }
}

async function faultsOf(folder: string, row: Row): Promise<string[]> {
  const isPicture = row.unit === "pixels";
  const faults: string[] = [];
  for (const algorithm of isPicture ? (["optimal"] as const) : ALGORITHMS) {
    const expected = algorithm === "stack" ? (row.stack ?? "-") : row.shortest;
    if (expected === "-") continue;
    const actual = await result(folder, row, algorithm);
    const isClose = isPicture && Math.abs(Number(actual) / Number(expected) - 1) <= 0.1;
    const mayAsk = row.need === "may ask" && actual === "error";
    if (actual !== expected && !isClose && !mayAsk) faults.push(`${algorithm} gave ${actual}, not ${expected}`);
  }
  return faults;
}

const root = process.argv[2];
if (!root) throw new Error("Usage: tsx scripts/check-mazes.ts FOLDER");
const folders = [root, ...readdirSync(root).map((name) => join(root, name))];
let passed = 0;
let failed = 0;
for (const folder of folders.filter((path) => existsSync(join(path, "expected.tsv")))) {
  for (const row of readTable(join(folder, "expected.tsv"))) {
    const faults = await faultsOf(folder, row);
    if (faults.length === 0) passed++;
    else {
      failed++;
      console.error(`${row.file}: ${faults.join("; ")}`);
    }
  }
}
console.log(`mazes: ${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
