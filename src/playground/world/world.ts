import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { Gateway } from "../gateway.ts";
import { Directory, snowflakes } from "./directory.ts";
import type { FaultHook } from "./faults.ts";
import { Files } from "./files.ts";
import type { Interaction } from "./interaction.ts";
import { Limits } from "./limits.ts";
import { Link } from "./link.ts";
import { type Post, Posts } from "./posts.ts";
import { Registry } from "./registry.ts";

export interface SeenRequest {
  method: string;
  /** The route as Discord's OpenAPI file spells it, such as "/channels/{channel_id}/messages". */
  route: string;
  path: string;
  body: unknown;
}

export interface Rejection {
  description: string;
  /** False for injected faults and their consequences, and for what no bot could have known. */
  botsFault: boolean;
}

export type Events = EventEmitter<{
  /** A message was created or edited. */
  post: [Post];
  delete: [Post];
  /** The commands, the places or the bot's connection changed. */
  change: [];
  /** A press was acknowledged silently. */
  defer: [Interaction];
  request: [SeenRequest];
  rejection: [Rejection];
}>;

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
  /** The messages that the bot sent with a nonce, by that nonce. */
  readonly nonces: LRUCache<string, Post>;
  readonly limits: Limits;
  readonly link: Link;
  /** By message, the last pick from one of its menus, until an edit clears it. */
  readonly picks: LRUCache<string, Interaction>;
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
  const gateway = new Gateway({ url: `${origin.replace("http", "ws")}/gateway`, token, directory, events });
  const picks = new LRUCache<string, Interaction>({ max: 50_000 });
  for (const change of ["post", "delete"] as const) events.on(change, ({ message }: Post) => picks.delete(message.id));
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
    gateway,
    interactions: new LRUCache({ max: 50_000 }),
    nonces: new LRUCache({ max: 50_000 }),
    limits: new Limits(() => gateway.identifies),
    link: new Link(),
    picks,
    faultHooks: new Set(),
    patienceMs: 30_000,
  };
}
