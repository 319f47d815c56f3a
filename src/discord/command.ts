import {
  type ApplicationCommandOptionBase,
  ContextMenuCommandBuilder,
  type SharedNameAndDescription,
  SlashCommandBuilder,
  type SlashCommandSubcommandBuilder,
} from "@discordjs/builders";
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  ChannelType,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  type MessageContextMenuCommandInteraction,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord.js";
import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import type { Option, Suggestion } from "../render/screen.ts";
import { english } from "../text/language.ts";
import { languageFor } from "../text/languages.ts";
import type { Answer } from "./answer.ts";

/** One interaction, on its way through a handler. */
export interface Call<Services, Kind extends Interaction = Interaction> {
  readonly services: Services;
  readonly interaction: Kind;
  readonly answer: Answer;
  readonly user: string;
  /** What they are called where this happens. */
  readonly name: string;
  /** Null outside servers. */
  readonly guild: string | null;
}

/** A use of a button, a menu or a form. */
export interface Press<Services> extends Call<Services, Extract<Interaction, { customId: string }>> {
  /** The custom id after the command's name. */
  readonly parts: readonly string[];
  /** What was typed in the form, or chosen in the menu. Several choices are joined by colons. */
  readonly value: string;
  /** What was chosen in a form's menus. */
  readonly picks: readonly string[];
}

interface Subcommand {
  readonly name: string;
  readonly about: Text;
  readonly options?: readonly Option[];
}

/** A handler refuses by throwing a `Refusal`, which its caller sees privately. */
export interface Command<Services> {
  readonly name: string;
  /** A command in a message's menu has none. */
  readonly about?: Text;
  readonly options?: readonly Option[];
  readonly subcommands?: readonly Subcommand[];
  /** Makes it a command of servers alone, shown to members with these unless a server decides otherwise. */
  readonly permissions?: bigint;
  run?(call: Call<Services, ChatInputCommandInteraction>): Promise<void>;
  runOnMessage?(call: Call<Services, MessageContextMenuCommandInteraction>): Promise<void>;
  press?(press: Press<Services>): Promise<void>;
  /** Returns every candidate, which `Answer.suggest` then filters by the words typed so far. */
  suggest?(call: Call<Services, AutocompleteInteraction>): Promise<readonly Suggestion[]>;
}

export type Definition = RESTPostAPIApplicationCommandsJSONBody;

export function unknownControl(): Refusal {
  return new Refusal(say("unknown-control"));
}

const ANYWHERE = [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel];
const ANY_INSTALL = [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall];

const WITH_MESSAGES = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
] as const;

/** Discord checks these too, but against the commands as they were when last registered. */
export function checkRanges(command: Command<never>, { options }: ChatInputCommandInteraction): void {
  const owner = command.subcommands?.find(({ name }) => name === options.getSubcommand(false)) ?? command;
  for (const { name, type, least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY } of owner.options ?? []) {
    const value = type === "integer" ? options.getInteger(name) : null;
    if (value !== null && value < least) throw new Refusal(say("number-too-low", { name, least, value }));
    if (value !== null && value > most) throw new Refusal(say("number-too-high", { name, most, value }));
  }
}

/** The text in each of Discord's locales where it differs from the English. */
function translationsOf(text: Text, write = (words: string): string => words): LocalizationMap | null {
  const all = Object.values(Locale).map((locale) => [locale, languageFor(locale).plain(text)] as const);
  const differing = all.filter(([, words]) => words !== english.plain(text));
  return differing.length === 0 ? null : Object.fromEntries(differing.map(([locale, words]) => [locale, write(words)]));
}

function described<Builder extends SharedNameAndDescription>(builder: Builder, name: string, about: Text): Builder {
  return builder.setName(name).setDescription(english.plain(about)).setDescriptionLocalizations(translationsOf(about));
}

/** Names stay English, so that every example works everywhere. */
export function definitionOf(command: Command<never>): Definition {
  const { name, about, options = [], subcommands = [], permissions } = command;
  if (about === undefined) {
    const inMenu = new ContextMenuCommandBuilder().setName(name).setType(ApplicationCommandType.Message);
    return inMenu.setContexts(ANYWHERE).setIntegrationTypes(ANY_INSTALL).toJSON();
  }
  const slash = described(new SlashCommandBuilder(), name, about);
  for (const option of options) addOption(slash, option);
  for (const subcommand of subcommands) {
    slash.addSubcommand((builder) => {
      for (const option of subcommand.options ?? []) addOption(builder, option);
      return described(builder, subcommand.name, subcommand.about);
    });
  }
  if (permissions !== undefined) slash.setDefaultMemberPermissions(permissions);
  const contexts = permissions === undefined ? ANYWHERE : [InteractionContextType.Guild];
  return slash.setContexts(contexts).setIntegrationTypes(ANY_INSTALL).toJSON();
}

function addOption(to: SlashCommandBuilder | SlashCommandSubcommandBuilder, option: Option): void {
  const { name, type, about, required = false, choices = [], suggests = false, least, most } = option;
  const named = <Builder extends ApplicationCommandOptionBase>(builder: Builder): Builder =>
    described(builder, name, about).setRequired(required);
  const listed = choices.map((value) =>
    typeof value === "string"
      ? {
          name: value,
          value,
          name_localizations: translationsOf(say("choice", { value }), (words) => `${words} (${value})`),
        }
      : value,
  );
  if (type === "string") to.addStringOption((builder) => named(builder).setAutocomplete(suggests).addChoices(listed));
  else if (type === "integer")
    to.addIntegerOption((builder) => {
      if (least !== undefined) builder.setMinValue(least);
      if (most !== undefined) builder.setMaxValue(most);
      return named(builder).setAutocomplete(suggests);
    });
  else if (type === "boolean") to.addBooleanOption(named);
  else if (type === "user") to.addUserOption(named);
  else if (type === "role") to.addRoleOption(named);
  else if (type === "channel")
    to.addChannelOption((builder) => named(builder).addChannelTypes(...(option.holdsMessages ? WITH_MESSAGES : [])));
  else to.addAttachmentOption(named);
}
