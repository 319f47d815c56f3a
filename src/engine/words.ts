/** `count(1, "key")` is "1 key"; `count(2, "ruby", "rubies")` is "2 rubies". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function list(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** At most `length` UTF-16 units, never ending on half a character. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Names a character so that even an invisible one can be found. */
export function characterAt(text: string, index: number): string {
  const code = text.codePointAt(index) ?? 0;
  if (code === 0x20) return "A space";
  const character = String.fromCodePoint(code);
  return /[\p{C}\p{Z}]/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : `"${character}"`;
}

/** Turns each run of spaces and line breaks into one space. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
