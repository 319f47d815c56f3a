import { Refusal } from "../../engine/refusal.ts";
import { shorten } from "../../engine/words.ts";
import { checksumOf, FORMAT_VERSION, MAGIC, MAX_FILE_STEPS, type Recording } from "./format.ts";

/** A file's content, not yet played. Seats are still the words that the file calls them by. */
export interface StepsFile extends Omit<Recording, "steps"> {
  readonly steps: readonly { readonly seat: string; readonly move: string; readonly expected: string }[];
  readonly result: string;
  readonly isEdited: boolean;
}

/** A seed, a count, then the keys pressed at each tick. */
const REAL_TIME_RECORDING = /^\s*\d+\s*\n\s*\d+\s*(\n\s*\d+ \S|$)/;
const STEP = /^(\d+) (\S+) ([a-z][a-z\d ]{0,40}?)(?: = (.+))?$/;
const MAX_TITLE = 100;
const MAX_SEED = 6000;

export function readStepsFile(text: string): StepsFile {
  if (REAL_TIME_RECORDING.test(text.slice(0, 1000))) {
    throw new Refusal("This is a real-time recording of the console game. It cannot replay under turn rules.");
  }
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== "" && !line.text.startsWith("#"));
  checkFirstLine(lines[0]?.text ?? "", text);
  if (!lines.some((line) => /^checksum [\da-f]{16}$/.test(line.text))) {
    throw new Refusal("The file is cut off: its last line, the checksum, is missing. Export it again.");
  }

  let next = 1;
  const edited = (problem: string): Refusal =>
    new Refusal(`The file was edited or damaged at line ${lines[next - 1]?.number}: ${problem}. Export it again.`);
  const take = (pattern: RegExp, expected: string): string[] => {
    const match = pattern.exec(lines[next++]?.text ?? "");
    if (!match) throw edited(`expected ${expected}`);
    return match.slice(1);
  };
  const json = (source: string): unknown => {
    try {
      return JSON.parse(source);
    } catch {
      throw edited("the JSON that ends here is not valid");
    }
  };
  const quoted = (name: string, limit: number): string => {
    const value = json(take(new RegExp(`^${name} (".*")$`, "s"), `${name} "..."`)[0] ?? "") as string;
    if (value.length > limit) throw edited(`the ${name} is longer than ${limit} characters`);
    if (/\p{Surrogate}/u.test(value)) throw edited(`the ${name} holds half a character`);
    return value;
  };

  const [kind = "", version] = take(/^game ([a-z]+) (\d+)$/, "game KIND VERSION");
  const title = quoted("title", MAX_TITLE);
  const seed = quoted("seed", MAX_SEED);
  take(/^setup$/, "setup");
  const setupLines: string[] = [];
  while (next < lines.length && !/^(steps|checksum) /.test(lines[next]?.text ?? ""))
    setupLines.push(lines[next++]?.text ?? "");
  const setup = json(setupLines.join("\n"));
  const length = Number(take(/^steps (\d+)$/, "steps COUNT")[0]);
  if (length > MAX_FILE_STEPS)
    throw new Refusal(`The file has ${length} steps, more than the limit of ${MAX_FILE_STEPS}.`);
  const steps = Array.from({ length }, (_, index) => {
    const [number, seat = "", move = "", expected = ""] = take(STEP, `step ${index + 1} of ${length}`);
    if (Number(number) !== index + 1) throw edited(`expected step ${index + 1}`);
    return { seat, move, expected };
  });
  const [result = ""] = take(/^result (.+)$/, `the result after step ${length}`);
  const sum = checksumOf(lines.slice(0, next).map((line) => line.text));
  const [stated] = take(/^checksum (\w+)$/, "the checksum");
  if (next++ < lines.length) throw edited("nothing may follow the checksum");
  return { kind, version: Number(version), title, seed, setup, steps, result, isEdited: stated !== sum };
}

function checkFirstLine(line: string, text: string): void {
  if (line === "") throw new Refusal("The file is empty. Export a game with /replay export:True.");
  if (text.includes("\0"))
    throw new Refusal("This is a binary file, not a .steps file. Save it as plain text (UTF-8).");
  const [magic, version] = line.split(" ");
  if (magic !== MAGIC || !/^[1-9]\d*$/.test(version ?? "")) {
    throw new Refusal(`This is not a Warren .steps file: it starts with "${shorten(line, 30)}", not "${MAGIC} 1".`);
  }
  if (Number(version) > FORMAT_VERSION) {
    const versions = `It has format version ${shorten(version ?? "", 10)}, and this one reads up to ${FORMAT_VERSION}.`;
    throw new Refusal(`The file is from a newer release of Warren. ${versions} Upgrade Warren.`);
  }
}
