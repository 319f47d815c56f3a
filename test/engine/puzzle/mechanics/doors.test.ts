import { describe, expect, it } from "vitest";
import { afterMoves, begin, expectChange, scene } from "../drawing.ts";

describe("a door", () => {
  it("is open when it is not listed", () => {
    const game = expectChange("$: r", "$1.& -> .1.&");
    expect(game.state.status).toBe("playing");
  });

  it("ends the level when both are out, by any doors", () => {
    const game = expectChange("$: l / &: r", "1$&2 -> 1..2");
    expect(game.state.status).toBe("won");
  });

  it("says what is missing", () => {
    expect(() => afterMoves(begin("$1&\n1 2 1"), "$: r")).toThrow("Door 1 needs 2 more keys and 1 more switch on.");
  });

  it("takes keys from both players and stays paid", () => {
    expectChange(
      "$: r2 / &: l2 / $: r",
      `$K1K& -> ..1..
       1 2 0`,
    );
  });

  it("keeps a part payment", () => {
    const game = expectChange(
      "$: r2",
      `$K1& -> .$1&
       1 2 0`,
    );
    expect(scene(game).doors).toMatchObject([{ missing: { keys: 1 }, open: false }]);
  });

  it("takes no more keys than it needs", () => {
    const game = expectChange(
      "$: r3",
      `$KK1& -> ...1&
       1 1 0`,
    );
    expect(scene(game).players[0].keys).toBe(1);
  });

  it("shares its lock with doors of the same digit", () => {
    expectChange(
      "$: r2 / &: r",
      `$K1&1 -> ..1.1
       1 1 0`,
    );
  });

  it("counts switches anywhere on the map", () => {
    expectChange(
      "&: r / $: r",
      `$1W&-+ -> .1W.&+
       1 0 2`,
    );
  });

  it("shuts again when a switch goes off", () => {
    expect(() => afterMoves(begin("$1W&+1\n1 0 1"), "$: r / &: r2")).toThrow("needs 1 more switch on");
  });
});

describe("a player who is out", () => {
  it("cannot move", () => {
    expect(() => afterMoves(begin(".$1&"), "$: r l")).toThrow("You are out.");
  });

  it("is in nobody's way", () => {
    expectChange("$: r / &: r", "&$1 -> .&1");
  });

  it("steps back in where they left", () => {
    expectChange("$: r2 enter", "$.1& -> .$1&");
  });

  it("cannot step back in onto the partner", () => {
    expect(() => afterMoves(begin("&$1"), "$: r / &: r / $: enter")).toThrow(
      "Your partner is standing where you left.",
    );
  });

  it("cannot step back in onto a crate", () => {
    expect(() => afterMoves(begin("&*$1"), "$: r / &: r / $: enter")).toThrow("A crate stands where you left.");
  });

  it("is the only one who can step back in", () => {
    expect(() => afterMoves(begin("$&1"), "$: enter")).toThrow("already inside");
  });
});
