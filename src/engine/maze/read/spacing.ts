/** How a row of text is cut into cells: at each character, at a separator, or out of quotes and brackets. */

import { type Alphabet, USUAL_FLOORS } from "./symbols.ts";

/** `words` are apart by any run of spaces. In `alternate` every other character is a cell, so a space can be one. */
export type Spacing = "none" | "alternate" | "words" | "," | ";" | "\t";

const SEPARATORS = ["\t", ";", ","] as const;
const BRACKETED_ROW = /[[{(]([^[\]{}()]{2,})[\]})]/g;
const QUOTED_ROW = /"([^"\n]*)"|'([^'\n]*)'/g;
const WRAPPED_CELL = /\[(.)\]|"(.)"|'(.)'/gu;
const WRAPPED_CELLS = /^[\s,;]*(?:(?:\[.\]|"."|'.')[\s,;]*){2,}$/u;
/** An emoji with its variation selector, skin tone and joined parts. */
const EMOJI = /[^\p{M}][\p{M}\p{Emoji_Modifier}]*(?:\u200d[^\p{M}]\p{M}*)*/uy;
const SHORT_WORD = /^(?:-?\d(?:\.0*)?|[^\p{M}]\p{M}*)$/u;
/** Longer texts are not searched for brackets and quotes: each row would be copied several times. */
const MAX_WRAPPED_LENGTH = 2 ** 22;

/** The rows of an array in JSON or in a program, one to a line. Any other text is returned as it is. */
export function unwrapRows(text: string): string {
  if (text.length > MAX_WRAPPED_LENGTH) return text;
  const visible = (part: string): number => part.replace(/[\s,:[\]{}()]+/g, "").length;
  const mostOf = (matches: RegExpExecArray[]): boolean =>
    matches.length > 1 && 2 * visible(matches.map(([whole]) => whole).join("")) > visible(text);

  const quoted = [...text.matchAll(QUOTED_ROW)];
  const strings = quoted.map((match) => match[1] ?? match[2] ?? "");
  const width = [...(strings.at(-1) ?? "")].length;
  const rows = quoted.filter((_, index) => [...(strings[index] as string)].length === width);
  // A key such as "maze" comes before the rows, and a row of another length among them is a fault to report.
  if (width > 2 && mostOf(rows)) return strings.slice(quoted.indexOf(rows[0] as RegExpExecArray)).join("\n");

  const bracketed = [...text.matchAll(BRACKETED_ROW)].filter(([, inside = ""]) => [...inside].length > 1);
  if (mostOf(bracketed)) return bracketed.map(([, row = ""]) => row.replace(/\s*[\r\n]\s*/g, "").trim()).join("\n");

  return text.replace(/^.*[\]"'].*$/gm, (line) =>
    line.length < 10_000 && WRAPPED_CELLS.test(line) ? [...line.matchAll(WRAPPED_CELL)].map(insideOf).join(",") : line,
  );
}

function insideOf([, ...groups]: RegExpExecArray): string {
  return groups.find((group) => group !== undefined) ?? "";
}

/** Judges by some lines that are no prose. Longer lines count for more, so that size lines do not decide. */
export function spacingOf(sample: readonly string[]): Spacing {
  const lines = sample.map((line) => line.replace(/^ +| +$/g, ""));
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
  const floors = words.flat().filter((word) => USUAL_FLOORS.has(word.replace(/(?<=\d)\.0*$|\ufe0f/, "")));
  const widths = new Set(words.map((row) => row.length).filter(Boolean));
  if (floors.length > 1 && widths.size === 1) return "words";
  if (rows.some((row) => /\S(?: {2})+\S/.test(row))) return floors.length > 2 ? "words" : "none";
  // `# #` is a corridor, and `# # #` a wall.
  return floors.length > 0 || words.some((row) => row.length > 2) ? "alternate" : "none";
}

/** Writes a row's symbols into `out` from `at` on, and returns where they end. It makes no string for a plain cell. */
export function cutRow(row: string, spacing: Spacing, alphabet: Alphabet, out: Uint8Array, at: number): number {
  let end = at;
  if (spacing === "none" || spacing === "alternate") {
    // Cells are where the first visible character says they are, whatever the indentation.
    let index = spacing === "alternate" ? Math.max(0, row.search(/\S/)) % 2 : 0;
    while (index < row.length) {
      const code = row.charCodeAt(index);
      if (code < 0x300 || (code < 0xd800 && !(row.charCodeAt(index + 1) >= 0xfe00))) {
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
