import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Direction, OPPOSITE } from "../../../src/engine/direction.ts";
import type { Dungeon } from "../../../src/engine/dungeon/dungeon.ts";
import { generateDungeon } from "../../../src/engine/dungeon/generate.ts";
import { beside, cavesOf, crossesBorder, exitsOf, passagesOf } from "../../../src/engine/dungeon/layout.ts";
import { completeOptions, type DungeonOptions } from "../../../src/engine/dungeon/options.ts";
import { distancesFrom } from "../../../src/engine/dungeon/routes.ts";
import { dungeonRules } from "../../../src/engine/dungeon/rules.ts";
import { smellOf } from "../../../src/engine/dungeon/state.ts";
import { automaticWalk } from "../../../src/engine/dungeon/walks.ts";
import { playFromStart } from "../../../src/engine/log.ts";
import { english } from "../../../src/text/language.ts";
import { refusalOf } from "../../support/words.ts";

const options = fc
  .record({
    rows: fc.integer({ min: 1, max: 10 }),
    columns: fc.integer({ min: 1, max: 10 }),
    wrapping: fc.boolean(),
    treasure: fc.nat(100),
  })
  .filter(({ rows, columns }) => rows * columns >= 6)
  .chain((shape) =>
    fc.nat(completeOptions(shape).mostInterconnectivity).map((interconnectivity) => ({ ...shape, interconnectivity })),
  );

/** Whether one of a few layouts has caves five moves apart. Refusing hopeless options takes thousands of layouts. */
function hasRoom(asked: DungeonOptions) {
  return ["a", "b", "c", "d", "e"].some((seed) => {
    const layout = generateDungeon({ ...asked, mode: "tour" }, seed);
    const caves = cavesOf(layout);
    return caves.some((from) => distancesFrom(layout, from).some((moves, to) => moves >= 5 && caves.includes(to)));
  });
}

describe("generation", () => {
  it("holds its rules over thousands of seeds and sizes", () => {
    const property = fc.property(options, fc.string(), (asked, seed) => {
      fc.pre(hasRoom(asked));
      const dungeon = generateDungeon(asked, seed);
      const { rows, columns, interconnectivity, treasure, wrapping } = asked;
      const passages = passagesOf(dungeon);
      const pairs = passages.map(({ from, direction }) => [from, beside(dungeon, from, direction)].sort());
      expect(new Set(pairs.filter(([a, b]) => a !== b).map(String)).size).toBe(rows * columns - 1 + interconnectivity);
      expect(pairs.length).toBe(rows * columns - 1 + interconnectivity);
      if (!wrapping)
        expect(passages.some(({ from, direction }) => crossesBorder(dungeon, from, direction))).toBe(false);
      const distances = distancesFrom(dungeon, dungeon.start);
      expect(distances.includes(-1)).toBe(false);
      expect(distances[dungeon.end as number]).toBeGreaterThanOrEqual(5);
      const caves = cavesOf(dungeon);
      expect(
        [dungeon.start, dungeon.end, ...dungeon.treasure.keys(), ...dungeon.monsters].every((at) =>
          caves.includes(at as number),
        ),
      ).toBe(true);
      expect(dungeon.treasure.size).toBe(Number((BigInt(caves.length * treasure) + 99n) / 100n));
      expect([dungeon.monsters.has(dungeon.end as number), dungeon.monsters.has(dungeon.start)]).toEqual([true, false]);
      expect(dungeon.arrows.size).toBeGreaterThanOrEqual((rows * columns * treasure) / 100);
    });
    fc.assert(property, { seed: 3, numRuns: 3000 });
  });

  it("gives a known dungeon for a known seed, and reads back what it writes", () => {
    const dungeon = generateDungeon({ rows: 3, columns: 5, wrapping: true, monsters: 2 }, "any text ✓");
    expect(dungeonRules.writeSetup(dungeon)).toMatchSnapshot();
    expect(dungeonRules.readSetup(JSON.parse(JSON.stringify(dungeonRules.writeSetup(dungeon))))).toEqual(dungeon);
  });

  it.each([
    [4, 5, false, 12],
    [4, 5, true, 21],
    [2, 5, true, 6],
    [1, 7, true, 1],
    [7, 1, false, 0],
  ])("allows %ix%i (wrapping %s) an interconnectivity up to %i", (rows, columns, wrapping, most) => {
    const asked = { rows, columns, wrapping, mode: "tour" } as const;
    expect(passagesOf(generateDungeon({ ...asked, interconnectivity: most }, "")).length).toBe(
      rows * columns - 1 + most,
    );
    expect(refusalOf(() => generateDungeon({ ...asked, interconnectivity: most + 1 }, ""))).toMatch(
      `from 0 to ${most} `,
    );
  });

  it.each([
    [{ rows: 1, columns: 5 }, /at least 6 locations/],
    [{ rows: 101 }, /rows must be from 1 to 100/],
    [{ columns: 0 }, /columns must be from 1 to 100/],
    [{ treasure: 101 }, /from 0 to 100 percent/],
    [{ monsters: -1 }, /from 0 to 62/],
    [{ rows: 1, columns: 9, monsters: 9 }, /monsters must be from 0 to 8/],
    [{ rows: 2, columns: 3, interconnectivity: 1 }, /No dungeon was found.*lower interconnectivity/],
    [{ rows: 4, columns: 4, interconnectivity: 9 }, /No dungeon was found/],
  ])("refuses %j", (asked, message) => {
    expect(refusalOf(() => generateDungeon(asked, ""))).toMatch(message);
  });

  it("is not unlucky with rare layouts", () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(
        generateDungeon({ rows: 3, columns: 4, wrapping: true, interconnectivity: 9 }, `${seed}`).end,
      ).not.toBeNull();
      expect(generateDungeon({ rows: 2, columns: 3 }, `${seed}`).end).not.toBeNull();
    }
  });
});

