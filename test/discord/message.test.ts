import { expect, it } from "vitest";
import { MAX_CONTENT, messageOf } from "../../src/discord/message.ts";
import { bold, lines } from "../../src/engine/text.ts";
import { english } from "../../src/text/language.ts";

const contentOf = (...sections) => messageOf({ lines: sections }, english).body.content;
const list = (title: string, count: number) =>
  lines(bold(title), ...Array.from({ length: count }, (_, index) => `${title} ${index + 1} ${"x".repeat(60)}`));

it("a message that is too long keeps every section, and says how much its lists lack", () => {
  const content = contentOf("Heading", list("Long", 40), list("Short", 4), "Footer");
  expect(content.length).toBeLessThanOrEqual(MAX_CONTENT);
  expect(content).toMatch(/^Heading\n\*\*Long\*\*\nLong 1 .*Short 4 x+\nFooter$/s);
  expect(content).toContain(` ${40 - content.match(/^Long \d/gm).length} more`);
});

it.each([
  ["one long text", ["Heading", "x".repeat(3000), "Footer"]],
  ["many short lines", Array(900).fill("abc")],
  ["many long lists", Array.from({ length: 30 }, () => list("List", 30))],
  ["two texts", ["x".repeat(1999), "y".repeat(1999)]],
])("what is left out of %s is said", (_, sections) => {
  const content = contentOf(...sections);
  expect(content.length).toBeLessThanOrEqual(MAX_CONTENT);
  expect(content).toMatch(/\d+ more|too long to show/);
});

it("a name cannot turn the rest of its line round", () => {
  expect(contentOf(lines(bold("A\u202eB\u2067C"), "after"))).toBe("**ABC**\nafter");
});
