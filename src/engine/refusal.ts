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

/** Names a character so that even an invisible one can be found. */
export function nameCharacter(text: string, index: number): Text {
  const code = text.codePointAt(index) ?? 0;
  if (code === 0x20) return say("character-space");
  const character = String.fromCodePoint(code);
  return /[\p{C}\p{Z}]/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : `"${character}"`;
}
