import { type DestinationStream, type Logger, pino } from "pino";

export type { Logger };

/** JSON lines. Errors are cut down to these fields because discord.js puts tokens and request bodies in the rest. */
export function createLog(level: string, token?: string, destination: DestinationStream = process.stdout): Logger {
  const describe = (error: unknown): unknown => {
    if (!(error instanceof Error)) return error === undefined ? undefined : String(error);
    const { code, status } = error as { code?: unknown; status?: unknown };
    return { type: error.name, message: error.message, code, status, stack: error.stack, cause: describe(error.cause) };
  };
  const withoutTokens = (line: string): string =>
    (token ? line.replaceAll(token, "[token]") : line).replace(
      /((?:interactions|webhooks)\/\d+\/)[\w.-]+/g,
      "$1[token]",
    );
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
      hooks: { streamWrite: withoutTokens },
    },
    destination,
  );
}
