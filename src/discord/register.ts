import { type APIApplicationCommand, type REST, type RESTPostAPIApplicationCommandsJSONBody, Routes } from "discord.js";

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

/** Gives the id of each registered command by its name. With `wanted`, it first replaces them if they differ. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  wanted?: readonly RESTPostAPIApplicationCommandsJSONBody[],
): Promise<{ ids: Map<string, string>; isReplaced: boolean }> {
  const route = Routes.applicationCommands(applicationId);
  const found = (await rest.get(route)) as APIApplicationCommand[];
  const isReplaced = wanted !== undefined && fingerprint(found) !== fingerprint(wanted);
  const registered = isReplaced ? ((await rest.put(route, { body: wanted })) as APIApplicationCommand[]) : found;
  return { ids: new Map(registered.map(({ name, id }) => [name, id])), isReplaced };
}
