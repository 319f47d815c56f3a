import { gzipSync } from "node:zlib";
import type { Text } from "../engine/text.ts";

/** A file that goes with a message. */
export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Alt text. */
  readonly description?: Text;
}

/** The file as it is, or else gzipped. Undefined if even that is past the limit. */
export function fileWithin(limit: number, name: string, bytes: Uint8Array): Upload | undefined {
  const file = bytes.length <= limit ? { name, bytes } : { name: `${name}.gz`, bytes: gzipSync(bytes) };
  return file.bytes.length <= limit ? file : undefined;
}
