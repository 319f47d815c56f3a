import type { RESTOptions } from "discord.js";

export function restOptions(apiUrl: string): Partial<RESTOptions> {
  return { api: apiUrl };
}
