import { describe, expect, test } from "vitest";
import { loadCampaign } from "../../../../src/content/campaign.ts";
import { LIVES, makeSetup, type PuzzleState, puzzleRules, replayMoves } from "../../../../src/engine/puzzle/index.ts";
import { adviceFor, hintFor } from "../../../../src/engine/puzzle/solver/hint.ts";
import { english } from "../../../../src/text/language.ts";
import { afterMoves, begin, type Game } from "../drawing.ts";

/** The hint after some presses, each of which can be undone. */
function hintAfter(start: Game, ...presses: string[]): string {
  const earlier: PuzzleState[] = [];
  let game = start;
  for (const press of presses) {
    earlier.unshift(game.state);
    game = afterMoves(game, press);
  }
  return english.plain(hintFor(game.setup, game.state, earlier));
}

describe("the next thing to do", () => {
  test.each([
    ["W$.K1&W\n1 1 0", "$: pick up the key (2 right)."],
    ["W$?1W\nW&WWW", "$: answer the riddle (1 right)."],
    [
      "W&$**...W\nWWWWW1WWW",
      "$: lean on the crates (1 right) from the left, then let & push them 3 cells right, from behind you.",
    ],
  ])("in %j", (drawing, hint) => {
    expect(hintAfter(begin(drawing))).toBe(hint);
  });

  test("is the same whatever the ghosts' dice", () => {
    const hints = ["a", "b", "c", "d"].map((seed) => hintAfter(begin("W$..G.KW\nW&....1W\n1 1 0", seed)));
    expect(new Set(hints).size).toBe(1);
    expect(hints[0]).toContain("If a ghost");
  });
});

describe("the dark", () => {
  test("keeps its contents and their places to itself", () => {
    const hints = ["W&1$dK..dW\n1 1 0", "W&1$d..-dW\n1 0 1"].map((drawing) => hintAfter(begin(drawing)));
    expect(new Set(hints)).toEqual(new Set(["$: feel your way in the dark, where your next move lies."]));
  });

  test("is lit first if there is a torch, even out of the way", () => {
    const game = begin("W!.$dKdW\nWWW1WWWW\nWWW&WWWW\n1 1 0");
    expect(hintAfter(game)).toBe("$: pick up the torch (2 left).");
    expect(hintAfter(game, "$: l2")).toBe("$: carry the torch into the dark.");
  });
});

describe("a lost position", () => {
  const game = begin(`
    W$.*..1&W
    WW...WWWW
  `);

  test("comes with the fewest Undos that mend it", () => {
    expect(hintAfter(game, "$: r", "$: r2")).toMatch(/^This position is lost. Undo once /);
    expect(hintAfter(game, "$: r", "$: r2", "$: l", "$: d")).toMatch(/^This position is lost. Undo 3 times /);
  });

  test("calls for a restart when Undo does not reach back far enough", () => {
    expect(hintAfter(afterMoves(game, "$: r3"), "$: l")).toBe("This position is lost. Restart the level.");
  });

  test("does not call for a restart when that would not help", () => {
    expect(hintAfter(begin("W$.~1&W"))).toBe("This position is lost, and I can find no way to win the level at all.");
  });

  test("is told apart from one that only costs a life", () => {
    expect(hintAfter(begin("W$@...1&W"), "$: r drop", "$: w3")).toMatch(/costs a life. Undo once /);
  });
});

describe("following hints", () => {
  const { levels, riddles } = loadCampaign();

  test.each(levels)("leads back to the start of $name from a position that is lost", (named) => {
    const setup = makeSetup([named], riddles);
    const start = puzzleRules.start(setup, "test");
    const grid = start.position.grid.replace(/\D/g, "~");
    const marooned: PuzzleState = { ...start, position: { ...start.position, grid } };
    expect(adviceFor(setup, marooned, [start]).undos).toBe(1);
  });

  test.each(levels)("wins $name", ({ name, level, par }) => {
    // Hints leave it to the players to dodge ghosts.
    const setup = makeSetup([{ name, level: { ...level, ghosts: [] } }], riddles);
    let state = puzzleRules.start(setup, "test");
    for (let hints = 0; hints < par && state.status === "playing"; hints++) {
      state = replayMoves(setup, state, adviceFor(setup, state, []).moves).state;
    }
    expect([state.status, state.lives]).toEqual(["won", LIVES]);
  });
});
