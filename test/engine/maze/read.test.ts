import { describe, expect, it } from "vitest";
import { MendableError } from "../../../src/engine/maze/read/headed-map.ts";
import { readMap } from "../../../src/engine/maze/read/read-map.ts";
import type { ReadOptions } from "../../../src/engine/maze/read/reading.ts";
import { mapWithRoute } from "../../../src/render/maze/text.ts";
import { english } from "../../../src/text/language.ts";
import { refusalOf } from "../../support/words.ts";

const drawn = (text: string, options?: ReadOptions) => mapWithRoute(readMap(text, options).maze, []).toString();

describe("a map as people save it", () => {
  it.each([
    ["clean", "2 3 1\nW.@\n|.$\n"],
    ["CRLF", "2 3 1\r\nW.@\r\n|.$\r\n"],
    ["CR", "2 3 1\rW.@\r|.$"],
    ["a BOM", "\ufeff2 3 1\nW.@\n|.$"],
    ["blank lines", "\n\n2 3 1\n\nW.@\n \n|.$\n\n"],
    ["comments", "// mine\n2 3 1 // size\nW.@// top\n// $ W\n|.$"],
    ["titles", "Wolverine maze 2\n2024\n#######\n2 3 1\nW.@\n|.$"],
    ["commas", "2, 3,1\nW.@\n|.$"],
    ["indentation", "  2 3 1\n\tW.@\n   |.$"],
    ["spaced cells", "2 3 1\nW . @ \n|\t.  $"],
    ["a spreadsheet's cells", "2;3;1\nW;.;@\n|;.;$"],
    ["a spreadsheet's empty cells", "2,3,1\nW,,@\n|,,$"],
    ["a spreadsheet's empty cells, with tabs", "2\t3\t1\r\nW\t\t@\r\n|\t\t$\r\n\t\t\r\n"],
    ["quoted cells", '"2","3","1"\n"W",".","@"\n"|","","$"'],
    ["a code block", "Help!\n```txt\n2 3 1\nW.@\n|.$\n``` thanks"],
    ["single backticks", "`2 3 1\nW.@\n|.$`"],
    ["backticks on each line", "`2 3 1`\n`W.@`\n`|.$`"],
    ["a lower-case w", "2 3 1\nw.@\n|.$"],
    ["prose after rows", "2 3 1\nW.@ we know\n|.$junk\nthis will not count"],
    ["coordinates", "2 3 1\nw 0 0 0 start\n@ 1 2 0\n@, 0, 2, 0\n| 1 0 0\n$ 1 2 0 7\n@ 1 1 0\n. 1 1 0"],
  ])("reads the same with %s", (_, text) => {
    expect(drawn(text)).toBe("W.@\n|.$\n");
    expect(readMap(text).warnings).toEqual([]);
  });

  it("reads a Moving AI map, where only . G and S are passable", () => {
    const text = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS.\r\nTW@O\r\n";
    expect(drawn(text, { start: "0,0", goal: "(0, 3)" })).toBe("W..$\n@@@@\n");
    expect(refusalOf(() => readMap(text, { start: "0,0" }))).toMatch(/start and goal options/);
    expect(refusalOf(() => readMap(text, { start: "1,0", goal: "0,3" }))).toMatch(/"1,0" is a wall/);
    expect(refusalOf(() => readMap(text, { start: "0,0", goal: "2,0" }))).toMatch(/outside the map/);
    expect(refusalOf(() => readMap(text, { start: "here", goal: "0,3" }))).toMatch(/row,column/);
  });

  it("lets the options move the start and the goal of any map", () => {
    expect(drawn("1 4 2\nW.$|\nW..$", { start: "0,1", goal: "0,1,1" })).toBe(".W.|\nW$..\n");
  });

  it.each([
    ["1 2 1\nW.$", "Line 2: a $ past column 2 was ignored."],
    ["3 4 1\nW....\n@@@@.\n$....", "Line 2: the cells past column 4 were ignored."],
    ["1 2 1\nW$\n..\n@@", "Line 3: ignored 2 grid rows more than the header counts."],
    ["1 2 1\nW$\nthe | is unused", "Line 3: a | after the last row was ignored."],
  ])("warns of what %j drops", (text, warning) => {
    expect(readMap(text).warnings.map((it) => english.plain(it))).toEqual([warning]);
  });
});

