import { describe, expect, it } from "vitest";
import { parseRiddles } from "../../../../src/engine/puzzle/index.ts";
import { refusalOf } from "../../../support/words.ts";

const SUM = "One and one?\nOne\nTwo\nThree\nFour\nB\n";
const PARSED = { question: "One and one?", options: ["One", "Two", "Three", "Four"], answer: "b" };

describe("a riddle file", () => {
  it.each([
    ["as it is", SUM + SUM],
    ["with blank lines", `\n${SUM}\n \n${SUM}`],
    ["with CRLF and a byte order mark", `\ufeff${(SUM + SUM).replaceAll("\n", "\r\n")}`],
    ["with loosely written letters", SUM.replace("B", " b ") + SUM.replace("B\n", "B)")],
  ])("is read %s", (_, text) => {
    expect(parseRiddles(text)).toEqual([PARSED, PARSED]);
  });

  it.each([
    ["\n", "the riddle file is empty"],
    [`${SUM}Why?\nBecause`, "Line 7, column 1: the riddle that starts here has only 2 of its lines"],
    [
      SUM.replace("Four\n", "") + SUM,
      'Line 6, column 1: the riddle from line 1 needs A, B, C or D here, not "One and one?"',
    ],
    [SUM.replace("Two", "o".repeat(101)), "Line 3, column 101: the option has 101 characters"],
    [SUM.repeat(501), "Line 3001, column 1: too many riddles"],
  ])("refuses a fault with its place (%#)", (text, message) => {
    expect(refusalOf(() => parseRiddles(text))).toContain(message);
  });
});
