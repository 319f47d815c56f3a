import { readdirSync, readFileSync } from "node:fs";
import { Message, parse } from "@fluent/syntax";
import { describe, expect, it } from "vitest";
import { block, bold, joined, lines, say } from "../../src/engine/text.ts";
import { ENGLISH_CATALOGUE, english } from "../../src/text/language.ts";
import { packagePath } from "../../src/util/paths.ts";

describe("the English catalogue", () => {
  const ids = parse(ENGLISH_CATALOGUE, {}).body.flatMap((entry) => (entry instanceof Message ? entry.id.name : []));

  it("has each message once", () => {
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  });

  it("has no message that nothing says", () => {
    const source = readdirSync(packagePath("src"), { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".ts") && !path.endsWith("codes.ts"))
      .map((path) => readFileSync(packagePath(`src/${path}`), "utf8"))
      .join();
    const patterns = [...source.matchAll(/say\(`([^`]+)`/g)].map(([, id]) => `^${id.replace(/\$\{.*?\}/g, ".+")}$`);
    // Those of stored games are held against the data files in languages.test.ts.
    patterns.push("^(stock|riddle)-");
    const isSaid = (id: string) =>
      source.includes(`"${id}"`) || ENGLISH_CATALOGUE.includes(`{ ${id} }`) || patterns.some((one) => id.match(one));
    expect(ids.filter((id) => !isSaid(id))).toEqual([]);
  });

  it("fails on a missing message or argument", () => {
    expect(() => english.plain({ code: "nothing-like-it" as never })).toThrow("no message");
    expect(() => english.plain({ code: "steps" })).toThrow("$count");
  });

  it("counts and lists as English does, without grouping digits", () => {
    const counts = [1, 2, 10_000].map((count) => say("steps", { count }));
    expect(english.plain(joined("and", counts))).toBe("1 step, 2 steps and 10000 steps");
  });
});

describe("someone's text", () => {
  it.each([
    ["**a** _b_ ~~c~~ ||d|| `e` \\", "\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\\\"],
    ["# a\n > b\n-# c\n1. d", "\\# a\n \\> b\n\\-# c\n1\\. d"],
    ["[a](https://b) :smile:", "\\[a\\](https\\://b) \\:smile:"],
    ["discord.gg/abc maze.txt", "discord\\.gg/abc maze.txt"],
    ["<#1> <t:1> @here", "\\<#1> \\<t:1> @\u200bhere"],
    ["line 2, column 3: use @ (wall) - or not.", "line 2, column 3: use @ (wall) - or not."],
  ])("%j stays text, alone and as an argument", (text, escaped) => {
    expect(english.markdown(text)).toBe(escaped);
    expect(english.markdown(say("seed", { seed: text }))).toBe(`Seed: ${escaped}`);
  });

  it("cannot close a code block", () => {
    expect(english.markdown(block(["a```b"])).match(/`/g)).toHaveLength(6);
  });

  it("keeps its own marks in plain text, where ours are dropped", () => {
    const text = lines(say("dungeon-heading", { title: "2 ** 3" }), bold("a"), block(["W**W"]));
    expect(english.plain(text)).toBe("Dungeon 2 ** 3\na\nW**W");
  });
});
