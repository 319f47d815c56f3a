import { ChannelType } from "discord.js";
import type { User } from "../shared/shapes.ts";
import {
  type Directory,
  type Guild,
  type GuildRole,
  isGuest,
  memberPermissions,
  type Place,
  permissionsOf,
  roleIdsOf,
} from "./directory.ts";

const longAgo = "2024-01-01T00:00:00.000Z";

export function memberPayload(user: User, guild: Guild): object {
  const permissions = String(permissionsOf(user));
  const nick = guild.nicknames.get(user.id) ?? null;
  return { nick, roles: roleIdsOf(user, guild), joined_at: longAgo, deaf: false, mute: false, flags: 0, permissions };
}

export function rolePayload(
  { id, name, color, mentionable, isManaged = false, ...role }: GuildRole,
  guild: Guild,
): object {
  const permissions = String(id === guild.id ? memberPermissions : (role.permissions ?? 0n));
  const position = guild.roles.findIndex((role) => role.id === id);
  const colors = { primary_color: color, secondary_color: null, tertiary_color: null };
  return { id, name, color, colors, mentionable, permissions, position, hoist: false, managed: isManaged, flags: 0 };
}

export function channelTypeOf({ guild, thread, type = ChannelType.GuildText }: Place): ChannelType {
  if (!thread) return guild ? type : ChannelType.DM;
  return thread.private ? ChannelType.PrivateThread : ChannelType.PublicThread;
}

export function channelPayload(place: Place): object {
  const { id, name, guild, recipient, thread, lastMessageId } = place;
  const type = channelTypeOf(place);
  const last_message_id = lastMessageId ?? null;
  if (!guild) return { id, type, recipients: [recipient], last_message_id };
  const common = { id, type, name, guild_id: guild.id, flags: 0, last_message_id };
  // discord.js knows a voice channel by its bit rate.
  const voice = type === ChannelType.GuildVoice && { bitrate: 64_000, user_limit: 0, rtc_region: null };
  if (!thread)
    return { ...common, ...voice, parent_id: place.categoryId ?? null, position: 0, permission_overwrites: [] };
  return {
    ...common,
    parent_id: thread.parentId,
    owner_id: thread.ownerId,
    member_count: thread.memberIds.size,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: longAgo,
    },
  };
}

export function guildPayload(guild: Guild, directory: Directory): object {
  const { id, name, botJoinedAt: joined_at = longAgo } = guild;
  const { bot } = directory;
  const places = [...directory.places.values()].filter((place) => place.guild?.id === id);
  return {
    id,
    name,
    unavailable: false,
    owner_id: directory.user("ann").id,
    joined_at,
    preferred_locale: directory.localeOf(guild),
    member_count: directory.users.size + 1,
    features: [],
    emojis: [],
    stickers: [],
    roles: guild.roles.map((role) => rolePayload(role, guild)),
    members: [{ ...memberPayload(bot, guild), user: bot, joined_at }],
    channels: places.filter((place) => !place.thread).map(channelPayload),
    threads: places.filter((place) => place.thread?.archived === false).map(channelPayload),
  };
}

/** Keyed by installation: 0 is a server's, 1 a person's. A DM with the bot names the server "0". */
export function authorizingOwners(user: User, place: Place): Record<string, string> {
  return isGuest(place) ? { 1: user.id } : { 0: place.guild?.id ?? "0" };
}
