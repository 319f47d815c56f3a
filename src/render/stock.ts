/**
 * A game stores its levels and riddles in English, so that it is the same game for everyone. Those that are Warren's
 * own are known again by their words, and shown in the reader's language. Anything else stays as it was written.
 */

import { allCaptions } from "../engine/puzzle/endless/generate.ts";
import { LETTERS, type Riddle } from "../engine/puzzle/index.ts";
import { oneLine, type Phrase, say, spaced, type Text, truncate } from "../engine/text.ts";
import { english } from "../text/language.ts";

type Asked = Pick<Riddle, "question" | "options">;

let stock: { captions: Map<string, Phrase>; riddles: Map<string, Phrase[]> } | undefined;

function loadStock(): NonNullable<typeof stock> {
  const named = (start: string): Phrase[] =>
    english.codes.filter((code) => code.startsWith(start)).map((code) => ({ code }));
  const riddles = named("riddle-").map(({ code }) =>
    ["question", ...LETTERS].map((part) => ({ code, args: { part } })),
  );
  return {
    captions: new Map([...named("stock-"), ...allCaptions()].map((phrase) => [english.plain(phrase), phrase])),
    riddles: new Map(riddles.map((parts) => [parts.map((part) => english.plain(part)).join("\n"), parts])),
  };
}

/** A title, a tip or a hint. Someone's own is cut to `length`. */
export function caption(stored: string, length = stored.length): Text {
  stock ??= loadStock();
  const [, size, wrapping, mode] = /^(\d+×\d+)( wrapping)?(?: (shortest|tour))?$/.exec(stored) ?? [];
  if (size) return spaced(size, wrapping && say("dungeon-wrapping"), mode && say("choice", { value: mode }));
  return stock.captions.get(stored) ?? truncate(oneLine(stored), length);
}

/** Its question, and then its options. */
export function riddleParts({ question, options }: Asked): readonly Text[] {
  stock ??= loadStock();
  const stored = [question, ...options];
  return stock.riddles.get(stored.join("\n")) ?? stored;
}
