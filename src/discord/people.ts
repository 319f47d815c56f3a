import {
  type APIInteractionDataResolvedGuildMember,
  type GuildMember,
  type Interaction,
  PermissionFlagsBits,
  type User,
} from "discord.js";

type Member = GuildMember | Pick<APIInteractionDataResolvedGuildMember, "nick"> | null;

/** With the name that they have in the server, if this is in one. */
export function personOf(user: User, member?: Member): { readonly user: string; readonly name: string } {
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  return { user: user.id, name: nickname ?? user.displayName };
}

export function isManager({ memberPermissions }: Interaction): boolean {
  return memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
}
