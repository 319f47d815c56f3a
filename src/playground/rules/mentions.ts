import { z } from "zod";
import { snowflake } from "./schema.ts";

export interface AllowedMentions {
  parse?: ("users" | "roles" | "everyone")[];
  users?: string[];
  roles?: string[];
}

const ids = z.array(snowflake).max(100).optional();

export const allowedMentions: z.ZodType<AllowedMentions> = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: ids,
    roles: ids,
    replied_user: z.boolean().optional(),
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== "everyone" && it[kind]?.length),
    "A kind cannot be both parsed and listed",
  );

export const interactionDefault: AllowedMentions = { parse: ["users"] };
export const channelDefault: AllowedMentions = { parse: ["users", "roles", "everyone"] };

/** Mentions inside code count too: a bot should not rely on markdown to stay quiet. */
export function findPings(text: string, allowed: AllowedMentions): { userIds: string[]; everyone: boolean } {
  const mentioned = new Set(Array.from(text.matchAll(/<@!?(\d+)>/g), (match) => match[1] ?? ""));
  return {
    userIds: [...mentioned].filter((id) => allowed.parse?.includes("users") || allowed.users?.includes(id)),
    everyone: (allowed.parse?.includes("everyone") ?? false) && /@(everyone|here)/.test(text),
  };
}
