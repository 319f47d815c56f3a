import { PermissionFlagsBits } from "discord.js";
import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import type { Call } from "../../table/services.ts";

/** What a manager asks for, under the names of the command's options. A form or a button gives the same. */
export interface Given {
  readonly game?: string;
  readonly pack?: string;
  readonly cooldown?: number;
  readonly level?: number;
  readonly pace?: number;
  readonly zone?: string;
  readonly hour?: number;
  readonly off?: boolean;
  readonly language?: string;
  readonly view?: string;
  readonly everywhere?: boolean;
  /** These four are ids. */
  readonly channel?: string;
  readonly allow?: string;
  readonly disallow?: string;
  readonly champion?: string;
  /** A game's own option, such as a hunt's `clues`. */
  readonly [variant: string]: unknown;
}

export interface SetupCall extends Call {
  readonly guild: string;
  readonly given: Given;
}

/** Null for @everyone, which stands for no role. */
export function roleToPing({ interaction, guild }: SetupCall): string | null | undefined {
  const role = interaction.isChatInputCommand() ? interaction.options.getRole("role") : null;
  if (!role || role.id === guild) return role ? null : undefined;
  if (role.mentionable || interaction.appPermissions.has(PermissionFlagsBits.MentionEveryone)) return role.id;
  throw new Refusal(say("role-not-pingable", { role: role.name }));
}
