import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { isLocal, sendText } from "./http.ts";
import { Api } from "./rest/api.ts";
import { serveAttachment } from "./rest/downloads.ts";
import { serveAsset } from "./web/assets.ts";
import { Visitor } from "./web/visitor.ts";
import { createWorld, type World } from "./world/world.ts";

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
  const server = createServer({ keepAliveTimeout: 120_000 });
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
