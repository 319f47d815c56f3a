import { commandListSchema } from "../rules/commands.ts";
import { ApiError } from "../rules/errors.ts";
import { parse } from "../rules/schema.ts";
import type { Command, User } from "../shared/shapes.ts";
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

function listCommands({ world: { registry }, query }: Call): Command[] {
  if (query.get("with_localizations") === "true") return registry.commands;
  return JSON.parse(
    JSON.stringify(registry.commands, (key, value) => (key.endsWith("_localizations") ? undefined : value)),
  );
}

function replaceCommands({ world, json }: Call): Command[] {
  world.registry.replace(parse(commandListSchema, json), world.directory.bot.id, world.nextId(), world.now());
  world.events.emit("change");
  return world.registry.commands;
}

export const applicationRoutes: Route[] = [
  { method: "GET", path: "/gateway/bot", handle: describeGateway },
  { method: "GET", path: "/applications/@me", handle: describeApplication },
  { method: "GET", path: "/oauth2/applications/@me", handle: describeApplication },
  { method: "GET", path: "/users/{user_id}", handle: getUser },
  { method: "GET", path: "/applications/{application_id}/commands", handle: listCommands },
  { method: "PUT", path: "/applications/{application_id}/commands", handle: replaceCommands },
];
