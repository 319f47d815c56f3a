import fc from "fast-check";
import { expect, test } from "vitest";
import { loadCampaign, solutionSteps } from "../../../../src/content/campaign.ts";
import { currentLevel, play, puzzleRules } from "../../../../src/engine/puzzle/index.ts";
import { isSurelyLost } from "../../../../src/engine/puzzle/solver/lost.ts";
import { hints } from "../../../../src/games/puzzle/hints.ts";
import { afterMoves, begin, type Game, step } from "../drawing.ts";
import { ACTIONS, fewestSteps } from "./exhaustive.ts";
import { randomLevel } from "./random-level.ts";

const RUNS = Number(process.env.LOST_RUNS ?? 600);

const lost = ({ setup, state }: Game): boolean => hints.isLost({ setup, state });

test.each([
  ["a blast takes the only key", "W1&.....$@.KW\n1 1 0", "$: r drop l4", "$: w"],
  ["the only bomb is wasted", "W&.....$@..W1", "$: r drop l4", "$: w"],
  ["a crate is pushed against the door", "W$.*..1&W\nWW...WWWW", "$: r2", "$: r"],
  ["a crate is pushed into the corner of the way", "W$*..W\nWWWW.W\nWWWW1&", "$: r", "$: r"],
  ["a pair of crates becomes three", "W&$**.*...W\nWWWWWWW1WWW", "$: r", "&: r"],
])("a position is lost once %s", (_, drawing, before, last) => {
  const game = afterMoves(begin(drawing), before);
  expect([lost(game), lost(afterMoves(game, last))]).toEqual([false, true]);
});

test.each([
  ["a bomb can still clear it", "W@.$*1&W"],
  ["a spring can ram it from over a gap", "W###$&~***...W\nWWWWWWWW1WWWWW"],
  ["another crate can be joined to it", "WWW..WW\nWW1*.WW\nWWWW.*$\nWWWW..&\nWWWW..W"],
])("a crate in the way proves nothing while %s", (_, drawing) => {
  expect(lost(begin(drawing))).toBe(false);
});

test("a game that has ended is not lost", () => {
  const game = begin("W$.~1&W");
  expect([lost(game), lost(step(game, 0, "give up"))]).toEqual([true, false]);
});

test("no position on the way through the campaign is lost", () => {
  const { setup, levels } = loadCampaign();
  let game: Game = { setup, state: puzzleRules.start(setup, "test"), events: [] };
  for (const { seat, move } of solutionSteps(setup, "test", levels)) {
    game = step(game, seat, move);
    expect(lost(game)).toBe(false);
  }
});

const lock = fc.constantFrom("0 0", "0 0", "0 0", "1 0", "0 1");
const crowdedLevel = randomLevel(
  [
    [4, 4],
    [5, 3],
    [7, 2],
  ],
  "..........WWW*****##~-K?",
  "....K-@!2",
  lock,
);
const moves = fc.array(fc.tuple(fc.constantFrom(0, 1), fc.constantFrom(...ACTIONS)), { maxLength: 20 });

test("a position that an exhaustive search wins is never called lost", () => {
  let proven = 0;
  const isSound = fc.property(crowdedLevel, moves, (drawing, tries) => {
    const { setup, state } = begin(drawing);
    const level = currentLevel(setup, state);
    let { position } = state;
    for (const [seat, action] of tries) {
      const outcome = play(level, position, seat, action);
      if (outcome.ok) position = outcome.state;
    }
    if (!isSurelyLost(level, position)) return;
    const truth = fewestSteps(level, position, [0, 1], 3000);
    expect(truth).not.toBeTypeOf("number");
    if (truth === "impossible") proven++;
  });
  fc.assert(isSound, { seed: 11, numRuns: RUNS });
  expect(proven).toBeGreaterThan(RUNS / 5);
}, 600_000);
