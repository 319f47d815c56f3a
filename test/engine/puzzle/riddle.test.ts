import { describe, expect, it } from "vitest";
import { afterMoves, answered, begin, expectChange, type Game, picture, RIDDLES, scene, step } from "./drawing.ts";

const asked = (seed?: string): Game => afterMoves(begin(".$?.&1", seed), "$: r");

describe("a riddle", () => {
  it("is asked without moving the player or showing the answer", () => {
    const { riddle } = scene(expectChange("$: r", "$?&1 -> $?&1"));
    expect(Object.keys(riddle ?? {}).sort()).toEqual(["cell", "options", "question", "seat", "wrongLetters"]);
  });

  it("goes when it is answered rightly", () => {
    const game = answered(asked(), "rightly");
    expect(picture(game)).toBe(".$..&1");
    expect(scene(game)).toMatchObject({ riddle: null, score: 5, lives: 3 });
  });

  it("costs a life when it is answered wrongly, and then asks the same", () => {
    const game = answered(asked(), "wrongly");
    expect(picture(game)).toBe(".$?.&1");
    expect(scene(game)).toMatchObject({ riddle: null, score: 0, lives: 2 });
    const again = scene(afterMoves(game, "$: r")).riddle;
    expect(again?.question).toBe(scene(asked()).riddle?.question);
    expect(again?.wrongLetters).toHaveLength(1);
  });

  it.each(["$: l", "$: w"])("closes when its asker plays %s", (moves) => {
    expect(() => step(afterMoves(asked(), moves), 0, "answer a")).toThrow("No riddle is open");
  });

  it("stays open while the partner moves, but is not theirs to answer", () => {
    const game = afterMoves(asked(), "&: l");
    expect(scene(game).riddle?.seat).toBe(0);
    expect(() => step(game, 1, "answer a")).toThrow("for your partner to answer");
  });

  it("passes to a partner who steps into it", () => {
    expect(scene(afterMoves(asked(), "&: l2")).riddle).toEqual({ ...scene(asked()).riddle, seat: 1 });
  });

  it("closes when its asker is thrown", () => {
    expect(scene(afterMoves(begin("W##&$...1\nWWWW?WWWW"), "$: d / &: l")).riddle).toBeNull();
  });

  it("burns one length of a fuse for the question and its answer", () => {
    const game = answered(afterMoves(begin("$@?&1"), "$: r drop r"), "rightly");
    expect(scene(game).bombs[0]?.fuse).toBe(4);
  });

  it("depends on the seed", () => {
    expect(new Set([..."abcdefgh"].map((seed) => scene(asked(seed)).riddle?.question)).size).toBeGreaterThan(1);
  });

  it("repeats only once the whole pool has been asked", () => {
    let game = begin("$????????&1");
    const questions: (string | undefined)[] = [];
    while (questions.length < 2 * RIDDLES.length) {
      game = afterMoves(game, "$: r");
      questions.push(scene(game).riddle?.question);
      game = afterMoves(answered(game, "rightly"), "$: r");
    }
    const pool = RIDDLES.map((riddle) => riddle.question);
    expect([questions.slice(0, 4).sort(), questions.slice(4).sort()]).toEqual([pool, pool]);
  });
});
