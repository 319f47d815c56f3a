import { describe, expect, it } from "vitest";
import { destinations, goTo, writeTypedMoves } from "../../../../src/engine/puzzle/index.ts";
import { afterMoves, begin, type Game } from "../drawing.ts";

function menu({ setup, state }: Game): string[] {
  return destinations(setup, state, 0).map(({ label, where, distance }) => `${label}: ${where}: ${distance}`);
}

function wayTo({ setup, state }: Game, label: string): string {
  const destination = destinations(setup, state, 0).find((candidate) => candidate.label.startsWith(label));
  return writeTypedMoves(goTo(setup, state, 0, destination?.id ?? "").moves);
}

describe("the Go to menu", () => {
  it("lists what can be reached, nearest first", () => {
    const game = begin(`1...$.K
                        WWW.WWW
                        @W&..*.
                        1 1 0`);
    expect(menu(game)).toEqual([
      "Key: 2 right: 2",
      "Next to &: 2 left, 2 down: 3",
      "Door 1 (needs 1 more key): 4 left: 4",
      "Crate, to push it right: 1 right, 2 down: 4",
    ]);
  });

  it("holds the nearest 25", () => {
    expect(menu(begin(`$${".".repeat(30)}1\n&${"K".repeat(30)}W`))).toHaveLength(25);
  });

  it("has nothing in the dark or beyond it", () => {
    expect(menu(begin("&W$.dKd.1"))).toEqual([]);
  });

  it("is empty for a player who is out", () => {
    expect(menu(afterMoves(begin("K$1&"), "$: r"))).toEqual([]);
  });
});

describe("going to an object", () => {
  it.each([..."-@!#"])("walks round %s", (tile) => {
    const game = begin(`$.${tile}.K
                        W...W
                        &WWW1`);
    expect(wayTo(game, "Key")).toBe("r d r2 u r");
  });

  it("walks over an item when the hands are full, and over a slack spring", () => {
    expect(wayTo(afterMoves(begin("$!@##.KW&1"), "$: r"), "Key")).toBe("r5");
  });

  it("stops before a crate or a spring", () => {
    expect(wayTo(begin("W##..$...*.&1"), "Crate")).toBe("r3");
    expect(wayTo(begin("W##..$...*.&1"), "Spring of 2, throws right")).toBe("l2");
  });

  it("gets behind a partner who is leaning", () => {
    expect(wayTo(afterMoves(begin("..$..1\n..&**."), "&: r"), "Behind &")).toMatch(/^l d$/);
  });

  it("stops before a blast area", () => {
    expect(wayTo(afterMoves(begin("$.......K\nWWWWWW&@1"), "&: r drop"), "Key")).toBe("r3");
  });

  it("says so when the object has gone", () => {
    const { setup, state } = begin("$.&1");
    expect(goTo(setup, state, 0, "99")).toEqual({
      moves: [],
      stopped: "There is no clear way there now. Choose again.",
    });
  });
});
