import { expect, it } from "vitest";
import { generateDungeon } from "../../../src/engine/dungeon/generate.ts";
import { cavesOf } from "../../../src/engine/dungeon/layout.ts";
import { dungeonBackEnd } from "../../../src/games/dungeon/back-end.ts";
import { english } from "../../../src/text/language.ts";
import { walkWithoutThought } from "../../support/walker.ts";
import { said } from "../../support/words.ts";

const WALKS = Array.from({ length: 60 }, (_, seed) =>
  walkWithoutThought(generateDungeon({ wrapping: seed % 2 === 1 }, `s${seed}`), `s${seed}`),
);

it("never leads into a monster by a letter", () => {
  expect(WALKS.filter(({ play }) => play.state.status === "lost")).toEqual([]);
  expect(WALKS.filter(({ play }) => play.state.status === "won").length).toBeGreaterThan(45);
});

it("says what is left to do when there is no arrow and no safe exit", () => {
  const stuck = WALKS.filter(({ play }) => play.state.status === "playing");
  expect(stuck.length).toBeGreaterThan(0);
  for (const { play } of stuck) {
    expect(english.plain(dungeonBackEnd.screen(play, { seat: 0, movers: [0] }).advice)).toMatch(
      said("dungeon-cornered"),
    );
  }
});

it("takes the most monsters that it names with any seed, and says when fewer fit", () => {
  expect(() => generateDungeon({ monsters: 63 }, "a")).toThrow();
  for (const seed of ["a", "b", "c"]) {
    const { setup, note } = dungeonBackEnd.create({ values: { monsters: 62 }, seed, levels: [] });
    const dungeon = dungeonBackEnd.rules.readSetup(setup);
    expect(dungeon.monsters.size).toBe(cavesOf(dungeon).length - 1);
    expect(english.plain(note)).toContain(`only ${dungeon.monsters.size} `);
  }
});
