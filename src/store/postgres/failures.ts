import pg from "pg";
import { say, type Text } from "../../engine/text.ts";

/** No answer came from the server: the connection could not be made, broke, or fell silent. */
export class ConnectionError extends Error {
  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(message || code, { cause });
  }
}

export class PoolExhaustedError extends Error {}

/** By SQLSTATE. */
const CAUSES: readonly (readonly [RegExp, Text])[] = [
  [/^(08|57P0|25P03)/, say("database-unreachable")],
  [/^(53300|53200|57014)/, say("database-busy")],
  [/^(55P03|40)/, say("database-locked")],
  [/^53100/, say("database-disk-full")],
  [/^(25006|42501|58|3F000)/, say("database-unwritable")],
  [/^(28|3D000)/, say("database-login-refused")],
];

/** Undefined for a bug, which stays as it is. */
export function reasonFor(error: unknown): Text | undefined {
  if (error instanceof PoolExhaustedError) return say("database-busy");
  if (error instanceof ConnectionError) return say("database-unreachable");
  return error instanceof pg.DatabaseError ? CAUSES.find(([codes]) => codes.test(error.code ?? ""))?.[1] : undefined;
}
