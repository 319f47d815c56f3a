import { z } from "zod";
import { displayedTexts, embedTexts, flatten } from "../shared/components.ts";
import { type Component, type Embed, Flag, Kind, type Message } from "../shared/shapes.ts";
import { messageComponents } from "./components.ts";
import { ApiError, invalidForm } from "./errors.ts";
import { characters, integer, isUnique, snowflake, text } from "./schema.ts";

export interface AllowedMentions {
  parse?: ("users" | "roles" | "everyone")[];
  users?: string[];
  roles?: string[];
}

const ids = z.array(snowflake).max(100).optional();

const allowedMentions: z.ZodType<AllowedMentions> = z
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

interface Pings {
  userIds: string[];
  roleIds: string[];
  everyone: boolean;
}

/** Mentions inside code count too: a bot should not rely on markdown to stay quiet. */
export function findPings(text: string, allowed: AllowedMentions): Pings {
  function find(kind: "users" | "roles", pattern: RegExp): string[] {
    const mentioned = new Set(Array.from(text.matchAll(pattern), (match) => match[1] ?? ""));
    return [...mentioned].filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  }
  return {
    userIds: find("users", /<@!?(\d+)>/g),
    roleIds: find("roles", /<@&(\d+)>/g),
    everyone: (allowed.parse?.includes("everyone") ?? false) && /@(everyone|here)/.test(text),
  };
}

export interface AttachmentEntry {
  id: string;
  filename?: string;
  description?: string | null;
}

/** A message or an edit as the bot sends it. In an edit, an absent field is kept and a null one is cleared. */
export interface Draft {
  content?: string | null;
  embeds?: Embed[] | null;
  components?: Component[] | null;
  attachments?: AttachmentEntry[] | null;
  allowed_mentions?: AllowedMentions | null;
  flags?: number | null;
  nonce?: string | number;
  enforce_nonce?: boolean;
}

const url = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);
const picture = z.looseObject({ url }).optional();
const icon = { icon_url: url.optional(), proxy_icon_url: url.optional() };

const embed = z
  .strictObject({
    type: z.string().optional(),
    title: text(0, 256).optional(),
    description: text(0, 4096).optional(),
    url: url.optional(),
    timestamp: z.iso.datetime({ offset: true }).optional(),
    color: integer(0, 0xffffff).optional(),
    author: z.strictObject({ name: text(1, 256), url: url.optional(), ...icon }).optional(),
    footer: z.strictObject({ text: text(1, 2048), ...icon }).optional(),
    image: picture,
    thumbnail: picture,
    fields: z
      .array(z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().optional() }))
      .max(25)
      .optional(),
  })
  .refine((it) => embedTexts(it).join("") || it.image || it.thumbnail, "An embed cannot be empty");

const attachment = z.object({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: text(1, 1024).optional(),
  description: text(0, 1024).nullish(),
});

const settableFlags = Flag.suppressEmbeds | Flag.ephemeral | Flag.silent | Flag.componentsV2;

/** Stricter than Discord in one way: an unknown field, which Discord would ignore, is taken for a misspelling. */
const draft = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => characters(embeds.flatMap(embedTexts).join("")) <= 6000, "Embeds exceed 6000 characters")
    .nullish(),
  components: messageComponents.nullish(),
  attachments: z
    .array(attachment)
    .max(10)
    .refine((entries) => isUnique(entries.map((entry) => entry.id)), "An attachment's id is listed twice")
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~settableFlags) === 0, "These flags cannot be set")
    .nullish(),
  tts: z.boolean().optional(),
  nonce: z.union([text(0, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
  message_reference: z.looseObject({}).optional(),
});

/** Every press is checked against it, and compiling halves the cost. */
export const draftSchema: z.ZodType<Draft> = z.compile(draft);

/** The rules that hold for a whole message, and so can be judged only after an edit is merged into it. */
export function checkMessage(message: Message): void {
  const { content, embeds, components, attachments } = message;
  if (attachments.length > 10) throw invalidForm("attachments", "A message holds at most 10 attachments");
  if (message.flags & Flag.componentsV2) {
    if (content || embeds.length > 0) throw invalidForm("content", "Components V2 forbids content and embeds");
    if (components.length === 0) throw new ApiError("emptyMessage");
    if (flatten(components).length > 40) throw invalidForm("components", "At most 40 components in total");
    if (characters(displayedTexts(components).join("")) > 4000) {
      throw invalidForm("components", "At most 4000 characters of text in total");
    }
    return;
  }
  if (components.some((component) => component.type !== Kind.row)) {
    throw invalidForm("components", "Only action rows are allowed without the Components V2 flag");
  }
  if (components.length > 5) throw invalidForm("components", "At most 5 action rows");
  if (!content.trim() && embeds.length + components.length + attachments.length === 0) {
    throw new ApiError("emptyMessage");
  }
}
