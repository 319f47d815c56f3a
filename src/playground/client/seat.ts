import { extname } from "node:path";
import type { Attachment, User } from "../shared/shapes.ts";
import { canEnter, type Place, permissionsOf } from "../world/directory.ts";
import { contentTypeOf, type Upload } from "../world/files.ts";
import { channelPayload, channelTypeOf, memberPayload, rolePayload } from "../world/payloads.ts";
import type { World } from "../world/world.ts";

/** A person with a place open. */
export interface Seat {
  world: World;
  user: User;
  place: Place;
}

/** Something that Discord's own client would not let a person do, so the bot never hears of it. */
export class Blocked extends Error {
  override name = "Blocked";
}

function hasFileType(name: string, fileType: string): boolean {
  return fileType.startsWith(".")
    ? extname(name).toLowerCase() === fileType.toLowerCase()
    : (contentTypeOf(name)?.startsWith(fileType) ?? false);
}

/** Collects the users, roles, channels and files that an interaction's values name by id. */
export class Resolver {
  readonly #seat: Seat;
  readonly #users: Record<string, User> = {};
  readonly #roles: Record<string, object> = {};
  readonly #channels: Record<string, object> = {};
  readonly #attachments: Record<string, Attachment> = {};

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  user(id: unknown): string {
    const user = typeof id === "string" && this.#seat.world.directory.findUser(id);
    if (!user) throw new Blocked(`${String(id)} is not a user.`);
    this.#users[user.id] = user;
    return user.id;
  }

  role(idOrName: unknown): string {
    const { guild } = this.#seat.place;
    const role = guild?.roles.find(({ id, name }) => id === idOrName || name === idOrName);
    if (!guild || !role) throw new Blocked(`${String(idOrName)} is not a role here.`);
    this.#roles[role.id] = rolePayload(role, guild);
    return role.id;
  }

  userOrRole(value: unknown): string {
    return this.#seat.world.directory.findUser(String(value)) ? this.user(value) : this.role(value);
  }

  channel(idOrName: unknown, types: number[] = []): string {
    const { world, user, place } = this.#seat;
    const channel = world.directory.findPlace(String(idOrName), user);
    if (!channel || channel.guild !== place.guild || !canEnter(user, channel)) {
      throw new Blocked(`${String(idOrName)} is not a channel here.`);
    }
    if (types.length > 0 && !types.includes(channelTypeOf(channel))) {
      throw new Blocked(`${channel.name} is not a kind of channel that this option takes.`);
    }
    this.#channels[channel.id] = { ...channelPayload(channel), permissions: String(permissionsOf(user)) };
    return channel.id;
  }

  file(upload: unknown, fileTypes: string[] = []): string {
    if (!isUpload(upload)) throw new Blocked(`${String(upload)} is not a file.`);
    if (fileTypes.length > 0 && !fileTypes.some((fileType) => hasFileType(upload.name, fileType))) {
      throw new Blocked(`${upload.name} is not one of: ${fileTypes.join(", ")}.`);
    }
    const attachment = this.#seat.world.files.add(upload, this.#seat.place.id, true);
    this.#attachments[attachment.id] = attachment;
    return attachment.id;
  }

  get resolved(): object | undefined {
    const { guild } = this.#seat.place;
    const members = guild ? Object.values(this.#users).map((user) => [user.id, memberPayload(user, guild)]) : [];
    const kinds = Object.entries({
      users: this.#users,
      members: Object.fromEntries(members),
      roles: this.#roles,
      channels: this.#channels,
      attachments: this.#attachments,
    }).filter(([, byId]) => Object.keys(byId).length > 0);
    return kinds.length > 0 ? Object.fromEntries(kinds) : undefined;
  }
}

function isUpload(value: unknown): value is Upload {
  return typeof value === "object" && value !== null && "bytes" in value;
}

export function requireRange(subject: string, value: number, min: number, max: number): void {
  if (value < min) throw new Blocked(`${subject} must be at least ${min}.`);
  if (value > max) throw new Blocked(`${subject} must be at most ${max}.`);
}
