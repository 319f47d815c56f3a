import { createHash, randomInt } from "node:crypto";
import { PermissionFlagsBits as Can, ChannelType, PermissionsBitField } from "discord.js";
import type { Role, User } from "../shared/shapes.ts";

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

export function userIdOf(name: string): string {
  return stableId(`user ${name}`);
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined ? 0 : Number(BigInt(guildId) >> 22n) % shardCount;
}

export interface Guild {
  id: string;
  name: string;
  /** False where the app is only installed on people's accounts. */
  hasBot: boolean;
  /** Absent while the bot has been there from the start. */
  botJoinedAt?: string;
  /** Lowest first. The first is @everyone, whose id is the server's. */
  roles: GuildRole[];
  /** By user id. */
  nicknames: Map<string, string>;
  /** The ids of those who have left. */
  departed: Set<string>;
}

export interface GuildRole extends Role {
  /** The names of those who have it. */
  holders: string[];
  /** Beyond those of @everyone. */
  permissions?: bigint;
  /** An app's own role, which nobody can give. */
  isManaged?: boolean;
}

export interface PlaceSettings {
  appPermissions: bigint;
  attachmentSizeLimit: number;
  /** As when people lack Use External Apps: every reply becomes private. */
  forcePrivate: boolean;
  /** AutoMod blocks the bot's messages and edits that have one of these. */
  blockedWords?: readonly string[];
}

export interface Thread {
  parentId: string;
  ownerId: string;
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
  /** Of a server's channel that is no plain text channel. */
  type?: ChannelType;
  categoryId?: string;
  /** The newest public message, even after it is deleted. */
  lastMessageId?: string;
}

const replyPermissions = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone | Can.UseExternalEmojis;

export const memberPermissions: bigint = PermissionsBitField.resolve([
  replyPermissions,
  Can.ViewChannel,
  Can.SendMessages,
  Can.ReadMessageHistory,
  Can.UseApplicationCommands,
  Can.Connect,
  Can.CreatePublicThreads,
  Can.CreatePrivateThreads,
  Can.SendMessagesInThreads,
]);

export function defaultPermissions(guild: Guild | undefined): bigint {
  return guild?.hasBot ? memberPermissions : replyPermissions;
}

const homeRoles: GuildRole[] = [
  { id: stableId("role puzzlers"), name: "puzzlers", color: 0x2ecc71, mentionable: true, holders: ["bob", "cat"] },
  { id: stableId("role staff"), name: "staff", color: 0, mentionable: false, holders: ["ann", "dan"] },
];

/** The base divides by every shard count up to 10, so `slot` alone picks the shard. */
function makeGuild(name: string, slot: number, hasBot: boolean, roles: GuildRole[] = []): Guild {
  const id = String(BigInt(2520 * 100_000_000 + slot) << 22n);
  const plain = { color: 0, mentionable: false };
  const everyone = { ...plain, id, name: "@everyone", holders: [] };
  const bots = { ...plain, id: stableId(`role Warren ${name}`), name: "Warren", holders: ["Warren"], isManaged: true };
  const all = [everyone, ...structuredClone(roles), ...(hasBot ? [bots] : [])];
  return { id, name, hasBot, roles: all, nicknames: new Map(), departed: new Set() };
}

function makeUser(name: string): User {
  const global_name = name.charAt(0).toUpperCase() + name.slice(1);
  return { id: userIdOf(name), username: name, global_name, discriminator: "0", avatar: null };
}

/** Who and what exists: the bot, the people, and the places where they meet. */
export class Directory {
  readonly bot: User = { ...makeUser("bot"), username: "Warren", global_name: "Warren", bot: true };
  readonly users: Map<string, User> = new Map();
  /** The language of everyone and every server, unless `locales` has one for their id. */
  locale = "en-US";
  readonly locales: Map<string, string> = new Map();
  readonly places: Map<string, Place> = new Map();
  readonly guilds: Guild[] = [
    makeGuild("Home", 0, true, homeRoles),
    makeGuild("Away", 1, true),
    makeGuild("Guest", 2520, false),
  ];
  readonly regulars: User[] = ["ann", "bob", "cat", "dan"].map((name) => this.user(name));
  /** Channels by name, and DMs by "dm" and their user's id. */
  readonly #byKey = new Map<string, Place>();
  readonly #deletedIds = new Set<string>();

  constructor() {
    const [home, away, guest] = this.guilds;
    this.#add("general", { name: "general", guild: home });
    this.#add("games", { name: "games", guild: home });
    this.#add("elsewhere", { name: "elsewhere", guild: away });
    this.#add("guest", { name: "guest", guild: guest });
  }

  localeOf({ id }: User | Guild): string {
    return this.locales.get(id) ?? this.locale;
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
    const known = this.places.get(nameOrId) ?? this.#byKey.get(key);
    if (known) return known;
    if (nameOrId === "dm") return this.#add(key, { name: "dm", recipient: user });
    return [...this.places.values()].find(({ name }) => name === nameOrId);
  }

  /** False once the place is deleted. */
  has(place: Place): boolean {
    return this.places.get(place.id) === place;
  }

  addChannel(guild: Guild, name: string, kind: Pick<Place, "type" | "categoryId"> = {}): Place {
    if (name === "dm" || this.#byKey.has(name)) throw new Error(`There is already a place "${name}".`);
    return this.#add(name, { name, guild, ...kind });
  }

  remove(place: Place): void {
    this.places.delete(place.id);
    this.#deletedIds.add(place.id);
    if (!place.thread) this.#byKey.delete(place.name);
  }

  #add(key: string, fields: Pick<Place, "name" | "guild" | "recipient" | "type" | "categoryId">): Place {
    const appPermissions = defaultPermissions(fields.guild);
    const settings = { appPermissions, attachmentSizeLimit: 10 * 2 ** 20, forcePrivate: false };
    let id = stableId(`place ${key}`);
    // A channel that takes a deleted one's name is still another channel.
    while (this.#deletedIds.has(id)) id = stableId(id);
    const place = { id, settings, ...fields };
    this.places.set(id, place);
    this.#byKey.set(key, place);
    return place;
  }
}

export function permissionsOf(user: User): bigint {
  if (user.username === "ann") return memberPermissions | Can.ManageGuild;
  return user.username === "dan" ? memberPermissions | Can.ManageMessages : memberPermissions;
}

export function roleIdsOf(user: User, guild: Guild | undefined): string[] {
  return (guild?.roles ?? []).filter(({ holders }) => holders.includes(user.username)).map(({ id }) => id);
}

export function isGuest(place: Place): boolean {
  return place.guild?.hasBot === false;
}

export function holdsMessages({ type }: Place): boolean {
  return type !== ChannelType.GuildCategory && type !== ChannelType.GuildForum;
}

export function canEnter(user: User, place: Place): boolean {
  if (place.recipient) return place.recipient.id === user.id;
  return !place.thread?.private || place.thread.memberIds.has(user.id);
}
