/** Moderators can keep a member out of the games that a whole server shares. */

import { PermissionFlagsBits } from "discord.js";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { Store } from "../store/store.ts";
import type { Call } from "./services.ts";

export function isModerator({ interaction }: Call): boolean {
  return (
    interaction.memberPermissions?.any([PermissionFlagsBits.ManageGuild, PermissionFlagsBits.ManageMessages]) ?? false
  );
}

/** A bar is stored under this, so that it holds no id and outlasts `/forget`. */
export function barMark(store: Store, guild: string, user: string): string {
  return store.keyedHash(`bar ${guild} ${user}`);
}

export async function checkNotBarred({ services: { store }, user }: Call, guild: string | null): Promise<void> {
  if (guild === null) return;
  if ((await store.servers.bars(guild)).includes(barMark(store, guild, user))) throw new Refusal(say("you-are-barred"));
}
