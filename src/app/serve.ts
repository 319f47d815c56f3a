import type { Connection } from "../discord/client.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { createLog } from "../util/log.ts";
import { startBot } from "./bot.ts";
import type { Settings } from "./settings.ts";

/** Runs the bot until the process is told to end. Rejects, once it has stopped, if it can serve nobody. */
export async function serve(
  settings: Settings,
  { token, apiUrl }: Pick<Connection, "token" | "apiUrl">,
  whenOnline?: () => void,
): Promise<void> {
  const log = createLog(settings.WARREN_LOG_LEVEL, token);
  const healthPort = settings.WARREN_HEALTH_PORT;
  const health = healthPort === undefined ? undefined : new (await import("./health.ts")).Health();
  const bot = await startBot({
    connection: { token, apiUrl, shardCount: settings.WARREN_SHARD_COUNT, shardIds: settings.WARREN_SHARD_IDS },
    database: settings.WARREN_DB,
    privacyUrl: settings.WARREN_PRIVACY_URL,
    observe: health?.observe,
    log,
  });

  // Every game is on disk after each press, so no stray error can leave one half-changed.
  process.on("unhandledRejection", (err) => log.error({ err }, "An error was not handled"));
  process.on("uncaughtException", (err) => log.error({ err }, "An error was not caught"));
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      log.info({ signal }, "Stopping");
      stopping ??= bot.stop().finally(() => process.exit(0));
    });
  }

  try {
    const listening =
      health && withPort("WARREN_HEALTH_PORT", health.serve(bot, healthPort ?? 0, settings.WARREN_HEALTH_HOST));
    const [invite] = await Promise.all([bot.ready, listening]);
    log.info({ database: bot.services.store.name, shards: settings.WARREN_SHARD_IDS }, "Warren is online");
    if (settings.DISCORD_TOKEN) log.info({ invite }, "Add the bot to a server with this link");
    whenOnline?.();
    await bot.broken;
  } catch (error) {
    await (stopping ?? bot.stop());
    throw error;
  }
}

/** Names the setting to change when a server cannot listen. */
export async function withPort<Server>(setting: string, listening: Promise<Server>): Promise<Server> {
  try {
    return await listening;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== "listen") throw error;
    throw new Refusal(say("setting-port-unusable", { cause: (error as Error).message, name: setting }));
  }
}
