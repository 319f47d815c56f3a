import { PermissionFlagsBits } from "discord.js";
import { ApiError } from "../rules/errors.ts";
import { isGuest, type Place } from "../world/directory.ts";
import type { Post } from "../world/posts.ts";
import { existingPost } from "./replies.ts";
import type { Call } from "./route.ts";

type Permission = keyof typeof PermissionFlagsBits;

export function botMay(place: Place, permission: Permission): boolean {
  return !place.guild || (place.settings.appPermissions & PermissionFlagsBits[permission]) !== 0n;
}

export function requirePermission(place: Place, permission: Permission): void {
  if (!botMay(place, permission)) throw new ApiError("missingPermissions", permission);
}

/** The channel in the path, if the bot can see it. */
export function channelOf({ world, params }: Call): Place {
  const place = world.directory.places.get(params.channel_id ?? "");
  if (!place) throw new ApiError("unknownChannel");
  if (isGuest(place) || !botMay(place, "ViewChannel")) throw new ApiError("missingAccess");
  return place;
}

/** The message in the path. A private one exists only for its interaction's token. */
export function messageOf(call: Call): Post {
  const place = channelOf(call);
  const post = existingPost(call.world, call.params.message_id);
  if (post.place !== place || post.viewer) throw new ApiError("unknownMessage");
  return post;
}
