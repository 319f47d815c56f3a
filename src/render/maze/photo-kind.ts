/** Names the kind of an image without decoding it, and without loading sharp. */

import { detectXml } from "@file-type/xml";
import { FileTypeParser } from "file-type";

export const READABLE_KINDS = ["PNG", "JPEG", "GIF", "WebP"] as const;

/** Where the usual name is not the extension in capitals. */
const NAMES: Readonly<Record<string, string>> = { jpg: "JPEG", apng: "PNG", webp: "WebP", tif: "TIFF" };

export function isReadable(kind: string | undefined): boolean {
  return READABLE_KINDS.some((readable) => readable === kind);
}

/** Such as "PNG" or "HEIC". Undefined for anything that is no image. */
export async function pictureKind(bytes: Uint8Array): Promise<string | undefined> {
  // The library throws on some files that end within their header.
  const type = await new FileTypeParser({ customDetectors: [detectXml] }).fromBuffer(bytes).catch(() => undefined);
  return type?.mime.startsWith("image/") ? (NAMES[type.ext] ?? type.ext.toUpperCase()) : undefined;
}
