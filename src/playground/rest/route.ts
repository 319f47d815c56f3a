import { InteractionType, MessageType, PermissionFlagsBits } from "discord.js";
import type { Body } from "../http.ts";
import { ApiError } from "../rules/errors.ts";
import { draftSchema } from "../rules/message.ts";
import { parse } from "../rules/schema.ts";
import { Flag } from "../shared/shapes.ts";
import { isGuest, type Place } from "../world/directory.ts";
import type { Interaction } from "../world/interaction.ts";
import type { Bucket } from "../world/limits.ts";
import { authorizingOwners } from "../world/payloads.ts";
import type { Post } from "../world/posts.ts";
import type { World } from "../world/world.ts";
import { blankPost, type Writing } from "../world/writing.ts";

export interface Call extends Body {
  world: World;
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  /** The interaction whose token is in the path. */
  interaction?: Interaction;
}

export interface Route {
  method: string;
  /** As Discord's OpenAPI file spells it. */
  path: string;
  /** The rate limit that it counts against, in the channel of its path. */
  bucket?: Bucket;
  /** Returns the response's JSON, or nothing for a 204. */
  handle(call: Call): unknown;
}

export function writingOf({ json, uploads, interaction }: Call): Writing {
  return { draft: parse(draftSchema, json ?? {}), uploads, interactionId: interaction?.id };
}

/** The empty message that a reply or follow-up with these flags starts from. */
export function blankReply(world: World, interaction: Interaction, flags: number | null | undefined): Post {
  const { type, user, place, name } = interaction.trigger;
  const { bot } = world.directory;
  const isCommand = type === InteractionType.ApplicationCommand;
  const isPrivate = ((flags ?? 0) & Flag.ephemeral) !== 0 || place.settings.forcePrivate;
  const post = blankPost(world, place, bot, {
    type: isCommand ? MessageType.ChatInputCommand : MessageType.Reply,
    flags: isPrivate ? Flag.ephemeral : 0,
    webhook_id: bot.id,
    application_id: bot.id,
    interaction_metadata: {
      id: interaction.id,
      type,
      user,
      name: isCommand ? name : undefined,
      authorizing_integration_owners: authorizingOwners(user, place),
    },
  });
  return { ...post, viewer: isPrivate ? user : undefined, interactionId: interaction.id };
}

export function existingPost(world: World, id: string | undefined): Post {
  const post = world.posts.get(id ?? "");
  if (!post) throw new ApiError("unknownMessage");
  return post;
}

export function answerWith(interaction: Interaction, post: Post): Post {
  interaction.answer({ kind: "message", post, updated: post.message.id === interaction.trigger.sourceId });
  return post;
}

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
