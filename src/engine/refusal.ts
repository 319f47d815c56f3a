import { say, type Text } from "./text.ts";

/** Something a person asked for that cannot be done. Its reason is for them: it names the cause and the mend. */
export class Refusal extends Error {
  override name = "Refusal";
  readonly reason: Text;

  constructor(reason: Text, options?: ErrorOptions) {
    super(typeof reason === "string" ? reason : JSON.stringify(reason), options);
    this.reason = reason;
  }
}

export function fileTooLarge(maxBytes: number): Refusal {
  const limit =
    maxBytes >= 2 ** 20
      ? say("mebibytes", { count: maxBytes / 2 ** 20 })
      : say("kibibytes", { count: Math.floor(maxBytes / 1024) });
  return new Refusal(say("file-too-large", { limit }));
}

/**
 * Refuses text in which decoding left U+FFFD for a letter, as it does for Windows-1252. `text` is a whole file, or a
 * part of one that starts on `firstLine`. Binary files have the same mark, so rule them out first.
 */
export function checkUnicode(text: string, firstLine = 1): void {
  const index = text.indexOf("\ufffd");
  if (index < 0) return;
  let line = firstLine;
  for (const _ of text.slice(0, index).matchAll(/\r{0,2}\n|\r/g)) line++;
  throw new Refusal(say("file-not-unicode", { line }));
}

/** Names a character so that even an invisible one can be found. */
export function nameCharacter(text: string, index: number): Text {
  const code = text.codePointAt(index) ?? 0;
  if (code === 0x20) return say("character-space");
  const character = String.fromCodePoint(code);
  return /[\p{C}\p{Z}]/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : `"${character}"`;
}
