import { describe, expect, it } from "vitest";
import { expectChange } from "../drawing.ts";

describe("a flight", () => {
  it("collects things and toggles switches in one step", () => {
    const game = expectChange("$: l", "W##$K-@!..&1 -> W##..+.!.$&1");
    expect(game.state.levelSteps).toBe(1);
  });

  it("keeps pushing a body as heavy as its power", () => {
    expectChange("$: l", "W##$**.......&1 -> W##......$**.&1");
  });

  it("stops before a heavier body", () => {
    expectChange("$: l", "W##$.***..&1 -> W##.$***..&1");
  });

  it("stops when the body is blocked", () => {
    expectChange("$: l", "W##$*..K&1 -> W##..$*K&1");
  });

  it("stops before a door", () => {
    expectChange("$: l", "W##$..1& -> W##..$1&");
  });

  it("stops before a riddle", () => {
    expectChange("$: l", "W##$..?&1 -> W##..$?&1");
  });

  it("passes the rest of its way to a partner whom it hits", () => {
    expectChange("$: l", "W##$..&.....1 -> W##..$....&.1");
  });

  it("ends at a ghost", () => {
    const game = expectChange("$: l", "W##$-G-.&1 -> W##$+G-.&1");
    expect(game.state.lives).toBe(2);
  });

  it("crosses gaps", () => {
    expectChange("$: l", "W##$~~~~...&1 -> W##.~~~~.$.&1");
  });

  it("ends before a gap that it cannot clear", () => {
    expectChange("$: l", "W##$.~~~~~.&1 -> W##.$~~~~~.&1");
  });

  it("falls back from a partner who stands across a gap", () => {
    expectChange("$: l", "W##$.~~&....1 -> W##.$~~...&.1");
  });
});

describe("a vault", () => {
  it("clears a wall thinner than the power, and ends there", () => {
    expectChange("$: l", "W##$.W...&1 -> W##..W$..&1");
  });

  it("does not clear a wall as thick as the power", () => {
    expectChange("$: l", "W##$.WW..&1 -> W##.$WW..&1");
  });

  it("clears two cells with power three", () => {
    expectChange("$: l", "W###$WW..&1 -> W###.WW$.&1");
  });

  it("needs empty floor to land on", () => {
    expectChange("$: l", "W##$.WK.&1 -> W##.$WK.&1");
  });

  it("does not land on the partner", () => {
    expectChange("$: l", "W##$.W&1 -> W##.$W&1");
  });

  it("must land within the flight's range", () => {
    expectChange("$: l", "W##$.....W.&1 -> W##.....$W.&1");
  });

  it("never leaves the map", () => {
    expectChange(
      "$: l",
      `W##$.W -> W##.$W
       &1...W -> &1...W`,
    );
  });

  it("never lands beyond the end of a short line", () => {
    expectChange(
      "$: l",
      `W##$.W -> W##.$W..
       &1.....W -> &1.....W`,
    );
  });

  it("never crosses the status rows", () => {
    expectChange(
      "$: u",
      `#&1 -> #&1
       #.. -> #..
       #.. -> #..
       $.. -> $..
       L.. -> LLL
       ... -> LLL
       ... -> LLL
       ..W -> ..W`,
    );
  });
});
