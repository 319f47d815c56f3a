/** Changes to channels, threads, roles and the bot's membership of a server, each with its gateway event. */
import { GatewayDispatchEvents } from "discord.js";
import { ApiError } from "../rules/errors.ts";
import { defaultPermissions, type Guild, type GuildRole, isGuest, type Place, type Thread } from "./directory.ts";
import { channelPayload, guildPayload, rolePayload } from "./payloads.ts";
import type { World } from "./world.ts";

function announce(world: World, event: GatewayDispatchEvents, place: Place, extra: object = {}): void {
  if (!isGuest(place)) world.gateway.dispatch(place.guild?.id, event, { ...channelPayload(place), ...extra });
  world.events.emit("change");
}

export function addChannel(world: World, guild: Guild, name: string, kind?: Pick<Place, "type" | "categoryId">): Place {
  const place = world.directory.addChannel(guild, name, kind);
  announce(world, GatewayDispatchEvents.ChannelCreate, place);
  return place;
}

interface NewThread extends Pick<Thread, "ownerId" | "private"> {
  id: string;
  name: string;
  autoArchiveMinutes?: number | null;
}

export function addThread(world: World, parent: Place, { id, name, ...given }: NewThread): Place {
  const thread: Thread = {
    ...given,
    parentId: parent.id,
    archived: false,
    locked: false,
    autoArchiveMinutes: given.autoArchiveMinutes ?? 4320,
    memberIds: new Set([given.ownerId]),
  };
  const place: Place = { id, name, guild: parent.guild, settings: parent.settings, thread };
  world.directory.places.set(id, place);
  announce(world, GatewayDispatchEvents.ThreadCreate, place, { newly_created: true });
  return place;
}

/** A channel's threads go with it, without events of their own. */
export function deletePlace(world: World, place: Place): void {
  const { directory, posts } = world;
  const threads = [...directory.places.values()].filter(({ thread }) => thread?.parentId === place.id);
  for (const gone of [place, ...threads]) {
    directory.remove(gone);
    for (const post of posts.in(gone)) posts.delete(post);
  }
  announce(world, place.thread ? GatewayDispatchEvents.ThreadDelete : GatewayDispatchEvents.ChannelDelete, place);
}

/** The bot's permissions go with its role, so it comes back with the usual ones. */
export function setBotMembership(world: World, guild: Guild, isMember: boolean): void {
  const { directory, gateway } = world;
  if (guild.hasBot === isMember) return;
  guild.hasBot = isMember;
  for (const place of directory.places.values()) {
    if (place.guild === guild) place.settings.appPermissions = defaultPermissions(guild);
  }
  if (isMember) {
    guild.botJoinedAt = new Date(world.now()).toISOString();
    gateway.dispatch(guild.id, GatewayDispatchEvents.GuildCreate, guildPayload(guild, directory));
  } else gateway.dispatch(guild.id, GatewayDispatchEvents.GuildDelete, { id: guild.id });
  world.events.emit("change");
}

export function changeThread(world: World, place: Place, changes: Partial<Thread>): void {
  if (!place.thread) throw new ApiError("wrongChannelType");
  Object.assign(place.thread, changes);
  announce(world, GatewayDispatchEvents.ThreadUpdate, place);
}

/** Sending reopens an archived thread, unless it is locked. */
export function reopenForSending(world: World, place: Place): void {
  if (!world.directory.has(place)) throw new ApiError("unknownChannel");
  if (place.thread?.locked) throw new ApiError("threadLocked");
  if (place.thread?.archived) changeThread(world, place, { archived: false });
}

export function refuseIfArchived(place: Place): void {
  if (place.thread?.archived) throw new ApiError("threadArchived");
}

/** Replaces a server's roles, the lowest first. */
export function setRoles(world: World, guild: Guild, roles: GuildRole[]): void {
  const announceRole = (event: GatewayDispatchEvents, data: object): boolean =>
    world.gateway.dispatch(guild.id, event, { guild_id: guild.id, ...data });
  const deleted = guild.roles.filter(({ id }) => !roles.some((role) => role.id === id));
  guild.roles = roles;
  for (const { id } of deleted) announceRole(GatewayDispatchEvents.GuildRoleDelete, { role_id: id });
  for (const role of roles) announceRole(GatewayDispatchEvents.GuildRoleUpdate, { role: rolePayload(role, guild) });
  world.events.emit("change");
}
