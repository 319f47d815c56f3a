import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { MapError } from "../engine/maze/maze.ts";
import { fileTooLarge } from "../engine/refusal.ts";

/** Size is checked before reading, and again after it for a pipe, which has none. */
export async function readText(
  path: string,
  maxBytes: number,
  tooLarge: () => Error = () => fileTooLarge(maxBytes),
): Promise<string> {
  const unreadable = (error: NodeJS.ErrnoException): never => {
    const cause =
      error.code === "ENOENT" ? "there is no such file" : error.code === "EISDIR" ? "it is a folder" : error.message;
    throw new MapError("IllegalCommandLineInputs", {}, `Cannot read ${path}: ${cause}. Give the path of a file.`);
  };
  if ((await stat(path).catch(unreadable)).size > maxBytes) throw tooLarge();
  const bytes = await buffer(createReadStream(path, { end: maxBytes, highWaterMark: 2 ** 20 })).catch(unreadable);
  if (bytes.length > maxBytes) throw tooLarge();
  return new TextDecoder().decode(bytes);
}
