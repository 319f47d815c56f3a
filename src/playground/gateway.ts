import { randomUUID } from "node:crypto";
import {
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Event,
  GatewayOpcodes,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from "discord.js";
import type { WebSocket } from "ws";
import { z } from "zod";
import { type Directory, shardOf } from "./world/directory.ts";
import { guildPayload } from "./world/payloads.ts";
import type { Events } from "./world/world.ts";

const replayLimit = 1024;

/** One shard's stream of events. It outlives its socket, so that the bot can resume it. */
class Session {
  readonly id: string = randomUUID();
  readonly shard: readonly [id: number, count: number];
  socket?: WebSocket;
  #sequence = 0;
  /** A ring of the latest frames, indexed by sequence number. */
  readonly #frames: string[] = [];

  constructor(shard: readonly [number, number], socket: WebSocket) {
    this.shard = shard;
    this.socket = socket;
  }

  covers(guildId: string | undefined): boolean {
    return shardOf(guildId, this.shard[1]) === this.shard[0];
  }

  dispatch(event: string, data: unknown): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data });
    this.#frames[this.#sequence % replayLimit] = frame;
    this.socket?.send(frame);
  }

  /** Sends what followed `lastSeen`, or returns false if that is no longer kept. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    if (lastSeen > this.#sequence || this.#sequence - lastSeen > replayLimit) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (let next = lastSeen + 1; next <= this.#sequence; next++) socket.send(this.#frames[next % replayLimit] ?? "");
    return true;
  }
}

const dailyLogins = 1000;
const dayMs = 86_400_000;
const privilegedIntents = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const sessionEndingCodes = [1000, 1001];

const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frameSchema = z.object({ op: z.int(), d: z.unknown().optional() });

interface GatewayOptions {
  url: string;
  token: string;
  directory: Directory;
  events: Events;
}

/** The WebSocket side of Discord: sessions, shards and resuming. */
export class Gateway {
  readonly url: string;
  identifies = 0;
  resumes = 0;
  disconnections = 0;
  /** The fewest shards that the bot may run as. Discord raises it with the number of servers. */
  leastShards = 1;
  /** Discord takes one identify in this time, from all of a bot's processes together. */
  identifyGapMs = 5000;
  hastyIdentifies = 0;
  #lastIdentify = { shard: 0, at: Number.NEGATIVE_INFINITY };
  #logins = { used: 0, resetsAt: 0 };
  readonly #options: GatewayOptions;
  #sessions: Session[] = [];

  constructor(options: GatewayOptions) {
    this.url = options.url;
    this.#options = options;
  }

  get online(): boolean {
    return this.#sessions.some((session) => session.socket);
  }

  /** What is left of the day's identifies, as Get Gateway Bot tells it. */
  get loginBudget(): { total: number; remaining: number; reset_after: number } {
    const { used, resetsAt } = this.#loginsToday();
    return { total: dailyLogins, remaining: Math.max(0, dailyLogins - used), reset_after: resetsAt - Date.now() };
  }

  /** As if earlier processes had identified this often. */
  spendLogins(used: number, resetAfterMs = dayMs): void {
    this.#logins = { used, resetsAt: Date.now() + resetAfterMs };
  }

  /** Ends every session with a close code, as Discord does with 4004 when the token is reset. */
  close(code: Close): void {
    for (const session of this.#sessions.splice(0)) {
      session.socket?.close(code);
      this.#detach(session);
    }
  }

  /** Sends an event to the shard of that server, or to shard 0 for a DM. Tells whether a bot is there to hear it. */
  dispatch(guildId: string | undefined, event: Event, data: unknown): boolean {
    const sessions = this.#sessions.filter((session) => session.covers(guildId));
    for (const session of sessions) session.dispatch(event, data);
    return sessions.some((session) => session.socket);
  }

  /** Cuts every connection without a goodbye; the sessions stay resumable. */
  drop(): void {
    for (const session of this.#sessions) {
      session.socket?.terminate();
      this.#detach(session);
    }
  }

  accept(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      try {
        this.#receive(socket, frameSchema.parse(JSON.parse(String(data))));
      } catch {
        socket.close(Close.DecodeError, "Error while decoding payload.");
      }
    });
    socket.on("close", (code) => {
      const session = this.#sessionOf(socket);
      if (!session) return;
      if (sessionEndingCodes.includes(code)) this.#sessions = this.#sessions.filter((other) => other !== session);
      this.#detach(session);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #loginsToday(): { used: number; resetsAt: number } {
    if (Date.now() >= this.#logins.resetsAt) this.spendLogins(0);
    return this.#logins;
  }

  #sessionOf(socket: WebSocket): Session | undefined {
    return this.#sessions.find((session) => session.socket === socket);
  }

  #detach(session: Session): void {
    session.socket = undefined;
    this.disconnections++;
    this.#options.events.emit("change");
  }

  #receive(socket: WebSocket, { op, d: data }: z.infer<typeof frameSchema>): void {
    const opensSession = op === Op.Identify || op === Op.Resume;
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (this.#sessionOf(socket)) {
      if (opensSession) socket.close(Close.AlreadyAuthenticated, "Already authenticated.");
    } else if (!opensSession) socket.close(Close.NotAuthenticated, "Not authenticated.");
    else if (z.object({ token: z.string() }).parse(data).token.replace(/^Bot /, "") !== this.#options.token) {
      socket.close(Close.AuthenticationFailed, "Authentication failed.");
    } else if (op === Op.Resume) this.#resume(socket, resumeSchema.parse(data));
    else this.#identify(socket, identifySchema.parse(data));
  }

  #identify(socket: WebSocket, { intents, shard }: z.infer<typeof identifySchema>): void {
    if (intents & privilegedIntents) socket.close(Close.DisallowedIntents, "Disallowed intent(s).");
    else if (shard[0] < 0 || shard[0] >= shard[1]) socket.close(Close.InvalidShard, "Invalid shard.");
    else if (shard[1] < this.leastShards) socket.close(Close.ShardingRequired, "Sharding required.");
    else if (this.#isHasty(shard[0])) socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    else this.#start(new Session(shard, socket), (intents & Intent.Guilds) !== 0);
  }

  /** A shard may follow itself at once, so that a restart in a test need not wait. */
  #isHasty(shard: number): boolean {
    const at = performance.now();
    const isHasty = shard !== this.#lastIdentify.shard && at - this.#lastIdentify.at < this.identifyGapMs;
    if (isHasty) this.hastyIdentifies++;
    else this.#lastIdentify = { shard, at };
    return isHasty;
  }

  #start(session: Session, wantsGuilds: boolean): void {
    const { directory, events } = this.#options;
    // A killed bot never resumes, so its session goes when its successor arrives.
    this.#sessions = this.#sessions.filter((old) => old.socket || old.shard[0] !== session.shard[0]);
    this.#sessions.push(session);
    this.identifies++;
    this.#loginsToday().used++;
    const guilds = directory.guilds.filter((guild) => guild.hasBot && session.covers(guild.id));
    session.dispatch(Event.Ready, {
      v: 10,
      user: directory.bot,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: session.shard,
      application: { id: directory.bot.id, flags: 0 },
    });
    if (wantsGuilds) for (const guild of guilds) session.dispatch(Event.GuildCreate, guildPayload(guild, directory));
    events.emit("change");
  }

  #resume(socket: WebSocket, { session_id, seq }: z.infer<typeof resumeSchema>): void {
    const session = this.#sessions.find(({ id }) => id === session_id);
    if (!session?.resume(socket, seq)) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    this.resumes++;
    session.dispatch(Event.Resumed, {});
    this.#options.events.emit("change");
  }
}
