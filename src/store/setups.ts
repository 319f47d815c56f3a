/** Setups, preludes and maps are compressed, and stored once however many games use them. */

import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { deflate, deflateSync, inflateSync } from "node:zlib";
import type { Transaction } from "./sql.ts";

export interface Compressed {
  readonly hash: Uint8Array;
  readonly data: Uint8Array;
}

const LEVEL = 3;

function hashOf(content: Uint8Array | string): Uint8Array {
  return createHash("sha256").update(content).digest();
}

export function compress(content: string): Compressed {
  return { hash: hashOf(content), data: deflateSync(content, { level: LEVEL }) };
}

/** Deflating this much takes about a millisecond. */
const QUICK_LENGTH = 2 ** 16;

/** On another thread if it is long. */
export async function compressAside(content: string): Promise<Compressed> {
  if (content.length < QUICK_LENGTH) return compress(content);
  return { hash: hashOf(content), data: await promisify(deflate)(content, { level: LEVEL }) };
}

/** Compresses on another thread, in one go, so the caller can work meanwhile. Undefined if it comes out too large. */
export async function compressWithin(maxBytes: number, content: Uint8Array): Promise<Compressed | undefined> {
  const options = { level: LEVEL, chunkSize: maxBytes + 1, maxOutputLength: maxBytes };
  const data = await promisify(deflate)(content, options).catch(() => undefined);
  // A copy, because the chunk behind it is as large as the limit.
  return data && { hash: hashOf(content), data: new Uint8Array(data) };
}

export function decompress(data: Uint8Array): Buffer {
  return inflateSync(data);
}

/** Undefined if it comes out too large. */
export function decompressWithin(maxBytes: number, data: Uint8Array): Buffer | undefined {
  try {
    return inflateSync(data, { maxOutputLength: maxBytes });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Returns its key. */
export async function addSetup(sql: Transaction, { hash, data }: Compressed): Promise<number> {
  const [known] = await sql.values<number>("SELECT key FROM setups WHERE hash = ?", hash);
  return (
    known ??
    ((await sql.values("INSERT INTO setups (hash, data) VALUES (?, ?) RETURNING key", hash, data))[0] as number)
  );
}

export async function dropUnusedSetups(sql: Transaction, keys: readonly (number | null)[]): Promise<void> {
  for (const key of keys) {
    await sql.run(
      `DELETE FROM setups WHERE key = ? AND NOT EXISTS (SELECT 1 FROM games WHERE setup = setups.key)
       AND NOT EXISTS (SELECT 1 FROM games WHERE prelude = setups.key)
       AND NOT EXISTS (SELECT 1 FROM solves WHERE setup = setups.key)
       AND NOT EXISTS (SELECT 1 FROM contests WHERE setup = setups.key)`,
      key,
    );
  }
}
