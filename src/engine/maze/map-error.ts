import { Refusal } from "../refusal.ts";

export type MapErrorKind = "IncorrectMapFormat" | "IncompleteMap" | "IllegalMapCharacter" | "IllegalCommandLineInputs";

/** Both count from 1, as an editor does. */
interface Position {
  readonly line?: number;
  readonly column?: number;
}

export class MapError extends Refusal {
  readonly kind: MapErrorKind;

  constructor(kind: MapErrorKind, { line, column }: Position, problem: string) {
    const where = line === undefined ? "" : ` at line ${line}${column === undefined ? "" : `, column ${column}`}`;
    super(`${kind}${where}: ${problem}`);
    this.kind = kind;
  }
}

/** Names a character so that even an invisible one can be found. */
export function characterAt(text: string, index: number): string {
  const code = text.codePointAt(index) ?? 0;
  if (code === 0x20) return "A space";
  const character = String.fromCodePoint(code);
  return /[\p{C}\p{Z}]/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : `"${character}"`;
}
