import { describe, expect, test } from "vitest";
import { loadCampaign } from "../../../../src/content/campaign.ts";
import { LIVES, makeSetup, type PuzzleState, puzzleRules } from "../../../../src/engine/puzzle/index.ts";
import { hints } from "../../../../src/games/puzzle/hints.ts";
import { english } from "../../../../src/text/language.ts";
import { afterMoves, begin, type Game } from "../drawing.ts";
import { Follower } from "./follower.ts";

const hint = ({ setup, state }, earlier) => hints.find({ setup, state, details: {} }, earlier);

const { levels, riddles } = loadCampaign();

function campaignLevel(number: number): Game {
  const setup = makeSetup(levels.slice(number - 1, number), riddles);
  return { setup, state: puzzleRules.start(setup, "test"), events: [] };
}

/** The hint after some presses, each of which can be undone. */
function hintAfter(start: Game, ...presses: string[]): string {
  const earlier: PuzzleState[] = [];
  let game = start;
  for (const press of presses) {
    earlier.unshift(game.state);
    game = afterMoves(game, press);
  }
  return english.plain(hint(game, earlier).text);
}

describe("the next thing to do", () => {
  test.each([
    ["W$.K1&W\n1 1 0", "$: pick up the key (2 right). Go to takes you there."],
    ["W$?1W\nW&WWW", "$: answer the riddle (1 right). Go to takes you there."],
    ["W$*..W\nW&W1WW", "$: push the crate (1 right) 2 cells right. Moves to type for $: `r2`."],
    [
      "W&$**...W\nWWWWW1WWW",
      "$: lean on the crates (1 right) from the left, then let & push them 3 cells right, from behind you. Moves to type for $: `r`. Moves to type for &: `r3`.",
    ],
  ])("in %j", (drawing, sentences) => {
    expect(hintAfter(begin(drawing))).toBe(sentences);
  });

  test("says how to pick up what was dropped underfoot", () => {
    expect(hintAfter(campaignLevel(6), "&: l5", "&: drop")).toContain(
      "&: step off the key and back onto it, to pick it up. Moves to type for &: `r l`.",
    );
  });

  test("is to answer an open riddle", () => {
    expect(hintAfter(begin("W$?1W\nW&WWW"), "$: r")).toMatch(/^\$: the answer is [A-D]\.$/);
  });

  test("is to walk away from a riddle that must stay to stop a flight", () => {
    const game = begin("W##$~~.?~.W\nWWWWWW1&WWW");
    expect(hintAfter(game, "&: u")).toBe("&: walk away from this riddle.");
  });

  test("comes after the level's own hint, and names the seat that is to act", () => {
    const { text, seat } = hint(afterMoves(begin("W$1&W\n# Hint: Go *out*"), "$: r"), []);
    expect(english.markdown(text)).toMatch(/^Go \\\*out\\\*\n&: go out/);
    expect(seat).toBe(1);
  });

  test("is the same whatever the ghosts' dice", () => {
    const hints = ["a", "b", "c", "d"].map((seed) => hintAfter(begin("W$..G.KW\nW&....1W\n1 1 0", seed)));
    expect(new Set(hints).size).toBe(1);
    expect(hints[0]).toContain("ghost");
  });
});

describe("the dark", () => {
  test("keeps its contents and their places to itself", () => {
    const hints = ["W&1$dK..dW\n1 1 0", "W&1$d..-dW\n1 0 1"].map((drawing) => hintAfter(begin(drawing)));
    expect(new Set(hints)).toEqual(
      new Set(["$: feel your way in the dark, one step for each hint. Moves to type for $: `r`."]),
    );
  });

  test("is lit first if there is a torch, even out of the way", () => {
    const game = begin("W!.$dKdW\nWWW1WWWW\nWWW&WWWW\n1 1 0");
    expect(hintAfter(game)).toContain("$: pick up the torch (2 left).");
    expect(hintAfter(game, "$: l2")).toBe("$: carry the torch into the dark. Moves to type for $: `r3`.");
  });

  test("is lit again by a torch-bearer who has gone out", () => {
    const game = begin("W$!d...W\nW&.....W\nWWW1WWWd");
    const left = afterMoves(game, "&: r5 / $: r2 d2");
    expect(hintAfter(left)).toBe("$: step back in.");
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
  test.each(levels)("leads back to the start of $name from a position that is lost", (named) => {
    const setup = makeSetup([named], riddles);
    const start = puzzleRules.start(setup, "test");
    const grid = start.position.grid.replace(/\D/g, "~");
    const marooned: PuzzleState = { ...start, position: { ...start.position, grid } };
    const { text, seat } = hint({ setup, state: marooned }, [start]);
    expect([english.plain(text), seat]).toEqual([expect.stringContaining("Undo once"), undefined]);
  });

  test.each(levels)("wins $name", ({ name, level, par }) => {
    // A ghost in the dark can take a life whatever a hint says.
    const setup = makeSetup([{ name, level: { ...level, ghosts: [] } }], riddles);
    const player = new Follower(setup, puzzleRules.start(setup, "test"));
    player.follow(par);
    expect([player.state.status, player.state.lives]).toEqual(["won", LIVES]);
  });
});
