import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import envPaths from "env-paths";
import { z } from "zod";
import { Refusal } from "../engine/refusal.ts";
import { say, spaced, type Text } from "../engine/text.ts";
import { decodeText } from "../util/decode-text.ts";

const port = z.coerce.number().int().min(0).max(65_535);

const SCHEMA = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^[ -~]+$/)
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/\/+$/, ""))
    .default("https://discord.com/api"),
  WARREN_DB: z.string().regex(/^[^~]/).optional(),
  PORT: port.default(3000),
  WARREN_SHARD_COUNT: z.coerce.number().int().min(1).max(4096).default(1),
  WARREN_SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/)
    .transform((ids) => [...new Set(ids.split(",").map(Number))])
    .optional(),
  WARREN_HEALTH_PORT: port.optional(),
  WARREN_HEALTH_HOST: z
    .string()
    .regex(/^[^:]+$|:.*:/)
    .default("127.0.0.1"),
  WARREN_LOG_LEVEL: z.enum(["silent", "error", "warn", "info", "debug"]).default("info"),
  WARREN_PRIVACY_URL: z
    .url({ protocol: /^https?$/ })
    .max(300)
    .optional(),
});

/** For the settings that must match a pattern, of which zod could only print the pattern. */
const MISMATCHES: Record<string, Text> = {
  DISCORD_TOKEN: say("setting-token-malformed"),
  WARREN_DB: say("setting-database-tilde"),
  WARREN_HEALTH_HOST: say("setting-host-malformed"),
  WARREN_SHARD_IDS: say("setting-shards-malformed"),
};

function describeIssue({ path, message }: z.core.$ZodIssue): Text {
  const name = path.join();
  return MISMATCHES[name] ?? say("setting-invalid", { name, problem: message });
}

export type Settings = Required<Pick<z.output<typeof SCHEMA>, "WARREN_DB" | "WARREN_SHARD_IDS">> &
  z.output<typeof SCHEMA>;

/** Docker's `--env-file` keeps the quotes that every other reader of such a file removes. */
function unquoted(value: string | undefined): string | undefined {
  return value?.trim().replace(/^(["'])(.*)\1$/, "$2") || undefined;
}

interface Sources {
  readonly environment?: NodeJS.ProcessEnv;
  /** In place of `.env`. It must exist. */
  readonly file?: string;
  /** Whether the playground runs if there is no token. */
  readonly mayPlay?: boolean;
}

/** The environment wins over the file, even with an empty value, which stands for the setting's default. */
export function readSettings({ environment = process.env, file, mayPlay }: Sources = {}): Settings {
  const saved = file !== undefined || existsSync(".env") ? readFile(file ?? ".env") : {};
  const given = Object.entries({ ...saved, ...environment }).map(([name, value]) => [name, unquoted(value)]);
  const parsed = SCHEMA.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new Refusal(spaced(...parsed.error.issues.map(describeIssue)));
  const { DISCORD_TOKEN, WARREN_DB, WARREN_SHARD_COUNT, WARREN_SHARD_IDS } = parsed.data;
  if (WARREN_SHARD_IDS?.some((id) => id >= WARREN_SHARD_COUNT)) {
    throw new Refusal(say("setting-shards-too-high", { count: WARREN_SHARD_COUNT }));
  }
  const isPlayground = mayPlay && !DISCORD_TOKEN;
  // The playground's made-up users stay out of the real bot's database.
  const defaultDatabase = join(envPaths("warren", { suffix: "" }).data, isPlayground ? "playground.db" : "warren.db");
  return {
    ...parsed.data,
    WARREN_DB: WARREN_DB ?? defaultDatabase,
    WARREN_SHARD_IDS: WARREN_SHARD_IDS ?? Array.from({ length: WARREN_SHARD_COUNT }, (_, id) => id),
  };
}

function readFile(path: string): object {
  try {
    return parseEnv(decodeText(readFileSync(path)));
  } catch (cause) {
    throw new Refusal(say("cli-file-unreadable", { path, cause: (cause as Error).message }), { cause });
  }
}
