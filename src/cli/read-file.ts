import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { MapError } from "../engine/maze/maze.ts";
import { fileTooLarge } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import { decodeText } from "../util/decode-text.ts";

/** Size is checked before reading, and again after it for a pipe, which has none. */
export async function readBytes(
  path: string,
  maxBytes: number,
  tooLarge: () => Error = () => fileTooLarge(maxBytes),
): Promise<Uint8Array> {
  const unreadable = (error: NodeJS.ErrnoException): never => {
    throw new MapError("IllegalCommandLineInputs", {}, whyUnreadable(path, error));
  };
  const stats = await stat(path).catch(unreadable);
  if (stats.size > maxBytes) throw tooLarge();
  // Gathering a stream copies the bytes several times, so only what may never end is read as one.
  const reading = stats.isFile() ? readFile(path) : buffer(createReadStream(path, { end: maxBytes }));
  const bytes = await reading.catch(unreadable);
  if (bytes.length > maxBytes) throw tooLarge();
  return bytes;
}

export async function readText(path: string, maxBytes: number): Promise<string> {
  return decodeText(await readBytes(path, maxBytes));
}

function whyUnreadable(path: string, { code, message }: NodeJS.ErrnoException): Text {
  if (code === "ENOENT") return say("cli-file-missing", { path });
  if (code === "EISDIR") return say("cli-file-is-folder", { path });
  return say("cli-file-unreadable", { path, cause: message });
}
