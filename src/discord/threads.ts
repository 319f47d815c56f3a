import {
  ApplicationIntegrationType,
  ChannelType,
  type Interaction,
  InteractionContextType,
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type TextChannel,
} from "discord.js";
import { Refusal } from "../engine/refusal.ts";
import { say, truncate } from "../engine/text.ts";
import { hasCode } from "./errors.ts";

const { ViewChannel, CreatePublicThreads, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;

/** Only a bot that is a member of the server can make a thread, and only in an ordinary channel. */
function canThread(interaction: Interaction): boolean {
  return (
    interaction.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined &&
    interaction.channel?.type === ChannelType.GuildText &&
    interaction.appPermissions.has(ViewChannel | CreatePublicThreads | SendMessagesInThreads | AttachFiles)
  );
}

/** In a DM with the bot, nobody else can see a board. */
export function isAlone({ interaction }: { interaction: Interaction }): boolean {
  return interaction.context === InteractionContextType.BotDM;
}

/** Whether the pressed message is one that only the presser sees. */
export function isOnPrivateMessage(interaction: Interaction): boolean {
  return "message" in interaction && (interaction.message?.flags.has(MessageFlags.Ephemeral) ?? false);
}

/** What a board needs to know of the place where it answers. */
export function surroundingsOf(
  interaction: Interaction,
): Record<"canThread" | "isInThread" | "isAlone", boolean> & { guild: string | null } {
  const isInThread = interaction.channel?.isThread() ?? false;
  return {
    canThread: canThread(interaction),
    isInThread,
    guild: interaction.guildId,
    isAlone: isAlone({ interaction }),
  };
}

/** Makes the thread of a message, unless it is there already. It shares the message's id. */
export async function threadOn(interaction: Interaction, message: string, name: string): Promise<void> {
  if (!canThread(interaction) || !interaction.memberPermissions?.has(CreatePublicThreads)) {
    throw new Refusal(say("thread-not-allowed"));
  }
  const { threads } = interaction.channel as TextChannel;
  const thread = await threads.create({ startMessage: message, name: truncate(name, 100) }).catch((error: unknown) => {
    if (!hasCode(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)) throw error;
    return threads.fetch(message);
  });
  if (!thread) throw new Refusal(say("thread-gone"));
}
