import { characterAt } from "../../words.ts";
import { MapError } from "../map-error.ts";
import type { Line } from "./lines.ts";

export const ILLEGAL = 255;

/** A table from character code to cell. `spellings[cell]` holds each character that means that cell. */
export function cellTable(spellings: readonly string[]): Uint8Array {
  const table = new Uint8Array(0x10000).fill(ILLEGAL);
  spellings.forEach((characters, cell) => {
    for (const character of characters) table[character.charCodeAt(0)] = cell;
  });
  return table;
}

export const MAP_CELLS = cellTable([".", "Ww", "$", "|", "@"]);

/** Writes `length` cells from `from` on. Returns the index of the first illegal character, or -1. */
export function copyRow(text: string, length: number, table: Uint8Array, cells: Uint8Array, from: number): number {
  for (let column = 0; column < length; column++) {
    const cell = table[text.charCodeAt(column)] as number;
    if (cell === ILLEGAL) return column;
    cells[from + column] = cell;
  }
  return -1;
}

const MENDS: Record<string, string> = {
  "#": "Use @ for a wall, or remove the header to have the file read as a plain # grid.",
  "+": "It marks the route in a solved map: replace it with a dot.",
};

export function illegalCharacter(line: Line, index: number, mend?: string): MapError {
  const advice =
    mend ?? MENDS[line.text.charAt(index)] ?? "Use . (open), @ (wall), W (start), $ (goal) or | (walkway).";
  const position = { line: line.number, column: line.indent + index + 1 };
  return new MapError("IllegalMapCharacter", position, `${characterAt(line.text, index)} is not a cell. ${advice}`);
}
