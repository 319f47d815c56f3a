import { describe, expect, it } from "vitest";
import { destinations, goTo, writeTypedMoves } from "../../../../src/engine/puzzle/index.ts";
import { english } from "../../../../src/text/language.ts";
import { afterMoves, begin, type Game, inEnglish } from "../drawing.ts";

function menu({ setup, state }: Game): string[] {
  return destinations(setup, state, 0).map(
    ({ label, where, distance }) => `${english.plain(label)}: ${english.plain(where)}: ${distance}`,
  );
}

function wayTo({ setup, state }: Game, label: string): string {
  const destination = destinations(setup, state, 0).find((candidate) =>
    english.plain(candidate.label).startsWith(label),
  );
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

  it("leaves out pushes that cannot move anything", () => {
    const pushes = menu(
      begin(`1.$...W
                               ...*..W
                               &.WWWWW`),
    );
    expect(pushes.filter((entry) => entry.startsWith("Crate")).map((entry) => entry.split(":")[0])).toEqual([
      "Crate, to push it right",
      "Crate, to push it left",
    ]);
    expect(menu(begin("&W$.***..1"))).toEqual([]);
  });

  it("keeps what only the partner blocks, and says so", () => {
    const game = begin("W$..&.KW1");
    expect(menu(game)).toEqual(["Next to &: 3 right: 2", "Key: & is in the way: 5 right: 5"]);
    expect(wayTo(game, "Key")).toBe("r2");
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

  it("takes the longest run-up to a springboard, backing away first if need be", () => {
    const game = begin("W..$#~~~~~~~~~..1&");
    expect(wayTo(game, "Springboard, run-up right for power 3")).toBe("l2 r2");
    expect(wayTo(afterMoves(game, "$: l2 r2"), "Springboard, run-up right for power 3: do it now")).toBe("r");
    expect(wayTo(begin("W.$#~..1&"), "Springboard, run-up right for power 2")).toBe("l r");
  });

  it("gets behind a partner who is leaning", () => {
    expect(wayTo(afterMoves(begin("..$..1\n..&**."), "&: r"), "Behind &")).toMatch(/^l d$/);
  });

  it("stops before a blast area", () => {
    expect(wayTo(afterMoves(begin("$.......K\nWWWWWW&@1"), "&: r drop"), "Key")).toBe("r3");
  });

  it("says so when the object has gone", () => {
    const { setup, state } = begin("$.&1");
    expect(inEnglish(goTo(setup, state, 0, "99"))).toEqual({
      moves: [],
      stopped: "There is no clear way there now. Choose again.",
    });
  });
});
