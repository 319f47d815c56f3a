import { Refusal } from "../../refusal.ts";

export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** Without a byte order mark, and with every line ending a line feed. */
export function plainText(text: string): string {
  return text.replace(/^\ufeff+/, "").replace(/\r{1,2}\n|\r/g, "\n");
}

export function linesOf(text: string): Line[] {
  return plainText(text)
    .replace(/\n$/, "")
    .split("\n")
    .map((line, index) => ({ number: index + 1, text: line }));
}

export function isBlank(line: Line): boolean {
  return line.text.trim() === "";
}

/** `index` counts from 0 within the line. */
export function faultAt(line: Line, index: number, causeAndMend: string): Refusal {
  return new Refusal(`Line ${line.number}, column ${index + 1}: ${causeAndMend}`);
}

/** Refuses what is too long, or was not plain text before it was decoded. */
export function checkText(text: string, what: string, limit: number): void {
  if (text.length > limit) {
    throw new Refusal(`The ${what} has ${text.length} characters, and the limit is ${limit}. Shorten it.`);
  }
  if (text.includes("\0")) throw new Refusal(`The ${what} is not plain text. Save it as UTF-8 text.`);
}
