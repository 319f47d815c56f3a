/** `warren doctor`: looks at everything that the bot needs, changes nothing, and prints how to fix each fault. */

import { type APIApplication, type APIGatewayBotInfo, REST, Routes, UserFlags } from "discord.js";
import { hasSpareLogins, refusedToken } from "../discord/client.ts";
import { portalFaults } from "../discord/portal.ts";
import { areSame, registeredCommands } from "../discord/register.ts";
import { restOptions } from "../discord/rest.ts";
import { Refusal } from "../engine/refusal.ts";
import { present, say, type Text } from "../engine/text.ts";
import { inspect } from "../store/inspect.ts";
import { isUrl } from "../store/location.ts";
import { english } from "../text/language.ts";
import { checkNativeModules } from "./native-modules.ts";
import { readSettings, type Settings } from "./settings.ts";

/** The outcome of one check. */
interface Finding {
  readonly well?: Text;
  /** It does not make the check fail. */
  readonly warning?: Text;
  readonly faults?: readonly Text[];
}

/** Throws a `Refusal` if any check finds a fault. */
export async function doctor(file?: string): Promise<void> {
  let count = 0;
  async function check<Found extends Finding>(look: () => Found | Promise<Found>): Promise<Found | undefined> {
    const found = await (async () => look())().catch((error: Error) => {
      const refusal = error instanceof Refusal ? error : refusedToken(error);
      return refusal ?? new Refusal(say("doctor-failed", { cause: error.message }));
    });
    const { well, warning, faults = [] }: Finding = found instanceof Refusal ? { faults: [found.reason] } : found;
    if (well && faults.length === 0) console.log(english.plain(say("doctor-well", { text: well })));
    if (warning) console.log(english.plain(say("doctor-warning", { text: warning })));
    for (const text of faults) console.log(english.plain(say("doctor-fault", { text })));
    count += faults.length;
    return found instanceof Refusal ? undefined : found;
  }

  const hasModules = await check(async () => {
    await checkNativeModules("better-sqlite3", "sharp");
    return { well: say("doctor-modules") };
  });
  const { settings } = (await check(() => ({ settings: readSettings({ file }), well: say("doctor-settings") }))) ?? {};
  if (settings) {
    await check(() => (hasModules || isUrl(settings.WARREN_DB) ? inspect(settings.WARREN_DB) : {}));
    const rest = new REST(restOptions(settings.DISCORD_API_URL));
    const { application } = (await check(() => checkToken(rest, settings))) ?? {};
    if (application) {
      await check(() => ({ well: say("doctor-portal"), faults: portalFaults(application) }));
      await check(() => checkGateway(rest, settings));
      await check(() => checkCommands(rest, application));
    }
  }
  if (count > 0) throw new Refusal(say("doctor-to-mend", { count }));
}

async function checkToken(rest: REST, settings: Settings): Promise<Finding & { application: APIApplication }> {
  if (!settings.DISCORD_TOKEN) throw new Refusal(say("setting-token-missing"));
  const application = (await rest.setToken(settings.DISCORD_TOKEN).get(Routes.currentApplication())) as APIApplication;
  const isVerified = ((application.bot?.public_flags ?? 0) & UserFlags.VerifiedBot) !== 0;
  const warning = isVerified ? undefined : say("doctor-unverified");
  return { application, well: say("doctor-token", { name: application.name }), warning };
}

async function checkGateway(rest: REST, { WARREN_SHARD_COUNT, WARREN_SHARD_IDS }: Settings): Promise<Finding> {
  const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const { remaining } = gateway.session_start_limit;
  // Discord recommends a shard for each 1,000 servers, and requires one for each 2,500.
  const hasShards = 2.5 * WARREN_SHARD_COUNT > gateway.shards;
  return {
    well: say("doctor-gateway", { remaining }),
    faults: present([
      !hasSpareLogins(gateway, WARREN_SHARD_IDS.length) && say("doctor-few-logins", { remaining }),
      !hasShards && say("doctor-few-shards", { count: gateway.shards }),
    ]),
  };
}

async function checkCommands(rest: REST, { id }: APIApplication): Promise<Finding> {
  // Only now, because the commands load the native modules.
  const wanted = (await import("../commands/index.ts")).definitions();
  const isCurrent = areSame(await registeredCommands(rest, id), wanted);
  return isCurrent
    ? { well: say("doctor-commands", { count: wanted.length }) }
    : { faults: [say("doctor-commands-differ")] };
}
