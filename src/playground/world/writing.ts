import { MessageType, PermissionFlagsBits } from "discord.js";
import { ApiError, invalidForm } from "../rules/errors.ts";
import { channelDefault, checkMessage, type Draft, findPings, interactionDefault } from "../rules/message.ts";
import { displayedTexts, flatten } from "../shared/components.ts";
import { type Attachment, Flag, type Media, type Message, type User } from "../shared/shapes.ts";
import type { Place } from "./directory.ts";
import type { Files, Upload } from "./files.ts";
import { refuseIfArchived, reopenForSending } from "./places.ts";
import type { Post } from "./posts.ts";
import type { World } from "./world.ts";

/** By the `n` of their form field, `files[n]`. */
export type Uploads = ReadonlyMap<string, Upload>;

/** A draft's `attachments` lists the old files that survive; without the list, all do. Uploads are appended. */
function mergeAttachments(files: Files, before: Post, draft: Draft, uploads: Uploads): Attachment[] {
  const { place, message } = before;
  const listed = draft.attachments === undefined ? message.attachments : (draft.attachments ?? []);
  const kept = listed
    .filter((entry) => !uploads.has(entry.id))
    .map((entry) => {
      const old = message.attachments.find(({ id }) => id === entry.id);
      if (!old) throw invalidForm("attachments", `${entry.id} is neither an upload nor on the message`);
      return old;
    });
  const added = [...uploads].map(([index, upload]) => {
    const limit = place.settings.attachmentSizeLimit;
    if (upload.bytes.length > limit) throw new ApiError("tooLarge", `${upload.name} exceeds ${limit} bytes`);
    const entry = draft.attachments?.find(({ id }) => id === index);
    const named = { ...upload, name: entry?.filename ?? upload.name };
    const attachment = files.add(named, place.id, (message.flags & Flag.ephemeral) !== 0);
    return entry?.description ? { ...attachment, description: entry.description } : attachment;
  });
  return [...kept, ...added];
}

function link(media: Media | undefined, attachments: Attachment[]): void {
  if (!media?.url.startsWith("attachment://")) return;
  const attachment = attachments.findLast(({ filename }) => media.url === `attachment://${filename}`);
  if (!attachment) throw invalidForm("attachments", `${media.url} names no attachment`);
  media.url = attachment.url;
}

/** Replaces the draft's `attachment://` references with the files' addresses, in place. */
function linkAttachments(draft: Draft, attachments: Attachment[]): void {
  for (const picture of (draft.embeds ?? []).flatMap((embed) => [embed.image, embed.thumbnail])) {
    if (picture && /^attachment:(?!.*\.(jpe?g|png|webp|gif)$)/i.test(picture.url)) {
      throw invalidForm("embeds", `${picture.url} is not a picture that an embed can show`);
    }
    link(picture, attachments);
  }
  for (const component of flatten(draft.components ?? [])) {
    link(component.media ?? component.file, attachments);
    for (const item of component.items ?? []) link(item.media, attachments);
  }
}

export interface Writing {
  draft: Draft;
  uploads: Uploads;
  /** Absent when the bot writes through the channel. */
  interactionId?: string;
}

const constantFields = { pinned: false, tts: false };

/** A message with nothing in it yet. */
export function blankPost(world: World, place: Place, author: User, fields: Partial<Message> = {}): Post {
  const message: Message = {
    ...constantFields,
    id: world.nextId(),
    type: MessageType.Default,
    channel_id: place.id,
    author,
    content: "",
    embeds: [],
    components: [],
    attachments: [],
    flags: 0,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    timestamp: new Date(world.now()).toISOString(),
    edited_timestamp: null,
    ...fields,
  };
  return { message, place };
}

/** Whether a message is private is fixed when it is made, and Components V2 cannot be turned off. */
function mergeFlags(before: number, sent: number | null | undefined): number {
  if (sent === undefined || sent === null) return before & ~Flag.loading;
  if (before & ~sent & Flag.componentsV2) throw invalidForm("flags", "The Components V2 flag cannot be removed");
  return (sent & ~Flag.ephemeral) | (before & Flag.ephemeral);
}

/** Mention Everyone also unlocks the roles that are not mentionable. */
function pingedRoles({ guild }: Place, ids: string[], mayPingAll: boolean): string[] {
  const isPinged = (id: string): boolean =>
    guild?.roles.some((role) => role.id === id && id !== guild.id && (role.mentionable || mayPingAll)) ?? false;
  return ids.filter(isPinged);
}

function merge(world: World, before: Post, { draft, uploads, interactionId }: Writing, editedAt: string | null): Post {
  const old = before.message;
  const attachments = mergeAttachments(world.files, before, draft, uploads);
  linkAttachments(draft, attachments);
  const content = draft.content === undefined ? old.content : (draft.content ?? "").trim();
  const components = draft.components === undefined ? old.components : (draft.components ?? []);
  const flags = mergeFlags(old.flags, draft.flags);
  const pings = findPings(
    flags & Flag.componentsV2 ? displayedTexts(components).join("\n") : content,
    draft.allowed_mentions ?? (interactionId ? interactionDefault : channelDefault),
  );
  const mayPingAll = (before.place.settings.appPermissions & PermissionFlagsBits.MentionEveryone) !== 0n;
  const message: Message = {
    ...old,
    content,
    embeds: draft.embeds === undefined ? old.embeds : (draft.embeds ?? []),
    components,
    attachments,
    flags,
    mentions: pings.userIds.flatMap((id) => world.directory.findUser(id) ?? []),
    mention_roles: pingedRoles(before.place, pings.roleIds, mayPingAll),
    mention_everyone: pings.everyone && mayPingAll,
    edited_timestamp: editedAt,
  };
  checkMessage(message);
  const written = draft.content?.toLowerCase() ?? "";
  if (before.place.settings.blockedWords?.some((word) => written.includes(word)))
    throw new ApiError("blockedByAutoMod");
  return { ...before, message, interactionId };
}

export function sendMessage(world: World, blank: Post, writing: Writing): Post {
  const post = merge(world, blank, writing, null);
  reopenForSending(world, post.place);
  return world.posts.save(post);
}

const oldAfterMs = 60 * 60 * 1000;

/** No header announces this limit, so a bot learns of it only by meeting it. */
function limitOldEdits(world: World, { message, place }: Post): void {
  if (world.now() - Date.parse(message.timestamp) <= oldAfterMs) return;
  const { remaining, resetSeconds } = world.limits.use("oldEdits", place.id);
  if (remaining < 0) throw new ApiError("tooManyOldEdits", undefined, { retry_after: resetSeconds, global: false });
}

export function editMessage(world: World, before: Post, writing: Writing): Post {
  refuseIfArchived(before.place);
  limitOldEdits(world, before);
  const editedAt = before.message.flags & Flag.loading ? null : new Date(world.now()).toISOString();
  return world.posts.save(merge(world, before, writing, editedAt));
}

/** The message as Discord hands it out when asked again: with fresh links. */
export function refetch(world: World, { message }: Post): Message {
  if (message.attachments.length === 0) return message;
  return { ...message, attachments: message.attachments.map((attachment) => world.files.renew(attachment)) };
}
