import { describe, expect, it } from "vitest";
import { loadCampaign, solutionSteps } from "../../src/content/campaign.ts";
import { LETTERS, LIVES, makeSetup, puzzleRules, replayMoves } from "../../src/engine/puzzle/index.ts";
import type { Level } from "../../src/engine/puzzle/level.ts";
import { ghostReach } from "../../src/engine/puzzle/mechanics/hazards.ts";
import { answerRiddle, foresee } from "../../src/engine/puzzle/play.ts";
import { isFinished, type Position, standsOn, startPosition } from "../../src/engine/puzzle/position.ts";
import { solveLevel } from "../../src/engine/puzzle/solver/solve.ts";
import { english } from "../../src/text/language.ts";

const { depths, levels, riddles, setup } = loadCampaign();

/** Every way in which the ghosts can take their step, one after another. */
function afterGhostsMove(level: Level, position: Position) {
  let positions = [position];
  for (const [index, ghost] of position.ghosts.entries()) {
    positions = positions.flatMap((from) => {
      const open = ghostReach(level, from, ghost).filter((cell) => !from.ghosts.includes(cell));
      return open.length === 0 ? [from] : open.map((cell) => ({ ...from, ghosts: from.ghosts.with(index, cell) }));
    });
  }
  return positions;
}

describe.each(levels)("level $name", (named) => {
  const { level, solution } = named;

  it("is won by its solution with no life lost", () => {
    const alone = makeSetup([named], riddles);
    const { state } = replayMoves(alone, puzzleRules.start(alone, ""), solution);
    expect(state).toMatchObject({ status: "won", lives: LIVES });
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

  // Trying seeds is not enough: a ghost may catch a solution in only one game of 200.
  it.each([...levels, ...depths].filter(({ level }) => level.ghosts.length > 0))(
    "has a solution of $name that wins unharmed, whatever the ghosts do",
    ({ level, solution }) => {
      let positions = [startPosition(level)];
      for (const [index, { seat, move }] of solution.entries()) {
        const next = positions.flatMap((position) => {
          let outcome = foresee(level, position, seat, move);
          const isHurt = outcome.ok && outcome.events.some(({ type }) => type === "life lost");
          if (outcome.ok && outcome.state.asking) outcome = answerRiddle(level, outcome.state, seat, true);
          if (!outcome.ok || isHurt) throw new Error(`Move ${index + 1} can be refused, or cost a life`);
          return afterGhostsMove(level, outcome.state);
        });
        positions = [...new Map(next.map((position) => [JSON.stringify(position), position])).values()];
        const caught = positions.flatMap(({ players, ghosts }) =>
          players.filter((player) => ghosts.some((ghost) => standsOn(player, ghost))),
        );
        expect(caught, `move ${index + 1}`).toEqual([]);
      }
      expect(positions.every(isFinished)).toBe(true);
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
