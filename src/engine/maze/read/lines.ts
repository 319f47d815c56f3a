export interface Line {
  /** From 1. */
  readonly number: number;
  /** Without comment, indentation and trailing space; never empty. */
  readonly text: string;
  /** How many characters of indentation were removed. */
  readonly indent: number;
}

const [LF, CR] = [10, 13];
const LINE_BREAK = /[\r\n]/g;

/** Where the line that starts at `from` ends. A pattern is the faster on a long line, and a loop on a short one. */
export function lineEnd(text: string, from: number): number {
  for (let at = from; at < from + 8; at++) {
    const code = text.charCodeAt(at);
    if (code === LF || code === CR) return at;
  }
  LINE_BREAK.lastIndex = from;
  return LINE_BREAK.test(text) ? LINE_BREAK.lastIndex - 1 : text.length;
}

export function nextLineStart(text: string, end: number): number {
  return end + (text.charCodeAt(end) === CR && text.charCodeAt(end + 1) === LF ? 2 : 1);
}

/** Reads the lines that say something, one at a time: a map can have millions. */
export class Lines implements Iterable<Line> {
  readonly #text: string;
  readonly #keepsTabs: boolean;
  #offset = 0;
  #number = 0;

  /** With `keepsTabs`, as for a spreadsheet, a tab at either end of a line is an empty cell. */
  constructor(text: string, keepsTabs = false) {
    this.#text = text;
    this.#keepsTabs = keepsTabs;
  }

  next(): Line | undefined {
    while (this.#offset < this.#text.length) {
      const end = lineEnd(this.#text, this.#offset);
      const whole = this.#text.slice(this.#offset, end);
      this.#offset = nextLineStart(this.#text, end);
      this.#number++;
      if (whole === "") continue;
      const comment = whole.indexOf("//");
      if (this.#keepsTabs && whole.includes("\t") && comment < 0) {
        return { number: this.#number, text: whole, indent: 0 };
      }
      const kept = (comment < 0 ? whole : whole.slice(0, comment)).trimEnd();
      const text = kept.trimStart();
      if (text) return { number: this.#number, text, indent: kept.length - text.length };
    }
    return undefined;
  }

  /** A second reader at the same place, for looking ahead. */
  fork(): Lines {
    const copy = new Lines(this.#text, this.#keepsTabs);
    copy.#offset = this.#offset;
    copy.#number = this.#number;
    return copy;
  }

  *[Symbol.iterator](): Iterator<Line> {
    for (let line = this.next(); line; line = this.next()) yield line;
  }
}
