/** The .steps file: a game as text, which is written, read, and checked against the rules. */

import { createHash } from "node:crypto";
import type { GameEvent, Rules, Step } from "../engine/game.ts";
import { BrokenLog, playFromStart } from "../engine/log.ts";
import { checkUnicode, Refusal } from "../engine/refusal.ts";
import { say, spaced, type Text, truncate } from "../engine/text.ts";

const MAGIC = "warren-steps";
const FORMAT_VERSION = 1;
export const MAX_STEPS_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_FILE_STEPS = 200_000;

type AnyRules = Rules<unknown, unknown, GameEvent>;

/** A game without its players: all that an exported file holds, besides the results that follow from it. */
export interface Recording {
  readonly kind: string;
  readonly version: number;
  readonly title: string;
  readonly seed: string;
  /** As the rules write it. */
  readonly setup: unknown;
  readonly steps: readonly Step[];
}

/** Over the trimmed lines, so that line endings and indentation do not matter. */
export function checksumOf(lines: readonly string[]): string {
  const hash = createHash("sha256");
  for (const line of lines) hash.update(`${line.trim()}\n`);
  return hash.digest("hex").slice(0, 16);
}

/** Plays a recording. Yields, for each step, its milestones and the tallies it changed; returns the final result. */
export function* resultsOf(rules: AnyRules, { setup, seed, steps }: Recording): Generator<string, string> {
  let before: Readonly<Record<string, number>> = {};
  let status = "";
  const words = (tallies: [string, number][]): string[] => tallies.map(([name, value]) => `${name} ${value}`);
  for (const { step, state, events } of playFromStart(rules, rules.readSetup(setup), seed, steps)) {
    const tally = rules.tally(state);
    const milestones = events.map(({ type }) => type).filter((type) => rules.milestones.includes(type));
    const changed = Object.entries(tally).filter(([name, value]) => before[name] !== value);
    if (step) yield [...milestones, ...words(changed)].join(", ");
    before = tally;
    status = rules.status(state);
  }
  return [status, ...words(Object.entries(before))].join(", ");
}

export function writeStepsFile(rules: AnyRules, recording: Recording): string {
  const { kind, version, title, seed, setup, steps } = recording;
  const lines = [
    `${MAGIC} ${FORMAT_VERSION}`,
    `game ${kind} ${version}`,
    `title ${JSON.stringify(title)}`,
    `seed ${JSON.stringify(seed)}`,
    "setup",
    ...JSON.stringify(setup, null, 2).split("\n"),
    `steps ${steps.length}`,
  ];
  const results = resultsOf(rules, recording);
  steps.forEach(({ seat, move }, index) => {
    const expected = results.next().value;
    lines.push(`${index + 1} ${rules.seats[seat]} ${move}${expected ? ` = ${expected}` : ""}`);
  });
  lines.push(`result ${results.next().value}`);
  return `${lines.join("\n")}\nchecksum ${checksumOf(lines)}\n`;
}

/** A file's content, not yet played. Seats are still the words that the file calls them by. */
export interface StepsFile extends Omit<Recording, "steps"> {
  readonly steps: readonly { readonly seat: string; readonly move: string; readonly expected: string }[];
  readonly result: string;
  readonly isEdited: boolean;
}

/** A seed, a count, then the keys pressed at each tick. */
const REAL_TIME_RECORDING = /^\s*\d+\s*\n\s*\d+\s*(\n\s*\d+ \S|$)/;
const STEP = /^(\d+) (\S+) ([a-z][a-z\d ]{0,40}?)(?: = (.+))?$/;
/** The most steps, and room for the largest setup. */
const MAX_FILE_LINES = MAX_FILE_STEPS + 100_000;
const MAX_TITLE = 100;
const MAX_SEED = 6000;
const MAX_QUOTE = 120;

