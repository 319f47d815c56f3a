import { ChannelType } from "discord.js";
import type { User } from "../shared/shapes.ts";
import { type Directory, type Guild, isGuest, memberPermissions, type Place, permissionsOf } from "./directory.ts";

const longAgo = "2024-01-01T00:00:00.000Z";

export function memberPayload(user: User): object {
  const permissions = String(permissionsOf(user));
  return { roles: [], joined_at: longAgo, deaf: false, mute: false, flags: 0, permissions };
}

export function channelPayload({ id, name, guild, recipient, thread }: Place, bot: User): object {
  if (!guild) return { id, type: ChannelType.DM, recipients: [recipient] };
  const common = { id, name, guild_id: guild.id, flags: 0 };
  if (!thread) return { ...common, type: ChannelType.GuildText, position: 0, permission_overwrites: [] };
  return {
    ...common,
    type: thread.private ? ChannelType.PrivateThread : ChannelType.PublicThread,
    parent_id: thread.parentId,
    owner_id: bot.id,
    member_count: thread.memberIds.size,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: longAgo,
    },
  };
}

export function guildPayload({ id, name }: Guild, directory: Directory): object {
  const { bot } = directory;
  const places = [...directory.places.values()].filter((place) => place.guild?.id === id);
  return {
    id,
    name,
    unavailable: false,
    owner_id: directory.user("ann").id,
    joined_at: longAgo,
    preferred_locale: "en-US",
    member_count: directory.users.size + 1,
    features: [],
    emojis: [],
    stickers: [],
    roles: [{ id, name: "@everyone", permissions: String(memberPermissions), position: 0, flags: 0 }],
    members: [{ ...memberPayload(bot), user: bot }],
    channels: places.filter((place) => !place.thread).map((place) => channelPayload(place, bot)),
    threads: places.filter((place) => place.thread?.archived === false).map((place) => channelPayload(place, bot)),
  };
}

/** Keyed by installation: 0 is a server's, 1 a person's. A DM with the bot names the server "0". */
export function authorizingOwners(user: User, place: Place): Record<string, string> {
  return isGuest(place) ? { 1: user.id } : { 0: place.guild?.id ?? "0" };
}
