import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { LIVES, makeSetup, puzzleRules, replayMoves } from "../../src/engine/puzzle/index.ts";
import { solveLevel } from "../../src/engine/puzzle/solver/solve.ts";
import { searchWithout, TRICKS } from "../support/tricks.ts";

const { depths, riddles } = loadCampaign();

const IDEAS = {
  "23-made-to-measure": ["joining crates", "pushing together"],
  "24-single-file": ["pushing in single file", "joining crates"],
  "25-goods-train": ["ramming several crates", "backing a spring with a crate"],
  "26-soft-landing": ["being stopped by a crate"],
  "27-cannonball": ["knocking into a crate"],
  "28-buffer-stop": ["being stopped by the partner"],
  "29-occupied": ["a landing blocked by the partner"],
  "30-hold-it-down": ["walking over a spring that the partner stands on"],
  "31-hard-shoulder": ["pushing together", "backing a spring with a crate"],
  "32-falling-short": ["a landing blocked by the partner", "backing a spring with a crate"],
  "33-home-made": ["backing a spring with a crate", "knocking"],
  "34-the-long-spring": ["walking over a spring that the partner stands on", "backing a spring with a crate"],
  "35-short-fuse": ["flying while one's fuse burns", "blasting crates"],
  "36-leg-up": ["knocking over a wall"],
  "37-three-in-a-row": ["joining crates", "ramming several crates"],
  "38-burn-your-bridges": ["blasting beside a spring", "knocking"],
  "39-return-the-favour": ["$ knocking", "& knocking"],
  "40-dead-weight": ["joining crates", "being stopped by a crate", "knocking"],
};

it("the depths have 18 levels, each with an idea of its own", () => {
  expect(depths.map(({ name }) => name)).toEqual(Object.keys(IDEAS));
  expect(new Set(Object.values(IDEAS).map(String)).size).toBe(18);
});

describe.each(depths)("level $name", (named) => {
  const { name, level, solution, par } = named;

  it("is won by its solution with no life lost, and by no shorter one", () => {
    const setup = makeSetup([named], riddles);
    const { state } = replayMoves(setup, puzzleRules.start(setup, ""), solution);
    expect(state).toMatchObject({ status: "won", lives: LIVES });
    expect(solveLevel(level)).toMatchObject({ steps: par, proven: true });
  });

  it("has a hint, and is at most 14 cells wide", () => {
    expect(level.hint).toBeTypeOf("string");
    expect(level.width).toBeLessThanOrEqual(14);
  });

  it.each(IDEAS[name])("cannot be won without %s", (trick) => {
    expect(searchWithout(level, TRICKS[trick])).toBe("exhausted");
  });

  it.each([0, 1])("cannot be won if seat %i gets out before the other has moved", (first) => {
    const isOutOfOrder = ({ seat, before }) => (seat === first) === before.players[first].out;
    expect(searchWithout(level, isOutOfOrder)).toBe("exhausted");
  });
});

it("the search does find a win without a trick that the level has no need of", () => {
  expect(searchWithout(depths[0].level, TRICKS.knocking)).toMatchObject({ steps: depths[0].par });
});
