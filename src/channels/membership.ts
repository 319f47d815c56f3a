/** Follows what becomes of servers and their channels, as far as the Guilds intent tells. */

import { type Client, Events } from "discord.js";
import { JOBS } from "../posting/jobs.ts";
import { isRunning } from "../store/channels.ts";
import { type Shards, shardKeyOf } from "../store/jobs.ts";
import { changeAndSync } from "../table/live-board.ts";
import type { Services } from "../table/services.ts";
import { DAY_MS } from "../time/calendar.ts";

/** Long enough to undo a removal that was a mistake. */
export const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;

async function leave({ store, now }: Services, guild: string): Promise<void> {
  await store.jobs.add({ name: JOBS.purgeServer, subject: guild, guild, dueAt: now() + KEPT_AFTER_REMOVAL_MS });
  for (const { key } of (await store.channels.ofGuild(guild)).filter(isRunning)) {
    await store.channels.change(key, { pauseReason: "removed" });
  }
}

async function rejoin(services: Services, guild: string): Promise<void> {
  await services.store.jobs.cancel({ name: JOBS.purgeServer, subject: guild });
  for (const channel of await services.store.channels.ofGuild(guild)) {
    if (channel.pauseReason === "removed") await changeAndSync(services, channel, { pauseReason: null });
  }
}

async function loseChannel({ store }: Services, id: string): Promise<void> {
  const channel = await store.channels.at(id);
  if (channel) await store.channels.change(channel.key, { pauseReason: "deleted" });
}

/** Call it once the client is ready. It first catches up with what happened while the bot was away. */
export async function followMembership(
  services: Services,
  client: Client,
  { shardCount, shardIds }: Shards,
): Promise<void> {
  const { store, log } = services;
  const follow = (work: Promise<void>): void =>
    void work.catch((err) => log.warn({ err }, "A server's change was not stored"));
  // A server's outage arrives as GuildUnavailable, so GuildDelete always means that the bot was removed.
  client.on(Events.GuildDelete, ({ id }) => follow(leave(services, id)));
  client.on(Events.GuildCreate, ({ id }) => follow(rejoin(services, id)));
  client.on(Events.GuildUpdate, (_, { id, preferredLocale }) => services.languages.noteLocale(id, preferredLocale));
  client.on(Events.ChannelDelete, ({ id }) => follow(loseChannel(services, id)));
  client.on(Events.ThreadDelete, ({ id }) => follow(loseChannel(services, id)));

  const leaving = new Set(await store.jobs.subjects(JOBS.purgeServer));
  for (const guild of new Set([...(await store.servers.all()), ...leaving])) {
    if (!shardIds.includes(shardKeyOf(guild) % shardCount)) continue;
    const isMember = client.guilds.cache.has(guild);
    if (isMember && leaving.has(guild)) await rejoin(services, guild);
    if (!isMember && !leaving.has(guild)) await leave(services, guild);
  }
}
