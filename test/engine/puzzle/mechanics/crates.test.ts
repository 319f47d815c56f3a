import { describe, expect, it } from "vitest";
import { afterMoves, begin, expectChange, scene } from "../drawing.ts";

describe("a crate", () => {
  it("is pushed by one player", () => {
    expectChange("$: r2", "$*..&1 -> ..$*&1");
  });

  it("moves only onto bare floor", () => {
    for (const tile of "WK-@!?#~2G") {
      expect(() => afterMoves(begin(`$*${tile}W&1`), "$: r")).toThrow("no bare floor");
    }
  });

  it("does not move onto the partner", () => {
    expect(() => afterMoves(begin("$*&1"), "$: r")).toThrow("no bare floor");
  });

  it("is not joined to one that touches it by a corner", () => {
    expectChange(
      "$: r",
      `$*..1 -> .$*.1
       *..&. -> *..&.`,
    );
  });

  it("joins one that it comes to touch by a side", () => {
    const game = expectChange(
      "$: r2",
      `$*..1 -> .$*.1
       ..*.& -> ..*.&`,
    );
    expect(scene(game).players[0].leaning).toBe("right");
  });
});

describe("a body of two", () => {
  it("leaves one player leaning", () => {
    const game = expectChange("$: r", "$**.&1 -> $**.&1");
    expect(scene(game).players[0].leaning).toBe("right");
  });

  it("moves when the partner pushes alongside", () => {
    expectChange(
      "$: r / &: r",
      `$*..1 -> .$*.1
       &*... -> .&*..`,
    );
  });

  it("moves when the partner pushes from behind", () => {
    expectChange("$: r / &: r", "&$**.1 -> .&$**1");
  });

  it("then moves for whichever of them pushes next", () => {
    expectChange("$: r / &: r / $: r / &: r", "&$**...1 -> ...&$**1");
  });

  it("is still leant on after a wait", () => {
    expectChange("$: r w / &: r", "&$**.1 -> .&$**1");
  });

  it("is no longer leant on after a step away", () => {
    expectChange(
      "$: r l r / &: r",
      `.$*.1 -> .$*.1
       .&*.. -> .&*..`,
    );
  });

  it("does not move for pushes in different directions", () => {
    expectChange(
      "$: r / &: d",
      `..&.1 -> ..&.1
       $**.. -> $**..
       ....W -> ....W`,
    );
  });

  it("does not move if any part is blocked", () => {
    expect(() => afterMoves(begin("$*.1\n&*W."), "$: r / &: r")).toThrow("no bare floor");
  });

  it("says what is needed when it is pushed again", () => {
    expect(() => afterMoves(begin("$**.&1"), "$: r2")).toThrow("Your partner must push the same way.");
  });

  it("is no longer leant on once a flight has moved it", () => {
    const game = expectChange(
      "$: r / &: l",
      `W..$*...1 -> W..$...*1
       W##&*...W -> W##...&*W`,
    );
    expect(scene(game).players[0].leaning).toBe(null);
  });
});

describe("a body of three", () => {
  it("is too heavy for two", () => {
    expectChange("$: r / &: r", "&$***.1 -> &$***.1");
  });
});
