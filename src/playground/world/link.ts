import { setTimeout as sleep } from "node:timers/promises";

export interface LinkSpeed {
  readonly roundTripMs: number;
  readonly uplinkBytesPerSecond: number;
}

/** A home line of 1 Mbit/s upwards, an ocean away from Discord. */
export const SLOW_LINK: LinkSpeed = { roundTripMs: 300, uplinkBytesPerSecond: 125_000 };

/** One round trip for TCP, and one for TLS. */
const handshakeTrips = 2;
/** Uploads take turns by this much, so that they share the line as TCP connections do. */
const sliceBytes = 4096;

/** A request's connection, as far as the link cares. */
interface Connection {
  readonly destroyed: boolean;
}

/** The network between the bot and Discord. It runs on real time, and takes none without a `speed`. */
export class Link {
  speed?: LinkSpeed;
  /** How many connections have carried a request. */
  connections = 0;
  /** Holds events back on their way to the bot, as a stalled gateway does. */
  eventDelayMs = 0;
  readonly #open = new WeakSet<Connection>();
  #busyUntil = 0;

  /** Resolves when the request reaches Discord, or false if the bot hung up before it had sent all of it. */
  async upload(connection: Connection, bytes: number): Promise<boolean> {
    const isNew = !this.#open.has(connection);
    this.#open.add(connection);
    if (isNew) this.connections++;
    if (!this.speed) return true;
    const { roundTripMs, uplinkBytesPerSecond } = this.speed;
    if (isNew) await sleep(handshakeTrips * roundTripMs);
    for (let left = bytes; left > 0 && !connection.destroyed; left -= sliceBytes) {
      const sliceMs = (1000 * Math.min(left, sliceBytes)) / uplinkBytesPerSecond;
      this.#busyUntil = Math.max(this.#busyUntil, performance.now()) + sliceMs;
      await sleep(this.#busyUntil - performance.now());
    }
    if (connection.destroyed) return false;
    await sleep(roundTripMs / 2);
    return true;
  }

  /** Does `arrive` when what Discord sends now reaches the bot. */
  download(arrive: () => void, heldMs = 0): void {
    const delayMs = heldMs + (this.speed?.roundTripMs ?? 0) / 2;
    if (delayMs === 0) arrive();
    else setTimeout(arrive, delayMs).unref();
  }
}
