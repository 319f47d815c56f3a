import { describe, expect, it } from "vitest";
import { makeSetup, puzzleRules, readLevel } from "../../src/engine/puzzle/index.ts";
import { english } from "../../src/text/language.ts";
import { exportGame } from "../../src/workers/games.ts";
import { importText } from "../support/games.ts";
import { refusalOf } from "../support/words.ts";

const FILE = exportGame({
  kind: "puzzle",
  version: 1,
  title: 'A "hall"',
  seed: "two\nlines",
  setup: puzzleRules.writeSetup(makeSetup([readLevel("hall", "$K1\n& 1\n1 1 0")], [])),
  steps: ["0 right", "0 right", "1 wait", "1 undo 2", "1 right", "1 right"].map((step) => ({
    seat: Number(step[0]),
    move: step.slice(2),
  })),
});

describe("a .steps file", () => {
  it("is readable: the setup, one step a line, and what to expect", () => {
    expect(FILE).toMatchSnapshot();
  });

  it.each([
    ["CRLF", FILE.replaceAll("\n", "\r\n")],
    ["a BOM", `\ufeff${FILE}`],
    ["no final newline", FILE.trimEnd()],
    ["comments, blank lines and indentation", `# Mine\n${FILE.replaceAll("\n", " \n\n\t")}`],
  ])("checks out with %s", (_, text) => {
    const { seed, verdict } = importText(text);
    expect(seed).toBe("two\nlines");
    expect(english.plain(verdict)).toContain("checks out: 6 steps; won, score 17");
  });

  it.each([
    ["empty", "", /empty/],
    ["another kind of file", "hello", /not a Warren .steps file/],
    ["binary", "PK\0\0", /binary/],
    ["a real-time recording", "1700000000\r\n2\r\n9 l 15 m ", /real-time game.*cannot replay under turn rules/],
    ["of a newer format", FILE.replace("warren-steps 1", "warren-steps 2"), /newer release.*version 2/],
    ["of newer rules", FILE.replace("puzzle 1", "puzzle 7"), /rules version 7.*newer release/],
    ["short of a step", FILE.replace("3 & wait\n", ""), /edited or damaged at line \d+: expected step 3/],
    ["too long", FILE.replace("steps 6", "steps 999999999"), /more than the limit/],
    [
      "edited in a move",
      FILE.replace("1 $ right", "1 $ wait"),
      /first differs at step 1 \(\$ wait\).*expects "score 2".*no change.*edited/,
    ],
    ["edited into a wall", FILE.replace("3 & wait", "3 & left"), /first differs at step 3: it cannot be played/],
    ["edited in a seat", FILE.replace("3 & wait", "3 % wait"), /first differs at step 3: there is no seat/],
    ["edited in its result", FILE.replace("won, score 17", "won, score 99"), /first differs at the end/],
    ["edited where it does not show", FILE.replace("two", "ten"), /edited.*checksum/],
    ["edited in its setup", FILE.replace("$K1", "$%1"), /Level hall/],
    ["followed by more", `${FILE}more`, /nothing may follow/],
  ])("is refused with its cause when %s", (_, text, cause) => {
    expect(refusalOf(() => importText(text))).toMatch(cause);
  });

  it("is known to be cut off, wherever that happened", () => {
    for (let length = "warren-steps 1".length; length < FILE.length - 1; length++) {
      expect(refusalOf(() => importText(FILE.slice(0, length)))).toMatch("cut off");
    }
  });
});
