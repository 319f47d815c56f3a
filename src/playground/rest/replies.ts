import { InteractionType, MessageType } from "discord.js";
import { ApiError } from "../rules/errors.ts";
import { Flag } from "../shared/shapes.ts";
import type { Interaction } from "../world/interaction.ts";
import { authorizingOwners } from "../world/payloads.ts";
import type { Post } from "../world/posts.ts";
import type { World } from "../world/world.ts";
import { blankPost } from "../world/writing.ts";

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
