import type { ChatInputCommandInteraction, Interaction } from "discord.js";
import type * as discord from "../discord/command.ts";
import type { Poster } from "../discord/poster.ts";
import type { ServerLanguages } from "../discord/server-languages.ts";
import type { SetupTips } from "../discord/setup-tips.ts";
import type { Scheduler } from "../posting/scheduler.ts";
import type { Sessions } from "../sessions/sessions.ts";
import type { Store } from "../store/store.ts";
import type { KeyedQueue } from "../util/keyed-queue.ts";
import type { Logger } from "../util/log.ts";
import type { Workers } from "../workers/pool.ts";
import type { Followers } from "./followers.ts";

/** What the table and every command may use. */
export interface Services {
  readonly store: Store;
  readonly sessions: Sessions;
  /** By game, so that the board left on screen is the newest. */
  readonly queue: KeyedQueue;
  readonly followers: Followers;
  readonly workers: Workers;
  readonly poster: Poster;
  readonly scheduler: Scheduler;
  readonly languages: ServerLanguages;
  readonly setupTips: SetupTips;
  readonly log: Logger;
  readonly privacyUrl: string | undefined;
  /** By name, once Discord has told them. */
  readonly commandIds: ReadonlyMap<string, string>;
  noteName(guild: string, user: string, name: string): Promise<void>;
  /** For a game whose seed nobody chose. */
  newSeed(): string;
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

export type Command = discord.Command<Services>;
export type Call<Kind extends Interaction = Interaction> = discord.Call<Services, Kind>;
export type SlashCall = Call<ChatInputCommandInteraction>;
export type Press = discord.Press<Services>;
