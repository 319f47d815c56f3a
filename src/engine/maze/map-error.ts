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
