import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { WebSocketServer } from "ws";
import { packagePath } from "../util/paths.ts";
import { isLocal, sendText } from "./http.ts";
import { Api } from "./rest/api.ts";
import { Visitor } from "./web/visitor.ts";
import { contentTypeOf, type Files } from "./world/files.ts";
import { createWorld, type World } from "./world/world.ts";

const contentTypes: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

function locate(pathname: string): string | undefined {
  if (pathname === "/") return "data/playground/index.html";
  if (/^\/[\w-]+\.css$/.test(pathname)) return `data/playground${pathname}`;
  return /^\/(page|shared)\/[\w-]+\.js$/.test(pathname) ? `dist/playground${pathname}` : undefined;
}

async function serveAsset(pathname: string, response: ServerResponse): Promise<void> {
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

function serveAttachment(files: Files, url: URL, response: ServerResponse): void {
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

export interface PlaygroundOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** The clock for timestamps and for the expiry of tokens and links. The 3 s to acknowledge are always real. */
  now?: () => number;
}

export interface Playground {
  /** The web page. */
  readonly url: string;
  /** What discord.js takes as `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  /** For test drivers. */
  readonly world: World;
  close(): Promise<void>;
}

function serveRequests(server: Server, world: World): void {
  const api = new Api(world);
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "/", world.origin);
    if (!isLocal(request)) sendText(response, 403, "The playground answers only its own page.");
    else if (url.pathname.startsWith("/api/")) await api.serve(request, response, url);
    else if (/^\/(ephemeral-)?attachments\//.test(url.pathname)) serveAttachment(world.files, url, response);
    else await serveAsset(url.pathname, response);
  }
  server.on("request", (request, response) => {
    serve(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendText(response, 500, String(error));
    });
  });
}

function serveSockets(server: Server, world: World): WebSocketServer {
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    if (!isLocal(request)) {
      socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }
    sockets.handleUpgrade(request, socket, head, (accepted) => {
      if (request.url === "/page") new Visitor(world, accepted).listen();
      else world.gateway.accept(accepted);
    });
  });
  return sockets;
}

/** Starts a Discord of one's own on the loopback interface: gateway, REST API, files and a chat page. */
export async function startPlayground({ port = 0, now = Date.now }: PlaygroundOptions = {}): Promise<Playground> {
  // Closing idle connections first would race with a bot that is about to reuse one.
  const server = createServer({ keepAliveTimeout: 600_000 });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const world = createWorld(origin, now);
  serveRequests(server, world);
  const sockets = serveSockets(server, world);

  async function close(): Promise<void> {
    for (const interaction of world.interactions.values()) interaction.clearDeadline();
    for (const socket of sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }
  return { url: `${origin}/`, apiUrl: `${origin}/api`, token: world.token, world, close };
}
