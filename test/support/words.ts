import { Message, type Pattern, Placeable, parse, SelectExpression, StringLiteral } from "@fluent/syntax";
import { expect } from "vitest";
import { Refusal } from "../../src/engine/refusal.ts";
import type { Code } from "../../src/engine/text.ts";
import { ENGLISH_CATALOGUE, english } from "../../src/text/language.ts";

/** Why `attempt` is refused, in English. Fails the test if it is not refused. */
export function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return english.plain(error.reason);
    throw error;
  }
  throw new Error("It was not refused.");
}

const MESSAGES = parse(ENGLISH_CATALOGUE, {}).body.filter((entry) => entry instanceof Message);

/** Each mark may have been escaped, or dropped with the markup. */
const literal = (text: string) =>
  text.replaceAll("**", "").replace(/[^\p{L}\d]/gu, (mark) => `[\\\\*]*\\u{${mark.codePointAt(0)?.toString(16)}}\\**`);

function sourceOf({ elements }: Pattern): string {
  const sources = elements.map((element) => {
    if (!(element instanceof Placeable)) return literal(element.value);
    const { expression } = element;
    if (expression instanceof StringLiteral) return literal(expression.value);
    if (!(expression instanceof SelectExpression)) return ".*";
    return `(?:${expression.variants.map(({ value }) => sourceOf(value)).join("|")})`;
  });
  return sources.join("");
}

/** Matches a message of the catalogue however it is worded, with any arguments. */
export function said(code: Code) {
  const pattern = MESSAGES.find(({ id }) => id.name === code)?.value;
  if (!pattern) throw new Error(`The catalogue has no message "${code}".`);
  return new RegExp(sourceOf(pattern), "su");
}

/** For `toMatchObject`: a private answer that says this. */
export const refusal = (code: Code) => ({ private: true, text: expect.stringMatching(said(code)) });
