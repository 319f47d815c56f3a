import { characters } from "../rules/schema.ts";
import type { Upload } from "../world/files.ts";
import type { Post } from "../world/posts.ts";
import { reopenForSending } from "../world/threads.ts";
import { blankPost } from "../world/writing.ts";
import { requireOpen } from "./dispatch.ts";
import { Blocked, requireRange, type Seat } from "./seat.ts";

/** A person's plain message. As in Discord's client, a long paste becomes a file. */
export function postMessage(seat: Seat, text: string, uploads: readonly Upload[]): Post {
  requireOpen(seat);
  const { world, user, place } = seat;
  if (!text.trim() && uploads.length === 0) throw new Blocked("A message needs text or a file.");
  const isLong = characters(text) > 2000;
  const files = isLong ? [...uploads, { name: "message.txt", bytes: Buffer.from(text) }] : uploads;
  requireRange("The number of files", files.length, 0, 10);
  reopenForSending(world, place);
  const attachments = files.map((upload) => world.files.add(upload, place.id, false));
  return world.posts.save(blankPost(world, place, user, { content: isLong ? "" : text.trim(), attachments }));
}
