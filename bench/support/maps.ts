import { seededRandom } from "../../src/engine/random.ts";

/** Ten million cells, a fifth of them wall, with the start and the goal in opposite corners. */
export function bigMap(): Buffer {
  const [rows, columns] = [2500, 4000];
  const random = seededRandom("big map");
  const body = Buffer.alloc(rows * (columns + 1), "\n");
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const isNearCorner = Math.min(row + column, rows + columns - row - column) < 12;
      body[row * (columns + 1) + column] = (!isNearCorner && random.below(5) === 0 ? "@" : ".").charCodeAt(0);
    }
  }
  body.write("W", 0);
  body.write("$", body.length - 2);
  return Buffer.concat([Buffer.from(`${rows} ${columns} 1\n`), body]);
}

/** Rows of equal length, with the start in the first cell and the goal in the last. */
function openRows(rows: number, columns: number, between = "", [start, goal] = "W$"): string {
  const row = `${`.${between}`.repeat(columns - 1)}.\n`;
  return `${start}${row.repeat(rows).slice(1, -2)}${goal}\n`;
}

function textMap(rows: number, columns: number, between = ""): string {
  return `${rows} ${columns} 1\n${openRows(rows, columns, between)}`;
}

/** With no header. Its one wall is the last cell, just behind the goal. */
function hashGrid(rows: number, columns: number, between = ""): string {
  const open = openRows(rows, columns, between, "SE");
  const step = columns === 1 ? "\n" : between;
  return `${open.slice(0, -3 - step.length)}E${step}#\n`;
}

/** Two cells a level, and a route through them all. */
function tinyLevels(levels: number): string {
  return `1 2 ${levels}\n${"W|\n".repeat(levels - 1)}W$\n`;
}

/** A file of this size is within the limits on both bytes and cells. */
const BYTES = 20_000_000;
const SIDE = Math.floor(Math.sqrt(BYTES)) - 1;
/** Of a square with something between its cells. */
const SPACED_SIDE = Math.floor(Math.sqrt(BYTES / 2));

export const squareMap = () => textMap(SIDE, SIDE);

/** Solvable maps with files of the same size as `squareMap`. */
export const SHAPES: Record<string, () => string> = {
  "a square with spaces": () => textMap(SPACED_SIDE, SPACED_SIDE, " "),
  "a square with commas": () => textMap(SPACED_SIDE, SPACED_SIDE, ","),
  "one row": () => textMap(1, BYTES),
  "one row with spaces": () => textMap(1, BYTES / 2, " "),
  "one row with commas": () => textMap(1, BYTES / 2, ","),
  "one column": () => textMap(BYTES / 2, 1),
  "levels of two cells": () => tinyLevels(Math.floor(BYTES / 3)),
  "a # square": () => hashGrid(SIDE, SIDE),
  "a # square with commas": () => hashGrid(SPACED_SIDE, SPACED_SIDE, ","),
  "a # row": () => hashGrid(1, BYTES),
  "a # row with spaces": () => hashGrid(1, BYTES / 2, " "),
  "a # column": () => hashGrid(BYTES / 2, 1),
};
