import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  Routes,
} from "discord.js";
import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import type { Logger } from "../util/log.ts";
import { sharedThrottler, type TakeTurn } from "./identifies.ts";
import { PERMISSIONS } from "./portal.ts";
import { GLOBAL_LIMIT, restOptions } from "./rest.ts";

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

/** Each process keeps to its shards' share, so together they keep to the limit. */
export function requestsPerSecond({ shardIds, shardCount }: Connection): number {
  return (GLOBAL_LIMIT * shardIds.length) / shardCount;
}

export function createClient(connection: Connection, log: Logger, takeTurn: TakeTurn): Client {
  const { token, apiUrl, shardCount, shardIds } = connection;
  const isSelf = ({ id, client }: { id: string; client: Client }): boolean => id === client.user?.id;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: [...shardIds],
    shardCount,
    rest: restOptions(apiUrl, requestsPerSecond(connection)),
    // A process that has every shard paces them by itself.
    ws:
      shardIds.length < shardCount
        ? { buildIdentifyThrottler: (manager) => sharedThrottler(manager, takeTurn, log) }
        : {},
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
  return client;
}

const CLOSINGS: Readonly<Record<number, Text>> = {
  [GatewayCloseCodes.AuthenticationFailed]: say("setting-token-refused"),
  [GatewayCloseCodes.InvalidShard]: say("gateway-invalid-shard"),
  [GatewayCloseCodes.ShardingRequired]: say("gateway-needs-shards"),
};

/** Rejects when Discord closes the gateway with a code after which discord.js never connects again. */
export function closedForGood(client: Client): Promise<never> {
  return new Promise((_, reject) =>
    client.once(Events.ShardDisconnect, ({ code }) =>
      reject(new Refusal(say("gateway-closed", { code, mend: CLOSINGS[code] ?? say("gateway-outdated") }))),
    ),
  );
}

export function refusedToken(error: unknown): Refusal | undefined {
  return error instanceof DiscordAPIError && error.status === 401
    ? new Refusal(say("setting-token-refused"))
    : undefined;
}

/** Repeats `attempt` with growing pauses while Discord is failing. What it refuses, it would refuse again. */
export async function keepTrying<T>(attempt: () => Promise<T>, log: Logger, signal: AbortSignal): Promise<T> {
  for (let pause = 1000; ; pause = Math.min(2 * pause, MAX_RETRY_MS)) {
    try {
      return await attempt();
    } catch (err) {
      if (err instanceof DiscordAPIError) throw refusedToken(err) ?? err;
      log.warn({ err, retryInSeconds: pause / 1000 }, "Discord did not answer as expected");
      await sleep(pause, undefined, { signal });
    }
  }
}

export function hasSpareLogins({ session_start_limit }: APIGatewayBotInfo, shards: number): boolean {
  return session_start_limit.remaining >= SPARE_LOGINS + shards;
}

export async function logIn(client: Client, connection: Connection, log: Logger, signal: AbortSignal): Promise<void> {
  const gateway = await keepTrying(
    () => client.rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>,
    log,
    signal,
  );
  const { remaining, reset_after } = gateway.session_start_limit;
  if (!hasSpareLogins(gateway, connection.shardIds.length)) {
    log.warn({ remaining, waitSeconds: reset_after / 1000 }, "Few of today's logins are left; waiting for their reset");
    await sleep(reset_after, undefined, { signal });
  }
  const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
  await Promise.race([client.login(connection.token).then(() => ready), once(signal, "abort")]);
  signal.throwIfAborted();
}

export function inviteLink(client: Client, ...further: bigint[]): string {
  return client.generateInvite({
    scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
    permissions: [...PERMISSIONS, ...further],
  });
}
