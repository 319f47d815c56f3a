/** Puts a `Text` into words, from a Fluent catalogue in data/text. */

import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Phrase, Separator, Text } from "../engine/text.ts";
import { packagePath } from "../paths.ts";

/** What fits a phone without wrapping. */
export const PHONE_COLUMNS = 28;

const ZERO_WIDTH_SPACE = "\u200b";
const SEPARATORS = { comma: ", ", dot: " · ", space: " ", line: "\n" } as const;

/** Counts are typed back into commands and read by programs, so their digits are not grouped. */
class Count extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

export class Language {
  readonly #marked: FluentBundle;
  readonly #unmarked: FluentBundle;
  readonly #lists: Record<"and" | "or", Intl.ListFormat>;

  constructor(locale: string, catalogue: string) {
    const resource = new FluentResource(catalogue);
    this.#marked = new FluentBundle(locale, { useIsolating: false });
    this.#unmarked = new FluentBundle(locale, { useIsolating: false, transform: (text) => text.replaceAll("**", "") });
    for (const bundle of [this.#marked, this.#unmarked]) bundle.addResource(resource);
    this.#lists = {
      and: new Intl.ListFormat(locale, { type: "conjunction" }),
      or: new Intl.ListFormat(locale, { type: "disjunction" }),
    };
  }

  /** For a Discord message. */
  markdown(text: Text): string {
    return this.#write(text, true);
  }

  /** For a label, alt text, a file or a terminal. */
  plain(text: Text): string {
    return this.#write(text, false);
  }

  #write(text: Text, isMarked: boolean): string {
    if (typeof text === "string") return isMarked ? escapeMarkdown(text) : text;
    if (typeof text === "number") return String(text);
    if ("code" in text) return this.#writePhrase(text, isMarked);
    if ("parts" in text) {
      const parts = text.parts.map((part) => this.#write(part, isMarked));
      return this.#join(parts.filter(Boolean), text.separator);
    }
    if ("styled" in text) {
      const inner = this.#write(text.styled, isMarked);
      return !isMarked || !inner ? inner : text.style === "bold" ? `**${inner}**` : `-# ${inner}`;
    }
    if ("block" in text) {
      const legend = packLines(text.legend.map((entry) => this.plain(entry)));
      const rows = [...text.block.map((row) => this.plain(row)), ...(legend.length > 0 ? ["", ...legend] : [])];
      // Backticks become a look-alike, so that nothing can close the block early.
      return isMarked ? `\`\`\`\n${rows.join("\n").replaceAll("`", "ˋ")}\n\`\`\`` : rows.join("\n");
    }
    if ("padded" in text) {
      const inner = this.#write(text.padded, isMarked);
      const end = { left: 0, right: text.width, centre: (text.width + inner.length) >> 1 }[text.align];
      return inner.padStart(end).padEnd(text.width);
    }
    if ("user" in text) return `<@${text.user}>`;
    if ("channel" in text) return `<#${text.channel}>`;
    if ("link" in text) return `<${text.link}>`;
    return `<t:${Math.floor(text.moment / 1000)}:R>`;
  }

  /** Throws if the catalogue lacks the message, or the phrase one of its arguments. */
  #writePhrase({ code, args }: Phrase, isMarked: boolean): string {
    const bundle = isMarked ? this.#marked : this.#unmarked;
    const pattern = bundle.getMessage(code)?.value;
    if (!pattern) throw new RangeError(`The catalogue has no message "${code}"`);
    const variables: Record<string, FluentVariable> = {};
    for (const name in args) {
      const value = args[name] as Text;
      variables[name] = typeof value === "number" ? new Count(value) : this.#write(value, isMarked);
    }
    return bundle.formatPattern(pattern, variables);
  }

  #join(parts: readonly string[], separator: Separator): string {
    if (separator === "and" || separator === "or") return this.#lists[separator].format(parts);
    return parts.join(SEPARATORS[separator]);
  }
}

/** Makes someone's text unable to become markdown, a link or a mention. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\*_~`|<[\]]|:(?=\/\/|[\w+-]+:)|(?<=\w)\.(?=[a-z]{2,6}\/)/gi, "\\$&")
    .replace(/^(\s*)([#>-])/gm, "$1\\$2")
    .replace(/^(\s*\d+)\.(?= )/gm, "$1\\.")
    .replace(/@(?=[\w!&])/g, `@${ZERO_WIDTH_SPACE}`);
}

function packLines(entries: readonly string[]): string[] {
  const rows: string[] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + 2 + entry.length <= PHONE_COLUMNS)
      rows[rows.length - 1] = `${last}  ${entry}`;
    else rows.push(entry);
  }
  return rows;
}

export const ENGLISH_CATALOGUE = readdirSync(packagePath("data/text/en"))
  .map((name) => readFileSync(packagePath(`data/text/en/${name}`), "utf8"))
  .join("\n");

export const english = new Language("en-GB", ENGLISH_CATALOGUE);
