import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { readBody, sendJson } from "../http.ts";
import { ApiError, rateLimited } from "../rules/errors.ts";
import { errorFor, type Fault, pickFault } from "../world/faults.ts";
import type { Interaction } from "../world/interaction.ts";
import type { Usage } from "../world/limits.ts";
import type { World } from "../world/world.ts";
import { applicationRoutes } from "./application.ts";
import { callbackRoute } from "./callbacks.ts";
import { channelRoutes } from "./channels.ts";
import { roleRoutes } from "./roles.ts";
import type { Call, Route } from "./route.ts";
import { threadRoutes } from "./threads.ts";
import { webhookRoutes } from "./webhooks.ts";

const table = [
  callbackRoute,
  ...webhookRoutes,
  ...channelRoutes,
  ...threadRoutes,
  ...roleRoutes,
  ...applicationRoutes,
].map((route) => ({ route, pattern: new RegExp(`^${route.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`) }));

function findRoute(method: string, path: string): { route: Route; params: Call["params"] } {
  for (const { route, pattern } of table) {
    const match = route.method === method && pattern.exec(path);
    if (match) return { route, params: match.groups ?? {} };
  }
  throw new ApiError("unknownRoute", "the playground does not serve this route");
}

const requestsPerSecond = 50;
/** The errors that follow from a fault on the same interaction: unknown, already answered, never acknowledged. */
const consequences = [10062, 40060, 10015];

function bucketHeaders(usage: Usage | undefined): OutgoingHttpHeaders {
  if (!usage) return {};
  return {
    "x-ratelimit-bucket": usage.bucket,
    "x-ratelimit-limit": usage.size,
    "x-ratelimit-remaining": Math.max(0, usage.remaining),
    "x-ratelimit-reset": (Date.now() / 1000 + usage.resetSeconds).toFixed(3),
    "x-ratelimit-reset-after": usage.resetSeconds.toFixed(3),
  };
}

function limitHeaders({ extra }: ApiError): OutgoingHttpHeaders {
  if (extra.retry_after === undefined) return {};
  const scope = extra.global ? { "x-ratelimit-global": "true", "x-ratelimit-scope": "global" } : {};
  return { "retry-after": String(extra.retry_after), "x-ratelimit-scope": "user", ...scope };
}

/** Leaves the interaction as it would be had Discord really given this answer. */
function injectFault(fault: Fault, route: Route, call: Call): never {
  const { interaction } = call;
  if (interaction) interaction.excused = true;
  if (fault === "lost" || fault === "hangs") route.handle(call);
  else if (interaction?.state === "waiting" && route === callbackRoute && (fault === 10062 || fault === 40060)) {
    interaction.state = fault === 10062 ? "dead" : "acknowledged";
    interaction.originalId = interaction.trigger.sourceId;
    interaction.clearDeadline();
    interaction.fail(`injected fault ${fault}`);
  }
  throw errorFor(fault);
}

/** Discord's REST API: authentication, rate limits, injected faults, and the record of rejections. */
export class Api {
  readonly #world: World;
  #window = { endsAt: 0, requests: 0 };

  constructor(world: World) {
    this.#world = world;
  }

  async serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const world = this.#world;
    const method = request.method ?? "";
    const path = url.pathname.replace(/^\/api\/v10/, "").replaceAll("%40", "@");
    let interaction: Interaction | undefined;
    let fault: Fault | undefined;
    let usage: Usage | undefined;
    let routeName = path;
    try {
      const { route, params } = findRoute(method, path);
      routeName = route.path;
      const token = params.interaction_token ?? params.webhook_token;
      interaction = token ? world.interactions.get(token) : undefined;
      const call: Call = { ...(await readBody(request)), world, params, query: url.searchParams, interaction };
      if (!(await world.link.upload(request.socket, call.size))) return;
      // An interaction's token stands in for the bot's, and is exempt from the global limit.
      if (!token) this.#admit(request, params.application_id);
      usage = route.bucket && world.limits.use(route.bucket, params.channel_id ?? "");
      if (usage && usage.remaining < 0) throw rateLimited(usage.resetSeconds, false);
      const seen = { method, route: route.path, path, body: call.json };
      world.events.emit("request", seen);
      fault = pickFault(world.faultHooks, seen);
      if (usage && (fault === "cut" || fault === "hangs")) world.limits.hide(usage.bucket, params.channel_id ?? "");
      const result = fault ? injectFault(fault, route, call) : route.handle(call);
      this.#respond(response, result === undefined ? 204 : 200, result, bucketHeaders(usage));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const unforeseeable = fault !== undefined || (usage?.isUnknown === true && usage.remaining < 0);
      this.#report(`${method} ${routeName}: ${error.message}`, error, unforeseeable, interaction);
      if (fault === "cut") request.socket.destroy();
      else if (fault !== "hangs") {
        this.#respond(response, error.spec.status, error.body, { ...bucketHeaders(usage), ...limitHeaders(error) });
      }
    }
  }

  #respond(response: ServerResponse, status: number, json: unknown, limits: OutgoingHttpHeaders): void {
    // Naming the connection keeps Node from adding how long it may idle, which a client cannot count on being told.
    const headers = { ...limits, connection: "keep-alive", date: new Date(this.#world.now()).toUTCString() };
    this.#world.link.download(() => {
      if (json === undefined) response.writeHead(status, headers).end();
      else sendJson(response, status, json, headers);
    });
  }

  #admit(request: IncomingMessage, applicationId: string | undefined): void {
    const { token, directory } = this.#world;
    if (request.headers.authorization !== `Bot ${token}`) throw new ApiError("unauthorized");
    if (applicationId && applicationId !== directory.bot.id) throw new ApiError("unknownApplication");
    const time = performance.now();
    if (time >= this.#window.endsAt) this.#window = { endsAt: time + 1000, requests: 0 };
    if (++this.#window.requests > requestsPerSecond) {
      throw rateLimited(Math.ceil(this.#window.endsAt - time) / 1000, true);
    }
  }

  #report(description: string, { spec }: ApiError, unforeseeable: boolean, interaction: Interaction | undefined): void {
    const excused = unforeseeable || (interaction?.excused === true && consequences.includes(spec.code));
    const botsFault = spec.botsFault === true && !excused;
    this.#world.events.emit("rejection", { description, botsFault });
    if (!interaction) return;
    interaction.lastRejection = description;
    if (botsFault) interaction.fail(description);
    else interaction.excused = true;
  }
}
