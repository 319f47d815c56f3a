import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  Routes,
} from "discord.js";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { Logger } from "../log.ts";
import { restOptions } from "./rest.ts";

export interface Connection {
  readonly token: string;
  readonly apiUrl: string;
  readonly shardCount: number;
  /** The shards that this process runs. */
  readonly shardIds: readonly number[];
}

/** Discord resets the token of a bot that uses up its daily logins, so a crash loop must stop short of that. */
const SPARE_LOGINS = 100;
const MAX_RETRY_MS = 60_000;

export function createClient({ token, apiUrl, shardCount, shardIds }: Connection, log: Logger): Client {
  const isSelf = ({ id, client }: { id: string; client: Client }): boolean => id === client.user?.id;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: [...shardIds],
    shardCount,
    rest: restOptions(apiUrl),
    // Every interaction brings what it needs, so memory need not grow with the number of players.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: { maxSize: 1, keepOverLimit: isSelf },
      GuildMemberManager: { maxSize: 1, keepOverLimit: isSelf },
    }),
  });
  client.rest.setToken(token);
  client.on(Events.Error, (err) => log.error({ err }, "Discord client error"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "Gateway error"));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, "Gateway resumed"));
  client.on(Events.ShardDisconnect, ({ code }, shard) =>
    log.error({ code, shard }, "Discord closed the gateway for good"),
  );
  return client;
}

/** Repeats `attempt` with growing pauses while Discord is failing. A refused token is final. */
export async function keepTrying<T>(attempt: () => Promise<T>, log: Logger, signal: AbortSignal): Promise<T> {
  for (let pause = 1000; ; pause = Math.min(2 * pause, MAX_RETRY_MS)) {
    try {
      return await attempt();
    } catch (err) {
      if (err instanceof DiscordAPIError && err.status === 401) {
        throw new Refusal(say("setting-token-refused"));
      }
      log.warn({ err, retryInSeconds: pause / 1000 }, "Discord did not answer as expected");
      await sleep(pause, undefined, { signal });
    }
  }
}

export async function logIn(client: Client, connection: Connection, log: Logger, signal: AbortSignal): Promise<void> {
  const gateway = await keepTrying(
    () => client.rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>,
    log,
    signal,
  );
  const { remaining, reset_after } = gateway.session_start_limit;
  if (remaining < SPARE_LOGINS + connection.shardIds.length) {
    log.warn({ remaining, waitSeconds: reset_after / 1000 }, "Few of today's logins are left; waiting for their reset");
    await sleep(reset_after, undefined, { signal });
  }
  const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
  await Promise.race([client.login(connection.token).then(() => ready), once(signal, "abort")]);
  signal.throwIfAborted();
}

export function inviteLink(client: Client): string {
  return client.generateInvite({
    scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
    permissions: [
      "ViewChannel",
      "SendMessages",
      "AttachFiles",
      "ReadMessageHistory",
      "CreatePublicThreads",
      "SendMessagesInThreads",
    ],
  });
}
