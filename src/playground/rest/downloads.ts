import type { ServerResponse } from "node:http";
import { sendText } from "../http.ts";
import { contentTypeOf, type Files } from "../world/files.ts";

export function serveAttachment(files: Files, url: URL, response: ServerResponse): void {
  const upload = files.open(url);
  if (!upload) {
    sendText(response, 404, "This content is no longer available.");
    return;
  }
  const { name, bytes, fault } = upload;
  response.writeHead(200, {
    "content-type": contentTypeOf(name) ?? "application/octet-stream",
    "x-content-type-options": "nosniff",
    "cache-control": "private, max-age=86400",
    // Without a length, only counting the bytes reveals an oversized file.
    ...(fault !== "oversized" && { "content-length": bytes.length }),
  });
  if (fault === "stalls") response.write(bytes.subarray(0, bytes.length >> 1));
  else response.end(bytes);
}
