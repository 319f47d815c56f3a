import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { ApiError } from "./rules/errors.ts";
import type { Upload } from "./world/files.ts";

export interface Body {
  json: unknown;
  /** By the `n` of their form field, `files[n]`. */
  uploads: Map<string, Upload>;
  size: number;
}

const largestBody = 128 * 2 ** 20;

function readBytes(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= largestBody) chunks.push(chunk);
    });
    request.on("end", () => (size <= largestBody ? resolve(Buffer.concat(chunks)) : reject(new ApiError("tooLarge"))));
    request.on("error", reject);
  });
}

/** Half of a character is no valid text. */
function parseJson(text: string): unknown {
  if (!text.includes("\\ud")) return JSON.parse(text);
  return JSON.parse(text, (_, value: unknown) => {
    if (typeof value === "string" && /\p{Surrogate}/u.test(value)) throw new ApiError("invalidJson");
    return value;
  });
}

async function parseForm(bytes: Buffer<ArrayBuffer>, contentType: string): Promise<Body> {
  const form = await new Response(bytes, { headers: { "content-type": contentType } }).formData();
  const body: Body = { json: {}, uploads: new Map(), size: bytes.length };
  for (const [field, value] of form) {
    if (typeof value !== "string") {
      const index = field.replace(/^files\[(.*)\]$/, "$1");
      body.uploads.set(index, { name: value.name, bytes: Buffer.from(await value.arrayBuffer()) });
    } else if (field === "payload_json") body.json = parseJson(value);
  }
  return body;
}

/** Reads JSON, or a form of files with its JSON in `payload_json`. */
export async function readBody(request: IncomingMessage): Promise<Body> {
  const bytes = await readBytes(request);
  const contentType = request.headers["content-type"] ?? "";
  try {
    if (contentType.startsWith("multipart/form-data")) return await parseForm(bytes, contentType);
    return {
      json: bytes.length > 0 ? parseJson(bytes.toString()) : undefined,
      uploads: new Map(),
      size: bytes.length,
    };
  } catch {
    throw new ApiError("invalidJson");
  }
}

export function sendJson(
  response: ServerResponse,
  status: number,
  value: unknown,
  headers: OutgoingHttpHeaders = {},
): void {
  const text = JSON.stringify(value);
  const length = Buffer.byteLength(text);
  response.writeHead(status, { "content-type": "application/json", "content-length": length, ...headers }).end(text);
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
}

/** Another site's page, or another name that resolves to this machine, must not reach the playground. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const { host, origin } = headers;
  const ownHost = host === `127.0.0.1:${socket.localPort}` || host === `localhost:${socket.localPort}`;
  return ownHost && (origin === undefined || origin === `http://${host}`);
}
