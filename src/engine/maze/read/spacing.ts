/** How a row of text is cut into cells: at each character, or at a separator. */

import { type Alphabet, isUsualEnd, USUAL_FLOORS } from "./symbols.ts";

/** `words` are apart by any run of spaces. In `alternate` every other character is a cell, so a space can be one. */
export type Spacing = "none" | "alternate" | "words" | "," | ";" | "\t";

const SEPARATORS = ["\t", ";", ","] as const;
/** An emoji with its variation selector, skin tone and joined parts. */
const EMOJI = /[^\p{M}][\p{M}\p{Emoji_Modifier}]*(?:\u200d[^\p{M}]\p{M}*)*/uy;
const SHORT_WORD = /^(?:-?\d(?:\.0*)?|[^\p{M}]\p{M}*)$/u;

/** Judges by some lines that are no prose. Longer lines count for more, so that size lines do not decide. */
export function spacingOf(sample: readonly string[]): Spacing {
  const lines = sample.map((line) => line.replace(/^ +|(?<! ) +$/g, ""));
  const weight = (some: readonly string[]): number => some.reduce((sum, line) => sum + line.length, 0);
  const separator = SEPARATORS.find(
    (it) => 2 * weight(lines.filter((line) => (it === "\t" ? line.trim() : line).includes(it))) > weight(lines),
  );
  if (separator) return separator;

  const isSizeLine = (line: string): boolean => /^(?!\d +\d +\d$)\d{1,4}([ x,]+\d{1,4}){0,2}$/.test(line);
  const rows = lines.some((line) => line && !isSizeLine(line)) ? lines.filter((line) => !isSizeLine(line)) : lines;
  const words = rows.map((row) => row.trim().split(/\s+/).filter(Boolean));
  const areApart = (row: string[]): boolean => row.every((word) => SHORT_WORD.test(word));
  // A note in symbols, such as `-->`, has no say.
  const apart = rows.filter((_, index) => areApart(words[index] as string[]));
  if (weight(apart) < 0.9 * weight(rows) || !words.some((row) => row.length > 1)) return "none";
  // The border of a hall does, however few its rows: it starts and ends as the others do.
  const outline = (row: string): string => `${row.length} ${row.at(0)} ${row.at(-1)}`;
  const outlines = new Set(apart.map(outline));
  if (rows.some((row, index) => !areApart(words[index] as string[]) && outlines.has(outline(row)))) return "none";
  const floors = words.flat().filter((word) => USUAL_FLOORS.has(word.replace(/(?<=\d)\.0*$|\ufe0f/, "")));
  const widths = new Set(words.map((row) => row.length).filter(Boolean));
  if (floors.length > 1 && widths.size === 1) return "words";
  if (rows.some((row) => /\S(?: {2})+\S/.test(row))) return floors.length > 2 ? "words" : "none";
  // `# #` is a corridor, and `# # #` a wall.
  if (floors.length > 0) return "alternate";
  const indents = sample.filter((line) => !isSizeLine(line.trim())).map((line) => line.search(/\S/));
  const areInLine = new Set(indents.filter((indent) => indent >= 0).map((indent) => indent % 2)).size === 1;
  return areInLine && words.some((row) => row.length > 2 || row.some(isUsualEnd)) ? "alternate" : "none";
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

function symbolIn(field: string): string {
  const trimmed = field.trim();
  return trimmed.length < 2 ? trimmed : trimmed.replace(/^["'[](.*)["'\]]$|^(-?\d+)\.0*$|\ufe0f/, "$1$2");
}
