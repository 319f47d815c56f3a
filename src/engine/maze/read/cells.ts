import { nameCharacter } from "../../refusal.ts";
import { say, spaced, type Text } from "../../text.ts";
import { MapError } from "../maze.ts";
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

const MENDS: Record<string, Text> = { "#": say("map-use-wall"), "+": say("map-use-dot") };

export function illegalCharacter(line: Line, index: number, mend?: Text): MapError {
  const problem = say("map-not-a-cell", { character: nameCharacter(line.text, index) });
  const advice = mend ?? MENDS[line.text.charAt(index)] ?? say("map-use-cells");
  const position = { line: line.number, column: line.indent + index + 1 };
  return new MapError("IllegalMapCharacter", position, spaced(problem, advice));
}
