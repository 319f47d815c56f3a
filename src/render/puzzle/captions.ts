/**
 * A game stores its levels and riddles in English, so that it is the same game for everyone. For Warren's own it also
 * stores their codes in the catalogue, by which they are shown in the reader's language.
 */

import { z } from "zod";
import { allCaptions } from "../../engine/puzzle/endless/generate.ts";
import { LETTERS, type PuzzleSetup, type Riddle, titleOf } from "../../engine/puzzle/index.ts";
import { namedLevelAt } from "../../engine/puzzle/state.ts";
import { type Code, oneLine, type Phrase, type Text } from "../../engine/text.ts";
import { english } from "../../text/language.ts";

const PHRASE = z.object({ code: z.string().transform((code) => code as Code), args: z.record(z.string(), z.string()) });

/** Both are absent from imported games and from those of releases up to 1.1, which are known by their words. */
export const CAPTIONS = z.object({
  /** For each level: its number in the campaign's codes, or a generated level's phrases. Empty for other people's. */
  captions: z.array(z.union([z.string(), z.object({ title: PHRASE, tip: PHRASE })])).optional(),
  /** For each riddle, its number in the catalogue's codes. Empty for other people's riddles. */
  riddleNumbers: z.array(z.string()).optional(),
});
export type Captions = z.infer<typeof CAPTIONS>;

type Asked = Pick<Riddle, "question" | "options">;

let byWords: Map<string, Phrase> | undefined;

function partsOf(code: Code): Phrase[] {
  return ["question", ...LETTERS].map((part) => ({ code, args: { part } }));
}

/** The caption that has these words in English, or the riddle that has them, one part to a line. */
export function recognised(words: string): Phrase | undefined {
  const codes = (start: string): Code[] => english.codes.filter((code) => code.startsWith(start));
  byWords ??= new Map([
    ...[...codes("stock-").map((code) => ({ code })), ...allCaptions()].map((it) => [english.plain(it), it] as const),
    ...codes("riddle-").map(
      (code) =>
        [
          partsOf(code)
            .map((part) => english.plain(part))
            .join("\n"),
          { code },
        ] as const,
    ),
  ]);
  return byWords.get(words);
}

export function riddleNumbersOf(riddles: readonly Asked[]): string[] {
  const codes = riddles.map(({ question, options }) => recognised([question, ...options].join("\n"))?.code);
  return codes.map((code) => code?.slice("riddle-".length) ?? "");
}

/** `words` is what the level's text has for this part. */
export function caption({ captions }: Captions, level: number, part: "title" | "tip" | "hint", words: string): Text {
  const stored = captions?.[level];
  if (typeof stored === "string") return { code: `stock-${stored}-${part}` as Code };
  return (captions ? part !== "hint" && stored?.[part] : recognised(words)) || oneLine(words);
}

export function levelTitle(setup: PuzzleSetup, captions: Captions, level: number): Text {
  return caption(captions, level, "title", titleOf(namedLevelAt(setup, level)));
}

/** Its question, and then its options. */
export function riddleParts(
  { riddles }: Pick<PuzzleSetup, "riddles">,
  { riddleNumbers }: Captions,
  riddle: Asked,
): readonly Text[] {
  const index = riddles.findIndex(({ question }) => question === riddle.question);
  const number = riddleNumbers ? riddleNumbers[index] : riddleNumbersOf([riddle])[0];
  return number ? partsOf(`riddle-${number}` as Code) : [riddle.question, ...riddle.options];
}
