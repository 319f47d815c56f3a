import { createHash, randomInt } from "node:crypto";
import { PermissionFlagsBits as Can, PermissionsBitField } from "discord.js";
import type { User } from "../shared/shapes.ts";

const discordEpoch = 1_420_070_400_000;

/** Makes ids that carry the clock's time and only ever grow, even when the clock stands still. */
export function snowflakes(now: () => number): () => string {
  // Two playgrounds on one stopped clock must not give a shared database the same interaction id.
  const offset = BigInt(randomInt(2 ** 21));
  let last = 0n;
  return () => {
    const timed = (BigInt(Math.max(1, Math.floor(now()) - discordEpoch)) << 22n) + offset;
    last = timed > last ? timed : last + 1n;
    return String(last);
  };
}

/** The same id in every run, so that what a bot has stored about a user or a channel outlives the playground. */
export function stableId(key: string): string {
  return String((1n << 59n) + (createHash("sha256").update(key).digest().readBigUInt64BE() >> 6n));
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined ? 0 : Number(BigInt(guildId) >> 22n) % shardCount;
}

export interface Guild {
  id: string;
  name: string;
  /** False where the app is only installed on people's accounts. */
  hasBot: boolean;
}

export interface PlaceSettings {
  appPermissions: bigint;
  attachmentSizeLimit: number;
  /** As when people lack Use External Apps: every reply becomes private. */
  forcePrivate: boolean;
}

export interface Thread {
  parentId: string;
  private: boolean;
  archived: boolean;
  locked: boolean;
  autoArchiveMinutes: number;
  memberIds: Set<string>;
}

/** A channel, a DM or a thread. A thread shares its parent's settings. */
export interface Place {
  id: string;
  name: string;
  settings: PlaceSettings;
  guild?: Guild;
  recipient?: User;
  thread?: Thread;
}

const replyPermissions = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone | Can.UseExternalEmojis;

export const memberPermissions: bigint = PermissionsBitField.resolve([
  replyPermissions,
  Can.ViewChannel,
  Can.SendMessages,
  Can.ReadMessageHistory,
  Can.UseApplicationCommands,
  Can.CreatePublicThreads,
  Can.CreatePrivateThreads,
  Can.SendMessagesInThreads,
]);

/** The base divides by every shard count up to 10, so `slot` alone picks the shard. */
function makeGuild(name: string, slot: number, hasBot: boolean): Guild {
  return { id: String(BigInt(2520 * 100_000_000 + slot) << 22n), name, hasBot };
}

function makeUser(name: string): User {
  const global_name = name.charAt(0).toUpperCase() + name.slice(1);
  return { id: stableId(`user ${name}`), username: name, global_name, discriminator: "0", avatar: null };
}

/** Who and what exists: the bot, the people, and the places where they meet. */
export class Directory {
  readonly bot: User = { ...makeUser("bot"), username: "Warren", global_name: "Warren", bot: true };
  readonly users: Map<string, User> = new Map();
  readonly places: Map<string, Place> = new Map();
  readonly guilds: Guild[] = [makeGuild("Home", 0, true), makeGuild("Away", 1, true), makeGuild("Guest", 2520, false)];
  readonly regulars: User[] = ["ann", "bob", "cat", "dan"].map((name) => this.user(name));

  constructor() {
    const [home, away, guest] = this.guilds;
    this.#add("general", { name: "general", guild: home });
    this.#add("games", { name: "games", guild: home });
    this.#add("elsewhere", { name: "elsewhere", guild: away });
    this.#add("guest", { name: "guest", guild: guest });
  }

  /** The user of that name, who is created on first mention. */
  user(name: string): User {
    const made = makeUser(name);
    if (!this.users.has(made.id)) this.users.set(made.id, made);
    return this.users.get(made.id) ?? made;
  }

  findUser(id: string): User | undefined {
    return id === this.bot.id ? this.bot : this.users.get(id);
  }

  /** A place by its name or id; "dm" is this user's own DM with the bot. */
  findPlace(nameOrId: string, user: User): Place | undefined {
    const key = nameOrId === "dm" ? `dm ${user.id}` : nameOrId;
    const known = this.places.get(nameOrId) ?? this.places.get(stableId(`place ${key}`));
    return known ?? (nameOrId === "dm" ? this.#add(key, { name: "dm", recipient: user }) : undefined);
  }

  #add(key: string, fields: Pick<Place, "name" | "guild" | "recipient">): Place {
    const appPermissions = fields.guild?.hasBot ? memberPermissions : replyPermissions;
    const settings = { appPermissions, attachmentSizeLimit: 10 * 2 ** 20, forcePrivate: false };
    const place = { id: stableId(`place ${key}`), settings, ...fields };
    this.places.set(place.id, place);
    return place;
  }
}

export function permissionsOf(user: User): bigint {
  return user.username === "ann" ? memberPermissions | Can.ManageGuild : memberPermissions;
}

export function isGuest(place: Place): boolean {
  return place.guild?.hasBot === false;
}

export function canEnter(user: User, place: Place): boolean {
  if (place.recipient) return place.recipient.id === user.id;
  return !place.thread?.private || place.thread.memberIds.has(user.id);
}
