import {
  ApplicationIntegrationType,
  ChannelType,
  type Interaction,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type TextChannel,
  type ThreadChannel,
} from "discord.js";
import { Refusal } from "../engine/refusal.ts";
import { say, truncate } from "../engine/text.ts";
import { hasCode } from "./answer.ts";

const { ViewChannel, CreatePublicThreads, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;

/** Only a bot that is a member of the server can make a thread, and only in an ordinary channel. */
function canThread(interaction: Interaction): boolean {
  return (
    interaction.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined &&
    interaction.channel?.type === ChannelType.GuildText &&
    interaction.appPermissions.has(ViewChannel | CreatePublicThreads | SendMessagesInThreads | AttachFiles)
  );
}

/** What a board needs to know of the place where it answers. */
export function threadingOf(interaction: Interaction): { canThread: boolean; isInThread: boolean } {
  return { canThread: canThread(interaction), isInThread: interaction.channel?.isThread() ?? false };
}

/** The thread of a message, which is made unless it is there already. It shares the message's id. */
export async function threadOn(interaction: Interaction, message: string, name: string): Promise<ThreadChannel> {
  if (!canThread(interaction) || !interaction.memberPermissions?.has(CreatePublicThreads)) {
    throw new Refusal(say("thread-not-allowed"));
  }
  const { threads } = interaction.channel as TextChannel;
  const thread = await threads.create({ startMessage: message, name: truncate(name, 100) }).catch((error: unknown) => {
    if (!hasCode(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)) throw error;
    return threads.fetch(message);
  });
  if (!thread) throw new Refusal(say("thread-gone"));
  return thread;
}
