import { createHash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import type { Database, Statement } from "./database.ts";

export interface Packed {
  readonly hash: Uint8Array;
  readonly data: Uint8Array;
}

export function pack(content: Uint8Array | string): Packed {
  return { hash: createHash("sha256").update(content).digest(), data: deflateSync(content, { level: 3 }) };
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