describe("a faulty map", () => {
  it.each([
    ["", /^IncorrectMapFormat at line 1: The file is empty/],
    ["\nW.$", /^IncorrectMapFormat at line 2: The header is missing/],
    ["4 4\nW.$", /^IncorrectMapFormat at line 1: "4 4" is not/],
    ["Title\n1 3 0\nW.$", /^IncorrectMapFormat at line 2: "1 3 0" is not/],
    ["-1 3 1\nW.$", /^IncorrectMapFormat at line 1/],
    ["1 3 1.5\nW.$", /^IncorrectMapFormat at line 1/],
    ["5000 4001 1\nW 0 0 0", /20 million cells/],
    ["GIF89a\0\0", /binary file/],
    ["2 3 1\n W.\n..$", /^IncompleteMap at line 2, column 4: This row has 2 cells/],
    ["3 2 1\nW.\n.$", /^IncompleteMap at line 4: .* needs 3 rows/],
    ["2 2 1\nW 0 0 0\n$ 1 2 0", /^IncompleteMap at line 3, column 5: Column 2 is outside the map. Use 0 to 1/],
    ["2 2 1\nW -1 0 0", /^IncompleteMap at line 2, column 3/],
    ["2 2 1\nW 0 0", /^IncompleteMap at line 2: "W 0 0" is not a coordinate/],
    ["1 3 1\n  W . x", /^IllegalMapCharacter at line 2, column 7: "x"/],
    ["1 4 1\nW. $", /^IllegalMapCharacter at line 2, column 3: A space/],
    ["1 3 1\nW.\u200b$", /column 3: U\+200B/],
    ["1 3 1\nW😀$", /column 2: "😀"/],
    ["2 2 1\nQ 0 0 0\nW 1 1 0", /^IllegalMapCharacter at line 2, column 1/],
    ["3 5 1\nW.@.$\n..@..\n…..", /^IllegalMapCharacter at line 4, column 1: "…" .* three dots: type them again\.$/],
    ["S#E\n.#.\n…", /^IllegalMapCharacter at line 3, column 1: "…"/],
    ["\ufffd\ufffd\ufffd\ufffd\nS..E", /at line 1, column 1: .* not saved as UTF-8/],
    ["1 3 1\nW.C", /^IllegalMapCharacter at line 2, column 3/],
    ["#####\n#@$.#\n#####", /Sokoban/],
    ["Hello there", /No maze was found/],
    ["####\nS.E", /^IncompleteMap at line 2, column 4/],
    ["type octile\nheight 2\nwidth 2\nmap\n..", /^IncompleteMap at line 6/],
    ["type octile\nheight x\nwidth 2\nmap\n..", /^IncorrectMapFormat at line 1/],
  ])("%j is refused with its kind and place", (text, message) => {
    expect(refusalOf(() => readMap(text))).toMatch(message);
  });

  function fitOf(text: string) {
    try {
      return readMap(text).fit;
    } catch (error) {
      return error instanceof MendableError ? error.fit : undefined;
    }
  }

  it.each([
    ["swapped", "3 2 1\nW..\n..$", [2, 3, 1]],
    ["swapped, with levels", "3 1 2\nW.|\nW.$", [1, 3, 2]],
    ["miscounted", "5 3 1\nW..\n..$\nby me", [2, 3, 1]],
    ["a column short", "3 4 1\nW....\n@@@@.\n$....", [3, 5, 1]],
    ["counting the rows of all levels", "6 5 2\nW.@..\n..@..\n...|.\n\n$.@..\n..@..\n.....", [3, 5, 2]],
    ["counting the rows of all levels, unparted", "4 2 2\nW.\n.|\n$.\n..", [2, 2, 2]],
    ["one level short", "2 2 2\nW.\n.$", [2, 2, 1]],
    ["missing", "Mine\nW . .\n. . $", [2, 3, 1]],
    ["missing, with levels", "W.\n.|\nW.\n.$", [2, 2, 2]],
  ])("names the header that fits when it is %s", (_, text, [rows, columns, levels]) => {
    const header = { rows, columns, levels };
    expect(fitOf(text)).toEqual(header);
    expect(readMap(text, { header })).toMatchObject({ maze: header, warnings: [] });
  });

  it("says which header would fit, after the fault", () => {
    expect(refusalOf(() => readMap("5 3 1\nW..\n..$"))).toMatch(
      /^IncompleteMap at line 4: .*\. The rows would fit the header 2 3 1\.$/,
    );
  });

  it.each([
    "3 3 1\nW..\n.$",
    "3 3 1\n...\n++W\n$..",
    "-3 3 1\nW.X\n...\n..$",
    "3 3 1\nW.$\n...\n…",
    "5 2 1\nW$\nand\n..",
  ])("names no header for %j, which is no clean rectangle", (text) => {
    expect(fitOf(text)).toBeUndefined();
  });
});
