import { lineEnd, nextLineStart } from "./lines.ts";
import { cutRow, spacingOf } from "./spacing.ts";
import { Alphabet, isUsualEnd, MAX_SYMBOLS, SPACE } from "./symbols.ts";

/** Stands in the stream for a whole line of prose. */
const NOTE = MAX_SYMBOLS;
const SAMPLE_LENGTH = 2 ** 16;
const SAMPLE_LINE_LENGTH = 2000;
const NUMBERS = /^\s*\d{1,5}(?:[\s,;x]+\d{1,5}){0,3}[\s,;]*$|^\d+x\d+/;

/** Every line of a text as symbols. A map can have millions of lines, so none has an object. */
export class CutLines {
  readonly alphabet = new Alphabet();
  readonly stream: Uint8Array;
  readonly count: number;
  /** Where each line starts in `stream`. */
  readonly #starts: Int32Array;
  /** The numbers of the lines that hold only a few, near either end of the text. */
  readonly numbers = new Map<number, number[]>();

  constructor(text: string) {
    const sample = [...linesOf(text.slice(0, SAMPLE_LENGTH))].map((line) => line.slice(0, SAMPLE_LINE_LENGTH));
    const word = wordPattern(sample.join(""));
    const spacing = spacingOf(sample.filter((line) => !word.test(line)));
    const count = countLines(text);
    this.count = count;
    this.stream = new Uint8Array(text.length + 1);
    this.#starts = new Int32Array(count + 1);

    const lines = linesOf(text);
    let above = "";
    let below = lines.next().value ?? "";
    for (let index = 0; index < count; index++) {
      const typed = below;
      below = lines.next().value ?? "";
      let line = spacing === "none" ? withoutTabs(typed, above.length) : typed;
      const at = this.#starts[index] as number;
      let isNote = line.length > 2 && word.test(line) && !isLabelledRow(line, above, below, word);
      const row = isNote ? rowBeforeNote(line, above.trimEnd(), below) : undefined;
      if (row && !word.test(row)) [line, isNote] = [row, false];
      const isNearEnd = index < 100 || index > count - 100;
      if (isNearEnd && line.length < 40 && NUMBERS.test(line)) {
        this.numbers.set(index, (line.match(/\d+/g) ?? []).map(Number));
      }
      if (isNote) this.stream[at] = NOTE;
      this.#starts[index + 1] = isNote ? at + 1 : cutRow(line, spacing, this.alphabet, this.stream, at);
      above = isNote ? "" : line;
    }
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

  /** Up to and with its last visible cell. */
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

  tally({ first, last }: Span): number[] {
    const counts = new Int32Array(this.alphabet.symbols.length);
    const { stream } = this;
    for (let at = this.start(first), end = this.start(last + 1); at < end; at++)
      (counts[stream[at] as number] as number)++;
    return [...counts];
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
    const line = text.slice(from, end);
    from = nextLineStart(text, end);
    const comment = line.indexOf("//");
    yield comment < 0 ? line : line.slice(0, comment).trimEnd();
  }
}

/** A word is a label in a drawing, between the walls of a row as long as the one above, or if it names an end. */
function isLabelledRow(line: string, above: string, below: string, word: RegExp): boolean {
  if (/[|│║]|__/.test(line)) return true;
  if (line.length === above.length && /^\W/.test(line) && line[0] === above[0]) return true;
  const isAmongRows = above.trim() !== "" && below.trim() !== "" && !word.test(below);
  return isAmongRows && !word.test(line.replace(/\p{L}{2,9}/gu, (label) => (isUsualEnd(label) ? "" : label)));
}

/** The start of a line with a note on its right, if that is a top wall, or has the borders of the row above. */
function rowBeforeNote(line: string, above: string, below: string): string | undefined {
  if (above === "") return line[0] === below[0] ? /^(\S)\1{2}\S{1,999}(?= {2})/.exec(line)?.[0] : undefined;
  const row = line.slice(0, above.length);
  return row[0] === above[0] && row.at(-1) === above.at(-1) && line[row.length] === " " ? row : undefined;
}

/** An editor may have put a tab for several spaces of floor. Its stops are 8 apart, or 4 if the row would stick out. */
function withoutTabs(line: string, width: number): string {
  if (line.length > SAMPLE_LINE_LENGTH || !line.includes("\t") || !line.trim().includes("\t")) return line;
  const expanded = (stop: number): string =>
    line.split("\t").reduce((left, part) => left + " ".repeat(stop - (left.length % stop)) + part);
  return expanded(8).trimEnd().length <= width ? expanded(8) : expanded(4);
}

/** Three letters in one run make a word, not counting those that the maze seems to be drawn with. */
function wordPattern(sample: string): RegExp {
  const counts = new Map<string, number>();
  for (const [letter] of sample.matchAll(/\p{L}/gu)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const visible = sample.replace(/[\s,;"']/g, "").length;
  const frequent = [...counts].filter(([, count]) => count > 3 && count > visible / 6).map(([letter]) => letter);
  const drawn = `xXoOW${frequent.join("")}`;
  return new RegExp(`[^\\P{L}${drawn}](?:[${drawn}]{0,3}[^\\P{L}${drawn}]){2}`, "u");
}
