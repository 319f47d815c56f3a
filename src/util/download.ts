import { fileTooLarge, Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { decodeText } from "./decode-text.ts";

const TIME_LIMIT_MS = 15_000;
/** Dozens of files of this size can wait for a worker without harm. */
const SMALL_BYTES = 2 ** 20;

/** An attachment. Its stated size can be too small, as a screenshot's is. */
export interface RemoteFile {
  readonly url: string;
  readonly size: number;
}

export type FileSource = { readonly bytes: Uint8Array } | { readonly remote: RemoteFile };

/** Undefined if it has more than `maxBytes`. */
async function downloadWithin({ url, size }: RemoteFile, maxBytes: number): Promise<Uint8Array | undefined> {
  if (size > maxBytes) return undefined;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    if (!response.ok) {
      await response.body?.cancel();
      throw new Refusal(say("download-gone", { status: response.status }));
    }
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > maxBytes) return undefined;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(say("download-failed"), { cause: error });
  }
}

export async function download(file: RemoteFile, maxBytes: number): Promise<Uint8Array> {
  const bytes = await downloadWithin(file, maxBytes);
  if (!bytes) throw fileTooLarge(maxBytes);
  return bytes;
}

export async function downloadText(file: RemoteFile, maxBytes: number): Promise<string> {
  return decodeText(await download(file, maxBytes));
}

/** A large file is left for its job to download, once there is memory for that. */
export async function downloadIfSmall({ url, size }: RemoteFile, maxBytes: number): Promise<FileSource> {
  if (size > maxBytes) throw fileTooLarge(maxBytes);
  const bytes = await downloadWithin({ url, size }, SMALL_BYTES);
  return bytes ? { bytes } : { remote: { url, size } };
}
