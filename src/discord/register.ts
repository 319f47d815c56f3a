import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  DiscordAPIError,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import { Refusal } from "../engine/refusal.ts";
import { oneLine, say } from "../engine/text.ts";
import { whyNotInstallable } from "./portal.ts";

/** Fields that Discord adds to a command, or fills in from deprecated defaults. */
const DISCORDS_OWN = new Set([
  "id",
  "application_id",
  "version",
  "dm_permission",
  "default_permission",
  "name_localized",
  "description_localized",
]);

/** Sorted, and without what Discord treats as absent: false, null and empty. */
function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== "object" || value === null) return value;
  const says = (field: unknown): boolean => field === 0 || (Array.isArray(field) ? field.length > 0 : Boolean(field));
  return Object.entries(value)
    .filter(([key, field]) => !DISCORDS_OWN.has(key) && says(field))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([key, field]) => [key, canonical(field)]);
}

function fingerprint(commands: readonly object[]): string {
  return commands
    .map((command) => JSON.stringify(canonical(command)))
    .sort()
    .join();
}

/** Discord adds one when the owner enables Activities, and refuses any list that leaves it out. */
function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

export function areSame(registered: readonly APIApplicationCommand[], wanted: readonly object[]): boolean {
  return fingerprint(registered.filter((command) => !isEntryPoint(command))) === fingerprint(wanted);
}

export function registeredCommands(rest: REST, applicationId: string): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: "true" });
  return rest.get(Routes.applicationCommands(applicationId), { query }) as Promise<APIApplicationCommand[]>;
}

/** Gives the id of each registered command by its name. With `wanted`, it first replaces them if they differ. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  wanted?: readonly RESTPostAPIApplicationCommandsJSONBody[],
): Promise<{ ids: Map<string, string>; isReplaced: boolean }> {
  const found = await registeredCommands(rest, applicationId);
  const isReplaced = wanted !== undefined && !areSame(found, wanted);
  const route = Routes.applicationCommands(applicationId);
  const body = [...(wanted ?? []), ...found.filter(isEntryPoint).map(({ application_id, version, ...kept }) => kept)];
  const registered = isReplaced ? ((await rest.put(route, { body })) as APIApplicationCommand[]) : found;
  const own = registered.filter((command) => !isEntryPoint(command));
  return { ids: new Map(own.map(({ name, id }) => [name, id])), isReplaced };
}

/** Puts Discord's refusal of the commands into words. */
export function refusedCommands(error: unknown, application: APIApplication): unknown {
  if (!(error instanceof DiscordAPIError)) return error;
  const mend = whyNotInstallable(application) ?? say("commands-ask-doctor");
  return new Refusal(say("commands-refused", { cause: oneLine(error.message), mend }), { cause: error });
}
