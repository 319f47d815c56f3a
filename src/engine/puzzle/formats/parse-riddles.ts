import { checkUnicode } from "../../refusal.ts";
import { oneLine, say, truncate } from "../../text.ts";
import { LETTERS, type Riddle } from "../riddle.ts";
import { checkText, faultAt, isBlank, type Line, linesOf } from "./lines.ts";

/** The longest riddle takes 600 of a Discord message's 2,000 characters, which leaves room for the board. */
export const RIDDLE_LIMITS = { characters: 200_000, riddles: 500, question: 200, option: 100 } as const;

const LINES_PER_RIDDLE = 6;

/** Reads a riddle file. A faulty one throws a `Refusal` with the line, the column and the mend. */
export function parseRiddles(text: string): Riddle[] {
  checkText(text, "riddles", RIDDLE_LIMITS.characters);
  checkUnicode(text);
  const lines = linesOf(text).filter((line) => !isBlank(line));
  if (lines.length === 0) throw faultAt({ number: 1 }, 0, say("riddles-empty"));
  const extra = lines[RIDDLE_LIMITS.riddles * LINES_PER_RIDDLE];
  if (extra !== undefined) throw faultAt(extra, 0, say("riddles-too-many", { limit: RIDDLE_LIMITS.riddles }));
  const riddles: Riddle[] = [];
  for (let first = 0; first < lines.length; first += LINES_PER_RIDDLE) {
    riddles.push(readRiddle(lines.slice(first, first + LINES_PER_RIDDLE)));
  }
  return riddles;
}

function readRiddle(lines: readonly Line[]): Riddle {
  const [question, a, b, c, d, letter] = lines as [Line, ...Line[]];
  if (!a || !b || !c || !d || !letter) {
    throw faultAt(question, 0, say("riddles-cut-short", { count: lines.length }));
  }
  const given = letter.text.trim();
  const answer = LETTERS.find((candidate) => candidate === given.replace(/[.)]$/, "").toLowerCase());
  if (answer === undefined) {
    const fault = say("riddles-no-letter", { line: question.number, text: truncate(given, 30) });
    throw faultAt(letter, letter.text.search(/\S/), fault);
  }
  const option = (line: Line): string => readText(line, "option");
  return { question: readText(question, "question"), options: [option(a), option(b), option(c), option(d)], answer };
}

function readText(line: Line, part: "question" | "option"): string {
  const text = oneLine(line.text).trim();
  const limit = RIDDLE_LIMITS[part];
  if (text.length > limit) throw faultAt(line, limit, say("riddles-too-long", { part, length: text.length, limit }));
  return text;
}
