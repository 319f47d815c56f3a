import { describe, expect, it } from "vitest";
import { readMap } from "../../../src/engine/maze/read/read-map.ts";
import { english } from "../../../src/text/language.ts";
import { outcomes, steps, typed, written } from "../../support/maze-answers.ts";
import { refusalOf } from "../../support/words.ts";

describe("a grid of characters", () => {
  it.each([
    ["WWWWW/WSWEW/W···W/WWWWW", 4],
    ["A#B/···", 4],
    ["#A#/···/#B#", 2],
    ["A··/##·/B··", 6],

    ["G./.S", 2],
    ["#·#/#·#", 1],
    ["3 4 1/W..../@@@@./$....", undefined],
    ["3,5,1,,/W,,@,,$/,,@,,/,,,,", 8],
    ["2 3 1/K@C/...", 4],
    ["2 3 1/K 0 0 0/C 1 2 0", 3],
    ["#S.E#/answer: 2", 2],

    ["S@E/...", 4],
    ["AXB/...", 4],
    ["S.X/...", 2],
    ["1,0,1,1/1,0,0,0/1,1,1,1", 3],
    ["[[2,1,3],[0,0,0]]", 4],
    ['{"maze": ["S#E", "..."]}', 4],
    ["2 -1  3/0  0  0", 4],
    ["2.0 1.0 3.0/0.0 0.0 0.0", 4],
    ["2.00e+00 1.00e+00 3.00e+00/0.00e+00 0.00e+00 0.00e+00", 4],
    ["start,1,0,0/0,1,end,0/0,0,0,0", 5],
    ["🚩⬛️🏁/⬜️⬜⬜️", 4],
    ["%%%%%/%P·.%/%%%%%", 2],
    ["#####/#S··G/#G###", 1],
    ["##···##/#·····#/####·##", 2],
    ["3x5 *·12/*1***/*···*/***2*", 4],
    ["#######/#S~~~E#/#######", 4],
    ["#####/#S··#//###E#/#####", 3],
    ["##S##·/#···#·/##E##·", 2],
    ["M#C/+++/+#+", 4],
    ["S#E/---", 4],
    ["#####/#S#E#/#\t#/#####", 4],

    [`#######/#S···E#/${"#·····#/".repeat(30)}#######`, 4],
    ["1️⃣🐭1️⃣🧀1️⃣/1️⃣0️⃣0️⃣0️⃣1️⃣/1️⃣1️⃣1️⃣1️⃣1️⃣", 4],
    ["|·S·|·#·|·E·|/|---|---|---|/|·.·|·.·|·.·|", 4],
    ["+-+-+-+/|S|X|E|/+-+-+-+/|·|·|·|/+-+-+-+", 4],
    ["+-------+/|·S·#·E·|/|·.·.·.·|/+-------+", 4],
    ["maze = [/·[2,1,3], # both ends are here/·[0,0,0], # and this is open/]/size = (2, 3)", 4],
    ["[“S#E”,/·“...”]", 4],
    ["···#####/->·....#/···###.#/···#....·->/···#####", 6],
    ["······##·##/Start·····#/······###·#/······#·····End/······#####", 6],
    ["··01234/0·#####/1·#S#E#/2·#...#/3·#####", 4],
    ["#####···S·=·start/#S#E#···E·=·exit/#...#·<-·corridor/#####", 4],
    ["5 3/0 1/2 3/#.###/#...#/###.#", 4],
  ])("%s gives %s", (text, expected) => {
    expect(steps(text)).toBe(expected);
  });

  it.each([
    ["which of two starts", "S.E..S", [2, 3]],
    ["which of three gaps", "#·#·#/#···#/#·###", [4, 2, 4]],
    ["whether spaces on the left are a corridor or an indent", "·A/·#/·B", [4, undefined]],
    ["whether stars are a drawn route or a wall", "#######/#S**#E#/#·#*#*#/#·#***#/#######", [8, undefined]],
    ["whether a second symbol is wall", "S*E#/...#", [2, 4]],
    ["which of two unknown symbols is wall", "SaaE/bbbb/abab", [3, 5]],
    ["whether 0 is wall, when 1 shuts the way", "2110/1011/0003/0100", [undefined, 5]],
    ["whether an empty line is a corridor", "#A#//#B#", [1, 2]],
    ["whether the border is wall, when black is the way", "🟦🟦🟦🟦🟦/🟦🐭🟦🧀🟦/🟦⬛⬛⬛🟦/🟦🟦🟦🟦🟦", [4, 2]],
    ["whether 0 is wall, in a field of ones", "S111/1101/1011/111E", [undefined, 6]],
    ["whether true is the way", "[[true,false,true],[true,true,true],[false,false,true]]", [undefined, 4]],
    ["whether numbers above name the ends", "5 3/1 1/1 2/#.###/#...#/###.#", [1, 4]],
    [
      "whether keys name the ends",
      '{"start":[1,1],"end":[1,2],"grid":[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]]}',
      [1, 4, 1],
    ],
    ["before it goes from corner to corner", "0 1 0/0 0 0/1 0 0", [4]],
  ])("asks %s", (_, text, lengths) => {
    expect(outcomes(typed(text))).toEqual(lengths);
  });

  it.each([
    ["XXXX/XS.F/XXXX", "X is wall · from S to F"],
    ["#·#/#·#", "# is wall · from the top gap to the bottom gap"],
    ["S.E", "no walls · from S to E"],
    ["+-+-+/|S·E|/+-+-+", "lines are walls · from S to E"],
  ])("says how %s was read", (text, how) => {
    expect(english.plain(readMap(typed(text)).how ?? "")).toBe(how);
  });

  it("keeps the route inside, between marks that stand at the gaps", () => {
    expect(steps("·S/#·#####/#·····#/#####·#/#·····#/#·#####/#·······E/#######")).toBe(18);
  });

  it("lets the options overrule", () => {
    expect(steps("S#E/...", { wall: "." })).toBe(2);
    expect(steps("S#E/...", { wall: "none" })).toBe(2);
    expect(steps("S#E/..q", { goal: "q" })).toBe(3);
    expect(steps("S#E/...", { start: "1,1" })).toBe(2);
    expect(steps("S#E/...", { start: "e" })).toBe(4);
    expect(refusalOf(() => steps("S#E/...", { wall: "X" }))).toMatch(/no "X" .* drawn with \., S, # and E/);
  });

  it("mentions the swapped pair only where it would fit", () => {
    const map = "type octile/height 2/width 4/map/..../.@..";
    expect(refusalOf(() => steps(map, { start: "3,0", goal: "0,0" }))).toMatch(/outside .* 0,3 would fit/);
    expect(refusalOf(() => steps(map, { start: "0,0", goal: "1,1" }))).not.toMatch(/would fit/);
  });
});

describe("a line drawing", () => {
  it.each([
    ["+··+--+/|··|··|/+··+··+/|·····|/+--+··+", 2, "+··+--+/|*·|··|/+*·+··+/|****·|/+--+··+"],
    ["o---o---o/|·S·|·G·|/o···o···o/|·······|/o---o---o", 3, "o---o---o/|·S·|·G·|/o·*·o·*·o/|·*****·|/o---o---o"],
    ["┌─┬─┐/│A│B│/│·╵·│/│···│/└───┘", 3, "┌─┬─┐/│A│B│/│*╵*│/│***│/└───┘"],
  ])("%s is counted in cells, and keeps its own text", (text, count, drawn) => {
    expect(steps(text)).toBe(count);
    expect(written(text)).toBe(drawn);
  });

  it.each([
    [":··:--:/I··I··I/:··:··:/I·····I/:--:··:", 2],
    [".··.--./|··|··|/:··:··:/|·····|/:--:··:", 2],
    ["+···+---+/|·>···v·|/+---+···+/|·····v·|/+---+···+", 2],
  ])("%s gives %s", (text, count) => {
    expect(steps(text)).toBe(count);
  });

  it("keeps an underscore's wall under the route", () => {
    expect(written("···_·_/|_··_·|/|_·_|·|")).toBe("···_·_/|±++±+|/|_·_|+|");
  });

  it("gives and takes coordinates in cells", () => {
    const text = "+-+-+/|S|E|/+·+·+/|···|/+-+-+";
    expect(written(text, "coordinate")).toBe("+1·0·0/+1·1·0/+0·1·0");
    expect(steps(text, { start: "1,0" })).toBe(2);
  });

  it("reads a micromouse wall list, and asks for its ends", () => {
    expect(outcomes(typed("0 0 0 1 1 1/0 1 1 0 0 1/1 0 0 1 1 1/1 1 1 1 0 0"))).toEqual([2]);
  });

  it("offers to count characters where cells are uneven", () => {
    expect(outcomes(typed("+-----+-+/|S····|E|/+---··+·+/|·······|/+-------+"))).toEqual([10]);
  });

  it("takes a frame round a grid for wall", () => {
    expect(steps("+---+/|S#E|/|...|/+---+")).toBe(4);
    expect(outcomes(typed("-----/|SXE|/|...|/-----"))).toEqual([2, 4]);
  });
});
