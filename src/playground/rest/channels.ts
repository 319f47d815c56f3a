import { ChannelType } from "discord.js";
import { z } from "zod";
import { ApiError, invalidForm } from "../rules/errors.ts";
import { parse, snowflake } from "../rules/schema.ts";
import { Flag, type Message } from "../shared/shapes.ts";
import { holdsMessages, type Place } from "../world/directory.ts";
import { channelPayload } from "../world/payloads.ts";
import { refuseIfArchived } from "../world/places.ts";
import type { Post } from "../world/posts.ts";
import type { World } from "../world/world.ts";
import { blankPost, editMessage, refetch, sendMessage, type Writing } from "../world/writing.ts";
import { botMay, type Call, channelOf, messageOf, type Route, requirePermission, writingOf } from "./route.ts";

const largestRequest = 25 * 2 ** 20;
/** Discord promises only "a few minutes". */
const nonceLifetimeMs = 3 * 60 * 1000;

function permittedWriting(call: Call, place: Place): Writing {
  if (call.size > largestRequest) throw new ApiError("tooLarge");
  const writing = writingOf(call);
  if ((writing.draft.flags ?? 0) & Flag.ephemeral) throw invalidForm("flags", "Only an interaction answers privately");
  if (writing.uploads.size > 0) requirePermission(place, "AttachFiles");
  if (writing.draft.embeds?.length) requirePermission(place, "EmbedLinks");
  return writing;
}

/** A nonce is its author's, not a channel's, and it outlasts a deleted message. */
function sentEarlier(world: World, { nonce, enforce_nonce }: Writing["draft"]): Post | undefined {
  const earlier = enforce_nonce && nonce !== undefined ? world.nonces.get(String(nonce)) : undefined;
  if (!earlier || world.now() - Date.parse(earlier.message.timestamp) > nonceLifetimeMs) return undefined;
  return world.posts.get(earlier.message.id) ?? earlier;
}

function create(call: Call): Message {
  const { world } = call;
  const place = channelOf(call);
  if (!holdsMessages(place)) throw new ApiError("notTextChannel");
  requirePermission(place, place.thread ? "SendMessagesInThreads" : "SendMessages");
  const writing = permittedWriting(call, place);
  const { nonce } = writing.draft;
  const earlier = sentEarlier(world, writing.draft);
  const post = earlier ?? sendMessage(world, blankPost(world, place, world.directory.bot), writing);
  if (!earlier && nonce !== undefined) world.nonces.set(String(nonce), post);
  return { ...post.message, nonce };
}

/** Without the Message Content intent, a bot reads only its own messages, its DMs, and what mentions it. */
function asTheBotReads(world: World, post: Post): Message {
  const { message, place } = post;
  const mentionsBot = new RegExp(`<@!?${world.directory.bot.id}>`).test(message.content);
  if (message.author.bot || !place.guild || mentionsBot) return refetch(world, post);
  return { ...message, content: "", embeds: [], attachments: [], components: [] };
}

const listSchema = z
  .strictObject({
    limit: z.coerce.number().int().min(1).max(100).default(50),
    before: snowflake.optional(),
    after: snowflake.optional(),
  })
  .refine(({ before, after }) => !(before && after), "before and after exclude each other");

function list(call: Call): Message[] {
  const place = channelOf(call);
  const { limit, before, after } = parse(listSchema, Object.fromEntries(call.query));
  if (place.type === ChannelType.GuildVoice && !botMay(place, "Connect")) throw new ApiError("missingAccess");
  if (!botMay(place, "ReadMessageHistory")) return [];
  const posts = call.world.posts
    .in(place)
    .filter(({ viewer, message: { id } }) => !viewer && (!before || BigInt(id) < BigInt(before)));
  const page = after
    ? posts.filter(({ message }) => BigInt(message.id) > BigInt(after)).slice(0, limit)
    : posts.slice(-limit);
  return page.reverse().map((post) => asTheBotReads(call.world, post));
}

function read(call: Call): Message {
  const post = messageOf(call);
  requirePermission(post.place, "ReadMessageHistory");
  return asTheBotReads(call.world, post);
}

function edit(call: Call): Message {
  const post = messageOf(call);
  if (!post.message.author.bot) throw new ApiError("notTheAuthor");
  return editMessage(call.world, post, permittedWriting(call, post.place)).message;
}

function remove(call: Call): void {
  const post = messageOf(call);
  if (!post.message.author.bot) requirePermission(post.place, "ManageMessages");
  refuseIfArchived(post.place);
  call.world.posts.delete(post);
}

function describe(call: Call): object {
  return channelPayload(channelOf(call));
}

const messagePath = "/channels/{channel_id}/messages/{message_id}";

export const channelRoutes: Route[] = [
  { method: "GET", path: "/channels/{channel_id}", handle: describe },
  { method: "GET", path: "/channels/{channel_id}/messages", handle: list },
  { method: "POST", path: "/channels/{channel_id}/messages", bucket: "posts", handle: create },
  { method: "GET", path: messagePath, handle: read },
  { method: "PATCH", path: messagePath, bucket: "edits", handle: edit },
  { method: "DELETE", path: messagePath, bucket: "deletes", handle: remove },
];
