import { ApiError } from "../rules/errors.ts";
import { Flag, type Message } from "../shared/shapes.ts";
import { isGuest } from "../world/directory.ts";
import type { Interaction } from "../world/interaction.ts";
import { refuseIfArchived } from "../world/places.ts";
import type { Post } from "../world/posts.ts";
import { editMessage, refetch, sendMessage } from "../world/writing.ts";
import { answerWith, blankReply, type Call, existingPost, type Route, writingOf } from "./route.ts";

const tokenLifetimeMs = 15 * 60 * 1000;
const guestFollowUps = 5;

function liveInteraction({ world, interaction, params }: Call): Interaction {
  if (!interaction || world.now() - interaction.createdAt > tokenLifetimeMs) throw new ApiError("expiredToken");
  if (params.webhook_id !== world.directory.bot.id) throw new ApiError("unknownWebhook");
  if (interaction.state !== "acknowledged") throw new ApiError("unknownWebhook", "not acknowledged");
  return interaction;
}

/** A token reaches only its own interaction's messages. */
function addressedPost(call: Call): Post {
  const { originalId, followUpIds } = liveInteraction(call);
  const id = call.params.message_id === "@original" ? originalId : call.params.message_id;
  return existingPost(call.world, id === originalId || followUpIds.includes(id ?? "") ? id : undefined);
}

function edit(call: Call): Message {
  return answerWith(liveInteraction(call), editMessage(call.world, addressedPost(call), writingOf(call))).message;
}

function remove(call: Call): void {
  const post = addressedPost(call);
  if (!post.viewer) refuseIfArchived(post.place);
  call.world.posts.delete(post);
  // Removing a "thinking" message usually precedes a private follow-up, which is then the answer.
  if (!(post.message.flags & Flag.loading)) answerWith(liveInteraction(call), post);
}

function followUp(call: Call): Message {
  const { world } = call;
  const interaction = liveInteraction(call);
  const writing = writingOf(call);
  const original = world.posts.get(interaction.originalId ?? "");
  // The first follow-up after a deferral fills in the "thinking" message, and so cannot choose to be private.
  if (original && original.message.flags & Flag.loading) {
    return answerWith(interaction, editMessage(world, original, writing)).message;
  }
  if (isGuest(interaction.trigger.place) && interaction.followUpIds.length >= guestFollowUps) {
    throw new ApiError("tooManyFollowUps");
  }
  const post = sendMessage(world, blankReply(world, interaction, writing.draft.flags), writing);
  interaction.followUpIds.push(post.message.id);
  return answerWith(interaction, post).message;
}

const webhookPath = "/webhooks/{webhook_id}/{webhook_token}";
const messagePath = `${webhookPath}/messages/{message_id}`;

export const webhookRoutes: Route[] = [
  { method: "PATCH", path: messagePath, handle: edit },
  { method: "POST", path: webhookPath, handle: followUp },
  { method: "GET", path: messagePath, handle: (call) => refetch(call.world, addressedPost(call)) },
  { method: "DELETE", path: messagePath, handle: remove },
];
