export interface Line {
  /** From 1. */
  readonly number: number;
  /** Without comment, indentation and trailing space; never empty. */
  readonly text: string;
  /** How many characters of indentation were removed. */
  readonly indent: number;
}

/** Reads the lines that say something, one at a time: a map can have millions. */
export class Lines implements Iterable<Line> {
  readonly #text: string;
  readonly #keepsTabs: boolean;
  readonly #lineEnd = /\r\n?|\n/g;
  #offset = 0;
  #number = 0;

  /** With `keepsTabs`, as for a spreadsheet, a tab at either end of a line is an empty cell. */
  constructor(text: string, keepsTabs = false) {
    this.#text = text;
    this.#keepsTabs = keepsTabs;
  }

  next(): Line | undefined {
    while (this.#offset < this.#text.length) {
      this.#lineEnd.lastIndex = this.#offset;
      const end = this.#lineEnd.test(this.#text) ? this.#lineEnd.lastIndex : this.#text.length;
      const whole = this.#text.slice(this.#offset, end);
      this.#offset = end;
      this.#number++;
      const comment = whole.indexOf("//");
      if (this.#keepsTabs && whole.includes("\t") && comment < 0) {
        return { number: this.#number, text: whole.replace(/[\r\n]+$/, ""), indent: 0 };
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
