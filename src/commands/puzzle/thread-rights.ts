import { ApplicationIntegrationType, ChannelType, PermissionFlagsBits } from "discord.js";
import type { GameSummary } from "../../store/games.ts";
import type { Call } from "../services.ts";

const { ViewChannel, CreatePublicThreads, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;

/** Only a bot that is a member of the server can make a thread, and only in an ordinary channel. */
export function canThread({ interaction }: Call, game: GameSummary): boolean {
  return (
    game.day === null &&
    interaction.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined &&
    interaction.channel?.type === ChannelType.GuildText &&
    interaction.appPermissions.has(ViewChannel | CreatePublicThreads | SendMessagesInThreads | AttachFiles)
  );
}
