import { describe, expect, it } from "vitest";
import { parseMoveList, replayMoves, writeMoveList } from "../../../../src/engine/puzzle/index.ts";
import { refusalOf } from "../../../support/words.ts";
import { begin } from "../drawing.ts";

describe("a move list", () => {
  it("is written as it was read", () => {
    const text = "$: r12 d drop w2\n&: l enter\n$: u\n";
    expect(writeMoveList(parseMoveList(text))).toBe(text);
  });

  it("names the line of a fault", () => {
    expect(refusalOf(() => parseMoveList("$: r\nr2"))).toContain("Line 2, column 1: the line names no player");
    expect(refusalOf(() => parseMoveList("$: r\n&: jump"))).toContain('Line 2, column 3: "jump" is not a move');
  });

  it("replays with each riddle answered rightly", () => {
    const { setup, state } = begin("$?1&");
    const replayed = replayMoves(setup, state, parseMoveList("$: r3\n&: l"));
    expect(replayed.state).toMatchObject({ status: "won", lives: 3 });
    expect(replayed.steps[1]?.move).toMatch(/^answer [a-d]$/);
  });

  it("says which move is refused", () => {
    const { setup, state } = begin("$.W1&");
    expect(refusalOf(() => replayMoves(setup, state, parseMoveList("$: r2")))).toContain(
      "Move 2 ($ right) is refused: A wall",
    );
  });
});
