import { ChannelType } from "discord.js";
import { z } from "zod";
import { ApiError } from "../rules/errors.ts";
import { integer, parse, text } from "../rules/schema.ts";
import type { Place, Thread } from "../world/directory.ts";
import { channelPayload } from "../world/payloads.ts";
import { addThread, changeThread, refuseIfArchived } from "../world/places.ts";
import { botMay, type Call, channelOf, messageOf, type Route, requirePermission } from "./route.ts";

const settings = {
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).nullish(),
  rate_limit_per_user: integer(0, 21_600).nullish(),
  invitable: z.boolean().nullish(),
};
const startSchema = z.strictObject({
  ...settings,
  name: text(1, 100),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).nullish(),
});
const changeSchema = z.strictObject({
  ...settings,
  name: text(1, 100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
});

/** A thread on a message is public and shares the message's id; one on its own is private unless told otherwise. */
function start(call: Call, messageId?: string): object {
  const { world } = call;
  const parent = channelOf(call);
  if (!parent.guild || parent.thread) throw new ApiError("wrongChannelType");
  const { name, type, auto_archive_duration } = parse(startSchema, call.json);
  const isPrivate = !messageId && type !== ChannelType.PublicThread;
  requirePermission(parent, isPrivate ? "CreatePrivateThreads" : "CreatePublicThreads");
  if (messageId && world.directory.places.has(messageId)) throw new ApiError("threadExists");
  const place = addThread(world, parent, {
    id: messageId ?? world.nextId(),
    name,
    ownerId: world.directory.bot.id,
    private: isPrivate,
    autoArchiveMinutes: auto_archive_duration,
  });
  return channelPayload(place);
}

function threadOf(call: Call): { place: Place; thread: Thread } {
  const place = channelOf(call);
  if (!place.thread) throw new ApiError("wrongChannelType");
  return { place, thread: place.thread };
}

function change(call: Call): object {
  const { place, thread } = threadOf(call);
  const changes = parse(changeSchema, call.json);
  if (thread.locked && !botMay(place, "ManageThreads")) throw new ApiError("threadLocked");
  if (changes.locked) requirePermission(place, "ManageThreads");
  if (changes.archived !== false) refuseIfArchived(place);
  place.name = changes.name ?? place.name;
  changeThread(call.world, place, {
    archived: changes.archived ?? thread.archived,
    locked: changes.locked ?? thread.locked,
    autoArchiveMinutes: changes.auto_archive_duration ?? thread.autoArchiveMinutes,
  });
  return channelPayload(place);
}

function setMembership(call: Call, isMember: boolean): void {
  const { world, params } = call;
  const { place, thread } = threadOf(call);
  const user = params.user_id === "@me" ? world.directory.bot : world.directory.findUser(params.user_id ?? "");
  if (!user) throw new ApiError("unknownUser");
  refuseIfArchived(place);
  if (isMember) {
    requirePermission(place, "SendMessagesInThreads");
    thread.memberIds.add(user.id);
  } else thread.memberIds.delete(user.id);
  world.events.emit("change");
}

const memberPath = "/channels/{channel_id}/thread-members/{user_id}";

export const threadRoutes: Route[] = [
  { method: "POST", path: "/channels/{channel_id}/threads", handle: (call) => start(call) },
  {
    method: "POST",
    path: "/channels/{channel_id}/messages/{message_id}/threads",
    handle: (call) => start(call, messageOf(call).message.id),
  },
  { method: "PATCH", path: "/channels/{channel_id}", handle: change },
  { method: "PUT", path: memberPath, handle: (call) => setMembership(call, true) },
  { method: "DELETE", path: memberPath, handle: (call) => setMembership(call, false) },
];
