import { describe, expect, it } from "vitest";
import { destinations, singleStep, stride } from "../../../src/engine/puzzle/index.ts";
import { afterMoves, begin, expectChange, news, scene } from "./drawing.ts";

describe("darkness", () => {
  it("hides all but the players", () => {
    expectChange(
      "$: r2",
      `$.d.K1 -> ..$:::
       &.-G-D -> &.::::`,
    );
  });

  it("lifts while a torch is carried inside", () => {
    expectChange(
      "$: r2",
      `$!d.K1 -> ..$.K1
       &.-G-D -> &.-G-W`,
    );
  });

  it.each([
    ["is outside", "$: r"],
    ["lies on the floor", "$: r2 drop"],
    ["has left by a door", "$: r4"],
  ])("stays while the torch %s", (_, moves) => {
    expect(scene(afterMoves(begin("$!d.1\n&...D"), moves)).darkness?.lit).toBe(false);
  });

  it.each(["W", "~", "2", "*W"])("does not say that a bump was into %s", (thing) => {
    const game = begin(`$d${thing}\n&1..D\n2 1 0`);
    expect(() => afterMoves(game, "$: r2")).toThrow("Something in the dark blocks the way.");
  });

  it("tells only what a player there would feel", () => {
    const game = afterMoves(begin("$d-K*..3\n&1.....D"), "$: r4");
    expect(news(game)).toEqual(["Something clicks under $.", "$ picks up a key (+2).", "$ pushes something right."]);
  });

  it("gives the same scene, menu and attempts whatever it holds", () => {
    const [empty, full] = ["$@.#d...\n&1.....D", "$@.#dGK2\n&1..#*?D"].map((drawing) => {
      const game = afterMoves(begin(drawing), "$: r drop");
      const { setup, state } = game;
      return [
        scene(game),
        destinations(setup, state, 0),
        stride(setup, state, 0, "right"),
        singleStep(setup, state, 0, "wait"),
      ];
    });
    expect(full).toEqual(empty);
  });
});
