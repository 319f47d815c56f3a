import { extname } from "node:path";
import type { Attachment, User } from "../shared/shapes.ts";
import type { Place } from "../world/directory.ts";
import { contentTypeOf, type Upload } from "../world/files.ts";
import { memberPayload } from "../world/payloads.ts";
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

/** Collects the users and files that an interaction's values name by id. */
export class Resolver {
  readonly #seat: Seat;
  readonly #users: Record<string, User> = {};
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
    const users = Object.values(this.#users);
    const hasFiles = Object.keys(this.#attachments).length > 0;
    if (users.length === 0 && !hasFiles) return undefined;
    const members = this.#seat.place.guild && Object.fromEntries(users.map((user) => [user.id, memberPayload(user)]));
    return {
      ...(users.length > 0 && { users: this.#users, members }),
      ...(hasFiles && { attachments: this.#attachments }),
    };
  }
}

function isUpload(value: unknown): value is Upload {
  return typeof value === "object" && value !== null && "bytes" in value;
}

export function requireRange(subject: string, value: number, min: number, max: number): void {
  if (value < min) throw new Blocked(`${subject} must be at least ${min}.`);
  if (value > max) throw new Blocked(`${subject} must be at most ${max}.`);
}
