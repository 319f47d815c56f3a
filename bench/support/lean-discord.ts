/**
 * The least of Discord that a bot can play against. The playground checks every rule, which costs about as much as a
 * bot's own work; on two cores that would hide the difference between two bots.
 */
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { SnowflakeUtil } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";

const APP = { id: "100000000000000001", username: "bot", discriminator: "0", bot: true };
const CHANNEL = { id: "300000000000000001", type: 0, name: "general" };
export const GUILD = "200000000000000001";

interface Component {
  custom_id: string;
  label?: string;
  emoji?: { name: string };
  disabled?: boolean;
  options?: { value: string }[];
}

export interface Message {
  id: string;
  content: string;
  flags?: number;
  components: { components: Component[] }[];
}

/** From the gateway event to the arrival of the answer that shows something. */
export interface Answered {
  readonly message: Message;
  readonly ms: number;
  /** To the first answer of any kind, which may be a deferral. */
  readonly acknowledgedMs: number;
  readonly isUpdate: boolean;
  /** The size of the PNG that came with it, or 0. */
  readonly uploaded: number;
}

type Arrival = { readonly at: number; readonly uploaded: number };

function pngBytesIn(body: Buffer): number {
  const start = body.indexOf("\x89PNG", 0, "latin1");
  // The file ends where the next part's boundary, which is also the body's first line, begins.
  return start < 0 ? 0 : body.indexOf(body.subarray(0, body.indexOf("\r\n")), start) - "\r\n".length - start;
}

export interface Server {
  readonly id: string;
  readonly channels: readonly string[];
}

export function makeServers(count: number, channelsEach: number): Server[] {
  const snowflake = (number: number) => `${(100_000_000_000n + BigInt(number)) << 22n}`;
  return Array.from({ length: count }, (_, server) => ({
    id: snowflake(server),
    channels: Array.from({ length: channelsEach }, (_, channel) => snowflake(count * (channel + 1) + server)),
  }));
}

