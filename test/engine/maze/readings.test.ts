import { describe, expect, it } from "vitest";
import { readMap } from "../../../src/engine/maze/read/read-map.ts";
import { solve, unknownOnRoute } from "../../../src/engine/maze/solve.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { english } from "../../../src/text/language.ts";
import { outcomes, steps, thrownBy, typed, written } from "../../support/maze-answers.ts";
import { randomField, randomMazeText } from "../../support/maze-texts.ts";
import { refusalOf } from "../../support/words.ts";

const labelsOf = (text: string) => thrownBy(typed(text)).choices.map(({ label }) => english.plain(label));

describe("a guess that changes the answer", () => {
  it.each([
    ["S.#.E/..#../..#../-----", ["lines 1 to 4 · 10 steps", "lines 1 to 3 · no route"]],
    ["#######/#S.O.E#/#..O..#/#.....#/#######", ["# is wall · 4 steps", "# O are wall · 8 steps"]],
    ["First/S..E/####/Second/S.E/###", ["lines 2 to 3 · 3 steps", "lines 5 to 6 · 2 steps"]],
  ])("in %s is asked, by what sets the choices apart", (text, labels) => {
    expect(labelsOf(text)).toEqual(labels);
  });

  it.each(["", "typed "])("is still asked with the layout %j", (layout) => {
    expect(() => readMap(typed("#######/#S.%.E#/#.###.#/#.....#/#######"), { layout })).toThrow();
  });

  it("is asked where a route could go round the outside of a stepped maze", () => {
    expect(outcomes(typed("···###/··S··#/··##·#/E····#/######"))).toEqual([4, 8]);
  });

  it("is not needed where only one reading has a route", () => {
    expect(steps("#S·/##·/#E·")).toBe(4);
    expect(steps("#S·/##·/#E")).toBe(4);
  });

  it.each(["#####/#S#E#/#####", "S#E/.#.", "XXXXX/XS XE/XXXXX", "1 1 1 1 1/1 S 0 1 E/1 1 1 1 1"])(
    "leaves %s closed, since no plausible reading has a route",
    (text) => {
      expect(outcomes(typed(text))).toBeUndefined();
    },
  );
});

it("refuses a start on the goal, and lets the two change places", () => {
  expect(refusalOf(() => readMap("1 3 1\nW.$", { start: "0,2" }))).toMatch("is the goal");
  expect(() => readMap("1 3 1\nW.$", { start: "0,2", goal: "0,0" })).not.toThrow();
});

describe("what is no cell", () => {
  it.each([
    ["My maze/5 3/#####/#S.E#/#####/answer: 2", '"My maze", "5 3", "answer: 2"'],
    ["#####/#S.E#  <- here/#####😀", '"<- here", "😀"'],
    ["maze = [/[2,0,3],/[1,1,1]]", '"maze = ["'],
    ["first/second/third/fourth/fifth/#####/#S.E#/#####", '"first", "second", "third", "fourth", …'],
  ])("in %s is listed as ignored", (text, listed) => {
    expect(english.plain(readMap(typed(text)).how ?? "").split(" · ignoring ")[1]).toBe(listed);
  });
});

