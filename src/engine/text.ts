/** What is to be said, as plain data and in no language. `text/language.ts` puts it into words. */

import type { Codes } from "./codes.ts";

export type Code = keyof Codes;

/** A message of the catalogue, with its arguments. */
export interface Phrase {
  readonly code: Code;
  readonly args?: Readonly<Record<string, Text>>;
}

export type Separator = "and" | "or" | "comma" | "dot" | "space" | "line";

/** A string is someone's own text or a symbol: it is never translated, and never becomes markup. */
export type Text =
  | string
  | number
  | Phrase
  | { readonly parts: readonly Text[]; readonly separator: Separator }
  | { readonly styled: Text; readonly style: "bold" | "small"; readonly isName?: true }
  | { readonly padded: Text; readonly width: number; readonly align: "left" | "right" | "centre" }
  | { readonly block: readonly Text[]; readonly legend: readonly Text[] }
  | { readonly user: string }
  | { readonly role: string }
  | { readonly channel: string }
  | { readonly link: string }
  /** Milliseconds since 1970, shown as the time until or since. */
  | { readonly moment: number }
  /** Milliseconds, for where Discord would not show a moment. */
  | { readonly ago: number };

/** A text that may be absent, as `condition && text` is. */
export type Part = Text | false | undefined | null;

/** The type checker holds the code and its arguments against the English catalogue. */
export function say<Known extends Code>(code: Known, ...[args]: Codes[Known]): Phrase {
  return { code, args };
}

export function present<Item>(items: readonly (Item | false | undefined | null)[]): Item[] {
  return items.filter((item): item is Item => item !== false && item !== undefined && item !== null);
}

export function joined(separator: Separator, parts: readonly Part[]): Text {
  return { parts: present(parts), separator };
}

export function lines(...parts: Part[]): Text {
  return joined("line", parts);
}

export function dotted(...parts: Part[]): Text {
  return joined("dot", parts);
}

/** Whole sentences, one after another. */
export function spaced(...parts: Part[]): Text {
  return joined("space", parts);
}

export function bold(text: Text): Text {
  return { styled: text, style: "bold" };
}

/** One line of small print. */
export function small(text: Text): Text {
  return { styled: text, style: "small" };
}

/** Lines in a fixed-width font. The legend's entries are packed below them, as many to a line as fit a phone. */
export function block(rows: readonly Text[], legend: readonly Text[] = []): Text {
  return { block: rows, legend };
}

/** At most `length` UTF-16 units, never ending on half a character. */
export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Turns each run of spaces and line breaks into one space. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
