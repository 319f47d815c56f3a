import { describe, expect, it } from "vitest";
import { puzzleRules } from "../../../src/engine/puzzle/index.ts";
import { english } from "../../../src/text/language.ts";
import { afterMoves, answered, begin, type Game, news, picture, scene, step } from "./drawing.ts";

function undone(present: Game, past: Game): Game {
  const outcome = puzzleRules.undo(present.setup, present.state, past.state);
  if (!outcome.ok) throw new Error(english.plain(outcome.reason));
  return { setup: present.setup, state: outcome.state, events: outcome.events };
}

describe("the score", () => {
  it("pays for a riddle, a key, a lock and a level, once each", () => {
    const solved = answered(afterMoves(begin("&$?K1\n1 1 0"), "$: r"), "rightly");
    const game = afterMoves(solved, "$: r3 enter r / &: r4");
    expect(puzzleRules.tally(game.state)).toEqual({ score: 5 + 2 + 5 + 10, lives: 3, levels: 1, riddles: 1 });
  });

  it("pays nothing for a key that was dropped, or for a door without a lock", () => {
    expect(afterMoves(begin("$K.1&"), "$: r2 drop l r2").state.score).toBe(2);
  });
});

describe("a game", () => {
  it("goes on to the next level with its lives and score but empty hands", () => {
    const game = afterMoves(begin(["$K1&", "1$.&"]), "$: r2 / &: l");
    expect(picture(game)).toBe("1$.&");
    expect(scene(game)).toMatchObject({ levelNumber: 2, levelCount: 2, score: 12, players: [{ keys: 0 }, {}] });
    expect(game.events.at(-1)).toEqual({ type: "level", level: 1, name: "level-1", steps: 3, points: 10 });
  });

  it("keeps the finished position at a win", () => {
    const game = afterMoves(begin("$-1&"), "$: r2 / &: l");
    expect([picture(game), game.state.status]).toEqual([".+1.", "won"]);
  });

  it("is lost with the third life", () => {
    const game = afterMoves(begin("$G-&1"), "$: r3");
    expect(scene(game)).toMatchObject({ status: "lost", lives: 0 });
    expect(news(game).at(-1)).toBe("No lives are left.");
  });

  it("takes no step or undo once it is given up", () => {
    const start = begin("$.&1");
    const game = step(start, 1, "give up");
    expect(puzzleRules.status(game.state)).toBe("given up");
    expect(() => afterMoves(game, "$: r")).toThrow("This game has ended.");
    expect(() => undone(game, start)).toThrow("This game has ended.");
  });

  it("refuses an unknown seat or move", () => {
    expect(() => step(begin("$.&1"), 2, "wait")).toThrow("no such seat");
    expect(() => step(begin("$.&1"), 0, "answer e")).toThrow('"answer e" is not a puzzle move.');
  });

  it("does not undo into an earlier level", () => {
    const start = begin(["$1&", "$1&"]);
    expect(() => undone(afterMoves(start, "$: r / &: l"), start)).toThrow("earlier level");
  });
});

describe.each([
  ["undo", undone, 0],
  ["restart", (present: Game): Game => step(present, 1, "restart"), 1],
] as const)("%s", (_, rewind, ownSteps) => {
  it("puts the map back, but pays no points twice", () => {
    const start = begin("$K*.&1");
    const game = rewind(afterMoves(start, "$: r2"), start);
    expect(picture(game)).toBe("$K*.&1");
    expect(afterMoves(game, "$: r").state.score).toBe(2);
  });

  it("gives back no life", () => {
    const start = begin("$G-&1");
    expect(rewind(afterMoves(start, "$: r"), start).state.lives).toBe(2);
  });

  it("brings a riddle back with the same question and no second prize", () => {
    const start = begin("?$?&1");
    const first = afterMoves(start, "$: r");
    const again = afterMoves(rewind(answered(first, "rightly"), start), "$: l r");
    expect(scene(again).riddle).toEqual(scene(first).riddle);
    expect(puzzleRules.tally(answered(again, "rightly").state)).toMatchObject({ score: 5, riddles: 1 });
  });

  it("does not rewind the ghosts' dice", () => {
    const start = begin("$&1W.G.W");
    const later = afterMoves(start, "$: w3");
    expect(rewind(later, start).state.position.random).toEqual(later.state.position.random);
  });

  it("still counts the steps that were taken back", () => {
    const start = begin("$1&");
    const { events } = afterMoves(rewind(afterMoves(start, "$: w4"), start), "$: r / &: l");
    expect(events.find((event) => event.type === "level")).toMatchObject({ steps: 6 + ownSteps });
  });
});
