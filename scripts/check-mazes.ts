/**
 * Checks every row of the expected.tsv in each FOLDER and in its subfolders. A row's `need` says what is right
 * besides its `shortest`: see `RIGHT`. In a table with `from` and `to`, a few `solve` rows may get a question.
 * `--length` replaces a length that a table has wrong.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Overrules } from "../src/engine/maze/read/reading.ts";
import { ALGORITHMS, type Algorithm } from "../src/engine/maze/solve.ts";
import type { Phrase, Text } from "../src/engine/text.ts";
import { english } from "../src/text/language.ts";
import { solveMap } from "../src/workers/mazes.ts";

const LEAST_UNASKED = 0.95;
/** The start, the goal, and the wall. */
const MOST_QUESTIONS = 3;

type Row = Record<string, string | undefined>;
type Outcome =
  | { kind: "length"; length: number; namesSymbols: boolean }
  | { kind: "closed" }
  | { kind: "question"; choices: readonly Overrules[] }
  | { kind: "no maze" | "format error" | "refusal"; reason: string; code: string };

function readTable(path: string): Row[] {
  const [names = [], ...rows] = readFileSync(path, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((row) =>
    Object.fromEntries(names.map((name, index) => [name, row[index] === "-" ? undefined : row[index]])),
  );
}

const mentions = (text: unknown, code: string): boolean => JSON.stringify(text).includes(`"code":"${code}`);

async function outcomeOf(path: string, overrules: Overrules, algorithm: Algorithm = "optimal"): Promise<Outcome> {
  const options = { algorithm, output: "map", time: false, walkway: "auto", ...overrules } as const;
  const context = { expectLong() {}, progress() {} };
  const result = await solveMap({ source: { bytes: readFileSync(path) }, options, uploadLimit: 10e6 }, context);
  if ("question" in result) {
    return {
      kind: "question",
      choices: result.choices.filter(({ number }) => number).map((choice) => ({ ...overrules, ...choice.overrules })),
    };
  }
  if ("fault" in result) {
    const kind = result.isNoMaze ? "no maze" : mentions(result.fault, "map-fault") ? "format error" : "refusal";
    const { code, args } = result.fault as Phrase;
    return { kind, reason: english.plain(result.fault), code: (args?.problem as Phrase | undefined)?.code ?? code };
  }
  const length = result.steps ?? result.pixels;
  const namesSymbols = mentions(result.warnings ?? ([] as Text[]), "solve-walks-over");
  return length === undefined ? { kind: "closed" } : { kind: "length", length, namesSymbols };
}

function describe(outcome: Outcome): string {
  if (outcome.kind === "length") return `${outcome.length}`;
  return "reason" in outcome ? `${outcome.kind} (${outcome.reason})` : outcome.kind;
}

/** Whether it is what the row's `shortest` says. */
function matches(outcome: Outcome, expected: string | undefined, unit: string | undefined): boolean {
  if (expected === "closed") return outcome.kind === "closed";
  if (expected === "none") return outcome.kind === "no maze";
  if (expected === "error")
    return "code" in outcome && (outcome.kind === "format error" || outcome.code === "map-empty");
  if (outcome.kind !== "length") return false;
  if (expected === "route" || expected === undefined) return true;
  return Math.abs(outcome.length / Number(expected) - 1) <= (unit === "pixels" ? 0.1 : 0);
}

/** Whether some choices lead to the expected result. */
async function offers(path: string, row: Row, outcome: Outcome, depth = 0): Promise<boolean> {
  if (outcome.kind !== "question") return matches(outcome, row.shortest, row.unit);
  for (const choice of depth < MOST_QUESTIONS ? outcome.choices : []) {
    if (await offers(path, row, await outcomeOf(path, choice), depth + 1)) return true;
  }
  return false;
}

/** A refusal that says what the file is, and does not merely blame a row. */
const explains = (outcome: Outcome): boolean =>
  "code" in outcome && /^(map-floors|map-own-rules|map-masks|picture-other-kind|picture-no-maze)/.test(outcome.code);

/** What else is right, by `need`. */
const RIGHT: Record<string, (outcome: Outcome) => boolean> = {
  "may ask": (outcome) => "code" in outcome && outcome.code === "picture-other-kind",
  "may refuse": explains,
  "own rules": (outcome) => outcome.kind !== "closed" && (outcome.kind !== "length" || outcome.namesSymbols),
};

async function judge(path: string, row: Row): Promise<{ outcome: Outcome; faults: string[] }> {
  const { start, goal, from, to, need = "solve", shortest, unit } = row;
  const outcome = await outcomeOf(path, { start, goal });
  const faults: string[] = [];
  let isRight = matches(outcome, shortest, unit) || (RIGHT[need]?.(outcome) ?? false);
  if (!isRight && outcome.kind === "question" && shortest !== "error" && (need !== "solve" || "from" in row)) {
    // Any place in a picture can be pointed at, which `from` and `to` do below.
    isRight = need !== "refuse" && (from !== undefined || shortest === undefined || (await offers(path, row, outcome)));
  }
  if (!isRight) faults.push(`gave ${describe(outcome)}, not ${shortest}`);

  if (from && !explains(outcome)) {
    let pointed = await outcomeOf(path, { start: from, goal: to });
    if (pointed.kind === "question" && (await offers(path, { shortest: "route" }, pointed)))
      pointed = { kind: "length", length: 0, namesSymbols: false };
    if (pointed.kind !== "length") faults.push(`from ${from} to ${to} gave ${describe(pointed)}`);
  }
  for (const algorithm of unit === "pixels" || !matches(outcome, shortest, unit) ? [] : ALGORITHMS) {
    const expected = algorithm === "stack" ? row.stack : shortest;
    const other = expected && (await outcomeOf(path, { start, goal }, algorithm));
    if (other && !matches(other, expected, unit)) faults.push(`${algorithm} gave ${describe(other)}, not ${expected}`);
  }
  return { outcome, faults };
}

const options = { length: { type: "string", multiple: true } } as const;
const { positionals: roots, values } = parseArgs({ options, allowPositionals: true });
if (roots.length === 0) throw new Error("Usage: tsx scripts/check-mazes.ts [--length FILE=NUMBER]... FOLDER...");
const corrections = new Map(values.length?.map((pair) => pair.split("=") as [string, string]));
const folders = roots.flatMap((root) => [root, ...readdirSync(root).map((name) => join(root, name))]);
let [passed, failed] = [0, 0];
for (const folder of folders.filter((path) => existsSync(join(path, "expected.tsv")))) {
  const kinds = new Map<string, number>();
  let [toSolve, unasked] = [0, 0];
  for (const row of readTable(join(folder, "expected.tsv"))) {
    const path = join(folder, row.file ?? "");
    const { outcome, faults } = await judge(path, { ...row, shortest: corrections.get(path) ?? row.shortest });
    kinds.set(outcome.kind, (kinds.get(outcome.kind) ?? 0) + 1);
    if (row.need === "solve") [toSolve, unasked] = [toSolve + 1, unasked + Number(outcome.kind !== "question")];
    if (row.need === "solve" && outcome.kind === "question") console.log(`${row.file}: asked`);
    if (faults.length > 0) console.error(`${row.file}: ${faults.join("; ")}`);
    [passed, failed] = faults.length > 0 ? [passed, failed + 1] : [passed + 1, failed];
  }
  const share = toSolve > 0 ? `; ${unasked} of ${toSolve} solved unasked` : "";
  console.log(`${folder}: ${[...kinds].map(([kind, count]) => `${count} ${kind}`).join(", ")}${share}`);
  if (unasked < LEAST_UNASKED * toSolve) failed++;
}
console.log(`mazes: ${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
