import { describe, expect, it } from "vitest";
import { expectChange } from "../drawing.ts";

describe("a spring", () => {
  it("of one bounces a player back one cell", () => {
    const game = expectChange("$: l", "W#$.&1 -> W#$.&1");
    expect(game.events).toMatchObject([{ type: "flight", power: 1 }]);
  });

  it("of two throws eight cells from its innermost", () => {
    expectChange("$: l", "W##$.......&1 -> W##......$.&1");
  });

  it("of three throws twenty-seven", () => {
    expectChange("$: l", "W###$.........................&1 -> W###........................$.&1");
  });

  it("works against a crate", () => {
    expectChange("$: l", "*##$.......&1 -> *##......$.&1");
  });

  it("is floor with nothing behind it", () => {
    expectChange("$: l3", ".##$&1 -> $##.&1");
  });

  it("is floor from the side", () => {
    expectChange(
      "$: d2",
      `..$&1 -> ...&1
       W##.. -> W##..
       ....W -> ..$.W`,
    );
  });

  it("counts only the cells ahead", () => {
    expectChange(
      "$: d l",
      `...$.......1 -> ...........1
       W###.......& -> W###.....$.&
       ...........W -> ...........W`,
    );
  });

  it("is floor while the partner stands on it", () => {
    expectChange(
      "&: d / $: l",
      `.&..1 -> ....1
       W##$. -> W&$..
       ....W -> ....W`,
    );
  });
});

describe("a springboard", () => {
  it("throws one cell after one step", () => {
    expectChange("$: r", "$#...&1 -> .#$..&1");
  });

  it("throws eight after two", () => {
    expectChange("$: r2", "$.#.........&1 -> ..#.......$.&1");
  });

  it("throws no more than twenty-seven after a long run", () => {
    expectChange("$: r5", "$....#............................&1 -> .....#..........................$.&1");
  });

  it("counts only the straight part of a run", () => {
    expectChange(
      "$: d r",
      `$....1 -> .....1
       .#...& -> .#$..&`,
    );
  });

  it("loses the run-up to a wait", () => {
    expectChange("$: r2 w r", "$..#...&1 -> ...#$..&1");
  });

  it("keeps the run-up while the partner moves", () => {
    expectChange("$: r / &: w / $: r", "$.#.........&1 -> ..#.......$.&1");
  });
});
