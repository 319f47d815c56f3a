import type { Attachment } from "discord.js";
import { decodeText } from "../decode-text.ts";
import { fileTooLarge, Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";

const TIME_LIMIT_MS = 15_000;

/** The attachment's bytes. One that is larger than `maxBytes` is refused before anything is fetched. */
export async function download(
  { url, size }: Pick<Attachment, "url" | "size">,
  maxBytes: number,
  timeLimitMs: number = TIME_LIMIT_MS,
): Promise<Uint8Array> {
  if (size > maxBytes) throw fileTooLarge(maxBytes);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(timeLimitMs) });
    if (!response.ok) {
      await response.body?.cancel();
      throw new Refusal(say("download-gone", { status: response.status }));
    }
    const bytes = new Uint8Array(size);
    let length = 0;
    for await (const chunk of response.body ?? []) {
      if (length + chunk.length > size) throw new Refusal(say("download-oversized"));
      bytes.set(chunk, length);
      length += chunk.length;
    }
    return bytes.subarray(0, length);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(say("download-failed"), { cause: error });
  }
}

export async function downloadText(attachment: Attachment, maxBytes: number): Promise<string> {
  return decodeText(await download(attachment, maxBytes));
}
