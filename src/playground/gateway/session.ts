import { randomUUID } from "node:crypto";
import { GatewayOpcodes } from "discord.js";
import type { WebSocket } from "ws";
import { shardOf } from "../world/ids.ts";

const replayLimit = 1024;

/** One shard's stream of events. It outlives its socket, so that the bot can resume it. */
export class Session {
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
