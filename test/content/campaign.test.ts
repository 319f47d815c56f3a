import { describe, expect, it } from "vitest";
import { loadCampaign, solutionSteps } from "../../src/content/campaign.ts";
import { LETTERS, LIVES, makeSetup, puzzleRules, replayMoves } from "../../src/engine/puzzle/index.ts";
import { solveLevel } from "../../src/engine/puzzle/solver/solve.ts";
import { english } from "../../src/text/language.ts";

const { levels, riddles, setup } = loadCampaign();

describe.each(levels)("level $name", (named) => {
  const { level, solution } = named;

  it("is won by its solution with no life lost, whatever the seed", () => {
    const alone = makeSetup([named], riddles);
    for (let seed = 0; seed < (level.ghosts.length > 0 ? 300 : 1); seed++) {
      const { state } = replayMoves(alone, puzzleRules.start(alone, `${seed}`), solution);
      expect(state, `seed ${seed}`).toMatchObject({ status: "won", lives: LIVES });
    }
  });

  it("has a title and a tip or a hint, and fits a phone", () => {
    expect(level).toMatchObject({ title: expect.any(String), statusBar: null });
    expect(level.tip ?? level.hint).toBeTypeOf("string");
    expect(level.tip?.length ?? 0).toBeLessThanOrEqual(90);
    expect(level.width).toBeLessThanOrEqual(28);
  });
});

describe("the campaign", () => {
  it.each(levels.filter(({ isShortest }) => isShortest))(
    "has no shorter win of $name than its par",
    ({ level, par }) => {
      expect(solveLevel(level)).toMatchObject({ verdict: "solved", steps: par, proven: true });
    },
  );

  it.each(["one", "two", "three"])("is won as one game with seed %s", (seed) => {
    let state = puzzleRules.start(setup, seed);
    for (const step of solutionSteps(setup, seed, levels)) {
      const outcome = puzzleRules.step(setup, state, step);
      if (!outcome.ok) throw new Error(english.plain(outcome.reason));
      state = outcome.state;
    }
    expect(puzzleRules.status(state)).toBe("won");
    expect(puzzleRules.tally(state)).toMatchObject({ lives: LIVES, levels: levels.length });
  });

  it("has at least sixteen levels, which between them use every glyph", () => {
    expect(levels.length).toBeGreaterThanOrEqual(16);
    const maps = levels.map(({ level }) => level.source.split("\n\n")[0]).join("");
    expect([..."K-+@!*?#~GD"].filter((glyph) => !maps.includes(glyph))).toEqual([]);
  });
});

describe("the riddles", () => {
  it("are at least sixty different questions, each with four different options", () => {
    expect(new Set(riddles.map(({ question }) => question)).size).toBeGreaterThanOrEqual(60);
    expect(riddles.filter(({ options }) => new Set(options).size < 4)).toEqual([]);
  });

  it("spread the right letters evenly", () => {
    const counts = LETTERS.map((letter) => riddles.filter(({ answer }) => answer === letter).length);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
  });

  it.each([
    ["longest", 1],
    ["shortest", -1],
  ])("are not given away by the %s option", (_, sign) => {
    const givenAway = riddles.filter(({ options, answer }) => {
      const right = options[LETTERS.indexOf(answer)] ?? "";
      return options.every((option) => option === right || sign * (right.length - option.length) > 0);
    });
    expect(givenAway.length).toBeLessThanOrEqual(riddles.length / 4);
  });
});
