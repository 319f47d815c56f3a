import { expect, it } from "vitest";
import { levelFaults, parseLevel } from "../../../src/engine/puzzle/index.ts";
import { english } from "../../../src/text/language.ts";

it.each([
  ["$K-1&\n1 1 1", []],
  ["$1&\n2 1 0", ["Door 2 is listed, but is not on the map."]],
  ["$K1&\n1 2 1", ["Door 1 needs 2 keys, but the map has 1.", "Door 1 needs 1 switch, but the map has 0."]],
  ["$d1d&", ["There is a dark area, but no torch."]],
])("finds the likely slips in %j", (text, faults) => {
  expect(levelFaults(parseLevel(text)).map((fault) => english.plain(fault))).toEqual(faults);
});
