import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { packagePath } from "../../util/paths.ts";
import { Blocked } from "../client/seat.ts";
import type { Action, PageFile, Value } from "../shared/protocol.ts";
import type { Upload } from "../world/files.ts";
import { listSamples } from "./guide.ts";

export function toUpload(file: PageFile): Upload {
  if ("base64" in file) return { name: file.name, bytes: Buffer.from(file.base64, "base64") };
  if (!listSamples().includes(file.sample)) throw new Blocked(`There is no sample ${file.sample}.`);
  return { name: basename(file.sample), bytes: readFileSync(packagePath(`data/${file.sample}`)) };
}

const text = z.string();
const file = z.union([z.object({ name: text, base64: text }), z.object({ sample: text })]);
const values = z.record(text, z.union([text, z.number(), z.boolean(), file, z.array(z.union([text, file]))]));
const count = z.int().optional();
const component = z.object({ type: z.int(), custom_id: text, min_values: count, max_values: count });

export const ticketSchema: z.ZodType<{ ticket: number; action: Action }> = z.object({
  ticket: z.int(),
  action: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("open"),
      user: text.min(1).max(32),
      place: text,
      messageId: text.optional(),
      locale: text.max(10).optional(),
    }),
    z.object({ kind: z.literal("post"), text, files: z.array(file) }),
    z.object({ kind: z.literal("command"), path: text, values }),
    z.object({ kind: z.literal("suggest"), path: text, option: text, typed: text, values }),
    z.object({ kind: z.literal("messageCommand"), name: text, messageId: text }),
    z.object({ kind: z.literal("component"), messageId: text, component, picks: z.array(text) }),
    z.object({ kind: z.literal("modal"), values }),
    z.object({ kind: z.literal("dismiss"), messageId: text }),
  ]),
});

function decode(value: Value): unknown {
  if (Array.isArray(value)) return value.map(decode);
  return typeof value === "object" ? toUpload(value) : value;
}

/** The same values, with their files read. */
export function withUploads(given: Record<string, Value>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, decode(value)]));
}
