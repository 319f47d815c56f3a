import { describe, expect, test } from "vitest";
import { loadCampaign } from "../../../../src/content/campaign.ts";
import { currentLevel, LIVES, makeSetup, puzzleRules, replayMoves } from "../../../../src/engine/puzzle/index.ts";
import { type SolveOptions, solveLevel, type Verdict } from "../../../../src/engine/puzzle/solver/solve.ts";
import { english } from "../../../../src/text/language.ts";
import { afterMoves, begin, type Game } from "../drawing.ts";

function solve({ setup, state }: Game, options: SolveOptions = {}): Verdict {
  return solveLevel(currentLevel(setup, state), { from: state.position, nodes: 300_000, ...options });
}

/** Replays the solution through the whole rules, and gives the lives that it leaves. */
function livesAfterWin(game: Game): number {
  const answer = solve(game);
  if (answer.verdict !== "solved") throw new Error(`The verdict is ${answer.verdict}`);
  const { state, steps } = replayMoves(game.setup, game.state, answer.moves);
  expect([state.status, steps.length]).toEqual(["won", answer.steps]);
  return state.lives;
}

describe("solved", () => {
  test("counts the answer to a riddle as a step, and proves a short win shortest", () => {
    expect(solve(begin("W$?1&W"))).toMatchObject({ verdict: "solved", steps: 5, proven: true });
  });

  test("starts from a position in the middle of a level", () => {
    expect(solve(afterMoves(begin("W$..1&W"), "$: r2"))).toMatchObject({ steps: 2 });
  });

  test("does not claim that a win among ghosts is shortest", () => {
    const game = begin("W$.1.&W\nWWWWWWW\nW..G..W");
    expect(solve(game)).toMatchObject({ verdict: "solved", proven: false });
  });

  test("spends a life when nothing else wins, but never the last", () => {
    const game = begin("W$@W1&W");
    expect(livesAfterWin(game)).toBe(LIVES - 1);
    expect(solve(game, { lives: 1 }).verdict).toBe("impossible");
  });

  const { levels, riddles } = loadCampaign();
  test.each(levels.filter(({ level }) => level.ghosts.length === 0))("wins $name with no life lost", (named) => {
    const setup = makeSetup([named], riddles);
    expect(livesAfterWin({ setup, state: puzzleRules.start(setup, "test"), events: [] })).toBe(LIVES);
  });
});

describe("impossible", () => {
  test.each([
    ["W$K1&W\n1 2 0", "Door 1 needs 2 keys, and 1 can be had."],
    ["W$-1&W-W\n1 0 2", "Door 1 needs 2 switches on, and 1 can be."],
    ["W$.~1&W", "$ cannot reach a door that can be opened."],
    ["W$.*1&W", "Every position that the players can reach has been tried, and none is a win."],
  ])("says why %j cannot be won", (drawing, reason) => {
    const found = solve(begin(drawing));
    expect(found.verdict === "impossible" && english.plain(found.reason)).toBe(reason);
  });
});

describe("unknown", () => {
  test("is the answer when the budget runs out", () => {
    expect(solve(begin("W$.*1&W"), { nodes: 5 })).toEqual({ verdict: "unknown" });
  });

  test("is the answer when only the ghosts' dice could tell", () => {
    expect(solve(begin("W$.*1&WG.W"))).toEqual({ verdict: "unknown" });
  });
});
