/** How requests travel to Discord: on connections that stay open, each with its own time limit, and never doubled. */

import { DefaultRestOptions, type REST, type RESTOptions, type ResponseLike } from "discord.js";
import { Agent } from "undici";
import { limiter } from "../util/pause.ts";
import { DiscordClock } from "./clock.ts";

type Request = Parameters<RESTOptions["makeRequest"]>[1];

/** Requests in a second, of all the bot's processes together. */
export const GLOBAL_LIMIT = 50;

/** A player may think for minutes, and a new connection costs two more round trips. */
const KEEP_OPEN_MS = 5 * 60_000;
/** A game's next press waits for its last request, so a silent one is soon given up and sent again. */
const PATIENCE_MS = 4000;
/** An upload is given the time that it takes at 128 kbit/s. */
const SLOWEST_BYTES_PER_MS = 16;
/** An interaction's token lasts no longer. */
const LONGEST_REQUEST_MS = 15 * 60_000;

/** Discord can tell a repeat of every other request that makes a message, by its interaction or its nonce. */
const FOLLOW_UP = /\/webhooks\/\d+\/[^/]+$/;

/** A follow-up that may or may not have arrived. */
export class UnconfirmedError extends Error {
  override name = "UnconfirmedError";
}

const clocks = new WeakMap<RESTOptions["makeRequest"], DiscordClock>();

export function restOptions(apiUrl: string, perSecond = GLOBAL_LIMIT): Partial<RESTOptions> {
  const clock = new DiscordClock();
  const inTurn = limiter(perSecond);
  async function makeRequest(url: string, request: Request): Promise<ResponseLike> {
    // discord.js would also count the answers to interactions, which are exempt, and hold them up behind posts.
    if (request.headers && "Authorization" in request.headers) await inTurn();
    const response = await (request.method === "POST" && FOLLOW_UP.test(url) ? sendOnce : send)(url, request);
    clock.saw(Date.parse(response.headers.get("date") ?? ""));
    return response;
  }
  clocks.set(makeRequest, clock);
  const agent = new Agent({ keepAliveTimeout: KEEP_OPEN_MS, bodyTimeout: PATIENCE_MS, headersTimeout: 0 });
  return {
    api: apiUrl,
    agent,
    makeRequest,
    timeout: LONGEST_REQUEST_MS,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
  };
}

/** The clock that a client's answers have set. */
export function clockOf({ options }: REST): DiscordClock {
  return clocks.get(options.makeRequest) ?? new DiscordClock();
}

function timeAllowedFor(body: unknown): number {
  const parts = body instanceof FormData ? [...body.values()] : [];
  const bytes = parts.reduce((sum, part) => sum + (typeof part === "string" ? part.length : part.size), 0);
  return Math.min(PATIENCE_MS + bytes / SLOWEST_BYTES_PER_MS, LONGEST_REQUEST_MS);
}

/** discord.js tries again after a 5xx, an abort or a reset, three times at most. */
async function send(url: string, request: Request): Promise<ResponseLike> {
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, timeAllowedFor(request.body));
  if (request.signal?.aborted) abort();
  request.signal?.addEventListener("abort", abort);
  try {
    return await DefaultRestOptions.makeRequest(url, { ...request, signal: limit.signal });
  } catch (error) {
    // The far end may close an idle connection just as it is used again. That is a reset by another name.
    const isClosed = error instanceof Error && "code" in error && error.code === "UND_ERR_SOCKET";
    throw isClosed ? Object.assign(error, { code: "ECONNRESET" }) : error;
  } finally {
    clearTimeout(timer);
  }
}

/** Fails in a way that discord.js does not try again. */
async function sendOnce(url: string, request: Request): Promise<ResponseLike> {
  const response = await send(url, request).catch((cause: unknown) => {
    throw new UnconfirmedError("A follow-up got no answer", { cause });
  });
  if (response.status < 500) return response;
  await response.arrayBuffer().catch(() => {});
  throw new UnconfirmedError(`A follow-up got the status ${response.status}`);
}
