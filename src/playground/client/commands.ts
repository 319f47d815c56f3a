import { ApplicationIntegrationType, InteractionContextType, InteractionType } from "discord.js";
import { characters } from "../rules/schema.ts";
import {
  type Command,
  CommandKind,
  type CommandOption,
  OptionKind,
  type Runnable,
  runnables,
} from "../shared/shapes.ts";
import { isGuest, permissionsOf } from "../world/directory.ts";
import { refetch } from "../world/writing.ts";
import { dispatch, type Sent, visiblePost } from "./dispatch.ts";
import { Blocked, Resolver, requireRange, type Seat } from "./seat.ts";

/** By option name: text, a number, a boolean, a user's id, a role's or channel's id or name, or an upload. */
export type OptionValues = Readonly<Record<string, unknown>>;

export interface FilledOption {
  name: string;
  type: number;
  value?: string | number | boolean;
  focused?: true;
  options?: FilledOption[];
}

function checkValue(option: CommandOption, value: unknown, resolver: Resolver): string | number | boolean {
  const { name, type, choices } = option;
  if (choices && !choices.some((choice) => choice.value === value)) {
    throw new Blocked(`${name} must be one of: ${choices.map((choice) => choice.value).join(", ")}.`);
  }
  switch (type) {
    case OptionKind.string:
      if (typeof value !== "string") throw new Blocked(`${name} must be text.`);
      requireRange(`The length of ${name}`, characters(value), option.min_length || 1, option.max_length ?? 6000);
      return value;
    case OptionKind.integer:
    case OptionKind.number:
      if (typeof value !== "number" || !Number.isFinite(value)) throw new Blocked(`${name} must be a number.`);
      if (type === OptionKind.integer && !Number.isSafeInteger(value)) throw new Blocked(`${name} must be whole.`);
      requireRange(name, value, option.min_value ?? -Infinity, option.max_value ?? Infinity);
      return value;
    case OptionKind.boolean:
      if (typeof value !== "boolean") throw new Blocked(`${name} must be true or false.`);
      return value;
    case OptionKind.user:
      return resolver.user(value);
    case OptionKind.role:
      return resolver.role(value);
    case OptionKind.mentionable:
      return resolver.userOrRole(value);
    case OptionKind.channel:
      return resolver.channel(value, option.channel_types);
    default:
      return resolver.file(value, option.file_types);
  }
}

function findOption({ path, options }: Runnable, name: string): CommandOption {
  const option = options.find((candidate) => candidate.name === name);
  if (option) return option;
  throw new Blocked(`/${path} has no option ${name}. It has: ${options.map((it) => it.name).join(", ") || "none"}.`);
}

function fillOptions(runnable: Runnable, values: OptionValues, resolver: Resolver): FilledOption[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const option = findOption(runnable, name);
      return { name, type: option.type, value: checkValue(option, value, resolver) };
    });
}

/** Wraps the options in their subcommand, and that in its group. */
function nestOptions({ path }: Runnable, options: FilledOption[]): FilledOption[] | undefined {
  const [, ...branches] = path.split(" ");
  const nested = branches.reduceRight<FilledOption[]>((inner, name, index) => {
    const type = index === branches.length - 1 ? OptionKind.subcommand : OptionKind.group;
    return [{ name, type, options: inner }];
  }, options);
  return nested.length > 0 ? nested : undefined;
}

function isOffered(command: Command, { world, user, place }: Seat): boolean {
  const context = place.guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  if (command.contexts && !command.contexts.includes(context)) return false;
  if (!place.guild) return true;
  const { UserInstall, GuildInstall } = ApplicationIntegrationType;
  if (!command.integration_types.includes(isGuest(place) ? UserInstall : GuildInstall)) return false;
  if (command.default_member_permissions === null) return true;
  // A server has no say over the commands of an app that is not installed in it.
  if (world.registry.shownToEveryone.has(command.name) && !isGuest(place)) return true;
  // Zero means administrators only, and there are none.
  const needed = BigInt(command.default_member_permissions);
  return needed !== 0n && (permissionsOf(user) & needed) === needed;
}

/** The commands that this person is shown in this place. */
export function offeredCommands(seat: Seat): Command[] {
  return seat.world.registry.commands.filter((command) => isOffered(command, seat));
}

function findCommand(seat: Seat, type: number, name: string): Command {
  if (seat.place.thread?.archived) throw new Blocked("This thread is archived.");
  const command = seat.world.registry.commands.find((it) => it.type === type && it.name === name);
  if (!command) throw new Blocked(`The bot has not registered the command ${name}.`);
  if (!isOffered(command, seat)) throw new Blocked(`${name} is not offered to ${seat.user.global_name} here.`);
  return command;
}

function findRunnable(seat: Seat, path: string): { identity: object; runnable: Runnable } {
  const command = findCommand(seat, CommandKind.slash, path.split(" ")[0] ?? "");
  const candidates = runnables(command);
  const runnable = candidates.find((candidate) => candidate.path === path);
  if (!runnable) throw new Blocked(`/${path} cannot be run. Try: ${candidates.map((it) => it.path).join(", ")}.`);
  return { identity: { id: command.id, name: command.name, type: command.type }, runnable };
}

export function runCommand(seat: Seat, path: string, values: OptionValues): Sent {
  const { identity, runnable } = findRunnable(seat, path);
  const resolver = new Resolver(seat);
  const filled = fillOptions(runnable, values, resolver);
  const missing = runnable.options.find((option) => option.required && values[option.name] === undefined);
  if (missing) throw new Blocked(`${missing.name} is required.`);
  const data = { ...identity, options: nestOptions(runnable, filled), resolved: resolver.resolved };
  return dispatch(seat, { type: InteractionType.ApplicationCommand, name: `/${path}` }, data);
}

/** `others` are the options filled so far. What is being typed travels as text, whatever the option's type. */
export function askForSuggestions(seat: Seat, path: string, name: string, typed: string, others: OptionValues): Sent {
  const { identity, runnable } = findRunnable(seat, path);
  const { type, autocomplete } = findOption(runnable, name);
  if (!autocomplete) throw new Blocked(`${name} has no autocomplete.`);
  const filled = fillOptions(runnable, { ...others, [name]: undefined }, new Resolver(seat));
  const options = nestOptions(runnable, [...filled, { name, type, value: typed, focused: true }]);
  const cause = { type: InteractionType.ApplicationCommandAutocomplete, name: `/${path}`, focusedKind: type };
  return dispatch(seat, cause, { ...identity, options });
}

export function runMessageCommand(from: Seat, name: string, messageId: string): Sent {
  const post = visiblePost(from, messageId);
  const seat = { ...from, place: post.place };
  const { id, type } = findCommand(seat, CommandKind.message, name);
  const resolved = { messages: { [messageId]: refetch(seat.world, post) } };
  const cause = { type: InteractionType.ApplicationCommand, name };
  return dispatch(seat, cause, { id, name, type, target_id: messageId, resolved });
}
