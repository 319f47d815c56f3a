import { describe, expect, test } from "vitest";
import { assess } from "../../../../src/engine/puzzle/endless/deeds.ts";
import { needsForesight, needsPartner } from "../../../../src/engine/puzzle/endless/inspection.ts";
import { unguidedWin } from "../../../../src/engine/puzzle/endless/wins.ts";
import { currentLevel, LIVES } from "../../../../src/engine/puzzle/index.ts";
import { BOTH_SEATS } from "../../../../src/engine/puzzle/position.ts";
import type { Problem } from "../../../../src/engine/puzzle/solver/search.ts";
import { problemOf } from "../../../../src/engine/puzzle/solver/stages.ts";
import { begin } from "../drawing.ts";

function problemIn(drawing: string, nodes = 50_000): Problem {
  const { setup, state } = begin(drawing);
  return problemOf(currentLevel(setup, state), state.position, LIVES, nodes);
}

describe("who needs their partner", () => {
  test.each([
    ["neither, with an open door each", "W$1&W", [false, false]],
    ["neither, if one only stands in the way", "W$&1W", [false, false]],
    ["the one who has no key", "W$K1&W\n1 1 0", [false, true]],
    ["both, with a key each for a lock of two", "W$K1K&W\n1 2 0", [true, true]],
    ["both, behind two crates", "W&$**...W\nWWWWW1WWW", [true, true]],
  ])("%s", (_, drawing, needs) => {
    expect(BOTH_SEATS.map((seat) => needsPartner(problemIn(drawing), seat))).toEqual(needs);
  });

  test("is not guessed at when the budget runs out", () => {
    expect(needsPartner(problemIn("W&$**...W\nWWWWW1WWW", 1), 0)).toBe(false);
  });
});

describe("dependent deeds", () => {
  test.each([
    ["a long walk has none", "W&1$..............KW\n1 1 0", 0],
    ["a key behind a riddle is one", "W&1$?KW\n1 1 0", 1],
    ["a key behind two riddles is two", "W&1$??KW\n1 1 0", 2],
    ["a long push together is one", "W&$**...W\nWWWWW1WWW", 1],
  ])("%s", (_, drawing, dependent) => {
    const problem = problemIn(drawing);
    const win = unguidedWin(problem);
    expect(win && assess(problem, win).dependent).toBe(dependent);
  });
});

describe("foresight", () => {
  test("is not needed for a row of chores", () => {
    expect(needsForesight(problemIn("W&1$?K?KW\n1 2 0"))).toBe(false);
  });

  test("is needed when the first one over a gap leaves the other stranded", () => {
    const stranding = `
      WWWWWWWWWWWWW
      W##$.~~.....1
      WWW..WWWWWWWW
      WWW.WWWWWWWWW
      WWW.WWWWWWWWW
      W&.*WWWWWWWWW
      WWW.WWWWWWWWW
    `;
    expect(needsForesight(problemIn(stranding))).toBe(true);
  });
});
