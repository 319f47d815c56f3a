import { describe, expect, it } from "vitest";
import { afterMoves, begin, news, scene } from "./drawing.ts";

describe("a scene", () => {
  it("shows a blast area, cut to the map", () => {
    const [bomb] = scene(afterMoves(begin("$@.....&1"), "$: r drop")).bombs;
    expect(bomb).toEqual({ cell: 1, seat: 0, fuse: 5, area: [0, 1, 2, 3, 4], core: [0, 1, 2] });
  });

  it("shows which way a spring throws", () => {
    const { springs } = scene(begin("W##.#.##.$&1"));
    expect(springs.map(({ kind, throws }) => throws ?? kind)).toEqual([
      "right",
      "right",
      "springboard",
      "spring",
      "spring",
    ]);
  });

  it("is titled by the level, or else by its name", () => {
    expect(scene(begin("$&1\n# Title: Hall\n# Tip: Go right"))).toMatchObject({ title: "Hall", tip: "Go right" });
    expect(scene(begin("$&1"))).toMatchObject({ title: "level-1", tip: null });
  });
});

describe("the sentences for a press", () => {
  it("tell a flight in order, with a long push once", () => {
    expect(news(afterMoves(begin("W##$K-*....&1"), "$: l"), ["Ada", "Bo"])).toEqual([
      "Ada springs right with power 2.",
      "Ada picks up a key (+2).",
      "Ada turns a switch on.",
      "Ada pushes a crate right.",
    ]);
  });

  it("say what a part payment leaves to do", () => {
    const game = afterMoves(begin("$K1&\n1 3 0"), "$: r2");
    expect(news(game).at(-1)).toBe("$ puts 1 key into door 1, which needs 2 more keys.");
  });
});
