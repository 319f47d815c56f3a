/** Typed moves in any of Warren's languages. They mean the same whoever types them. */

import { say } from "../engine/text.ts";
import { folded } from "../text/folded.ts";
import { english } from "../text/language.ts";
import { inEveryLanguage, LANGUAGES } from "../text/languages.ts";

const MOVES = ["up", "down", "left", "right", "wait", "drop"];

/** Each word of the other languages for one of these moves, with its English. */
export function spellingsOf(moves: readonly string[] = MOVES): [word: string, move: string][] {
  const others = [...LANGUAGES.values()].filter((language) => language !== english);
  return moves.flatMap((move) =>
    others
      .flatMap((language) => language.plain(say("typed-words", { move })).split(","))
      .map((word): [string, string] => [folded(word).trim(), move]),
  );
}

/** Turns whole words into their English, the longest first. */
function replacer(spellings: readonly [string, string][]): (text: string) => string {
  const known = new Map(spellings.toSorted(([a], [b]) => b.length - a.length));
  const words = [...known.keys()].map((word) => word.replace(/[^\p{L} '-]/gu, "").replaceAll(" ", "\\s+"));
  const pattern = new RegExp(`(?<!\\p{L})(?:${words.join("|")})(?!\\p{L})`, "gu");
  return (text) => text.replace(pattern, (word) => known.get(word.replace(/\s+/g, " ")) ?? word);
}

let replacers: Record<"moves" | "joins", (text: string) => string> | undefined;

/** Text that names no move in another language is left as it is, so a stray "y" or "e" stays a mistake there. */
export function inEnglish(typed: string): string {
  replacers ??= inEveryLanguage(() => ({ moves: replacer(spellingsOf()), joins: replacer(spellingsOf(["then"])) }));
  const plain = folded(typed);
  const replaced = replacers.moves(plain);
  return replaced === plain ? typed : replacers.joins(replaced);
}
