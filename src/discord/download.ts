import type { Attachment } from "discord.js";
import { fileTooLarge, Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { decodeText } from "../util/decode-text.ts";

const TIME_LIMIT_MS = 15_000;

/** The attachment's bytes. Its stated size can be too small, as a screenshot's is, so the bytes are counted too. */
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
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > maxBytes) throw fileTooLarge(maxBytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(say("download-failed"), { cause: error });
  }
}

export async function downloadText(attachment: Attachment, maxBytes: number): Promise<string> {
  return decodeText(await download(attachment, maxBytes));
}
