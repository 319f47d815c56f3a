/** Checks every row of FOLDER/expected.tsv, or of that file in each of FOLDER's subfolders. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MapError } from "../src/engine/maze/maze.ts";
import { readMap } from "../src/engine/maze/read/read-map.ts";
import { ALGORITHMS, type Algorithm, solve } from "../src/engine/maze/solve.ts";

type Row = Record<string, string | undefined>;

function readTable(path: string): Row[] {
  const [names = [], ...rows] = readFileSync(path, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}

function result(folder: string, { file = "", start, goal }: Row, algorithm: Algorithm): string {
  try {
    const { maze } = readMap(new TextDecoder().decode(readFileSync(join(folder, file))), { start, goal });
    const { route } = solve(maze, algorithm);
    return route ? String(route.length - 1) : "closed";
  } catch (error) {
    if (error instanceof MapError) return "error";
    throw error;
  }
}

const root = process.argv[2];
if (!root) throw new Error("Usage: tsx scripts/check-mazes.ts FOLDER");
const folders = [root, ...readdirSync(root).map((name) => join(root, name))];
let passed = 0;
let failed = 0;
for (const folder of folders.filter((path) => existsSync(join(path, "expected.tsv")))) {
  for (const row of readTable(join(folder, "expected.tsv"))) {
    const faults = ALGORITHMS.flatMap((algorithm) => {
      const expected = algorithm === "stack" ? (row.stack ?? "-") : row.shortest;
      const actual = result(folder, row, algorithm);
      return expected === "-" || actual === expected ? [] : [`${algorithm} gave ${actual}, not ${expected}`];
    });
    if (faults.length === 0) passed++;
    else {
      failed++;
      console.error(`${row.file}: ${faults.join("; ")}`);
    }
  }
}
console.log(`mazes: ${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
