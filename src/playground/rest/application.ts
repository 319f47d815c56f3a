import { z } from "zod";
import { commandListSchema } from "../rules/commands.ts";
import { ApiError } from "../rules/errors.ts";
import { parse } from "../rules/schema.ts";
import type { User } from "../shared/shapes.ts";
import type { Registry } from "../world/registry.ts";
import type { Call, Route } from "./route.ts";

function describeGateway({ world: { gateway } }: Call): object {
  const session_start_limit = { ...gateway.loginBudget, max_concurrency: 1 };
  return { url: gateway.url, shards: gateway.leastShards, session_start_limit };
}

function describeApplication({ world }: Call): object {
  const { bot } = world.directory;
  return {
    id: bot.id,
    name: bot.username,
    description: "",
    icon: null,
    bot,
    bot_public: true,
    flags: 0,
    ...world.registry.portal,
  };
}

function getUser({ world: { directory }, params }: Call): User {
  const user = params.user_id === "@me" ? directory.bot : directory.findUser(params.user_id ?? "");
  if (!user) throw new ApiError("unknownUser");
  return user;
}

function allCommands({ commands, entryPoint }: Registry): object[] {
  return entryPoint ? [entryPoint, ...commands] : commands;
}

function listCommands({ world: { registry }, query }: Call): object[] {
  if (query.get("with_localizations") === "true") return allCommands(registry);
  return JSON.parse(
    JSON.stringify(allCommands(registry), (key, value) => (key.endsWith("_localizations") ? undefined : value)),
  );
}

function replaceCommands({ world, json }: Call): object[] {
  const { registry } = world;
  const sent = parse(z.array(z.looseObject({})), json);
  const own = sent.filter(({ type }) => !registry.entryPoint || type !== registry.entryPoint.type);
  if (registry.entryPoint && own.length === sent.length) throw new ApiError("entryPointRemoved");
  registry.replace(parse(commandListSchema, own), world.directory.bot.id, world.nextId(), world.now());
  world.events.emit("change");
  return allCommands(registry);
}

export const applicationRoutes: Route[] = [
  { method: "GET", path: "/gateway/bot", handle: describeGateway },
  { method: "GET", path: "/applications/@me", handle: describeApplication },
  { method: "GET", path: "/users/{user_id}", handle: getUser },
  { method: "GET", path: "/applications/{application_id}/commands", handle: listCommands },
  { method: "PUT", path: "/applications/{application_id}/commands", handle: replaceCommands },
];
