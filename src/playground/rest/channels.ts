import { ApiError, invalidForm } from "../rules/errors.ts";
import { Flag, type Message } from "../shared/shapes.ts";
import type { Place } from "../world/directory.ts";
import { channelPayload } from "../world/payloads.ts";
import { refuseIfArchived } from "../world/threads.ts";
import { blankPost, editMessage, refetch, sendMessage, type Writing } from "../world/writing.ts";
import { type Call, channelOf, messageOf, type Route, requirePermission, writingOf } from "./route.ts";

const largestRequest = 25 * 2 ** 20;

function permittedWriting(call: Call, place: Place): Writing {
  if (call.size > largestRequest) throw new ApiError("tooLarge");
  const writing = writingOf(call);
  if ((writing.draft.flags ?? 0) & Flag.ephemeral) throw invalidForm("flags", "Only an interaction answers privately");
  if (writing.uploads.size > 0) requirePermission(place, "AttachFiles");
  if (writing.draft.embeds?.length) requirePermission(place, "EmbedLinks");
  return writing;
}

function create(call: Call): Message {
  const { world } = call;
  const place = channelOf(call);
  requirePermission(place, place.thread ? "SendMessagesInThreads" : "SendMessages");
  return sendMessage(world, blankPost(world, place, world.directory.bot), permittedWriting(call, place)).message;
}

function read(call: Call): Message {
  const post = messageOf(call);
  requirePermission(post.place, "ReadMessageHistory");
  return refetch(call.world, post);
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
  return channelPayload(channelOf(call), call.world.directory.bot);
}

const messagePath = "/channels/{channel_id}/messages/{message_id}";

export const channelRoutes: Route[] = [
  { method: "GET", path: "/channels/{channel_id}", handle: describe },
  { method: "POST", path: "/channels/{channel_id}/messages", handle: create },
  { method: "GET", path: messagePath, handle: read },
  { method: "PATCH", path: messagePath, handle: edit },
  { method: "DELETE", path: messagePath, handle: remove },
];
