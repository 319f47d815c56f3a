import { ApplicationIntegrationType, InteractionContextType, InteractionType } from "discord.js";
import { type Runnable, runnables } from "../shared/commands.ts";
import { type Command, CommandKind } from "../shared/shapes.ts";
import { isGuest, permissionsOf } from "../world/directory.ts";
import { refetch } from "../world/writing.ts";
import { dispatch, type Sent, visiblePost } from "./dispatch.ts";
import { fillOptions, findOption, nestOptions, type OptionValues } from "./options.ts";
import { Blocked, Resolver, type Seat } from "./seat.ts";

function isOffered(command: Command, { user, place }: Seat): boolean {
  const context = place.guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  if (command.contexts && !command.contexts.includes(context)) return false;
  if (!place.guild) return true;
  const { UserInstall, GuildInstall } = ApplicationIntegrationType;
  if (!command.integration_types.includes(isGuest(place) ? UserInstall : GuildInstall)) return false;
  if (command.default_member_permissions === null) return true;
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
