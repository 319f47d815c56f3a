import type { CommandDefinition } from "../rules/commands.ts";
import { ApiError } from "../rules/errors.ts";
import { type Command, CommandKind, type CommandOption } from "../shared/shapes.ts";
import { stableId } from "./directory.ts";

const dayMs = 24 * 60 * 60 * 1000;

/** Discord leaves out an option's false, null and empty fields. */
function trimOption(option: CommandOption): CommandOption {
  const fields = Object.entries({ ...option, options: option.options?.map(trimOption) });
  const said = fields.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : (value ?? false) !== false));
  return { type: option.type, name: option.name, description: option.description, ...Object.fromEntries(said) };
}

/** The application's global commands. */
export class Registry {
  commands: Command[] = [];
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
