import { describe, expect, it } from "vitest";
import { makeSetup, puzzleRules, readLevel } from "../../../src/engine/puzzle/index.ts";
import { refusalOf } from "../../support/words.ts";
import { begin, RIDDLES } from "./drawing.ts";

const level = { name: "hall", lines: ["$?&1"] };

describe("a setup", () => {
  it("is written with each level as its lines, and reads back the same", () => {
    const { setup } = begin("$?&1\n1 0 0");
    const data = JSON.parse(JSON.stringify(puzzleRules.writeSetup(setup)));
    expect(data.levels).toEqual([{ name: "level-1", lines: ["$?&1", "1 0 0"] }]);
    expect(puzzleRules.readSetup(data)).toEqual(setup);
  });

  it("leaves out a pool that no level draws on", () => {
    expect(makeSetup([readLevel("hall", "$&1")], RIDDLES).riddles).toEqual([]);
  });

  it.each([
    [null, "faulty at its top"],
    [{ levels: [], riddles: [] }, "needs 1 to 100 levels"],
    [{ levels: Array(101).fill(level), riddles: RIDDLES }, "faulty at levels"],
    [{ levels: [level], riddles: [] }, "Level hall has a ? but there are no riddles"],
    [{ levels: [{ name: "hall", lines: ["$&1", "X"] }], riddles: [] }, "Level hall: Line 2, column 1"],
    [{ levels: [{ ...level, name: "a\nb" }], riddles: [] }, "faulty at levels.0.name: must be one line."],
    [{ levels: [level], riddles: [{ ...RIDDLES[0], answer: "e" }] }, "faulty at riddles.0.answer"],
  ])("refuses faulty data (%#)", (data, cause) => {
    expect(refusalOf(() => puzzleRules.readSetup(data))).toContain(cause);
  });
});
