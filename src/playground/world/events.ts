import type { EventEmitter } from "node:events";
import type { Post } from "./posts.ts";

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
  /** The commands, the threads or the bot's connection changed. */
  change: [];
  request: [SeenRequest];
  rejection: [Rejection];
}>;
