import { expect, it } from "vitest";
import { codeBlock, plain, unmarked } from "../../src/render/markdown.ts";

it.each([
  ["**a** _b_ ~~c~~ ||d|| `e` \\", "\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\\\"],
  ["# a\n > b\n-# c\n1. d", "\\# a\n \\> b\n\\-# c\n1\\. d"],
  ["[a](https://b) :smile:", "\\[a\\](https\\://b) \\:smile:"],
  ["discord.gg/abc maze.txt", "discord\\.gg/abc maze.txt"],
  ["<#1> <t:1> @here", "\\<#1> \\<t:1> @\u200bhere"],
  ["line 2, column 3: use @ (wall) - or not.", "line 2, column 3: use @ (wall) - or not."],
])("keeps %j as text", (text, escaped) => {
  expect(plain(text)).toBe(escaped);
});

it("lets nothing close a code block", () => {
  expect(codeBlock("a```b").match(/`/g)).toHaveLength(6);
});

it("gives a terminal the text without marks or control characters", () => {
  expect(unmarked(`**Riddle:** ${plain("2 * 3\u001b[2J")}\n${codeBlock("W**W")}\nend`)).toBe(
    "Riddle: 2 * 3[2J\nW**W\nend",
  );
});
