import { describe, expect, it } from "vitest";
import { afterMoves, begin, expectChange, scene } from "../drawing.ts";

describe("walking", () => {
  it("moves one cell a step", () => {
    expectChange(
      "$: r2 d",
      `$...1 -> ....1
       &.... -> &.$..`,
    );
  });

  it("is refused by a wall", () => {
    expect(() => afterMoves(begin("$W&1"), "$: r")).toThrow("A wall is in the way.");
  });

  it("is refused by the edge of the map", () => {
    expect(() => afterMoves(begin("$.&1"), "$: u")).toThrow("A wall is in the way.");
  });

  it("does not wrap round to the next row", () => {
    expect(() => afterMoves(begin("&1$\n..W"), "$: r")).toThrow("A wall is in the way.");
  });

  it("is refused by a gap", () => {
    expect(() => afterMoves(begin("$~&1"), "$: r")).toThrow("A gap is in the way");
  });

  it("is refused by the partner", () => {
    expect(() => afterMoves(begin("$&1"), "$: r")).toThrow("Your partner is in the way.");
  });
});

describe("switches", () => {
  it("toggle on entry", () => {
    const game = expectChange("$: r3", "$-+.&1 -> .+-$&1");
    expect(game.state.position.switchesOn).toBe(1);
  });

  it("toggle again on a second entry, but not on a wait", () => {
    expectChange("$: r w r l2", "$-.&1 -> $-.&1");
  });
});

describe("the inventory", () => {
  it("takes any number of keys, but only one item", () => {
    const game = expectChange("$: r5", "$K!K@.&1 -> ....@$&1");
    expect(scene(game).players[0]).toMatchObject({ keys: 2, item: "torch" });
  });

  it("drops the item first, then keys", () => {
    expectChange("$: r2 drop r drop r", "$!K..&1 -> ..!K$&1");
  });

  it("hands a key to the partner", () => {
    const game = expectChange("$: r drop l / &: l2", "$K.&1 -> $&..1");
    expect(scene(game).players[1].keys).toBe(1);
  });

  it("drops only on bare floor", () => {
    expect(() => afterMoves(begin("$K-&1"), "$: r2 drop")).toThrow("bare floor");
  });

  it("drops nothing on a lit bomb", () => {
    expect(() => afterMoves(begin("$K@&1"), "$: r2 drop drop")).toThrow("bare floor");
  });

  it("cannot drop what it lacks", () => {
    expect(() => afterMoves(begin("$&1"), "$: drop")).toThrow("nothing to drop");
  });
});
