import { describe, expect, it } from "vitest";
import { MOVES, placeName, pursue } from "../../src/engine/chase/chase.ts";
import { generateChase } from "../../src/engine/chase/generate.ts";
import { beyondChase, DIFFICULTIES } from "../../src/engine/chase/options.ts";
import { catcherOf, chaseRules } from "../../src/engine/chase/rules.ts";
import { CAUGHT, explore, OUT, WALL } from "../../src/engine/chase/solve.ts";
import { isTunnel, passagesOf } from "../../src/engine/dungeon/layout.ts";
import { distancesFrom } from "../../src/engine/dungeon/routes.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { findHint } from "../../src/games/chase/hints.ts";
import { english } from "../../src/text/language.ts";
import { fewestSteps, played, scriptWins } from "../support/chases.ts";

/** Four by four, with a wall between B2 and C2, and a passage from D1 to A1. */
const ROOM = { wrapping: true, passages: ["++++", "+|+|", "+++|", "---."], start: 4, exit: 12, gems: [], monsters: {} };
const room = (changes = {}) => chaseRules.readSetup({ ...ROOM, ...changes });
const at = (name: string) => "ABCD".indexOf(name[0]) + 4 * (Number(name[1]) - 1);

describe("a monster", () => {
  it.each([
    ["crab", "D4", "A1", "B4"],
    ["spider", "D4", "A1", "D2"],
    ["snail", "D4", "A1", "C4"],
    ["crab", "C2", "A2", "C2"],
    ["crab", "C2", "A1", "B1"],
    ["crab", "D1", "A1", "B1"],
    ["spider", "A3", "A2", "A2"],
  ])("that is a %s goes from %s, after a player at %s, to %s", (kind, from, player, to) => {
    expect(placeName(room(), pursue(room(), kind, at(from), at(player)).to)).toBe(to);
  });

  it("catches whoever steps onto it, also on the exit", () => {
    const chase = room({ start: at("A2"), exit: at("A3"), monsters: { snail: at("A4") } });
    expect(played(chase, ["down"]).status).toBe("won");
    const caught = played(chase, ["wait", "down"]);
    expect(caught.status).toBe("playing");
    expect(catcherOf(chase, caught)).toBe("snail");
    expect(() => played(chase, ["up"], caught)).toThrow("chase-still-caught");
    expect(played(chase, ["restart"], caught)).toEqual(played(chase, []));
  });

  it("leaves a gem to nobody who is caught on it", () => {
    const chase = room({ gems: [at("A1")], monsters: { crab: at("C1") } });
    expect(played(chase, ["up"])).toMatchObject({ taken: 0, gems: [at("A1")] });
  });
});

it.each([
  [{ gems: [4] }, "chase-setup-shared"],
  [{ exit: 16 }, "dungeon-setup-outside"],
  [{ passages: ["....", "....", "....", "...."] }, "dungeon-setup-unreachable"],
  [{ passages: Array(9).fill("++++") }, "dungeon-setup-field"],
  [{ monsters: { dragon: 3 } }, "dungeon-setup-field"],
])("refuses the setup %j", (changes, code) => {
  expect(() => room(changes)).toThrow(code);
});

describe.each(DIFFICULTIES)("a generated %s chase", (difficulty) => {
  const made = ["a", "b", "c", "d", "e", "f"].map((seed) => ({ seed, ...generateChase({ difficulty }, seed) }));

  it("is won with every gem at a par that cannot be beaten, and not by haste", () => {
    for (const { chase, solution, seed } of made) {
      expect(played(chase, solution)).toMatchObject({ status: "won", gems: [] });
      expect(solution).toHaveLength(fewestSteps(chase));
      expect(scriptWins(chase, seed)).toBe(false);
      expect(distancesFrom(chase, chase.start)[chase.exit]).toBeGreaterThanOrEqual(5);
      expect(chase.gems.filter((gem) => isTunnel(chase, gem))).toEqual([]);
      expect(chaseRules.readSetup(chaseRules.writeSetup(chase))).toEqual(chase);
    }
    expect(generateChase({ difficulty }, "a").chase).toEqual(made[0].chase);
  });

  it("is searched by the same rules that it is played by", () => {
    const { chase } = made[0];
    const start = played(chase, []);
    const { positions, next } = explore(chase, start);
    const expected = positions.flatMap((position) =>
      MOVES.map((move) => {
        const { state } = chaseRules.step(chase, { ...start, ...position }, { seat: 0, move });
        if (!state) return WALL;
        return catcherOf(chase, state) ? CAUGHT : state.status === "won" ? OUT : [state.player, state.monsters];
      }),
    );
    expect(next.map((to) => (to < 0 ? to : [positions[to].player, positions[to].monsters]))).toEqual(expected);
  });

  it("has hints that lead from any position to every gem, and ideas that come true", () => {
    const PRESSES = { "⬆️": "up", "⬇️": "down", "⬅️": "left", "➡️": "right", Wait: "wait" };
    for (const { chase, seed } of made.slice(0, 3)) {
      const random = seededRandom(seed);
      const states = [played(chase, [])];
      for (let step = 0; step < 6; step++) {
        const { state } = chaseRules.step(chase, states[0], { seat: 0, move: random.pick(MOVES) });
        if (state?.status === "playing") states.unshift(state);
      }
      const hint = (isRepeated: boolean) =>
        english.plain(findHint({ setup: chase, state: states[0] }, states.slice(1), isRepeated).text);
      states.splice(0, Number(/Undo ×(\d+)/.exec(hint(false))?.[1] ?? 0));
      let lure: string | undefined;
      while (states[0].status === "playing") {
        lure ??= /lead the (\w+ to \w\d)/.exec(hint(false))?.[1];
        states.unshift(played(chase, [PRESSES[/^Press (\S+)/.exec(hint(true))[1]]], states[0]));
        const places = chase.monsters.map(
          ({ kind }, index) => `${kind} to ${placeName(chase, states[0].monsters[index])}`,
        );
        if (places.includes(lure)) lure = undefined;
      }
      expect(states[0].gems).toEqual([]);
      expect(lure).toBeUndefined();
    }
  });
});

it.each([
  { rows: 4, columns: 8, interconnectivity: 0 },
  { rows: 8, columns: 8, interconnectivity: 29, monsters: 3, wrapping: true },
  { rows: 4, columns: 4, interconnectivity: 5, monsters: 1 },
])("honours the options %j", (options) => {
  expect(beyondChase(options)).toEqual([]);
  const { chase } = generateChase(options, "a");
  const { rows, columns, wrapping } = chase;
  const interconnectivity = passagesOf(chase).length - (rows * columns - 1);
  expect({ rows, columns, wrapping, interconnectivity, monsters: chase.monsters.length }).toMatchObject(options);
});
