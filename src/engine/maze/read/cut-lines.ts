import { cutRow, spacingOf } from "./spacing.ts";
import { Alphabet, MAX_SYMBOLS, SPACE } from "./symbols.ts";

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
    let count = 0;
    for (const _ of linesOf(text)) count++;
    this.count = count;
    this.stream = new Uint8Array(text.length + 1);
    this.#starts = new Int32Array(count + 1);

    let index = 0;
    let above = "";
    for (const line of linesOf(text)) {
      const at = this.#starts[index] as number;
      // A word may be a label: in a drawing, or between the walls of a row as long as the one above.
      const isNote =
        word.test(line) &&
        !/[|│║]|__/.test(line) &&
        !(line.length === above.length && /^\W/.test(line) && line[0] === above[0]);
      const isNearEnd = index < 100 || index > count - 100;
      if (isNearEnd && line.length < 40 && NUMBERS.test(line)) {
        this.numbers.set(index, (line.match(/\d+/g) ?? []).map(Number));
      }
      if (isNote) this.stream[at] = NOTE;
      this.#starts[++index] = isNote ? at + 1 : cutRow(line, spacing, this.alphabet, this.stream, at);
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

function* linesOf(text: string): Generator<string> {
  const lineEnd = /\r\n?|\n/g;
  for (let from = 0; from < text.length; from = lineEnd.lastIndex || text.length) {
    const line = text.slice(from, lineEnd.exec(text)?.index);
    const comment = line.indexOf("//");
    yield comment < 0 ? line : line.slice(0, comment).trimEnd();
  }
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
