import { ContextMenuCommandBuilder, SlashCommandBuilder } from "@discordjs/builders";
import {
  type APIApplicationCommandOptionChoice,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionContextType,
  type MessageContextMenuCommandInteraction,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord.js";
import { Refusal } from "../engine/refusal.ts";
import type { Answer } from "./answer.ts";

/** One interaction, on its way through a handler. */
export interface Call<Services, Kind extends Interaction = Interaction> {
  readonly services: Services;
  readonly interaction: Kind;
  readonly answer: Answer;
  readonly user: string;
  /** Null outside servers. */
  readonly guild: string | null;
}

/** A use of a button, a menu or a form. */
export interface Press<Services> extends Call<Services, Extract<Interaction, { customId: string }>> {
  /** The custom id after the command's name. */
  readonly parts: readonly string[];
  /** What was chosen in the menu or typed in the form. */
  readonly value: string;
}

/** A handler refuses by throwing a `Refusal`, which its caller sees privately. */
export interface Command<Services> {
  readonly definition: { readonly name: string; toJSON(): RESTPostAPIApplicationCommandsJSONBody };
  run?(call: Call<Services, ChatInputCommandInteraction>): Promise<void>;
  runOnMessage?(call: Call<Services, MessageContextMenuCommandInteraction>): Promise<void>;
  press?(press: Press<Services>): Promise<void>;
  suggest?(call: Call<Services, AutocompleteInteraction>): readonly APIApplicationCommandOptionChoice[];
}

export function unknownControl(): Refusal {
  return new Refusal("That control is not one I know. Use /resume for a fresh board, or /help.");
}

const ANYWHERE = [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel];
const ANY_INSTALL = [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall];

export function slashCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(ANYWHERE)
    .setIntegrationTypes(ANY_INSTALL);
}

export function messageCommand(name: string): ContextMenuCommandBuilder {
  return new ContextMenuCommandBuilder()
    .setName(name)
    .setType(ApplicationCommandType.Message)
    .setContexts(ANYWHERE)
    .setIntegrationTypes(ANY_INSTALL);
}

export function choices<Value extends string>(values: readonly Value[]): { name: Value; value: Value }[] {
  return values.map((value) => ({ name: value, value }));
}

/** The suggestions that hold every word typed so far. */
export function matching(
  interaction: AutocompleteInteraction,
  all: readonly APIApplicationCommandOptionChoice[],
): APIApplicationCommandOptionChoice[] {
  const words = String(interaction.options.getFocused()).toLowerCase().split(/\s+/);
  return all.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
}