export function readStepsFile(text: string): StepsFile {
  if (REAL_TIME_RECORDING.test(text.slice(0, 1000))) {
    throw new Refusal(say("steps-file-real-time"));
  }
  const lines = linesOf(text);
  checkFirstLine(lines[0]?.text ?? "", text);
  if (lines.length > MAX_FILE_LINES) throw new Refusal(say("steps-file-too-many-lines", { most: MAX_FILE_LINES }));
  if (!lines.some((line) => /^checksum [\da-f]{16}$/.test(line.text))) {
    throw new Refusal(say("steps-file-cut-off"));
  }

  let next = 1;
  const edited = (problem: Text): Refusal =>
    new Refusal(say("steps-file-damaged", { line: lines[next - 1]?.number ?? 0, problem }));
  const take = (pattern: RegExp, problem: Text): string[] => {
    const match = pattern.exec(lines[next++]?.text ?? "");
    if (!match) throw edited(problem);
    return match.slice(1);
  };
  const takeLine = (pattern: RegExp, form: string): string[] =>
    take(pattern, say("steps-file-expected-line", { form }));
  const json = (source: string): unknown => {
    try {
      return JSON.parse(source);
    } catch {
      throw edited(say("steps-file-invalid-json"));
    }
  };
  const quoted = (field: "title" | "seed", most: number): string => {
    const value = json(takeLine(new RegExp(`^${field} (".*")$`, "s"), `${field} "..."`)[0] ?? "") as string;
    if (value.length > most) throw edited(say("steps-file-long-field", { field, most }));
    if (/\p{Surrogate}/u.test(value)) throw edited(say("steps-file-half-character", { field }));
    return value;
  };

  const [kind = "", version] = takeLine(/^game ([a-z]+) (\d+)$/, "game KIND VERSION");
  const title = quoted("title", MAX_TITLE);
  const seed = quoted("seed", MAX_SEED);
  takeLine(/^setup$/, "setup");
  const setupLines: string[] = [];
  while (next < lines.length && !/^(steps|checksum) /.test(lines[next]?.text ?? ""))
    setupLines.push(lines[next++]?.text ?? "");
  const setup = json(setupLines.join("\n"));
  const length = Number(takeLine(/^steps (\d+)$/, "steps COUNT")[0]);
  if (length > MAX_FILE_STEPS) throw new Refusal(say("steps-file-too-long", { count: length, most: MAX_FILE_STEPS }));
  const steps = Array.from({ length }, (_, index) => {
    const number = index + 1;
    const missing = say("steps-file-expected-step", { number, count: length });
    const [stated, seat = "", move = "", expected = ""] = take(STEP, missing);
    if (Number(stated) !== number) throw edited(say("steps-file-expected-number", { number }));
    return { seat, move, expected };
  });
  const [result = ""] = take(/^result (.+)$/, say("steps-file-expected-result", { number: length }));
  const sum = checksumOf(lines.slice(0, next).map((line) => line.text));
  const [stated] = take(/^checksum (\w+)$/, say("steps-file-expected-checksum"));
  if (next++ < lines.length) throw edited(say("steps-file-past-checksum"));
  const isEdited = stated !== sum;
  // Under a right checksum, a lost letter was already lost in the game that was exported.
  if (isEdited) for (const line of lines) checkUnicode(line.text, line.number);
  return { kind, version: Number(version), title, seed, setup, steps, result, isEdited };
}

/** Those that say something, and one more at most than a file may have. */
function linesOf(text: string): { text: string; number: number }[] {
  const lines: { text: string; number: number }[] = [];
  const pattern = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  for (let number = 1; pattern.lastIndex < text.length && lines.length <= MAX_FILE_LINES; number++) {
    const line = pattern.exec(text)?.[1]?.trim();
    if (line && !line.startsWith("#")) lines.push({ text: line, number });
  }
  return lines;
}

function checkFirstLine(line: string, text: string): void {
  if (line === "") throw new Refusal(say("steps-file-empty"));
  if (text.includes("\0")) throw new Refusal(say("steps-file-binary"));
  const [magic, version] = line.split(" ");
  if (magic !== MAGIC || !/^[1-9]\d*$/.test(version ?? "")) {
    throw new Refusal(say("steps-file-foreign", { found: truncate(line, 30), expected: `${MAGIC} 1` }));
  }
  if (Number(version) > FORMAT_VERSION) {
    throw new Refusal(say("steps-file-newer", { version: truncate(version ?? "", 10), known: FORMAT_VERSION }));
  }
}

/** Replays a file against what it expects. Throws a `Refusal` that says where and how it first differs. */
export function checkStepsFile(rules: AnyRules, file: StepsFile): { recording: Recording; verdict: Text } {
  const { kind, version, title, seed, setup } = file;
  const steps = file.steps.map(({ seat, move }) => ({ seat: rules.seats.indexOf(seat), move }));
  const recording = { kind, version, title, seed, setup, steps };
  const differs = (how: Text): Refusal => new Refusal(spaced(how, file.isEdited && say("steps-file-edited")));
  const both = (expected: string, actual: string): { expected: string; actual: string } => ({
    expected: truncate(expected, MAX_QUOTE),
    actual: truncate(actual, MAX_QUOTE),
  });

  const results = resultsOf(rules, recording);
  try {
    file.steps.forEach(({ seat, move, expected }, index) => {
      const number = index + 1;
      if (!rules.seats.includes(seat))
        throw differs(say("steps-file-unknown-seat", { number, seat: truncate(seat, 10) }));
      const actual = results.next().value;
      if (actual === expected) return;
      const unchanged = expected === "" ? "file" : actual === "" ? "rules" : "neither";
      throw differs(say("steps-file-step-differs", { number, seat, move, unchanged, ...both(expected, actual) }));
    });
  } catch (error) {
    if (!(error instanceof BrokenLog)) throw error;
    throw differs(say("steps-file-unplayable", { number: error.number, reason: error.objection }));
  }
  const result = results.next().value;
  if (result !== file.result)
    throw differs(say("steps-file-result-differs", { number: steps.length, ...both(file.result, result) }));
  if (file.isEdited) throw new Refusal(say("steps-file-wrong-checksum"));
  return { recording, verdict: say("steps-file-checks-out", { count: steps.length, result }) };
}
