import { describe, expect, it } from "vitest";
import { type Level, parseLevel } from "../../../../src/engine/puzzle/index.ts";
import { refusalOf } from "../../../support/words.ts";

const lines = (...rows: string[]): string => rows.join("\n");
const meaning = (text: string): Level => ({ ...parseLevel(text), source: "" });
const HALL = lines("WWWWW", "W$&K1", "WWWWW", "1 1 2");

describe("a level file", () => {
  it("gives its tiles, starts and locks, though the map is short", () => {
    const level = parseLevel(HALL);
    expect(level).toMatchObject({ width: 5, height: 3, grid: "WWWWWW  K1WWWWW", starts: [6, 7], source: HALL });
    expect(level.locks[1]).toEqual({ keys: 1, switches: 2 });
  });

  it.each([
    ["CRLF and a byte order mark", `\ufeff${HALL.replaceAll("\n", "\r\n")}\r\n`],
    ["trailing spaces", HALL.replaceAll("\n", "  \n")],
    ["blank lines and a comment first", `\n# My level\n\n${HALL}\n\n`],
    ["rulers", HALL.replace("1 1 2", lines("0         1         2", "012345678901234567890", "1 1 2"))],
    ["a heading", HALL.replace("1 1 2", lines("", "# DOOR CONFIGURATION", "#####", "1\t1\t2 # the exit"))],
    ["brackets", HALL.replace("1 1 2", "[1] [1] [2]")],
  ])("means the same with %s", (_, text) => {
    expect(meaning(text)).toEqual(meaning(HALL));
  });

  it("pads short lines with floor, and reads a tab as one cell", () => {
    expect(parseLevel(lines("$&1W", "\tW")).grid).toBe("  1W W  ");
  });

  it("does not take a row of springs for a comment", () => {
    expect(parseLevel(lines("$&1", "###", "# W")).grid).toBe("  1#### W");
  });

  it("makes three solid rows of the status bar, moved left to fit", () => {
    const level = parseLevel(lines("L".padStart(70), "", "", "$&1".padEnd(80, "W")));
    expect(level.statusBar).toEqual({ row: 0, column: 60, width: 20, height: 3 });
    expect(level.grid.lastIndexOf("L")).toBe(239);
  });

  it("reserves blank rows after the map for the status bar, but only if there are three", () => {
    expect(parseLevel(lines("$&1", "L", "", "", "1 0 0")).grid).toBe("  1LLLLLLLLL");
    expect(parseLevel(lines("$&1", "L", "W"))).toMatchObject({ statusBar: null, grid: "  1   W  " });
  });

  it.each([
    ["D  d", "  D ", 0, 3],
    [" D  ", "   d", 1, 3],
    ["  d ", " d  ", 1, 2],
  ])("finds the dark between '%s' and '%s'", (top, bottom, column, width) => {
    expect(parseLevel(lines("$&1W", top, bottom)).dark).toEqual({ row: 1, column, width, height: 2 });
  });

  it.each([
    ["", "Line 1, column 1: there is no map"],
    ["$&1\nW w", 'Line 2, column 3: "w" is not a map glyph'],
    ["$&1\u200b", "Line 1, column 4: U+200B is not a map glyph"],
    ["$&1\n W$", "Line 2, column 3: this is a second $"],
    ["$ 1", "has no &"],
    ["$ &", "has no door"],
    ["$&1".padEnd(81, "W"), "Line 1, column 81: the row is too long"],
    [`$&1${"\nW".repeat(25)}`, "Line 26, column 1: this map row comes after the map has ended"],
    ["$&1D", "Line 1, column 4: this corner of darkness has no opposite"],
    ["$&1DDD", "Line 1, column 6: this is a third corner"],
    ["L\n$\nW\n&1", "Line 2, column 1: $ is in the three solid rows"],
    [`$&1${"G".repeat(51)}`, "Line 1, column 54: too many ghosts"],
    ["$&1\n1 2", 'Line 2, column 4: "1 2" is not a door line'],
    ["$&1\n1 -2 0", "Line 2, column 3"],
    ["$&1\n12 0 0", "Line 2, column 1: a door's number is too high"],
    ["$&1\n1 0 0\n1 2 0", "Line 3, column 1: door 1 is listed twice"],
    [`$&1\n# Title: ${"x".repeat(41)}`, "the title has 41 characters"],
    ["$\0&\x001\0", "not plain text"],
    [" ".repeat(16_001), "the limit is 16000"],
  ])("refuses a fault with its place (%#)", (text, message) => {
    expect(refusalOf(() => parseLevel(text))).toContain(message);
  });
});

it("reads an optional hint, of any length", () => {
  const hintOf = (notes: string) => parseLevel(`$&1\n${notes}`).hint;
  expect(["", "# Hint:", "# hint : Go  right\n# Hint: Or not"].map(hintOf)).toEqual([null, null, "Go right"]);
  expect(hintOf(`# Hint: ${"long ".repeat(500)}`)).toHaveLength(200);
});
