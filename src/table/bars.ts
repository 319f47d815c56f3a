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

export async function isBarred(store: Store, guild: string | null, user: string): Promise<boolean> {
  return guild !== null && (await store.servers.bars(guild)).includes(store.members.barMark(guild, user));
}

export async function checkNotBarred({ services, user }: Call, guild: string | null): Promise<void> {
  if (await isBarred(services.store, guild, user)) throw new Refusal(say("you-are-barred"));
}
