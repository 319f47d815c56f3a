import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "../../../../src/engine/puzzle/endless/generate.ts";
import { withoutPartner } from "../../../../src/engine/puzzle/endless/inspection.ts";
import { STANDARDS } from "../../../../src/engine/puzzle/endless/standards.ts";
import { LIVES, makeSetup, parseLevel, puzzleRules, replayMoves } from "../../../../src/engine/puzzle/index.ts";
import { BOTH_SEATS } from "../../../../src/engine/puzzle/position.ts";
import { makeLevel } from "../../../../src/games/puzzle/packs.ts";
import { RIDDLES } from "../drawing.ts";
import { fewestSteps } from "../solver/exhaustive.ts";

const SEEDS = ["a", "b", "c", "d"];

const samples = DIFFICULTIES.flatMap((difficulty) =>
  SEEDS.map((seed) => {
    const generated = makeLevel(difficulty, seed);
    const level = parseLevel(generated.text);
    const setup = makeSetup([{ name: "endless", level }], RIDDLES);
    const start = puzzleRules.start(setup, seed);
    return { difficulty, seed, generated, level, start, replayed: replayMoves(setup, start, generated.moves) };
  }),
);

describe.each(samples)("$difficulty level $seed", ({ difficulty, generated, level, start, replayed }) => {
  test("is small, titled and free of ghosts", () => {
    expect(level.width).toBeLessThanOrEqual(26);
    expect(level.height).toBeLessThanOrEqual(13);
    expect(level.title).toMatch(/^The \w+ \w+$/);
    expect(level.ghosts).toEqual([]);
  });

  test("is won by its solution, with no life lost", () => {
    expect([replayed.state.status, replayed.state.lives, replayed.steps.length]).toEqual([
      "won",
      LIVES,
      generated.steps,
    ]);
  });

  test("has as many dependent deeds as its difficulty asks", () => {
    const [least, most] = STANDARDS[difficulty].dependent;
    expect(generated.dependent).toBeGreaterThanOrEqual(least);
    expect(generated.dependent).toBeLessThanOrEqual(most);
  });

  test("lets neither player out alone, by a plain search of single steps", () => {
    for (const seat of BOTH_SEATS) {
      expect(fewestSteps(level, withoutPartner(start.position, seat), [seat], 3000)).not.toBeTypeOf("number");
    }
  });
});

test("the same seed gives the same level", () => {
  expect(makeLevel("easy", "a")).toEqual(samples[0]?.generated);
});

test("a level has other gates than those that it is told to be unlike", () => {
  const { gates } = samples[0].generated;
  expect(makeLevel("easy", "a", gates).gates).not.toBe(gates);
});

test("no level has a riddle, and some have a bomb", () => {
  const grids = samples.map(({ level }) => level.grid).join("");
  expect(grids).not.toContain("?");
  expect(grids).toContain("@");
});

test("a seed keeps its captions, which are part of the stored text", () => {
  expect(samples[0]?.level).toMatchObject({
    title: "The Restless Battlements",
    tip: "A flight vaults a wall thinner than its power, but only onto empty floor.",
  });
});

test("levels differ in shape and in the gates that they combine", () => {
  const shapes = new Set(samples.map(({ level }) => `${level.width}x${level.height}`));
  const mixes = new Set(samples.map(({ generated }) => generated.gates));
  expect(shapes.size).toBeGreaterThanOrEqual(8);
  expect(mixes.size).toBeGreaterThanOrEqual(8);
});
