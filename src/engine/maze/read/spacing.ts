/** How a row of text is cut into cells: at each character, or at a separator. */

import { say } from "../../text.ts";
import type { Candidate } from "./reading.ts";
import { type Alphabet, USUAL_FLOORS } from "./symbols.ts";

/** `words` are apart by any run of spaces. In `alternate` every other character is a cell, so a space can be one. */
export type Spacing = "none" | "alternate" | "words" | "," | ";" | "\t";

const SEPARATORS = ["\t", ";", ","] as const;
/** An emoji with its variation selector, skin tone and joined parts. */
const EMOJI = /[^\p{M}][\p{M}\p{Emoji_Modifier}]*(?:\u200d[^\p{M}]\p{M}*)*/uy;
const SHORT_WORD = /^(?:-?\d(?:\.0*)?(?:[eE]\+00?)?|[^\p{M}][\p{M}\p{Emoji_Modifier}]*(?:\u200d[^\p{M}]\p{M}*)*)$/u;
const DECIMAL = /^-?\d+(?:\.\d*|(?:\.\d*)?e[-+]?\d+)$/i;
const NUMBER = /^-?\d{1,3}$/;
const SIZE_LINE = /^(?!\d +\d +\d$)\d{1,4}([ x,]+\d{1,4}){0,2}$/;

/** Judges by some lines that are no prose. Longer lines count for more, so that size lines do not decide. */
export function spacings(sample: readonly string[]): Candidate<Spacing>[] {
  const candidate = (spacing: Spacing, doubt: number): Candidate<Spacing> => {
    const key = spacing === "none" ? "characters" : "spaced";
    return { doubt, key, label: say("read-cells", { cells: key }), make: () => spacing };
  };
  const weight = (some: readonly string[]): number => some.reduce((sum, line) => sum + line.trim().length, 0);
  const isField = (field: string): boolean => field === "" || SHORT_WORD.test(field) || NUMBER.test(field);
  const hasFields = (line: string, separator: string): boolean => {
    const fields = (separator === "\t" ? line.trim() : line).split(separator);
    return fields.length > 1 && 2 * fields.map(symbolIn).filter(isField).length > fields.length;
  };
  const separator = SEPARATORS.find((it) => 2 * weight(sample.filter((line) => hasFields(line, it))) > weight(sample));
  if (separator) return [candidate(separator, 0)];

  const visible = sample.filter((line) => line.trim());
  const drawn = visible.filter((line) => !SIZE_LINE.test(line.trim()));
  const rows = drawn.length > 0 ? drawn : visible;
  const wordsOf = (row: string): string[] => row.trim().split(/\s+/);
  const isApart = (row: string): boolean =>
    wordsOf(row).every(
      (word, _, { length }) =>
        SHORT_WORD.test(word) || (length > 3 && /^(?:-?[1-9]\d)$/.test(word) && /\b[2-9]\b/.test(row)),
    );
  const apart = rows.filter(isApart);
  const counts = apart.map((row) => wordsOf(row).length);
  if (weight(apart) < 0.7 * weight(rows) || !counts.some((count) => count > 1)) return [candidate("none", 0)];

  const floors = apart.flatMap(wordsOf).filter((word) => USUAL_FLOORS.has(symbolIn(word))).length;
  const isRectangle = new Set(counts).size === 1;
  const isAlternating =
    !apart.some((row) => /\S(?: {2})+\S/.test(row)) &&
    (floors > 0 || new Set(apart.map((row) => row.search(/\S/) % 2)).size === 1);
  // `# #` may be a corridor, but `# # #` is a wall.
  const isWide = counts.some((count) => count > 2);
  const isWords = isAlternating ? isRectangle && floors > 1 : floors > 2 || (isRectangle && isWide);
  if (!isWords && !isAlternating) return [candidate("none", 0)];
  // An unspaced line counts against spacing only if it shares the other rows' symbols or is a drawing's wall.
  const symbols = new Set(apart.flatMap(wordsOf));
  const width = Math.max(...apart.map((row) => row.trimEnd().length));
  const isRow = (row: string): boolean => {
    const drawn = [...row.replace(/\s/g, "")];
    return (
      2 * drawn.filter((it) => symbols.has(it)).length >= drawn.length ||
      (row.length >= width - 4 && /[-─_]\S*[^-─_\s]|[^-─_\s]\S*[-─_]/.test(row))
    );
  };
  const hasSolidRow = rows.some((row) => !isApart(row) && isRow(row));
  const hasWall = apart.some((row) => /(\S) \1 \1/u.test(row));
  const spaced = candidate(isWords ? "words" : "alternate", hasSolidRow ? 5 : 0);
  return [spaced, candidate("none", hasSolidRow ? 0 : floors > 0 || (hasWall && isAlternating) ? 5 : 1)];
}

/** Writes a row's symbols into `out` from `at` on, and returns where they end. It makes no string for a plain cell. */
export function cutRow(row: string, spacing: Spacing, alphabet: Alphabet, out: Uint8Array, at: number): number {
  let end = at;
  if (spacing === "none" || spacing === "alternate") {
    // Cells are where the first visible character says they are, whatever the indentation.
    let index = spacing === "alternate" ? Math.max(0, row.search(/\S/)) % 2 : 0;
    while (index < row.length) {
      const code = row.charCodeAt(index);
      if (code < 0xd800 && (index + 1 === row.length || row.charCodeAt(index + 1) < 0xfe00)) {
        out[end++] = alphabet.idOfCode(code);
        index++;
      } else {
        EMOJI.lastIndex = index;
        const emoji = EMOJI.exec(row)?.[0] ?? row.charAt(index);
        out[end++] = alphabet.idOf(emoji.replaceAll("\ufe0f", ""));
        index += emoji.length;
      }
      if (spacing === "alternate" && row.charCodeAt(index) === 0x20) index++;
    }
    return end;
  }
  const separator = spacing === "words" ? " " : spacing;
  for (let from = 0; from <= row.length && row.length > 0; ) {
    const found = row.indexOf(separator, from);
    const to = found < 0 ? row.length : found;
    if (to - from === 1) out[end++] = alphabet.idOfCode(row.charCodeAt(from));
    else if (to > from || spacing !== "words") out[end++] = alphabet.idOf(symbolIn(row.slice(from, to)));
    from = to + 1;
  }
  return end;
}

/** Programs write the number 1 as 1.0 or 1.000e+00 too. */
function symbolIn(field: string): string {
  const trimmed = field.trim();
  if (trimmed.length < 2) return trimmed;
  return DECIMAL.test(trimmed) ? `${Number(trimmed)}` : trimmed.replace(/^["'[](.*)["'\]]$|\ufe0f/, "$1");
}
