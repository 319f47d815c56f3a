import { InteractionResponseType as Callback, InteractionType } from "discord.js";
import { z } from "zod";
import { choicesFit, choicesSchema } from "../rules/commands.ts";
import { modalSchema } from "../rules/components.ts";
import { ApiError, invalidForm } from "../rules/errors.ts";
import { parse } from "../rules/schema.ts";
import { Flag } from "../shared/shapes.ts";
import { expectCompletion, type Interaction, type Trigger } from "../world/interaction.ts";
import { reopenForSending } from "../world/places.ts";
import type { Post } from "../world/posts.ts";
import { editMessage, sendMessage } from "../world/writing.ts";
import { answerWith, blankReply, type Call, existingPost, type Route, writingOf } from "./route.ts";

const callbackSchema = z.strictObject({ type: z.enum(Callback), data: z.unknown().optional() });
const deferralSchema = z.strictObject({ flags: z.literal([0, Flag.ephemeral]).nullish() }).optional();
const suggestionsSchema = z.strictObject({ choices: choicesSchema });

function isAllowed(callback: Callback, { type, sourceId }: Trigger): boolean {
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return callback === Callback.ApplicationCommandAutocompleteResult;
  }
  if (callback === Callback.Modal) return type !== InteractionType.ModalSubmit;
  if (callback === Callback.UpdateMessage || callback === Callback.DeferredMessageUpdate) return sourceId !== undefined;
  return callback === Callback.ChannelMessageWithSource || callback === Callback.DeferredChannelMessageWithSource;
}

function startThinking({ world, json }: Call, interaction: Interaction): Post {
  const blank = blankReply(world, interaction, parse(deferralSchema, json)?.flags);
  reopenForSending(world, blank.place);
  expectCompletion(world, interaction);
  return world.posts.save({ ...blank, message: { ...blank.message, flags: blank.message.flags | Flag.loading } });
}

function suggest({ json }: Call, interaction: Interaction): void {
  const { choices } = parse(suggestionsSchema, json);
  if (!choicesFit(interaction.trigger.focusedKind ?? 0, choices)) {
    throw invalidForm("data.choices", "A choice does not have the option's type");
  }
  interaction.answer({ kind: "choices", choices });
}

/** Returns the message that the callback made or changed. */
function apply(callback: Callback, call: Call, interaction: Interaction): Post | undefined {
  const { world } = call;
  const { sourceId } = interaction.trigger;
  switch (callback) {
    case Callback.UpdateMessage:
      return answerWith(interaction, editMessage(world, existingPost(world, sourceId), writingOf(call)));
    case Callback.ChannelMessageWithSource: {
      const writing = writingOf(call);
      return answerWith(interaction, sendMessage(world, blankReply(world, interaction, writing.draft.flags), writing));
    }
    case Callback.DeferredChannelMessageWithSource:
      return startThinking(call, interaction);
    case Callback.DeferredMessageUpdate:
      expectCompletion(world, interaction);
      world.events.emit("defer", interaction);
      return undefined;
    case Callback.Modal:
      interaction.answer({ kind: "modal", modal: parse(modalSchema, call.json) });
      return undefined;
    default:
      suggest(call, interaction);
      return undefined;
  }
}

function describeResult(callback: Callback, interaction: Interaction, post: Post | undefined): object {
  const flags = post?.message.flags ?? 0;
  return {
    interaction: {
      id: interaction.id,
      type: interaction.trigger.type,
      response_message_id: interaction.originalId,
      response_message_loading: (flags & Flag.loading) !== 0,
      response_message_ephemeral: (flags & Flag.ephemeral) !== 0,
    },
    resource: { type: callback, message: post?.message },
  };
}

function acknowledge(call: Call): object | undefined {
  const { interaction } = call;
  if (!interaction || interaction.id !== call.params.interaction_id || interaction.state === "dead") {
    throw new ApiError("unknownInteraction");
  }
  if (interaction.state === "acknowledged") throw new ApiError("alreadyAnswered");
  const { type, data } = parse(callbackSchema, call.json);
  if (!isAllowed(type, interaction.trigger)) throw invalidForm("type", `Callback ${type} cannot answer this`);
  const post = apply(type, { ...call, json: data }, interaction);
  interaction.state = "acknowledged";
  interaction.originalId = post?.message.id ?? interaction.trigger.sourceId;
  return call.query.get("with_response") === "true" ? describeResult(type, interaction, post) : undefined;
}

export const callbackRoute: Route = {
  method: "POST",
  path: "/interactions/{interaction_id}/{interaction_token}/callback",
  handle: acknowledge,
};