describe("what people add to a maze", () => {
  it.each([
    ["rulers", "··0·1·2·3·4·5/0·S·.·.·#·.·E/1·.·.·.·#·.·./2·.·.·.·#·.·.", undefined],
    ["close rulers", "·012345/0S..#.E/1...#../2...#../3......", 11],
    ["a ruler from 1", "1 2 3 4 5/S . # . E/. . # . ./. . . . .", 8],
    ["named rows", "Row 1: S.#.E/Row 2: ..#../Row 3: .....", 8],
    ["a date", "2024 10 12/S.#.E/..#../.....", 8],
    ["words before a row", "solve: S.#.E/..#../.....", 8],
    ["words after a row", "S.#../..#../....E <- exit", 6],
    ["commas between rows", "S.#.E,..#..,.....", 8],
    ["a quote", ">>> S.#.E/..#../.....", 8],
    ["bold", "**S.#.E/..#../.....**", 8],
    ["escapes", "S.\\#.E/..\\#../.....", 8],
    ["a heading above its block", "## Q1/```/S.#.E/..#../...../```", 8],
    ["chat below its block", "```/S.#.E/..#../...../```/lol/ok", 8],
    ["a symbol in code", "start is `W`/3 5 1/W.@.$/..@../.....", 8],
  ])("leaves its length alone: %s", (_, text, length) => {
    expect(outcomes(typed(text))).toBe(length);
  });

  it.each([
    ["bars that are walls", "|||||/|S|E|/|.|.|/|...|/|||||", 6],
    ["bars that are walkways", "2\t4\t2/||W./..../$.../..||", 3],
    ["a first row of ones", "1 1 1 1 1/K 0 0 0 1/1 1 1 0 1/C 0 0 0 1/1 1 1 1 1", 8],
    ["a drawing with every wall up", "+--+--+--+/|S |  |E |/+--+--+--+/|  |  |  |/+--+--+--+", undefined],
    ["underscores on every other line", " _ _ _/|S|  E|/|_ _ _|", 4],
    ["underscores with no inner bar", "   _ /|_  |/|_  |", 2],
  ])("is not seen in %s", (_, text, length) => {
    expect(outcomes(typed(text))).toBe(length);
  });

  it.each([
    ["a row that counts up", "12345/S###E/0###0/00000", [8, 6]],
    ["a row of letters", "S#E/.#./vvv", [6, undefined]],
    ["a row that spells no word", "SFHG/FFHF/FFFF", [3, 7, undefined]],
    ["spaces that may be cells", "S # E/  #  /     ", [6, 8]],
    ["a 0 that may be wall", "4 4 4 4 4/4 2 0 3 4/4 1 0 1 4/4 1 1 1 4/4 4 4 4 4", [2, 6]],
    ["many unknown symbols", "#######/#SqrtE#/#.#u#.#/#.....#/#######", [4, 8]],
  ])("is asked about: %s", (_, text, lengths) => {
    expect(outcomes(typed(text))).toEqual(lengths);
  });

  it.each([
    ["S###E/1#1#1/1###1/11111", 10],
    ["S###E/12345/0###0/00000", 6],
  ])("is no row of digits in %s", (text, length) => {
    expect(outcomes(typed(text))).toBe(length);
  });

  it.each(["S01E/0010/00", "S 0 1 0 0 E/0 0 1 0 0 0/0 0 0"])("is not the short last row of %s", (text) => {
    expect(thrownBy(typed(text))).toMatchObject({ kind: "IncompleteMap", position: { line: 3 } });
  });
});

describe("the route is drawn in the person's own symbols", () => {
  it.each([
    ["####/S..#/##E#", "####/S++#/##E#"],
    ["#######/#S...E#/#.O.q.#/#######", "#######/#S+++E#/#.O.q.#/#######"],
    ["# # #/S . E/# # #", "#·#·#/S·+·E/#·#·#"],
    ["2,-1,3/0,0,0", "·2,-1,·3/·+,·+,·+"],
    ["🚩🧱🏁/⬜⬜⬜", "🚩🧱🏁/🔴🔴🔴"],
    ["█·█/█·█/█·█", "█·█/█+█/█·█"],
    ["M#C/+++/+#+", "M#C/***/+#+"],
  ])("%s", (text, drawn) => {
    expect(written(text)).toBe(drawn);
  });

  it("and names the unknown symbols that it walks over", () => {
    const reading = readMap(typed("#########/#S.D.~.E#/#.#######/#..k....#/#########"));
    const warning = unknownOnRoute(solve(reading.maze, "optimal"), reading);
    expect(english.plain(warning ?? "")).toBe("The route walks over D and ~, taken for plain floor.");
  });
});

describe("a paste", () => {
  it.each([
    "·_···_/|··_··|/|_··|_/|_·_·_|",
    "·_____/···_··|/|_··|·|/|_____",
    "····#####/····#S#E#/····#...#/····#####",
    "··##·##/··#···#/··#·###",
    "···+--+··+/···|·····|/···+··+--+",
  ])("that lost its first line's spaces is read as its fenced copy is: %s", (short) => {
    const fenced = outcomes(`\`\`\`\n${typed(short)}\n\`\`\``, { isMessage: true });
    expect(fenced).toBeTypeOf("number");
    expect(outcomes(typed(short).trim(), { isMessage: true })).toBe(fenced);
  });

  it.each([
    "||S#E/...||",
    "Try it: ||S#E/...|| good luck",
    "||/S#E/.../||",
    "||S#E||/||...||",
    "||```/S#E/.../```||",
    "||2 3 1/W@$/...||",
    "> S#E/> ...",
    "S#E/...😀",
    "S#E/... 🎉🎉",
    "S#E/.../🤔",
    "#####/#S#E#/#···#/#####😀",
    "```js/let a = b;/```/and/```/S#E/.../```",
    "```not this```/S#E/...",
  ])("%s is solved", (text) => {
    expect(steps(text)).toBe(4);
  });

  it.each(["S#E / ...", "S#E\\n...", "#S#E# #...#"])("whose rows became one line is solved: %s", (text) => {
    expect([outcomes(text)].flat()[0]).toBe(4);
  });

  it("with two mazes in code blocks gets a choice", () => {
    expect(outcomes(typed("```/S.E/```/or/```/1 2 1/W$/```"))).toEqual([2, 1]);
  });

  it("keeps a map's walkways, though they look like a spoiler", () => {
    expect(steps("2 3 2/||W/.../..$/.||")).toBe(3);
  });
});

