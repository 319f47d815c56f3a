import { ApiError } from "../rules/errors.ts";
import { applicationRoutes } from "./application.ts";
import { callbackRoute } from "./callbacks.ts";
import { channelRoutes } from "./channels.ts";
import type { Call, Route } from "./route.ts";
import { threadRoutes } from "./threads.ts";
import { webhookRoutes } from "./webhooks.ts";

const table = [callbackRoute, ...webhookRoutes, ...channelRoutes, ...threadRoutes, ...applicationRoutes].map(
  (route) => ({ route, pattern: new RegExp(`^${route.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`) }),
);

export function findRoute(method: string, path: string): { route: Route; params: Call["params"] } {
  for (const { route, pattern } of table) {
    const match = route.method === method && pattern.exec(path);
    if (match) return { route, params: match.groups ?? {} };
  }
  throw new ApiError("unknownRoute", "the playground does not serve this route");
}
