/** Takes the rows of a maze out of the quotes, brackets, table or rulers that they came in. */

import { say, truncate } from "../../text.ts";
import type { Candidate } from "./reading.ts";

const BRACKETED_ROW = /[[{(]([^[\]{}()]{2,})[\]})]/g;
const QUOTED_ROW = /"([^"\n]*)"|'([^'\n]*)'|“([^“”\n]*)”/g;
const WRAPPED_CELL = /\[(.)\]|"(.)"|'(.)'/gu;
const WRAPPED_CELLS = /^[\s,;]*(?:(?:\[.\]|"."|'.')[\s,;]*){2,}$/u;
/** What stands between two rows of an array: a comma, and perhaps a comment. */
const BETWEEN_ROWS = /^[\s,]*(?:(?:#|\/\/).*\r?\n\s*)?$/;
const TABLE_RULE = /^[-+|:=\u2500-\u257f]+$/;
const TABLE_BAR = /[|│║]/;
/** Longer texts are not searched: each row would be copied several times. */
const MAX_WRAPPED_LENGTH = 2 ** 22;
const MAX_RULED_LINES = 200;
/** What a pasted maze has in place of its line breaks, when it has become one line. */
const ROW_BREAKS = [/ ?(?:\/|\\n) ?/, /; ?/, /, ?/, / /];
const ROW_NUMBER = /^ {0,9}(?:\p{L}{1,9} )?(\d{1,3})[:|)]? ?/u;
const COLUMN_NUMBERS = /^ *(?:0 *)?1 *2 *3 *4[\d ]*\r?$/;

export interface Unwrapped {
  /** One row to a line. */
  readonly rows: string;
  /** What stood around them, such as code, other than brackets and quotes. Absent if the lines are as typed. */
  readonly ignored?: readonly string[];
}

export function wrappings(text: string): Candidate<Unwrapped>[] {
  const candidate = (doubt: number, rows: string, ignored?: string[]): Candidate<Unwrapped> => {
    const key = ignored ? "unwrapped" : "typed";
    return { doubt, key, label: say("read-rows", { rows: key }), make: () => ({ rows, ignored }) };
  };
  if (text.length > MAX_WRAPPED_LENGTH) return [candidate(0, text)];
  const quoted = quotedRows(text);
  const matches = quoted ?? bracketedRows(text);
  if (matches) {
    const rows = matches.map((row) => (quoted ? insideOf(row) : cellsInBrackets(row)));
    const ends = [0, ...matches.map((row) => row.index + row[0].length)];
    const around = ends.map((end, index) => text.slice(end, matches[index]?.index));
    return [
      candidate(
        0,
        rows.join("\n"),
        around.filter((part) => /[\p{L}\d]/u.test(part)),
      ),
    ];
  }
  const table = tableRows(text);
  if (table) return [candidate(0, table.join("\n"), [])];
  const typed = text.replace(/^.{4,10000}$/gm, unwrapCells);
  const bare = withoutRulers(typed);
  if (bare) {
    // In a maze of digits, one line that counts up may be a row.
    const isDoubtful = bare.rulers.length === 1 && /\d ?\d/.test(bare.rows);
    const ignoring = say("read-ignored", { texts: truncate(bare.rulers.join(" ").trim(), 24) });
    return [
      { ...candidate(0, bare.rows, bare.rulers), label: ignoring },
      { ...candidate(isDoubtful ? 1 : 5, typed), label: say("read-all") },
    ];
  }
  const line = text.trim();
  for (const rowBreak of line.includes("\n") ? [] : ROW_BREAKS) {
    const pieces = line.split(rowBreak).filter(Boolean);
    const widths = new Set(pieces.map((piece) => [...piece].length));
    if (pieces.length < 2 || widths.size > 1 || widths.has(1) || line.length < 6) continue;
    return [candidate(0, pieces.join("\n"), []), candidate(rowBreak.test(" ") ? 1 : 5, typed)];
  }
  return [candidate(0, typed)];
}

/** Numbers that count the columns above the rows, or count the rows on their left. */
function withoutRulers(text: string): { rows: string; rulers: string[] } | undefined {
  const lines = text.split("\n", MAX_RULED_LINES);
  if (lines.length === MAX_RULED_LINES) return undefined;
  const hasNoRowAbove = (at: number): boolean => /^\s*$|\p{L}{3}/u.test(lines[at - 1] ?? "");
  const top = lines.findIndex((line, at) => COLUMN_NUMBERS.test(line) && hasNoRowAbove(at));
  const rulers = top < 0 ? [] : lines.splice(top, 1);
  const labels = lines.map((line) => ROW_NUMBER.exec(line));
  const numbered = labels.filter((label) => label !== null);
  const first = Number(numbered[0]?.[1]);
  // In a maze of digits, a few rows may begin with 0, 1 and 2 by chance.
  const least = numbered.some((label) => /\d/.test(label.input.slice(label[0].length))) && top < 0 ? 5 : 3;
  if (first > 1 || numbered.length < least || numbered.some((label, row) => Number(label[1]) !== first + row)) {
    return top < 0 ? undefined : { rows: lines.join("\n"), rulers };
  }
  const width = Math.max(...numbered.map(([label]) => label.length));
  const rows = lines.map((line, at) =>
    line
      .replace(labels[at]?.[0] ?? "", "")
      .replace(new RegExp(`^ {0,${width - (labels[at]?.[0].length ?? width)}}`), ""),
  );
  return { rows: rows.join("\n"), rulers: [...rulers, numbered.map(([label]) => label.trim()).join(" ")] };
}

function areMostOf(text: string, matches: readonly RegExpExecArray[]): boolean {
  const visible = (part: string): number => part.replace(/[\s,:[\]{}()]+/g, "").length;
  return matches.length > 1 && 2 * visible(matches.map(([whole]) => whole).join("")) > visible(text);
}

function insideOf([, ...groups]: RegExpExecArray): string {
  return groups.find((group) => group !== undefined) ?? "";
}

function quotedRows(text: string): RegExpExecArray[] | undefined {
  const quoted = [...text.matchAll(QUOTED_ROW)];
  const strings = quoted.map(insideOf);
  const width = [...(strings.at(-1) ?? "")].length;
  const rows = quoted.filter((_, index) => [...(strings[index] as string)].length === width);
  // A key such as "maze" comes before the rows, and a row of another length among them is a fault to report.
  return width > 2 && areMostOf(text, rows) ? quoted.slice(quoted.indexOf(rows[0] as RegExpExecArray)) : undefined;
}

function bracketedRows(text: string): RegExpExecArray[] | undefined {
  const bracketed = [...text.matchAll(BRACKETED_ROW)].filter((match) => [...insideOf(match)].length > 1);
  return largestArray(text, bracketed) ?? (areMostOf(text, bracketed) ? bracketed : undefined);
}

function cellsInBrackets(row: RegExpExecArray): string {
  return insideOf(row)
    .split(/[\r\n]/)
    .map((part) => part.trim())
    .join("")
    .replace(/\btrue\b/gi, "1")
    .replace(/\bfalse\b/gi, "0");
}

/** The most rows in a run, among whatever other keys and code. A pair of numbers is a place, and no row. */
function largestArray(text: string, bracketed: readonly RegExpExecArray[]): RegExpExecArray[] | undefined {
  let largest: RegExpExecArray[] = [];
  let run: RegExpExecArray[] = [];
  let end = 0;
  for (const row of bracketed) {
    if (insideOf(row).split(",", 3).length < 3) continue;
    if (!BETWEEN_ROWS.test(text.slice(end, row.index))) run = [];
    run.push(row);
    if (run.length > largest.length) largest = run;
    end = row.index + row[0].length;
  }
  const isNested = /[[{(]$/.test(text.slice(0, largest[0]?.index).trimEnd().slice(-1));
  return largest.length > 1 && isNested ? largest : undefined;
}

/** A table has a bar between every two cells and no gap in its rules, so its lines cannot be the walls. */
function tableRows(text: string): string[] | undefined {
  if (!TABLE_BAR.test(text)) return undefined;
  const lines = text.split("\n").map((line) => line.trim());
  const drawn = lines.filter((line) => /^[+|\u2500-\u257f]/.test(line) && !TABLE_RULE.test(line));
  const rows = drawn.map((line) => {
    const fields = line
      .split(TABLE_BAR)
      .slice(1, -1)
      .map((field) => field.trim());
    // Or only a frame is drawn, round cells that are apart by spaces.
    return fields.length === 1 ? fields.join("").split(" ") : fields;
  });
  const columns = rows[0]?.length ?? 0;
  const isRow = (cells: string[]): boolean =>
    cells.length === columns && cells.every((cell) => /^[^_]?\ufe0f?$/u.test(cell));
  // With nothing in it but two ends, it is a drawing with every wall up.
  const isFilled = rows.flat().filter(Boolean).length > 2;
  return rows.length > 1 && columns > 2 && isFilled && rows.every(isRow)
    ? rows.map((cells) => cells.join(","))
    : undefined;
}

function unwrapCells(line: string): string {
  return WRAPPED_CELLS.test(line) ? [...line.matchAll(WRAPPED_CELL)].map(insideOf).join(",") : line;
}
