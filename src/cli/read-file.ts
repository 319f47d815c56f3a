import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { MapError } from "../engine/maze/maze.ts";
import { fileTooLarge } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";

/** Size is checked before reading, and again after it for a pipe, which has none. */
export async function readText(
  path: string,
  maxBytes: number,
  tooLarge: () => Error = () => fileTooLarge(maxBytes),
): Promise<string> {
  const unreadable = (error: NodeJS.ErrnoException): never => {
    throw new MapError("IllegalCommandLineInputs", {}, whyUnreadable(path, error));
  };
  if ((await stat(path).catch(unreadable)).size > maxBytes) throw tooLarge();
  const bytes = await buffer(createReadStream(path, { end: maxBytes, highWaterMark: 2 ** 20 })).catch(unreadable);
  if (bytes.length > maxBytes) throw tooLarge();
  return new TextDecoder().decode(bytes);
}

function whyUnreadable(path: string, { code, message }: NodeJS.ErrnoException): Text {
  if (code === "ENOENT") return say("cli-file-missing", { path });
  if (code === "EISDIR") return say("cli-file-is-folder", { path });
  return say("cli-file-unreadable", { path, cause: message });
}
