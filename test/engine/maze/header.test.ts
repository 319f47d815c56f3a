import { describe, expect, it } from "vitest";
import { MapError } from "../../../src/engine/maze/maze.ts";
import { readMap, readMapUnasked } from "../../../src/engine/maze/read/read-map.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { english } from "../../../src/text/language.ts";
import { outcomes, steps, thrownBy, typed, written } from "../../support/maze-answers.ts";

describe("a text that begins with M N R", () => {
  it.each([
    ["3 4 2/W..#/.#.#/...#/...#/.#.#/..$#", "IllegalMapCharacter", { line: 2, column: 4 }],
    ["3 5 1/W.@.$/..@../..#..", "IllegalMapCharacter", { line: 4, column: 3 }],
    ["2 3 1/W 0 0 0/# 0 1 0/$ 0 2 0", "IllegalMapCharacter", { line: 3, column: 1 }],
    ["# HW3/2 3 1/W.@/.$", "IncompleteMap", { line: 4, column: 3 }],
    ["# HW3/2 3 1/W.q/..$", "IllegalMapCharacter", { line: 3, column: 3 }],
    ["2 3 1/W.@ garbage/.*$data", "IllegalMapCharacter", { line: 3, column: 2 }],
    ["2 3 2/W.|/@@@/Second:/2 3 2", "IllegalMapCharacter", { line: 4, column: 1 }],
    ["3 5 1/W.@.$/..@../-----", "IllegalMapCharacter", { line: 4, column: 1 }],
    ["3 4 2/W-@-/--@-/---|/----/-@@-/---$/----", "IllegalMapCharacter", { line: 2, column: 2 }],
    ["3 3 2/W██/.██/.../.../██./██$", "IllegalMapCharacter", { line: 2, column: 2 }],
    ["3/4/2/W..@/.@.@/...@/...@/.@.@/..$@", "IncorrectMapFormat", { line: 3 }],
    ["2 3 1/K.@/.?C", "IllegalMapCharacter", { line: 3, column: 2 }],
  ])("%s gets the format's error, at the faulty line", (text, kind, position) => {
    expect(thrownBy(typed(text))).toMatchObject({ kind, position });
  });

  it.each([
    ["3 4 2/W..#/.#.#/...#/...#/.#.#/..$#", "# as @", undefined],
    ["1 3 2/W#|/$X.", "# as @, X as @", undefined],
    ["2 3 1/S#E/...", "S as W, # as @, E as $", 4],
    ["1 3 2/S.|/E..", "S as W, E as $", 5],
    ["2 3 1/W 0 0 0/# 0 1 0/$ 0 2 0", "# as @", 4],
  ])("%s offers to read %s, with its levels kept", (text, changes, length) => {
    const { mend } = thrownBy(typed(text));
    expect(english.plain(mend.label)).toBe(`Solve it with ${changes}`);
    expect(steps(text, mend.overrules)).toBe(length);
    expect(readMapUnasked(typed(text), {}).maze.levels).toBe(Number(text[4]));
  });

  it.each(["3x4x2", "M=3 N=4 R=2", "solve this: 3 4 2"])("keeps the levels that %s states", (header) => {
    const { fit } = thrownBy(typed(`${header}/W..@/.@.@/...@/...@/.@.@/..$@`));
    expect(fit).toEqual({ rows: 3, columns: 4, levels: 2 });
  });

  it("is drawn in its own characters after the mend", () => {
    expect(written("2 3 1/S#E/...", "map", { wall: "#", start: "S", goal: "E" })).toBe("S#E/+++");
  });

  it.each([
    ["S beside a W", "1 4 1/WS.$"],
    ["X where the goal is missing", "1 3 1/W.X"],
    ["# beside a character that stands for nothing", "1 4 1/W#q$"],
  ])("offers no mend for %s", (_, text) => {
    const error = thrownBy(typed(text));
    expect(error).toMatchObject({ kind: "IllegalMapCharacter" });
    expect(error.mend).toBeUndefined();
  });

  it.each(["2 3/W.|/.../@../$..", "2 3/K.|/.../@../C..", "W.|/...//@../$.."])("%s is offered its levels", (text) => {
    const { fit } = thrownBy(typed(text));
    expect(fit.columns).toBe(3);
    expect(fit).toMatchObject({ rows: 2, levels: 2 });
  });

  it("keeps its levels when the wall is given", () => {
    expect(steps("1 3 2/W../$..", { wall: "@" })).toBeUndefined();
  });

  it("may leave out the level of each coordinate, with K and C on one level", () => {
    expect(steps("2 3 1/K 0 0/@ 0 1/C 0 2")).toBe(4);
  });

  it.each(["2 1 3/0 0 0", "1,1,1/S,0,E/1,1,1", "1 1 1 1 1/1 S . E 1/1 1 1 1 1"])("%s is a grid of digits", (text) => {
    expect(readMap(typed(text)).how).toBeDefined();
  });
});

it("one stray character in a map with a header gives the format's error, or changes nothing", () => {
  const random = seededRandom("strays");
  const strays = [..."#XxSEeq*+-_=~%&?!O:'\"`()[], ;\t😀█é"];
  for (let run = 0; run < 3000; run++) {
    const [rows, columns, levels] = [1 + random.below(4), 2 + random.below(5), 1 + random.below(3)];
    const cells = Array.from({ length: rows * columns * levels }, () => random.pick([...".....@@|"]));
    [cells[0], cells[cells.length - 1]] = random.pick(["W$", "KC"]);
    const body =
      random.below(4) > 0
        ? Array.from({ length: rows * levels }, (_, row) => cells.slice(row * columns, (row + 1) * columns).join(""))
        : cells.map(
            (cell, at) =>
              `${cell} ${Math.floor(at / columns) % rows} ${at % columns} ${Math.floor(at / columns / rows)}`,
          );
    const clean = [`${rows} ${columns} ${levels}`, ...body].join("\n");
    const at = random.below(clean.length + 1);
    const text =
      clean.slice(0, at) + random.pick(strays) + clean.slice(at + (clean[at] === "\n" ? 0 : random.below(2)));
    const error = thrownBy(text);
    if (error) expect(error, text).toBeInstanceOf(MapError);
    else expect({ steps: outcomes(text), how: readMap(text).how }, text).toEqual({ steps: outcomes(clean) });
  }
});
