import { describe, expect, it } from "vitest";
import { dungeonRules } from "../../../src/engine/dungeon/rules.ts";
import { smellOf } from "../../../src/engine/dungeon/state.ts";
import { stride } from "../../../src/engine/dungeon/walks.ts";
import { playFromStart } from "../../../src/engine/log.ts";
import { dungeonMap } from "../../../src/render/dungeon/text.ts";
import { english } from "../../../src/text/language.ts";
import { refusalOf } from "../../support/words.ts";

/*  0--1--2--3--4     0 is the start and 14 the end.
 *     |  |     |     Locations with two exits are tunnels:
 *  5  6  7--8  9     3, 4, 9, 8, 6, 11 and 10.
 *  |  |  |  |  |
 * 10-11 12 13 14  */
const SETUP = {
  mode: "play",
  wrapping: false,
  passages: ["-++-|", "||+||", "-...."],
  start: 0,
  end: 14,
  treasure: {},
  arrows: {},
  monsters: [],
};

function play(changes: object, moves: string[], seed = "") {
  const dungeon = dungeonRules.readSetup({ ...SETUP, ...changes });
  const frames = [
    ...playFromStart(
      dungeonRules,
      dungeon,
      seed,
      moves.map((move) => ({ seat: 0, move })),
    ),
  ];
  const { state, events } = frames[frames.length - 1];
  return { dungeon, state, events: events.map(({ type }) => type), smell: smellOf(dungeon, state) };
}

describe("a dungeon", () => {
  it("gives its treasure and arrows once, scored 3, 2 and 1", () => {
    const { state } = play({ treasure: { 0: "ruby", 1: "diamond sapphire sapphire" }, arrows: { 1: 2 } }, [
      "right",
      "left",
      "right",
    ]);
    expect(dungeonRules.tally(state)).toMatchObject({ score: 7, arrows: 5 });
  });

  it("refuses a wall, a shot without arrows, and any move after the end", () => {
    expect(refusalOf(() => play({}, ["up"]))).toMatch("no exit to the north");
    expect(refusalOf(() => play({}, Array(4).fill("shoot right 1")))).toMatch("Step 4");
    expect(refusalOf(() => play({}, ["give up", "right"]))).toMatch("has ended");
    expect(refusalOf(() => play({}, ["right", "undo 0"]))).toMatch("no undo");
  });

  it.each([
    [[2], "strong"],
    [[7], "faint"],
    [[12], "none"],
  ])("smells monsters at %j as %s from location 1", (monsters, smell) => {
    expect(play({ monsters }, ["right"]).smell).toBe(smell);
  });

  it("smells strong of two monsters two moves away, and not of a dead one", () => {
    expect(play({ start: 7, monsters: [1, 13] }, []).smell).toBe("strong");
    expect(play({ monsters: [1] }, ["shoot right 1", "shoot right 1"]).smell).toBe("none");
  });

  it.each([
    ["hits at exactly its distance", [2], "shoot right 2", "wounded"],
    ["flies over a nearer monster", [1], "shoot right 2", "missed"],
    ["falls short of a further one", [2], "shoot right 1", "missed"],
    ["follows a tunnel's bends, which do not count", [14], "shoot right 3", "wounded"],
    ["does not turn in a cave", [7], "shoot right 3", "missed"],
    ["stops at a cave with no way straight on", [14], "shoot right 4", "missed"],
  ])("has arrows, and one %s", (_, monsters, shot, event) => {
    expect(play({ monsters }, [shot]).events).toEqual([event]);
  });

  it("has monsters that eat the unwary, spare half when wounded, and die of two hits", () => {
    const ends = (shots: number) =>
      Array.from(
        { length: 400 },
        (_, seed) => play({ monsters: [1] }, [...Array(shots).fill("shoot right 1"), "right"], `${seed}`).state.status,
      );
    expect(new Set(ends(0))).toEqual(new Set(["lost"]));
    expect(Math.abs(ends(1).filter((status) => status === "lost").length - 200)).toBeLessThan(30);
    expect(new Set(ends(2))).toEqual(new Set(["playing"]));
  });

  it("is strode round a tunnel's bends to the next cave, but not on into a strong smell", () => {
    const moves = (monsters: number[]) => {
      const { dungeon, state } = play({ monsters }, ["right", "right"]);
      return stride(dungeon, state, "right").map(({ move }) => move);
    };
    expect(moves([])).toEqual(["right", "right", "down", "down"]);
    expect(moves([14])).toEqual(["right", "right", "down"]);
  });

  it("is drawn under fog, with wrapping exits on both of their sides", () => {
    const { dungeon, state } = play({ wrapping: true, passages: ["-++-+", "||+||", "-|..."], monsters: [7] }, [
      "right",
    ]);
    expect(english.markdown(dungeonMap(dungeon, state)).split("\n").slice(1, 9)).toEqual([
      "    ^",
      "<S--@--C  .  D>",
      "    |",
      " .  B  .  .  .",
      "",
      " .  A  .  .  .",
      "    v",
      "",
    ]);
  });

  it.each([
    [{ start: 15 }, /outside the dungeon/],
    [{ passages: ["-----", ".....", "....."] }, /not every location/],
    [{ passages: ["--", "."] }, /differ in length/],
    [{ monsters: [3] }, /monster/],
    [{ treasure: { 1: "gold" } }, /treasure\.1/],
  ])("is not read from the faulty setup %j", (changes, message) => {
    expect(refusalOf(() => play(changes, []))).toMatch(message);
  });
});
