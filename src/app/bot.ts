import { setTimeout as sleep } from "node:timers/promises";
import { type APIApplication, Events, Routes } from "discord.js";
import { followMembership } from "../channels/membership.ts";
import { removeMessage, syncChannel } from "../channels/sync-channel.ts";
import { COMMANDS, definitions } from "../commands/index.ts";
import { noteName } from "../contests/card-jobs.ts";
import { refreshChallengeCard } from "../contests/challenge-card.ts";
import { moveChampionRole } from "../contests/champions.ts";
import { postDailyCard, refreshDailyCard } from "../contests/daily-card.ts";
import {
  type Connection,
  closedForGood,
  createClient,
  inviteLink,
  keepTrying,
  logIn,
  requestsPerSecond,
} from "../discord/client.ts";
import { gatewayConfigError } from "../discord/portal.ts";
import { Poster } from "../discord/poster.ts";
import { refusedCommands, registerCommands } from "../discord/register.ts";
import { type Observer, Router } from "../discord/router.ts";
import { ServerLanguages } from "../discord/server-languages.ts";
import { SetupTips } from "../discord/setup-tips.ts";
import { Refusal } from "../engine/refusal.ts";
import { JOBS } from "../posting/jobs.ts";
import { Scheduler } from "../posting/scheduler.ts";
import { Sessions } from "../sessions/sessions.ts";
import { expire } from "../store/expiry.ts";
import { randomId } from "../store/games.ts";
import { Store } from "../store/store.ts";
import { backfill } from "../table/backfill.ts";
import { Followers } from "../table/followers.ts";
import type { Services } from "../table/services.ts";
import { inEveryLanguage } from "../text/languages.ts";
import { KeyedQueue } from "../util/keyed-queue.ts";
import type { Logger } from "../util/log.ts";
import { pacer } from "../util/pause.ts";
import { Workers, type WorkLimits } from "../workers/pool.ts";
import type { Processes } from "../workers/processes.ts";
import { announceUnlessDoubted, purgeServer, trustedTime } from "./upkeep.ts";

export interface BotOptions {
  readonly connection: Connection;
  /** A path or a URL. */
  readonly database: string;
  readonly log: Logger;
  readonly privacyUrl?: string;
  /** The clock, and waiting by it. */
  readonly now?: () => number;
  readonly sleep?: (milliseconds: number) => Promise<void>;
  readonly newSeed?: () => string;
  readonly workLimits?: Partial<WorkLimits>;
  readonly processes?: Processes;
  readonly observe?: Observer;
}

export interface Bot {
  /** Resolves with the invite link once the bot is online with its commands. Rejects if Discord refuses it. */
  readonly ready: Promise<string>;
  /** Rejects if Discord later shuts it out for good. */
  readonly broken: Promise<never>;
  readonly services: Services;
  /** Whether every shard of this process has its gateway connection. */
  isOnline(): boolean;
  /** Resolves once the interactions under way are answered, and no job is due or running. */
  idle(): Promise<void>;
  /** Finishes the answers under way, then disconnects. */
  stop(): Promise<void>;
}

/** Of the requests that Discord allows. The rest is left for play. */
const DAILY_CARD_SHARE = 0.7;
const MAX_DRAIN_MS = 20_000;

/** Puts the parts together. Rejects with a `Refusal` if the database cannot be used. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { connection, log, privacyUrl, now = Date.now, newSeed = randomId } = options;
  const store = await Store.open(options.database);
  if (store.applied.length > 0) log.info({ applied: store.applied }, "Migrated the database");
  await store.standings.rebuildStale();
  const workers = new Workers(options.workLimits, options.processes);
  const client = createClient(connection, log, (name, lastsMs) => store.leases.take(name, lastsMs));
  const scheduler = new Scheduler(store.jobs, connection, now, log);
  const languages = new ServerLanguages(store.servers, (guild) => client.guilds.cache.get(guild)?.preferredLocale);
  const services = {
    store,
    sessions: new Sessions(store, now, workers.readSetup),
    queue: new KeyedQueue(),
    followers: new Followers(),
    workers,
    poster: new Poster(client),
    languages,
    setupTips: new SetupTips(store.servers),
    log,
    privacyUrl,
    commandIds: new Map<string, string>(),
    newSeed,
    now,
    sleep: options.sleep ?? ((milliseconds: number) => sleep(milliseconds)),
    scheduler,
    noteName: (guild: string, user: string, name: string): Promise<void> => noteName(services, guild, user, name),
  };
  const router = new Router(COMMANDS, services, log, options.observe);
  const stopping = new AbortController();
  const { signal } = stopping;

  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  const online = new Set<number>();
  client.on(Events.ShardReady, (shard) => online.add(shard));
  client.on(Events.ShardResume, (shard) => online.add(shard));
  client.on(Events.ShardReconnecting, (shard) => online.delete(shard));
  client.on(Events.ShardDisconnect, (_, shard) => online.delete(shard));

  // Of several processes, the one with shard 0 does what must be done only once.
  const leads = connection.shardIds.includes(0);
  const hourly = async (): Promise<void> => {
    const time = await trustedTime(services);
    if (leads) await expire(store, time, signal);
  };

  async function connect(): Promise<string> {
    const describe = () => client.rest.get(Routes.currentApplication()) as Promise<APIApplication>;
    const application = await keepTrying(describe, log, signal);
    const fault = gatewayConfigError(application);
    if (fault) throw new Refusal(fault);
    await logIn(client, connection, log, signal);
    await followMembership(services, client, connection);
    const pace = pacer(DAILY_CARD_SHARE * requestsPerSecond(connection));
    scheduler.start(
      {
        [JOBS.syncChannel]: (job) => syncChannel(services, job),
        [JOBS.removeMessage]: (job) => removeMessage(services, job),
        [JOBS.purgeServer]: (job) => purgeServer(services, job),
        [JOBS.refreshDailyCard]: (job) => refreshDailyCard(services, job),
        [JOBS.refreshChallengeCard]: (job) => refreshChallengeCard(services, job),
        [JOBS.announceWinner]: (job) => announceUnlessDoubted(services, job),
        [JOBS.moveChampionRole]: (job) => moveChampionRole(services, job, pace),
        [JOBS.postDailyCard]: (job) => pace().then(() => postDailyCard(services, job)),
        [JOBS.backfill]: () => backfill(services, signal),
      },
      hourly,
    );
    const register = () =>
      registerCommands(
        client.rest,
        application.id,
        inEveryLanguage(() => (leads ? definitions() : undefined)),
      );
    const { ids, isReplaced } = await keepTrying(register, log, signal).catch((error) => {
      throw refusedCommands(error, application);
    });
    for (const [name, id] of ids) services.commandIds.set(name, id);
    if (isReplaced) log.info({ count: ids.size }, "Registered the commands");
    return inviteLink(client);
  }

  async function stop(): Promise<void> {
    stopping.abort();
    const drained = router.drain().then(() => scheduler.stop());
    await Promise.race([drained, sleep(MAX_DRAIN_MS, undefined, { ref: false })]);
    await client.destroy();
    await workers.close();
    await store.close();
  }

  const broken = closedForGood(client);
  return {
    ready: Promise.race([broken, connect()]),
    broken,
    services,
    idle: () => router.idle().then(() => scheduler.runDue()),
    isOnline: () => online.size === connection.shardIds.length,
    stop,
  };
}
