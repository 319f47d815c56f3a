import { say } from "../../text.ts";
import { type MapError, NoMaze } from "../maze.ts";
import { IllegalCharacter } from "./cells.ts";
import { Lines, lineEnd, nextLineStart } from "./lines.ts";
import type { Candidate } from "./reading.ts";
import { cutRow, type Spacing, spacings } from "./spacing.ts";
import { Alphabet, isFamiliar, isUsualEnd, MAX_SYMBOLS, SPACE, tally } from "./symbols.ts";
import type { Unwrapped } from "./unwrap.ts";

/** Stands in the stream for a whole line of prose. */
const NOTE = MAX_SYMBOLS;
const SAMPLE_LENGTH = 2 ** 16;
const SAMPLE_LINE_LENGTH = 2000;
const SHORT_WORD = " (?:to|is|of|in|at|by|or) ";
const NUMBERS = /^\s*\d{1,5}(?:[\s,;x]+\d{1,5}){0,3}[\s,;]*$|^\d+x\d+/;
/** How many ignored texts are kept, which is more than an answer ever lists. */
const MAX_IGNORED = 10;

/** What some lines hold. Columns count cells, and `right` is past the last visible one. */
interface Measures {
  /** How many cells hold each symbol. */
  readonly counts: readonly number[];
  readonly left: number;
  readonly right: number;
  /** The line width that accounts for the most cells. */
  readonly usualWidth: number;
  /** The spaces with a visible cell on each side. */
  readonly innerSpaces: number;
}

/** The text, cut into cells in each way that its first lines allow. */
export function cuttings(text: Unwrapped): Candidate<CutLines>[] {
  const word = wordPattern(text.rows);
  const candidates = spacings(firstLines(text.rows).filter((line) => !word.test(line)));
  return candidates.map((spacing) => ({ ...spacing, make: () => new CutLines(text, spacing.make(), word) }));
}

/** Every line of a text as symbols. A map can have millions of lines, so none has an object. */
export class CutLines {
  readonly alphabet = new Alphabet();
  readonly stream: Uint8Array;
  readonly count: number;
  /** What stands between two cells. */
  readonly separator: string;
  /** Whether the lines are those of the person's text, so that an error may give their numbers. */
  readonly isNumbered: boolean;
  /** By line index, the values on each line that holds only a few numbers and is near either end of the text. */
  readonly numbers = new Map<number, number[]>();
  readonly #text: Unwrapped;
  readonly #measures = new Map<string, Measures>();
  /** Where each line starts in `stream`. */
  readonly #starts: Int32Array;
  /** The first few comments and notes that stand beside rows, by line. */
  readonly #asides = new Map<number, string>();

