import { nameCharacter } from "../../refusal.ts";
import { say, spaced, type Text } from "../../text.ts";
import { MapError } from "../maze.ts";
import type { Line, Lines } from "./lines.ts";
import type { Overrules } from "./reading.ts";

export const ILLEGAL = 255;
const DOT = 46;
/** A letter inside a word is prose. */
const END = /\$|(?<![a-zA-Z])[WwKC](?![a-z])/;

/** A table from character code to cell. `spellings[cell]` holds each character that means that cell. */
export function cellTable(spellings: readonly string[]): Uint8Array {
  const table = new Uint8Array(0x10000).fill(ILLEGAL);
  spellings.forEach((characters, cell) => {
    for (const character of characters) table[character.charCodeAt(0)] = cell;
  });
  return table;
}

/** The characters of a map with a header. */
export interface Spelling {
  readonly table: Uint8Array;
  readonly glyphs: string;
}

/** Whether a `start` or `goal` option names a character, and not a place. */
export function isSymbol(option: string | undefined): option is string {
  return option?.length === 1;
}

/** The ends are W and $, or K and C: the first one in the map says which. The options may name other characters. */
export function spellingOf(lines: Lines, options: Overrules): Spelling {
  let first: string | undefined;
  for (let line = lines.next(); line && !first; line = lines.next()) first = END.exec(line.text)?.[0];
  const isKirby = first === "K" || first === "C";
  const start = isSymbol(options.start) ? options.start : isKirby ? "K" : "W";
  const goal = isSymbol(options.goal) ? options.goal : isKirby ? "C" : "$";
  const typed = (options.wall ?? "").replace(/\s/g, "").replace("space", " ");
  const [floors, walls] = typed === "none" ? [".@", ""] : [".", `${typed}@`];
  const table = cellTable([floors, start + start.toLowerCase(), goal, "|", walls]);
  const ascii = (typedGlyph: string, own: string): string => (/^[ -~]/.test(typedGlyph) ? typedGlyph.charAt(0) : own);
  return { table, glyphs: `.${ascii(start, "W")}${ascii(goal, "$")}|${ascii(walls, "@")}` };
}

/** Whether a line holds nothing but cells and what may stand between them. */
export function isRow(text: string, table: Uint8Array): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (table[code] === ILLEGAL && !IS_SEPARATOR[code]) return false;
  }
  return true;
}

/** Whether a row's cells are apart, or in quotes. */
export function isSeparated(row: string): boolean {
  return /^[\t,;"]|^\S[\s,;]/.test(row);
}

const IS_SEPARATOR = cellTable([' \t\u00a0,;"']).map((cell) => Number(cell !== ILLEGAL));

/**
 * A separated row as one character a cell. A spreadsheet's empty cells are floor, if the row has fewer than `columns`
 * without them. Replacing by a pattern would take 30 bytes of memory a cell.
 */
export function joinCells(row: string, columns = 0): string {
  const codes = new Uint16Array(row.length + 1);
  let length = 0;
  for (let index = 0; index < row.length; index++) {
    const code = row.charCodeAt(index);
    if (!IS_SEPARATOR[code]) codes[length++] = code;
  }
  const separator = length < columns && !/[^\s,;"]{2}/.test(row) && /[\t,;]/.exec(row)?.[0];
  if (separator) {
    length = 0;
    for (let index = 0, fieldStart = 0; index <= row.length; index++) {
      const code = row.charCodeAt(index);
      if (index === row.length || row[index] === separator) {
        if (length === fieldStart) codes[length++] = DOT;
        fieldStart = length;
      } else if (!IS_SEPARATOR[code]) codes[length++] = code;
    }
  }
  let text = "";
  for (let from = 0; from < length; from += 8192) {
    text += Reflect.apply(String.fromCharCode, null, codes.subarray(from, Math.min(length, from + 8192)));
  }
  return text;
}

/** Writes `length` cells from `from` on. Returns the index of the first illegal character, or -1. */
export function copyRow(text: string, length: number, table: Uint8Array, cells: Uint8Array, from: number): number {
  for (let column = 0; column < length; column++) {
    const cell = table[text.charCodeAt(column)] as number;
    if (cell === ILLEGAL) return column;
    cells[from + column] = cell;
  }
  return -1;
}

const ADVICE: Record<string, Text> = {
  "+": say("map-use-dot"),
  "…": say("map-use-three-dots"),
  "—": say("map-use-two-hyphens"),
  "\ufffd": say("map-use-utf-8"),
};

export class IllegalCharacter extends MapError {
  readonly character: string;

  constructor({ text, number, indent }: Line, index: number, advice: Text = say("map-use-cells")) {
    const problem = say("map-not-a-cell", { character: nameCharacter(text, index) });
    const position = { line: number, column: indent + index + 1 };
    super("IllegalMapCharacter", position, spaced(problem, ADVICE[text.charAt(index)] ?? advice));
    this.character = text.charAt(index);
  }
}
