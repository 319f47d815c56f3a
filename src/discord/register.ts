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

/** Replaces the application's commands if they differ from `wanted`, and says whether it did. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  wanted: readonly RESTPostAPIApplicationCommandsJSONBody[],
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const registered = (await rest.get(route)) as APIApplicationCommand[];
  if (fingerprint(registered) === fingerprint(wanted)) return false;
  await rest.put(route, { body: wanted });
  return true;
}
