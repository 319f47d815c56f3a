import { type APIApplication, OAuth2Scopes, PermissionsBitField } from "discord.js";
import type { CommandDefinition } from "../rules/commands.ts";
import { ApiError, invalidForm } from "../rules/errors.ts";
import { type Command, CommandKind, type CommandOption } from "../shared/shapes.ts";
import { stableId } from "./directory.ts";

const dayMs = 24 * 60 * 60 * 1000;

/** Discord leaves out an option's false, null and empty fields. */
function trimOption(option: CommandOption): CommandOption {
  const fields = Object.entries({ ...option, options: option.options?.map(trimOption) });
  const said = fields.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : (value ?? false) !== false));
  return { type: option.type, name: option.name, description: option.description, ...Object.fromEntries(said) };
}

/** What an application's owner sets in the Developer Portal, under the names that the API gives it. */
export type Portal = Partial<
  Pick<
    APIApplication,
    | "integration_types_config"
    | "install_params"
    | "custom_install_url"
    | "interactions_endpoint_url"
    | "bot_require_code_grant"
    | "privacy_policy_url"
  >
>;

function preparedPortal(): Portal {
  const inServers = {
    scopes: [OAuth2Scopes.ApplicationsCommands, OAuth2Scopes.Bot],
    permissions: `${PermissionsBitField.All & ~PermissionsBitField.Flags.Administrator}`,
  };
  const forUsers = { scopes: [OAuth2Scopes.ApplicationsCommands], permissions: "0" };
  return {
    integration_types_config: { 0: { oauth2_install_params: inServers }, 1: { oauth2_install_params: forUsers } },
    install_params: inServers,
    interactions_endpoint_url: null,
    bot_require_code_grant: false,
  };
}

/** The application's settings, and its global commands. */
export class Registry {
  portal: Portal = preparedPortal();
  commands: Command[] = [];
  /** The command that Discord adds when the owner enables Activities. */
  entryPoint: { id: string; type: 4; name: string; description: string; handler: number } | undefined;
  /** How many times the bot has replaced the list. */
  registrations = 0;
  /** The names of the commands whose `default_member_permissions` the servers override. */
  readonly shownToEveryone: Set<string> = new Set();
  #creationTimes: number[] = [];

  replace(definitions: CommandDefinition[], application_id: string, version: string, now: number): void {
    for (const kind of Object.values(CommandKind)) {
      const limit = kind === CommandKind.slash ? 100 : 15;
      if (definitions.filter(({ type }) => type === kind).length > limit) throw new ApiError("tooManyCommands");
    }
    const allowed = this.portal.integration_types_config ?? {};
    const refused = definitions.findIndex(({ integration_types }) =>
      integration_types?.some((type) => !(type in allowed)),
    );
    if (refused >= 0) throw invalidForm(`${refused}.integration_types`, "The application does not allow this install");
    const commands = definitions.map(({ options, ...definition }) => ({
      ...definition,
      ...(options?.length ? { options: options.map(trimOption) } : {}),
      id: stableId(`command ${definition.type} ${definition.name}`),
      application_id,
      version,
    }));
    const created = commands.filter(({ id }) => !this.commands.some((known) => known.id === id));
    const creationTimes = [...this.#creationTimes.filter((time) => now - time < dayMs), ...created.map(() => now)];
    if (creationTimes.length > 200) throw new ApiError("tooManyCreations");
    this.#creationTimes = creationTimes;
    this.commands = commands;
    this.registrations++;
  }
}
