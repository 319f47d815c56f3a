import { describe, expect, it } from "vitest";
import { parseTypedMoves, runMoves } from "../../../../src/engine/puzzle/index.ts";
import { afterMoves, begin, type Game, inEnglish, step } from "../drawing.ts";

const typed = ({ setup, state }: Game, text: string) => inEnglish(runMoves(setup, state, 0, parseTypedMoves(text)));

describe("a run of moves", () => {
  it("goes on through pickups, pushes, flights and a safe blast", () => {
    const attempt = typed(begin("$@K*.....W&1\n.....#.....W"), "r drop r4 w");
    expect(attempt).toEqual({ moves: parseTypedMoves("r drop r4 w") });
  });

  it.each([
    ["$.W&1", 1, "A wall is in the way."],
    ["$.?&1", 2, "A riddle needs an answer."],
    ["$.**.&1", 2, "It is too heavy to push."],
    ["$K1&\n1 2 0", 2, "The door is still locked."],
    ["$K1&\n1 1 0", 2, "You are out."],
    ["$d-G-d&1", 3, "A life was lost."],
  ])("on %j stops after %i: %s", (drawing, taken, stopped) => {
    expect(typed(begin(drawing), "r9")).toEqual({ moves: Array(taken).fill("right"), stopped });
  });

  it("attempts nothing in a game that has ended", () => {
    expect(typed(step(begin("$.&1"), 0, "give up"), "r")).toEqual({ moves: [], stopped: "This game has ended." });
  });
});

describe("a move that surely costs a life", () => {
  it("is held back when the fuse runs out", () => {
    const attempt = typed(begin("$@......&1"), "r drop r3 w3");
    expect(attempt.moves).toHaveLength(6);
    expect(attempt.fatal).toEqual({ move: "wait", reason: "$ would be caught in the blast." });
  });

  it("is held back when leaving would blow up the partner", () => {
    expect(typed(afterMoves(begin("$@1&"), "$: r drop"), "r").fatal?.reason).toBe("& would be caught in the blast.");
  });

  it("is held back when it walks into a ghost", () => {
    expect(typed(begin("$G-&1"), "r").fatal?.reason).toBe("$ would touch a ghost.");
  });

  it("is held back when a ghost has only one way to go", () => {
    expect(typed(begin("$.G-&1"), "r").fatal?.move).toBe("right");
  });

  it.each([..."abcdef"])("is not foretold from the dice of seed %s", (seed) => {
    expect(typed(begin("$.G.-&1", seed), "r")).toEqual({ moves: ["right"] });
  });

  it("is not foretold from the dark", () => {
    expect(typed(begin("D$G-d&1"), "r")).toEqual({ moves: ["right"] });
  });
});
