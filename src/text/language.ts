/** Puts a `Text` into words, from a Fluent catalogue in data/text. */

import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { LRUCache } from "lru-cache";
import type { Code, Phrase, Separator, Text } from "../engine/text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../time/calendar.ts";
import { packagePath } from "../util/paths.ts";

/** What fits a phone without wrapping. */
export const PHONE_COLUMNS = 28;

const CACHED_PHRASES = 5000;
const ZERO_WIDTH_SPACE = "\u200b";
const SEPARATORS = { comma: ", ", dot: " · ", space: " ", line: "\n" } as const;

const TIME_UNITS = [
  ["day", DAY_MS],
  ["hour", HOUR_MS],
  ["minute", MINUTE_MS],
] as const;

/** Counts are typed back into commands and read by programs, so their digits are not grouped. */
class Count extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

interface Formatters {
  readonly codes: readonly string[];
  readonly marked: FluentBundle;
  readonly unmarked: FluentBundle;
  readonly and: Intl.ListFormat;
  readonly or: Intl.ListFormat;
  readonly ago: Intl.RelativeTimeFormat;
}

function formattersOf(locale: string, catalogue: string): Formatters {
  const resource = new FluentResource(catalogue);
  const marked = new FluentBundle(locale, { useIsolating: false });
  const unmarked = new FluentBundle(locale, { useIsolating: false, transform: (text) => text.replaceAll("**", "") });
  for (const bundle of [marked, unmarked]) bundle.addResource(resource);
  return {
    codes: resource.body.map(({ id }) => id),
    marked,
    unmarked,
    and: new Intl.ListFormat(locale),
    or: new Intl.ListFormat(locale, { type: "disjunction" }),
    ago: new Intl.RelativeTimeFormat(locale, { numeric: "auto", style: "short" }),
  };
}

export class Language {
  readonly #fallback: Language | undefined;
  readonly #load: () => Formatters;
  /** Boards say the same few things again and again, and formatting them was a tenth of a press. */
  readonly #recent = new LRUCache<string, string>({ max: CACHED_PHRASES });
  #loaded: Formatters | undefined;

  /** `fallback` says what the catalogue lacks. */
  constructor(locale: string, readCatalogue: () => string, fallback?: Language) {
    this.#load = () => formattersOf(locale, readCatalogue());
    this.#fallback = fallback;
  }

  /** Made on first use, because a command line that succeeds may need no words. */
  get #formatters(): Formatters {
    this.#loaded ??= this.#load();
    return this.#loaded;
  }

  /** Frees its catalogue until it is next used. */
  unload(): void {
    this.#loaded = undefined;
    this.#recent.clear();
  }

  /** Of its catalogue's messages. */
  get codes(): readonly Code[] {
    return this.#formatters.codes as readonly Code[];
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
    if (typeof text === "string") {
      // First, because what is left may join up into markup.
      const whole = printable(text);
      return isMarked ? escapeMarkdown(whole) : whole;
    }
    if (typeof text === "number") return String(text);
    if ("code" in text) return this.#writePhrase(text, isMarked);
    if ("parts" in text) {
      return this.#join(text.parts, text.separator, isMarked);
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
    if ("role" in text) return `<@&${text.role}>`;
    if ("channel" in text) return `<#${text.channel}>`;
    if ("link" in text) return `<${text.link}>`;
    if ("ago" in text) return this.#writeAgo(text.ago);
    return `<t:${Math.floor(text.moment / 1000)}:R>`;
  }

  #writeAgo(milliseconds: number): string {
    const [unit, length] = TIME_UNITS.find(([, least]) => milliseconds >= least) ?? ["second", Infinity];
    return this.#formatters.ago.format(-Math.floor(milliseconds / length), unit);
  }

  /** Throws if the catalogue lacks the message, or the phrase one of its arguments. */
  #writePhrase({ code, args }: Phrase, isMarked: boolean): string {
    const values: (string | number)[] = [];
    let key: string = isMarked ? code : `${code} plain`;
    for (const name in args) {
      const given = args[name] as Text;
      const value = typeof given === "number" ? given : this.#write(given, isMarked);
      values.push(value);
      // NUL is a safe separator because no value holds one, and "#" keeps the number 1 apart from the string "1".
      key += `\0${name}${typeof value === "number" ? "#" : "="}${value}`;
    }
    let words = this.#recent.get(key);
    if (words === undefined) {
      words = this.#format(code, Object.keys(args ?? {}), values, isMarked);
      this.#recent.set(key, words);
    }
    return words;
  }

  #format(code: string, names: readonly string[], values: readonly (string | number)[], isMarked: boolean): string {
    const bundle = this.#formatters[isMarked ? "marked" : "unmarked"];
    const pattern = bundle.getMessage(code)?.value;
    if (!pattern && this.#fallback) return this.#fallback.#format(code, names, values, isMarked);
    if (!pattern) throw new RangeError(`The catalogue has no message "${code}"`);
    const variables = values.map((value, at) => [names[at], typeof value === "number" ? new Count(value) : value]);
    return bundle.formatPattern(pattern, Object.fromEntries(variables));
  }

  #join(parts: readonly Text[], separator: Separator, isMarked: boolean): string {
    const written = parts.map((part) => this.#write(part, isMarked)).filter(Boolean);
    if (written.length < 2) return written[0] ?? "";
    if (separator === "and" || separator === "or") return this.#formatters[separator].format(written);
    return written.join(SEPARATORS[separator]);
  }
}

/**
 * Discord refuses a request with half a character in it, and a terminal obeys escapes and control characters. Those
 * that set the direction of writing would turn round whatever follows someone's text.
 */
export function printable(text: string): string {
  const unprintable = /\p{Surrogate}|[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
  return unprintable.test(text) ? stripVTControlCharacters(text).replace(unprintable, "") : text;
}

/** Makes someone's text unable to become markdown, a link or a mention. */
function escapeMarkdown(text: string): string {
  if (!/[\\*_~`|<[\]:.#>@-]/.test(text)) return text;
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

export function readCatalogue(name: string): string {
  return readFileSync(packagePath(`data/text/${name}.ftl`), "utf8");
}

export const ENGLISH_CATALOGUE = `${readCatalogue("en")}\n${readFileSync(packagePath("data/fixed.ftl"), "utf8")}`;

export const english = new Language("en-GB", () => ENGLISH_CATALOGUE);
