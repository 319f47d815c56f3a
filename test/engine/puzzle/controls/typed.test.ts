import { describe, expect, it } from "vitest";
import { parseTypedMoves, writeTypedMoves } from "../../../../src/engine/puzzle/index.ts";
import { refusalOf } from "../../../support/words.ts";

describe("typed moves", () => {
  it.each([
    "r3 d drop l2 w",
    "R3, D, Drop, L2, W.",
    "right 3 then down, drop and left x2 wait",
    "3 right, down, drop, 2 left, pass",
    "3r d drop 2l w",
    "rrrd drop llw",
    "r3d1\ndrop l2w",
    "➡️3 ⬇️ drop ⬅️⬅️ w",
  ])("reads %j", (text) => {
    expect(writeTypedMoves(parseTypedMoves(text))).toBe("r3 d drop l2 w");
  });

  it("takes 200 steps", () => {
    expect(parseTypedMoves("r100 l100")).toHaveLength(200);
  });

  it.each([
    [" ", "There are no moves"],
    ["r2 jump", '"jump" is not a move'],
    ["r-2", '"-" is not a move'],
    ["r2 3", "The count 3 has no move"],
    ["r0", "The count 0 is too low"],
    ["r100 l101", "more than 200 steps"],
    [`r${"9".repeat(400)}`, "more than 200 steps"],
  ])("refuses a fault (%#)", (text, message) => {
    expect(refusalOf(() => parseTypedMoves(text))).toContain(message);
  });
});