describe("other kinds of maze", () => {
  it.each([
    ["hexadecimal wall masks", "D53/956/C57//0,0/2,2", [8]],
    ["decimal wall masks", "13 5 3/9 5 6/12 5 7", [8]],
    [
      "a cell,E,W,N,S list",
      '  cell  ,E,W,N,S/"(1, 1)",0,0,0,1/"(2, 1)",1,0,1,0/"(1, 2)",0,0,0,1/"(2, 2)",0,1,1,0',
      [2],
    ],
  ])("%s are solved, between ends that are asked", (_, text, lengths) => {
    expect(outcomes(typed(text))).toEqual(lengths);
  });

  it.each([
    ["2 2 3/S../##.//###/E..//0 0 0", /several floors/],
    ["#####/#S.1#/#####/Room two/#####/#E..#/#####", /several floors/],
    ["3 5 2/#####/#S··#/#####/#####/#··E#/#####", /several floors/],
    ["B9555/AA953/AC2BA/01478", /hexadecimal wall masks/],
    ['cell,E,W,N,S/"(1, 1)",0,0,0,1/"(2, 2)",0,1,1,0', /cell,E,W,N,S list/],
    ["#######/#S.q#.#/###.#q#/#...#E#/#######", /q can be reached. It may be a portal/],
    ["{\\rtf1\\ansi S#E\\par ...}", /RTF.*plain text/],
    ["#####/#S..#/#...E#/#####", /^IncompleteMap at line 3, column 6: Row 3 has 6 cells, but others have 5/],
  ])("%s is told what it is", (text, message) => {
    expect(refusalOf(() => readMap(typed(text)))).toMatch(message);
  });

  it.each(["hello", "S to E?", "see #2", "ok :)", "a/b", "1.5"])("%j is no maze", (text) => {
    expect(refusalOf(() => readMap(text))).toMatch(/No maze was found/);
  });
});

describe("a random maze", () => {
  it("in a random mix of forms gets its true length, or a question that offers it", () => {
    const random = seededRandom("forms");
    const runs = 1500;
    let asked = 0;
    for (let run = 0; run < runs; run++) {
      const { text, steps } = randomMazeText(random);
      const found = outcomes(text);
      expect([found].flat(), text).toContain(steps);
      asked += Number(Array.isArray(found));
    }
    expect(asked / runs).toBeLessThan(0.01);
  });

  const CAPTIONS = ["My maze", "Maze #2", "-----", "=======", "S to E", "7 7", "42", "v2", "(easy)", "~~~~", "🙂"];
  const CHANGES: Record<string, (rows: string[][], random: ReturnType<typeof seededRandom>) => string[]> = {
    transposed: (rows) => rows[0].map((_, column) => rows.map((row) => row[column]).join("")),
    mirrored: (rows) => rows.map((row) => row.toReversed().join("")),
    "upside down": (rows) => rows.toReversed().map((row) => row.join("")),
    indented: (rows, random) => {
      const indent = " ".repeat(1 + random.below(4));
      return rows.map((row) => indent + row.join(""));
    },
    captioned: (rows, random) => [random.pick(CAPTIONS), ...rows.map((row) => row.join("")), random.pick(CAPTIONS)],
  };

  it.each(Object.entries(CHANGES))("keeps its length when it is %s, or gets a question", (name, change) => {
    const random = seededRandom(name);
    const runs = 500;
    let asked = 0;
    for (let run = 0; run < runs; run++) {
      const { rows, steps } = randomField(random);
      const text = change(rows, random).join("\n");
      const found = outcomes(text);
      if (Array.isArray(found)) asked++;
      else expect(found, text).toBe(steps);
    }
    expect(asked / runs).toBeLessThan(0.25);
  });
});
