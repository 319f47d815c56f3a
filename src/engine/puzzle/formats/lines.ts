import { Refusal } from "../../refusal.ts";
import { say, type Text } from "../../text.ts";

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
export function faultAt(line: Pick<Line, "number">, index: number, fault: Text): Refusal {
  return new Refusal(say("puzzle-fault-at", { line: line.number, column: index + 1, fault }));
}

/** Refuses what is too long, or was not plain text before it was decoded. */
export function checkText(text: string, file: "level" | "riddles", limit: number): void {
  if (text.length > limit) throw new Refusal(say("puzzle-file-too-long", { file, length: text.length, limit }));
  if (text.includes("\0")) throw new Refusal(say("puzzle-file-not-text", { file }));
}