  constructor(unwrapped: Unwrapped, spacing: Spacing, word: RegExp) {
    const text = unwrapped.rows;
    const count = countLines(text);
    [this.#text, this.count, this.isNumbered] = [unwrapped, count, unwrapped.ignored === undefined];
    this.separator = spacing === "none" ? "" : spacing.length === 1 ? spacing : " ";
    this.stream = new Uint8Array(text.length + 1);
    this.#starts = new Int32Array(count + 1);

    const lines = linesOf(text);
    let above = "";
    let below = lines.next().value ?? "";
    for (let index = 0; index < count; index++) {
      const whole = below;
      below = lines.next().value ?? "";
      const typed = withoutComment(whole);
      let line = spacing === "none" ? withoutTabs(withoutTerminator(typed), above.length) : typed;
      const at = this.#starts[index] as number;
      let isNote = line.length > 2 && word.test(line) && !isLabelledRow(line, above, below, word);
      const row = isNote ? rowBesideNote(line, above.trimEnd(), below.trimEnd()) : undefined;
      if (row && !word.test(row)) [line, isNote] = [row, false];
      if ((line === row || typed !== whole) && this.#asides.size < MAX_IGNORED) {
        this.#asides.set(index, whole.replace(line === row ? row : typed, ""));
      }
      const isNearEnd = index < 100 || index > count - 100;
      if (isNearEnd && line.length < 40 && NUMBERS.test(line)) {
        this.numbers.set(index, (line.match(/\d+/g) ?? []).map(Number));
      }
      if (isNote) this.stream[at] = NOTE;
      this.#starts[index + 1] = isNote ? at + 1 : cutRow(line, spacing, this.alphabet, this.stream, at);
      above = isNote ? "" : line;
    }
  }

  /** The first few texts that are no part of these lines' cells. */
  ignoredBeside({ first, last }: Span): string[] {
    const ignored = new Map(this.#asides);
    const wanted: number[] = [];
    for (let line = 0; line < this.count && wanted.length < MAX_IGNORED; line++) {
      if (line === first) line = last;
      else if (this.width(line) > 0) wanted.push(line);
    }
    const lines = linesOf(this.#text.rows);
    for (let line = 0; line <= (wanted.at(-1) ?? -1); line++) {
      const text = lines.next().value ?? "";
      if (wanted.includes(line)) ignored.set(line, text);
    }
    return [...(this.#text.ignored ?? []), ...[...ignored].sort(([a], [b]) => a - b).map(([, text]) => text)];
  }

  /** The error for the first place in these lines that has a character. */
  illegal(character: string, { first }: Span): MapError {
    for (const line of new Lines(this.#text.rows)) {
      const index = line.number > first ? line.text.indexOf(character) : -1;
      if (index >= 0) return new IllegalCharacter(line, index, say("map-remove-character"));
    }
    return new NoMaze();
  }

  isNote(line: number): boolean {
    return this.length(line) === 1 && this.stream[this.start(line)] === NOTE;
  }

  start(line: number): number {
    return this.#starts[line] as number;
  }

  length(line: number): number {
    return this.start(line + 1) - this.start(line);
  }

  /** The length of a line without its trailing spaces. */
  width(line: number): number {
    let width = this.length(line);
    while (width > 0 && this.stream[this.start(line) + width - 1] === SPACE) width--;
    return width;
  }

  indent(line: number): number {
    let indent = 0;
    while (indent < this.length(line) && this.stream[this.start(line) + indent] === SPACE) indent++;
    return indent;
  }

  symbolAt(line: number, column: number): string {
    return this.alphabet.symbols[this.stream[this.start(line) + column] as number] as string;
  }

  size({ first, last }: Span): number {
    return this.start(last + 1) - this.start(first);
  }

  cellsOf({ first, last }: Span): Uint8Array {
    return this.stream.subarray(this.start(first), this.start(last + 1));
  }

  tally(line: number): readonly number[] {
    return tally(this.cellsOf({ first: line, last: line }), this.alphabet.symbols);
  }

  /** Whether a line is mostly one symbol, as an outer wall is. */
  isSolid(line: number): boolean {
    return Math.max(...this.tally(line).slice(1)) >= 0.7 * (this.width(line) - this.indent(line));
  }

  measure({ first, last }: Span): Measures {
    const known = this.#measures.get(`${first} ${last}`);
    if (known) return known;
    const counts = tally(this.cellsOf({ first, last }), this.alphabet.symbols);
    const cellsByWidth = new Map<number, number>();
    let [left, right, innerSpaces] = [Number.POSITIVE_INFINITY, 0, counts[SPACE] as number];
    for (let line = first; line <= last; line++) {
      const width = this.width(line);
      const indent = width && this.indent(line);
      innerSpaces -= this.length(line) - width + indent;
      if (width === 0) continue;
      left = Math.min(left, indent);
      right = Math.max(right, width);
      cellsByWidth.set(width, (cellsByWidth.get(width) ?? 0) + width);
    }
    const [usualWidth = 0] = [...cellsByWidth].sort((a, b) => b[1] - a[1])[0] ?? [];
    const measures = { counts, left, right, usualWidth, innerSpaces };
    this.#measures.set(`${first} ${last}`, measures);
    return measures;
  }
}

/** Lines by their index, both included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

function countLines(text: string): number {
  let count = 0;
  for (let from = 0; from < text.length; from = nextLineStart(text, lineEnd(text, from))) count++;
  return count;
}

function* linesOf(text: string): Generator<string, undefined> {
  for (let from = 0; from < text.length; ) {
    const end = lineEnd(text, from);
    yield text.slice(from, end);
    from = nextLineStart(text, end);
  }
}

function firstLines(text: string): string[] {
  return [...linesOf(text.slice(0, SAMPLE_LENGTH))].map((line) => withoutComment(line.slice(0, SAMPLE_LINE_LENGTH)));
}

function withoutComment(line: string): string {
  const comment = line.indexOf("//");
  return comment < 0 ? line : line.slice(0, comment).trimEnd();
}

function withoutTerminator(line: string): string {
  return line.endsWith(";") || line.endsWith(",") ? line.slice(0, -1) : line;
}

/** A line with a word is a row if it is in a drawing, or is drawn like the line beside it, or only names an end. */
function isLabelledRow(line: string, above: string, below: string, word: RegExp): boolean {
  if (/[|│║]|__/.test(line)) return true;
  const drawn = line.slice(0, SAMPLE_LINE_LENGTH).match(/[^\p{L}\s]/gu) ?? [];
  const isLike = (other: string): boolean =>
    other.length === line.length && (!/\s/.test(line) || drawn.some((it) => other.includes(it)));
  if (isLike(above) || (isLike(below) && !word.test(below))) return true;
  const fields = line.slice(0, SAMPLE_LINE_LENGTH).split(/[,;\t]/);
  const hasFieldsOf = (other: string): boolean =>
    other.slice(0, SAMPLE_LINE_LENGTH).split(/[,;\t]/).length === fields.length;
  if (fields.length > 2 * fields.filter((it) => word.test(it)).length && (hasFieldsOf(above) || hasFieldsOf(below)))
    return true;
  const isAmongRows = above.trim() !== "" && below.trim() !== "" && !word.test(below);
  return isAmongRows && !word.test(line.replace(/\p{L}{2,9}/gu, (label) => (isUsualEnd(label) ? "" : label)));
}

/** The row in a line that also holds a note: its start or its end, if that looks like the row above or below. */
function rowBesideNote(line: string, above: string, below: string): string | undefined {
  const beside = above || below;
  const [start, end] = [line.slice(0, beside.length), line.slice(-beside.length)];
  const isRow = (part: string): boolean =>
    part.length > 2 && /\W/.test(part) && [...part.slice(0, 200)].every((it) => beside.includes(it) || isFamiliar(it));
  const hasBorders = above !== "" && start[0] === above[0] && start.at(-1) === above.at(-1);
  if (line[start.length] === " " && (hasBorders || isRow(start))) return start;
  if (above !== "") return undefined;
  if (line.at(-end.length - 1) === " " && isRow(end)) return end;
  return line[0] === below[0] ? /^(\S)\1{2}\S{1,999}(?= {2})/.exec(line)?.[0] : undefined;
}

/** An editor may have put a tab for several spaces of floor. Its stops are 8 apart, or 4 if the row would stick out. */
function withoutTabs(line: string, width: number): string {
  if (line.length > SAMPLE_LINE_LENGTH || !line.includes("\t") || !line.trim().includes("\t")) return line;
  const expanded = (stop: number): string =>
    line.split("\t").reduce((left, part) => left + " ".repeat(stop - (left.length % stop)) + part);
  return expanded(8).trimEnd().length <= width ? expanded(8) : expanded(4);
}

/** Three letters in one run make a word, not counting those that the maze seems to be drawn with. */
function wordPattern(text: string): RegExp {
  const sample = firstLines(text).join("");
  const counts = new Map<string, number>();
  for (const [letter] of sample.matchAll(/\p{L}/gu)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const visible = sample.replace(/[\s,;"']/g, "").length;
  const frequent = [...counts].filter(([, count]) => count > 3 && count > visible / 6).map(([letter]) => letter);
  const rings = ["o", "O"].filter((letter) => (counts.get(letter) ?? 0) > visible / 10);
  const drawn = `xXW${[...frequent, ...rings].join("")}`;
  return new RegExp(`[^\\P{L}${drawn}](?:[${drawn}]{0,3}[^\\P{L}${drawn}]){2}|${SHORT_WORD}`, "u");
}
