import { PermissionFlagsBits } from "discord.js";
import { ApiError } from "../rules/errors.ts";
import type { Call, Route } from "./route.ts";

/** It takes Manage Roles, and a role of the bot's above the one that is given. */
function setRole({ world, params }: Call, holds: boolean): void {
  const { directory } = world;
  const guild = directory.guilds.find(({ id, hasBot }) => hasBot && id === params.guild_id);
  if (!guild) throw new ApiError("missingAccess");
  const user = directory.findUser(params.user_id ?? "");
  if (!user || guild.departed.has(user.id)) throw new ApiError("unknownMember");
  const role = guild.roles.find(({ id }) => id === params.role_id && id !== guild.id);
  if (!role) throw new ApiError("unknownRole");
  const own = guild.roles.filter(({ holders }) => holders.includes(directory.bot.username));
  const mayManage = own.some(({ permissions = 0n }) => permissions & PermissionFlagsBits.ManageRoles);
  const isAbove = own.some((one) => guild.roles.indexOf(one) > guild.roles.indexOf(role));
  if (!mayManage || !isAbove || role.isManaged) throw new ApiError("missingPermissions", "ManageRoles");
  role.holders = [...role.holders.filter((name) => name !== user.username), ...(holds ? [user.username] : [])];
  world.events.emit("change");
}

const path = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}";

export const roleRoutes: Route[] = [
  { method: "PUT", path, handle: (call) => setRole(call, true) },
  { method: "DELETE", path, handle: (call) => setRole(call, false) },
];
