import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { extname } from "node:path";
import { packagePath } from "../../paths.ts";
import { sendText } from "../http.ts";

const contentTypes: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

function locate(pathname: string): string | undefined {
  if (pathname === "/") return "data/playground/index.html";
  if (/^\/[\w-]+\.css$/.test(pathname)) return `data/playground${pathname}`;
  return /^\/(page|shared)\/[\w-]+\.js$/.test(pathname) ? `dist/playground${pathname}` : undefined;
}

export async function serveAsset(pathname: string, response: ServerResponse): Promise<void> {
  const path = locate(pathname);
  const bytes = path && (await readFile(packagePath(path)).catch(() => undefined));
  if (!bytes) {
    sendText(response, 404, "Not found.");
    return;
  }
  response.writeHead(200, {
    "content-type": `${contentTypes[extname(path)]}; charset=utf-8`,
    "content-security-policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "cache-control": "no-cache",
  });
  response.end(bytes);
}
