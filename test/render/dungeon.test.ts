import { describe, expect, it } from "vitest";
import type { Dungeon } from "../../src/engine/dungeon/dungeon.ts";
import { generateDungeon } from "../../src/engine/dungeon/generate.ts";
import { beside, layoutOf, passagesOf, possiblePassages } from "../../src/engine/dungeon/layout.ts";
import { dungeonRules } from "../../src/engine/dungeon/rules.ts";
import { type DungeonState, hasBit, smellAt } from "../../src/engine/dungeon/state.ts";
import { automaticWalk } from "../../src/engine/dungeon/walks.ts";
import { playFromStart } from "../../src/engine/log.ts";
import { screen } from "../../src/games/dungeon/screen.ts";
import { seen } from "./seen.ts";

const SIZES = [
  { rows: 7, columns: 9 },
  { rows: 12, columns: 20, wrapping: true },
  { rows: 100, columns: 100 },
];

/** The first steps of the shortest route, as one press. */
function walked(size: (typeof SIZES)[number], count: number) {
  const dungeon = generateDungeon({ ...size, monsters: 0 }, "fern");
  const steps = automaticWalk({ ...dungeon, mode: "shortest" }).slice(0, count);
  const frames = [...playFromStart(dungeonRules, dungeon, "fern", steps)];
  const lead = { from: frames[0].state, steps };
  const view = (setup: Dungeon, state: DungeonState, hasLead = true) => {
    const play = { setup, state, events: [], details: {}, title: "", steps: count };
    return seen(screen(play, { seat: 0, movers: [0], lead: hasLead ? lead : undefined }));
  };
  return { dungeon, state: frames[count].state, view };
}

describe.each(SIZES)("a dungeon of $rows by $columns", (size) => {
  it("tells nothing of what is in the fog", async () => {
    const { dungeon, state, view } = walked(size, 3);
    const isFog = (location: number) => !hasBit(state.visited, location);
    const fog = [...dungeon.exits.keys()].filter(isFog);
    const explored = [...dungeon.exits.keys()].filter((location) => !isFog(location));
    const passages = [
      ...passagesOf(dungeon),
      ...possiblePassages(dungeon).filter(
        ({ from, direction }) => isFog(from) && isFog(beside(dungeon, from, direction)),
      ),
    ];
    const rebuilt = { ...dungeon, ...layoutOf(dungeon, passages) };
    const other: Dungeon = {
      ...rebuilt,
      end: fog[0],
      treasure: new Map(fog.map((location) => [location, ["ruby"]])),
      monsters: new Set(
        fog
          .slice(0, 60)
          .filter((one) => explored.every((at) => smellAt(rebuilt, at, (near) => near === one) === "none")),
      ),
    };
    expect(other.monsters.size).toBeGreaterThan(0);
    expect(await view(other, state)).toEqual(await view(dungeon, state));
  });

  it("fits a phone, marks the last move, and says in text when it shows a part", async () => {
    const { dungeon, state, view } = walked(size, 3);
    const { width, height, bytes, picture, text, alt } = await view(dungeon, state);
    expect((330 * height) / width).toBeLessThanOrEqual(260);
    expect(bytes).toBeLessThanOrEqual(20_000);
    expect(picture).not.toBe((await view(dungeon, state, false)).picture);
    expect(text.includes("Only part")).toBe(size.rows > 7);
    expect(alt).toMatch(/row \d+, column \d+\..* The exit \w+ is unexplored\..* There is no smell\./);
  });

  it("shows its furthest corners once it has ended, in a picture of bounded size", async () => {
    const { dungeon, state, view } = walked(size, 3);
    const corners = [0, dungeon.exits.length - 1].map((corner) => new Set([corner]));
    const views = await Promise.all(
      [new Set<number>(), ...corners].map((monsters) =>
        view({ ...dungeon, monsters }, { ...state, status: "given up" }),
      ),
    );
    expect(new Set(views.map(({ picture }) => picture)).size).toBe(3);
    expect(views[0].width * views[0].height).toBeLessThan(1_000_000);
  });
});
