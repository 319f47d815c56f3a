import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/**
 * A person's file as text, by the WHATWG "decode" algorithm: UTF-16 if its byte order mark says so, or else UTF-8.
 * A letter in any other encoding becomes U+FFFD, which `checkUnicode` refuses wherever the letter matters.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
