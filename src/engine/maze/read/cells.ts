import { nameCharacter } from "../../refusal.ts";
import { say, spaced, type Text } from "../../text.ts";
import { MapError } from "../maze.ts";
import type { Line, Lines } from "./lines.ts";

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

/** The ends are W and $, or K and C. The first one in the map says which. */
export function spellingOf(lines: Lines): Spelling {
  let first: string | undefined;
  for (let line = lines.next(); line && !first; line = lines.next()) first = END.exec(line.text)?.[0];
  const [start, goal] = first === "K" || first === "C" ? ["K", "C"] : ["W", "$"];
  return { table: cellTable([".", start + start.toLowerCase(), goal, "|", "@"]), glyphs: `.${start}${goal}|@` };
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
  const separator = length < columns && /[\t,;]/.exec(row)?.[0];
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

const MENDS: Record<string, Text> = {
  "+": say("map-use-dot"),
  "…": say("map-use-three-dots"),
  "—": say("map-use-two-hyphens"),
  "\ufffd": say("map-use-utf-8"),
};

export function illegalCharacter(line: Line, index: number, mend: Text = say("map-use-cells")): MapError {
  const problem = say("map-not-a-cell", { character: nameCharacter(line.text, index) });
  const advice = MENDS[line.text.charAt(index)] ?? mend;
  const position = { line: line.number, column: line.indent + index + 1 };
  return new MapError("IllegalMapCharacter", position, spaced(problem, advice));
}