/** The bot is a member of `others` too, where nothing happens. */
export async function startLeanDiscord(others: readonly Server[] = []) {
  const servers = [{ id: GUILD, channels: [CHANNEL.id] }, ...others];
  const server = createServer({ keepAliveTimeout: 120_000 });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const waiting = new Map<string, (fields: object, isUpdate: boolean, arrived: Arrival) => Message>();
  const files = new Map<string, Buffer>();
  let socket: WebSocket | undefined;
  let sequence = 0;
  let requests = 0;
  let films = 0;
  const posts: { channel: string; at: number }[] = [];
  const deferredAt = new Map<string, number>();
  const places = new Map<number, { guild: string; channel: string }>();
  let interactions = 0;
  /** Returns the moment at which the event left. */
  const dispatch = (t: string, d: object) => {
    const event = Buffer.from(JSON.stringify({ op: 0, s: ++sequence, t, d }));
    const left = performance.now();
    socket?.send(event, { binary: false });
    return left;
  };

  const gateway = new WebSocketServer({ server }).on("connection", (connection) => {
    socket = connection.on("error", () => {});
    connection.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 45_000 } }));
    connection.on("message", (data) => {
      const { op } = JSON.parse(`${data}`);
      if (op === 1) connection.send('{"op":11}');
      if (op !== 2) return;
      const guilds = servers.map(({ id }) => ({ id, unavailable: true }));
      dispatch("READY", {
        user: APP,
        guilds,
        session_id: "s",
        resume_gateway_url: `ws://${host}`,
        application: { id: APP.id, flags: 0 },
      });
      for (const { id, channels } of servers) {
        dispatch("GUILD_CREATE", {
          id,
          name: "bench",
          channels: channels.map((channel) => ({ ...CHANNEL, id: channel })),
          roles: [{ id, permissions: "0" }],
          members: [],
        });
      }
    });
  });

  function route({ url = "", method }: IncomingMessage, bytes: Buffer): object | undefined {
    const arrived = { at: performance.now(), uploaded: pngBytesIn(bytes) };
    // In an upload, the JSON comes after the files.
    const body = bytes.subarray(Math.max(0, bytes.lastIndexOf('"payload_json"'))).toString();
    const [, , , area, first, second, third] = url.split("?")[0].split("/");
    const json = () =>
      JSON.parse(body.startsWith("{") ? body : (/"payload_json"\r\n\r\n(.*)\r\n/.exec(body)?.[1] ?? "{}"));
    if (area === "gateway") {
      return {
        url: `ws://${host}`,
        shards: 1,
        session_start_limit: { total: 1000, remaining: 1000, reset_after: 1, max_concurrency: 1 },
      };
    }
    requests++;
    if (body.includes("replay.webp")) films++;
    if (area === "channels" && method === "POST") posts.push({ channel: first, at: arrived.at });
    if (area === "applications") return [];
    if (area === "interactions") {
      const { type, data } = json();
      if (type === 5 || type === 6) deferredAt.set(first, arrived.at);
      else waiting.get(first)?.(data, type === 7, arrived);
      return undefined;
    }
    // An edit through the interaction's token, which is its id here, or through the channel.
    return (body && waiting.get(area === "webhooks" ? second : third)?.(json(), true, arrived)) || messageOf("1", {});
  }
  server.on("request", (request, response) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      if (files.has(request.url ?? "")) return void response.end(files.get(request.url ?? ""));
      const result = route(request, Buffer.concat(chunks));
      if (result) response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(result));
      else response.writeHead(204).end();
    });
  });

  function messageOf(id: string, fields: object) {
    const fixed = {
      id,
      channel_id: CHANNEL.id,
      author: APP,
      type: 20,
      timestamp: "2027-01-01T00:00:00Z",
      attachments: [],
    };
    return { content: "", embeds: [], components: [], ...fields, ...fixed };
  }

  function interact(user: number, type: number, data: object, message?: Message): Promise<Answered> {
    const id = `${SnowflakeUtil.generate({ increment: BigInt(interactions++ % 4096) })}`;
    const member = {
      user: { id: userId(user), username: `user${user}`, discriminator: "0" },
      roles: [],
      permissions: "0",
    };
    const { guild, channel } = places.get(user) ?? { guild: GUILD, channel: CHANNEL.id };
    const place = {
      guild_id: guild,
      channel: { ...CHANNEL, id: channel },
      channel_id: channel,
      app_permissions: "0",
      attachment_size_limit: 2 ** 24,
    };
    const install = { application_id: APP.id, entitlements: [], authorizing_integration_owners: { 0: GUILD } };
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => reject(new Error(`No answer to ${JSON.stringify(data)}`)), 90_000);
      const keys = message ? [id, message.id] : [id];
      const finish = (fields: object, isUpdate: boolean, arrived: Arrival) => {
        const next = isUpdate && message ? messageOf(message.id, { ...message, ...fields }) : messageOf(id, fields);
        clearTimeout(deadline);
        for (const key of keys) waiting.delete(key);
        const acknowledgedMs = (deferredAt.get(id) ?? arrived.at) - sent;
        deferredAt.delete(id);
        resolve({ message: next, ms: arrived.at - sent, acknowledgedMs, isUpdate, uploaded: arrived.uploaded });
        return next;
      };
      for (const key of keys) waiting.set(key, finish);
      const sent = dispatch("INTERACTION_CREATE", {
        id,
        token: id,
        type,
        version: 1,
        data,
        message,
        member,
        ...place,
        ...install,
      });
    });
  }

  const optionOf = (name: string, value: unknown) => ({
    name,
    value,
    type: { string: 3, number: 4, boolean: 5 }[typeof value as string],
  });

  function attach(user: number, name: string, option: string, bytes: Buffer) {
    files.set(`/${user}`, bytes);
    const resolved = {
      attachments: { 1: { id: "1", filename: "file.txt", size: bytes.length, url: `http://${host}/${user}` } },
    };
    return interact(user, 2, { id: "1", type: 1, name, options: [{ name: option, type: 11, value: "1" }], resolved });
  }

  return {
    token: "lean",
    apiUrl: `http://${host}/api`,
    /** Without those for the gateway's address, which discord.js repeats as its timing has it. */
    requests: () => requests,
    /** How many animations have arrived. */
    films: () => films,
    /** What was posted without an interaction. */
    posts,
    command(user: number, name: string, options: Record<string, unknown> = {}) {
      return interact(user, 2, {
        id: "1",
        type: 1,
        name,
        options: Object.entries(options).map(([key, value]) => optionOf(key, value)),
      });
    },
    /** Moves a user to a channel, and gets the board of its game, which has the channel's id. */
    enter(user: number, { guild, channel, game }: { guild: string; channel: string; game: string }) {
      places.set(user, { guild, channel });
      return interact(user, 3, { component_type: 2, custom_id: `puzzle:${game}:0:cancel:0` }, messageOf(channel, {}));
    },
    solve: (user: number, bytes: Buffer) => attach(user, "solve", "map", bytes),
    importSteps: (user: number, bytes: Buffer) => attach(user, "replay", "file", bytes),
    suggest(user: number, name: string, option: string) {
      return interact(user, 4, { id: "1", type: 1, name, options: [{ ...optionOf(option, ""), focused: true }] });
    },
    press(user: number, message: Message, face: string) {
      const button = findButton(message, face);
      if (!button) throw new Error(`No button "${face}" on:\n${message.content}`);
      return interact(user, 3, { component_type: 2, custom_id: button.custom_id }, message);
    },
    /** A control by its own part of the id, whether it is a button or an option of More. */
    use(user: number, message: Message, id: string) {
      for (const { custom_id, options } of message.components.flatMap((row) => row.components)) {
        if (custom_id.split(":").includes(id)) return interact(user, 3, { component_type: 2, custom_id }, message);
        if (options?.some(({ value }) => value === id))
          return interact(user, 3, { component_type: 3, custom_id, values: [id] }, message);
      }
      throw new Error(`No control "${id}" on:\n${message.content}`);
    },
    close() {
      gateway.close();
      socket?.terminate();
      server.close().closeAllConnections();
    },
  };
}

export type LeanDiscord = Awaited<ReturnType<typeof startLeanDiscord>>;

export const userId = (user: number) => `${400_000_000_000_000_000n + BigInt(user)}`;

export function findButton({ components }: Message, face: string) {
  return components
    .flatMap((row) => row.components)
    .find(({ label, emoji, disabled }) => !disabled && (emoji?.name === face || label === face));
}
