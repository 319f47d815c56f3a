import { describe, expect, it } from "vitest";
import { afterMoves, begin, expectChange, picture } from "../drawing.ts";

describe("a ghost", () => {
  it("takes one step after each step of either player", () => {
    expectChange("$: w", "$&1WG.W -> $&1W.GW");
  });

  it("keeps to bare floor", () => {
    expectChange(
      "$: w3",
      `$&1K. -> $&1K.
       ..#G- -> ..#G-
       ...~W -> ...~W`,
    );
  });

  it("costs a life when it is walked into", () => {
    const game = expectChange("$: r3", "$--G-&1 -> $++G-&1");
    expect(game.state.lives).toBe(2);
  });

  it("costs a life when it steps onto a player", () => {
    const game = expectChange("$: w r2", "$-.G-&1 -> $+G.-&1");
    expect(game.state.lives).toBe(2);
  });

  it("cannot touch a player who stands on something", () => {
    const game = expectChange("$: r w2", "$-G-&1 -> .$G-&1");
    expect(game.state.lives).toBe(3);
  });

  it("spares a player in the step that sent them back", () => {
    const game = expectChange("$: r", "$G-&1 -> $G-&1");
    expect(game.state.lives).toBe(2);
  });

  it("blocks a crate", () => {
    expect(() => afterMoves(begin("$*G-&1"), "$: r")).toThrow("no bare floor");
  });

  it("wanders by the seed", () => {
    const wander = (seed: string): string =>
      picture(afterMoves(begin("$&1WWWW\nWWW...W\nW...G..\nW......", seed), "$: w9"));
    expect(wander("a")).toBe(wander("a"));
    expect(new Set([..."abcdefgh"].map(wander)).size).toBeGreaterThan(2);
  });
});
