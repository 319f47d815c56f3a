import { ApiError, invalidForm } from "../rules/errors.ts";
import type { Draft } from "../rules/message.ts";
import { flatten } from "../shared/components.ts";
import { type Attachment, Flag, type Media } from "../shared/shapes.ts";
import type { Files, Upload } from "./files.ts";
import type { Post } from "./posts.ts";

/** By the `n` of their form field, `files[n]`. */
export type Uploads = ReadonlyMap<string, Upload>;

/** A draft's `attachments` lists the old files that survive; without the list, all do. Uploads are appended. */
export function mergeAttachments(files: Files, before: Post, draft: Draft, uploads: Uploads): Attachment[] {
  const { place, message } = before;
  const listed = draft.attachments === undefined ? message.attachments : (draft.attachments ?? []);
  const kept = listed
    .filter((entry) => !uploads.has(entry.id))
    .map((entry) => {
      const old = message.attachments.find(({ id }) => id === entry.id);
      if (!old) throw invalidForm("attachments", `${entry.id} is neither an upload nor on the message`);
      return old;
    });
  const added = [...uploads].map(([index, upload]) => {
    const limit = place.settings.attachmentSizeLimit;
    if (upload.bytes.length > limit) throw new ApiError("tooLarge", `${upload.name} exceeds ${limit} bytes`);
    const entry = draft.attachments?.find(({ id }) => id === index);
    const named = { ...upload, name: entry?.filename ?? upload.name };
    const attachment = files.add(named, place.id, (message.flags & Flag.ephemeral) !== 0);
    return entry?.description ? { ...attachment, description: entry.description } : attachment;
  });
  return [...kept, ...added];
}

function link(media: Media | undefined, attachments: Attachment[]): void {
  if (!media?.url.startsWith("attachment://")) return;
  const attachment = attachments.findLast(({ filename }) => media.url === `attachment://${filename}`);
  if (!attachment) throw invalidForm("attachments", `${media.url} names no attachment`);
  media.url = attachment.url;
}

/** Replaces the draft's `attachment://` references with the files' addresses, in place. */
export function linkAttachments(draft: Draft, attachments: Attachment[]): void {
  for (const picture of (draft.embeds ?? []).flatMap((embed) => [embed.image, embed.thumbnail])) {
    if (picture && /^attachment:(?!.*\.(jpe?g|png|webp|gif)$)/i.test(picture.url)) {
      throw invalidForm("embeds", `${picture.url} is not a picture that an embed can show`);
    }
    link(picture, attachments);
  }
  for (const component of flatten(draft.components ?? [])) {
    link(component.media ?? component.file, attachments);
    for (const item of component.items ?? []) link(item.media, attachments);
  }
}
