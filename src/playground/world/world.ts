import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { Gateway } from "../gateway/gateway.ts";
import { Directory } from "./directory.ts";
import type { Events } from "./events.ts";
import type { FaultHook } from "./faults.ts";
import { Files } from "./files.ts";
import { snowflakes } from "./ids.ts";
import type { Interaction } from "./interaction.ts";
import { Posts } from "./posts.ts";
import { Registry } from "./registry.ts";

/** Everything that one playground knows. */
export interface World {
  readonly origin: string;
  readonly token: string;
  readonly now: () => number;
  readonly nextId: () => string;
  readonly events: Events;
  readonly directory: Directory;
  readonly registry: Registry;
  readonly posts: Posts;
  readonly files: Files;
  readonly gateway: Gateway;
  /** By token. */
  readonly interactions: LRUCache<string, Interaction>;
  readonly faultHooks: Set<FaultHook>;
  /** How long a deferred answer may take before it is given up on. */
  patienceMs: number;
}

export function createWorld(origin: string, now: () => number): World {
  const events: Events = new EventEmitter();
  events.setMaxListeners(0);
  const directory = new Directory();
  const nextId = snowflakes(now);
  // A real token also begins with the bot's id in base64.
  const token = `${Buffer.from(directory.bot.id).toString("base64url")}.playground.${randomBytes(18).toString("hex")}`;
  return {
    origin,
    token,
    now,
    nextId,
    events,
    directory,
    registry: new Registry(),
    posts: new Posts(events),
    files: new Files(origin, now, nextId),
    gateway: new Gateway({ url: `${origin.replace("http", "ws")}/gateway`, token, directory, events }),
    interactions: new LRUCache({ max: 50_000 }),
    faultHooks: new Set(),
    patienceMs: 30_000,
  };
}
