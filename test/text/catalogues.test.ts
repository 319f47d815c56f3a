import { describe, expect, it } from "vitest";
import { readCatalogue } from "../../src/text/language.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { faultsOf } from "../support/catalogue-faults.ts";

it.each([...LANGUAGES.keys()])("the catalogue %s is whole, and fits Discord", (name) => {
  expect(faultsOf(name, readCatalogue(name), readCatalogue("en"))).toEqual([]);
});

describe("the check of a catalogue", () => {
  const STEPS = "{ $count ->\n [one] one\n *[other] { $count }\n}";
  const SIDE = "{ $side ->\n [left] l\n *[right] r\n}";
  it.each([
    ["a = A", "", "a: missing"],
    ["", "a = A", "a: unused"],
    ["a = A", "a = A\na = B", "a: twice"],
    ["a = A", "a = {", "cannot be read"],
    ["a = { $x }", "a = { $y }", "a: its arguments"],
    ["a = { $x }", "a = x", "a: its arguments"],
    ["a = A", "a = { b }", "a: refers to"],
    [`a = ${STEPS}`, `a = ${STEPS}`, "a: lacks the plural forms few, many"],
    [`a = ${SIDE}`, `a = ${SIDE.replace("left", "links")}`, "a: the cases of $side"],
    ["a = Use `/daily kind:hunt`.", "a = Use `/daily kind:охота`.", "a: must keep /daily kind:hunt"],
    ["a = **A**", "a = A**", "a: its ** marks"],
    ["option-a = A", `option-a = ${"я".repeat(101)}`, "option-a: 101 characters"],
    ["a = A", `a = ${"я".repeat(81)}`, "a: 81 characters"],
  ])("finds the fault in %j as %j", (source, translation, fault) => {
    expect(faultsOf("ru", translation, source).join()).toContain(fault);
  });
});
