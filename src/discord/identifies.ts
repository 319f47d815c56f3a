import { setTimeout as sleep } from "node:timers/promises";
import type { IIdentifyThrottler, WebSocketOptions } from "discord.js";
import type { Logger } from "../util/log.ts";

/** Takes a turn among all processes, and gives 0, or else how long to wait for one. */
export type TakeTurn = (name: string, lastsMs: number) => Promise<number>;

/** Discord allows one identify in 5 s for each of a bot's buckets. The extra half second allows for network delay. */
const TURN_MS = 5500;
const AFTER_FAILURE_MS = 1000;

/** discord.js paces only the shards of its own process. */
export async function sharedThrottler(
  manager: Parameters<NonNullable<WebSocketOptions["buildIdentifyThrottler"]>>[0],
  takeTurn: TakeTurn,
  log: Logger,
): Promise<IIdentifyThrottler> {
  const buckets = (await manager.fetchGatewayInformation()).session_start_limit.max_concurrency;
  return {
    async waitForIdentify(shard, signal) {
      for (;;) {
        const wait = await takeTurn(`identify ${shard % buckets}`, TURN_MS).catch((err) => {
          log.warn({ err, shard }, "A shard waits for the database before it identifies");
          return AFTER_FAILURE_MS;
        });
        if (wait === 0) return;
        await sleep(wait, undefined, { signal });
      }
    },
  };
}
