import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { deflate, deflateSync, inflateSync } from "node:zlib";
import type { Database, Statement } from "./database.ts";

export interface Packed {
  readonly hash: Uint8Array;
  readonly data: Uint8Array;
}

const LEVEL = 3;

function hashOf(content: Uint8Array | string): Uint8Array {
  return createHash("sha256").update(content).digest();
}

export function pack(content: string): Packed {
  return { hash: hashOf(content), data: deflateSync(content, { level: LEVEL }) };
}

/** Compresses on another thread, in one go, so the caller can work meanwhile. Undefined if it comes out too large. */
export async function packWithin(maxBytes: number, content: Uint8Array): Promise<Packed | undefined> {
  const options = { level: LEVEL, chunkSize: maxBytes + 1, maxOutputLength: maxBytes };
  const data = await promisify(deflate)(content, options).catch(() => undefined);
  // A copy, because the chunk behind it is as large as the limit.
  return data && { hash: hashOf(content), data: new Uint8Array(data) };
}

export function unpack(data: Uint8Array): Buffer {
  return inflateSync(data);
}

export class Setups {
  readonly #find: Statement<[Uint8Array], number>;
  readonly #insert: Statement<[Uint8Array, Uint8Array]>;
  readonly #read: Statement<[number], Packed>;
  readonly #dropUnused: Statement<[number]>;

  constructor(db: Database) {
    this.#find = db.prepare<[Uint8Array], number>("SELECT key FROM setups WHERE hash = ?").pluck();
    this.#insert = db.prepare("INSERT INTO setups (hash, data) VALUES (?, ?)");
    this.#read = db.prepare("SELECT hash, data FROM setups WHERE key = ?");
    this.#dropUnused = db.prepare(
      "DELETE FROM setups WHERE key = ? AND NOT EXISTS (SELECT 1 FROM games WHERE setup = setups.key)",
    );
  }

  add({ hash, data }: Packed): number {
    return this.#find.get(hash) ?? Number(this.#insert.run(hash, data).lastInsertRowid);
  }

  read(key: number): Packed {
    const packed = this.#read.get(key);
    if (!packed) throw new Error(`Setup ${key} is missing`);
    return packed;
  }

  dropIfUnused(key: number): void {
    this.#dropUnused.run(key);
  }
}