it("a tour visits every location from 0 by real moves, and gathers all the treasure", () => {
  const property = fc.property(options, fc.string(), (asked, seed) => {
    const dungeon = generateDungeon({ ...asked, monsters: 3, mode: "tour" }, seed);
    const states = [...playFromStart(dungeonRules, dungeon, seed, automaticWalk(dungeon))].map(({ state }) => state);
    const { sack, status } = states[states.length - 1];
    expect([states[0].location, status, new Set(states.map(({ location }) => location)).size]).toEqual([
      0,
      "won",
      dungeon.exits.length,
    ]);
    expect(sack.diamond + sack.ruby + sack.sapphire).toBe([...dungeon.treasure.values()].flat().length);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

/** Plays by what the player is told (exits, smell, hits), never entering a place that could hold a monster. */
function playCarefully(dungeon: Dungeon) {
  let state = dungeonRules.start(dungeon, "");
  const play = (move: string) => {
    const outcome = dungeonRules.step(dungeon, state, { seat: 0, move });
    if (!outcome.ok) throw new Error(english.plain(outcome.reason));
    state = outcome.state;
    return outcome.events.map(({ type }) => type);
  };
  const paths = new Map<number, Direction[]>();
  const walkTo = (path: Direction[]) => {
    const here = paths.get(state.location) ?? [];
    const moves = [...here.map((way) => OPPOSITE[way]).reverse(), ...path];
    for (const move of moves) if (state.status === "playing") play(move);
  };
  const doubtful: { path: Direction[]; exit: Direction; next: number }[] = [];
  const explore = (origin: number, first: Direction[]) => {
    const safe = [{ location: origin, path: first }];
    for (const { location, path } of safe) {
      if (paths.has(location) || state.status !== "playing") continue;
      walkTo(path);
      paths.set(location, path);
      for (const exit of exitsOf(dungeon, location)) {
        const next = beside(dungeon, location, exit);
        if (smellOf(dungeon, state) === "strong") doubtful.push({ path, exit, next });
        else safe.push({ location: next, path: [...path, exit] });
      }
    }
  };
  explore(dungeon.start, []);
  for (const { path, exit, next } of doubtful) {
    if (paths.has(next) || state.status !== "playing") continue;
    walkTo(path);
    if (smellOf(dungeon, state) === "strong" && play(`shoot ${exit} 1`).includes("wounded")) play(`shoot ${exit} 1`);
    explore(next, [...path, exit]);
  }
  return state.status;
}

it("every dungeon can be won without luck, even with no loose arrows and a monster in every cave", () => {
  for (let seed = 0; seed < 900; seed++) {
    const shape = {
      rows: 4 + (seed % 4),
      columns: 6 + (seed % 3),
      wrapping: seed % 2 === 0,
      treasure: [0, 25, 10][seed % 3],
    };
    const most = cavesOf(generateDungeon(shape, `${seed}`)).length - 1;
    const monsters = [undefined, most, 1 + (seed % most)][Math.floor(seed / 3) % 3];
    expect(playCarefully(generateDungeon({ ...shape, monsters }, `${seed}`)), `seed ${seed}`).toBe("won");
  }
});
