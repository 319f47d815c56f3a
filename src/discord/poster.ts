/** The bot as a member of a server: what it may do in a channel, and posting there without an interaction. */

import {
  type APIMessage,
  type APIUser,
  ApplicationIntegrationType,
  type Client,
  GatewayDispatchEvents,
  type GatewayInteractionCreateDispatchData,
  type Interaction,
  type PermissionFlagsBits,
  PermissionsBitField,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Screen } from "../render/screen.ts";
import type { Language } from "../text/language.ts";
import { hasCode } from "./errors.ts";
import { messageOf } from "./message.ts";

export type Permission = keyof typeof PermissionFlagsBits;

export type RoleObstacle = "deleted" | "managed" | "permission" | "above";

/** An app that is installed with its commands alone has no bot user in the server. */
export function isMember({ authorizingIntegrationOwners, client, guildId }: Interaction): boolean {
  const isInstalled = authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined;
  return isInstalled && client.guilds.cache.has(guildId ?? "");
}

interface Place {
  readonly channel: { isThread(): boolean; isVoiceBased(): boolean } | null;
  readonly appPermissions: Pick<PermissionsBitField, "has">;
}

/** What the bot lacks for keeping a board in the interaction's channel. History tells whether a cut-off post arrived, and a voice channel's takes Connect. */
export function lackingPermissions({ channel, appPermissions }: Place): Permission[] {
  const send = channel?.isThread() ? "SendMessagesInThreads" : "SendMessages";
  const needed = [
    "ViewChannel",
    send,
    "AttachFiles",
    "ReadMessageHistory",
    ...(channel?.isVoiceBased() ? ["Connect" as const] : []),
  ] as const;
  return needed.filter((permission) => !appPermissions.has(permission));
}

export class Poster {
  readonly #client: Client;
  readonly #lastMessages = new LRUCache<string, string>({ max: 2000 });

  constructor(client: Client) {
    this.#client = client;
    // discord.js drops this field from an interaction's channel, and no event reports it under the Guilds intent.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ channel }: GatewayInteractionCreateDispatchData) => {
      const last = channel && "last_message_id" in channel ? channel.last_message_id : undefined;
      if (channel && last) this.#lastMessages.set(channel.id, last);
    });
  }

  /** The permissions that the bot lacks in any channel of the server: all of them if the channel takes no messages. */
  lackingIn(interaction: Interaction, id: string): Permission[] {
    if (id === interaction.channelId) return lackingPermissions(interaction);
    const channel = interaction.guild?.channels.cache.get(id) ?? null;
    const granted = channel?.isSendable() ? channel.permissionsFor(interaction.client.user) : null;
    return lackingPermissions({ channel, appPermissions: granted ?? new PermissionsBitField() });
  }

  /** Whether anything newer had been posted, as of the channel's latest interaction. */
  isBuried(channel: string, message: string): boolean {
    return BigInt(this.#lastMessages.get(channel) ?? 0) > BigInt(message);
  }

  /** What Discord calls someone, unless it does not know them. */
  async nameOf(user: string): Promise<string | undefined> {
    try {
      const { global_name, username } = (await this.#client.rest.get(Routes.user(user))) as APIUser;
      return global_name ?? username;
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownUser)) throw error;
      return undefined;
    }
  }

  /** discord.js knows every thread that is not archived. */
  isThread(channel: string): boolean {
    return this.#client.channels.cache.get(channel)?.isThread() ?? false;
  }

  /** For a channel that may have been deleted while the bot was away. */
  async isGone(channel: string): Promise<boolean> {
    return this.#client.channels.fetch(channel).then(
      () => false,
      (error: unknown) => hasCode(error, RESTJSONErrorCodes.UnknownChannel),
    );
  }

  /** Gives the message's id. For a few minutes, Discord makes only one message of each `nonce`. */
  async post(channel: string, screen: Screen, language: Language, nonce: string): Promise<string> {
    const { body, files } = messageOf(screen, language);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    return ((await this.#client.rest.post(Routes.channelMessages(channel), request)) as APIMessage).id;
  }

  /** The newest of our own recent posts that has a control whose id starts so. Answers to interactions do not count. */
  async findPost(channel: string, idStart: string): Promise<string | undefined> {
    const query = new URLSearchParams({ limit: "100" });
    const recent = (await this.#client.rest.get(Routes.channelMessages(channel), { query })) as APIMessage[];
    return recent.find(
      ({ author, webhook_id, components }) =>
        author.id === this.#client.user?.id && !webhook_id && JSON.stringify(components).includes(`"${idStart}`),
    )?.id;
  }

  async edit(channel: string, message: string, screen: Screen, language: Language): Promise<void> {
    await this.#client.rest.patch(Routes.channelMessage(channel, message), messageOf(screen, language));
  }

  /** Why the bot cannot give this role or take it away, as far as it knows. */
  roleObstacle(guild: string, id: string): RoleObstacle | undefined {
    const server = this.#client.guilds.cache.get(guild);
    const [role, self] = [server?.roles.cache.get(id), server?.members.me];
    if (server && !role) return "deleted";
    if (role?.managed) return "managed";
    if (!role || !self?.permissions.has("ManageRoles")) return "permission";
    return self.roles.highest.comparePositionTo(role) > 0 ? undefined : "above";
  }

  async setRole(guild: string, user: string, role: string, holds: boolean): Promise<void> {
    await this.#client.rest[holds ? "put" : "delete"](Routes.guildMemberRole(guild, user, role));
  }

  async addToThread(thread: string, user: string): Promise<void> {
    await this.#client.rest.put(Routes.threadMembers(thread, user));
  }

  async remove(channel: string, message: string): Promise<void> {
    await this.#client.rest.delete(Routes.channelMessage(channel, message));
  }
}
