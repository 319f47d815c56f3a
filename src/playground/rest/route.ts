import type { Body } from "../http.ts";
import { draftSchema } from "../rules/message.ts";
import { parse } from "../rules/schema.ts";
import type { Interaction } from "../world/interaction.ts";
import type { World } from "../world/world.ts";
import type { Writing } from "../world/writing.ts";

export interface Call extends Body {
  world: World;
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  /** The interaction whose token is in the path. */
  interaction?: Interaction;
}

export interface Route {
  method: string;
  /** As Discord's OpenAPI file spells it. */
  path: string;
  /** Returns the response's JSON, or nothing for a 204. */
  handle(call: Call): unknown;
}

export function writingOf({ json, uploads, interaction }: Call): Writing {
  return { draft: parse(draftSchema, json ?? {}), uploads, interactionId: interaction?.id };
}
