import { describe, expect, it } from "vitest";
import { stride } from "../../../../src/engine/puzzle/index.ts";
import { afterMoves, begin, type Game, inEnglish } from "../drawing.ts";

const strideRight = ({ setup, state }: Game) => inEnglish(stride(setup, state, 0, "right"));

/** `^` marks where the stride of `$` ends. */
function expectStop(drawing: string): void {
  const row = drawing.split("\n").find((line) => line.includes("^")) ?? "";
  const { moves } = strideRight(begin(drawing.replace("^", ".")));
  expect(moves).toHaveLength(row.indexOf("^") - row.indexOf("$"));
}

describe("a stride", () => {
  it.each([..."W~*-@!?2#"])("stops before %s", (tile) => expectStop(`$..^${tile}.W&1`));

  it("stops before the partner", () => expectStop("$..^&.1"));

  it("stops at a side opening", () =>
    expectStop(`WWWW.WWW1
                $...^...&`));

  it("stops level with a doorway across a room", () =>
    expectStop(`WWWWW.WW1
                ........W
                $....^..&`));

  it("stops level with an object across a room", () =>
    expectStop(`...K....1
                ........W
                $..^....&`));

  it("runs on when a room narrows", () =>
    expectStop(`...WWWWW1
                $......^&`));

  it("stops at the edge of the dark", () => expectStop("$..^d..d&1"));

  it("feels its way through the dark a step at a time", () => expectStop("D$^...d&1"));

  it("ends on a key", () => {
    expect(strideRight(begin("$..K..&1")).moves).toHaveLength(3);
  });

  it("pushes a crate only once", () => {
    expect(strideRight(begin("$*....&1")).moves).toEqual(["right"]);
  });

  it("crosses a spring that is only floor", () => expectStop("$.##.^W&1"));

  it("stops before a blast area", () => {
    const game = afterMoves(begin("$.......@&1"), "&: l drop");
    expect(strideRight(game).moves).toHaveLength(4);
  });

  it("runs past openings on a straight way out of a blast area", () => {
    const game = afterMoves(begin("WWW.W.W.W1\n$@.......&"), "$: r drop");
    expect(strideRight(game).moves).toHaveLength(4);
  });

  it("stops at an opening when the way ahead does not leave the blast area", () => {
    const game = afterMoves(begin("WWW.WW1\n$@...W&"), "$: r drop");
    expect(strideRight(game).moves).toHaveLength(2);
  });

  it("stops short of a ghost's reach", () => {
    expect(strideRight(begin("$...G-&1"))).toMatchObject({ stopped: expect.stringMatching(/ghost/) });
  });

  it("says why it cannot start", () => {
    expect(strideRight(begin("$W&1"))).toEqual({ moves: [], stopped: "A wall is in the way." });
  });
});
