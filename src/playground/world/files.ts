import { createHmac, randomBytes } from "node:crypto";
import { extname } from "node:path";
import { LRUCache } from "lru-cache";
import type { Attachment } from "../shared/shapes.ts";

export type FileFault = "stalls" | "expired" | "oversized";

export interface Upload {
  name: string;
  bytes: Buffer;
  /** How its download goes wrong. An oversized file states a size smaller than it has. */
  fault?: FileFault;
  /** The size that the attachment states, if not its true one. */
  statedSize?: number;
}

const urlLifetimeSeconds = 24 * 60 * 60;
const plainText = "text/plain; charset=utf-8";
const contentTypes: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".txt": plainText,
  ".gz": "application/gzip",
};

export function contentTypeOf(name: string): string | undefined {
  return contentTypes[extname(name).toLowerCase()];
}

/** Uploaded files behind signed, expiring URLs. The least recently used go when the store is full. */
export class Files {
  readonly #uploads = new LRUCache<string, Upload>({
    maxSize: 512 * 2 ** 20,
    sizeCalculation: (upload) => upload.bytes.length + 4096,
  });
  readonly #secret = randomBytes(16);
  readonly #origin: string;
  readonly #now: () => number;
  readonly #nextId: () => string;

  constructor(origin: string, now: () => number, nextId: () => string) {
    this.#origin = origin;
    this.#now = now;
    this.#nextId = nextId;
  }

  add(upload: Upload, channelId: string, ephemeral: boolean): Attachment {
    const id = this.#nextId();
    this.#uploads.set(id, upload);
    const folder = ephemeral ? "ephemeral-attachments" : "attachments";
    const inUrl = upload.name.replace(/[^\w.-]|^\.+/g, "_");
    const url = this.#sign(`/${folder}/${channelId}/${id}/${inUrl}`, upload.fault === "expired");
    const trueSize = upload.bytes.length;
    const size = upload.statedSize ?? (upload.fault === "oversized" ? Math.min(100, trueSize >> 1) : trueSize);
    const content_type = contentTypeOf(upload.name);
    return { id, filename: upload.name, size, url, proxy_url: url, content_type, ...(ephemeral && { ephemeral }) };
  }

  get(id: string): Upload | undefined {
    return this.#uploads.get(id);
  }

  /** Fetching a message again renews its links. */
  renew(attachment: Attachment): Attachment {
    const url = this.#sign(new URL(attachment.url).pathname, this.get(attachment.id)?.fault === "expired");
    return { ...attachment, url, proxy_url: url };
  }

  /** The file behind a URL whose signature is intact and still valid. */
  open({ pathname, searchParams }: URL): Upload | undefined {
    const expiry = searchParams.get("ex") ?? "";
    const genuine = searchParams.get("hm") === this.#signature(pathname, expiry, searchParams.get("is") ?? "");
    const fresh = Number.parseInt(expiry, 16) * 1000 > this.#now();
    return genuine && fresh ? this.get(pathname.split("/")[3] ?? "") : undefined;
  }

  #sign(path: string, expired: boolean): string {
    const seconds = Math.floor(this.#now() / 1000) - (expired ? 2 * urlLifetimeSeconds : 0);
    const [issued, expiry] = [seconds.toString(16), (seconds + urlLifetimeSeconds).toString(16)];
    return `${this.#origin}${path}?ex=${expiry}&is=${issued}&hm=${this.#signature(path, expiry, issued)}`;
  }

  #signature(path: string, expiry: string, issued: string): string {
    return createHmac("sha256", this.#secret).update(`${path} ${expiry} ${issued}`).digest("hex");
  }
}
