/** Puts the store's queries and values into PostgreSQL's terms, and its results into SQLite's. */

import { createHash } from "node:crypto";
import pg from "pg";
import type { Transaction, WholeRow } from "../sql.ts";

export type Send = (query: pg.QueryConfig & { rowMode?: "array" }) => Promise<pg.QueryResult>;

interface Translation {
  /** Under which each connection prepares it. It means the same in every process. */
  readonly name: string;
  readonly text: string;
  /** For each parameter, its name or its place. */
  readonly sources: readonly (string | number)[];
}

const translations = new Map<string, Translation>();

/** Unquoted, `user` would silently be the name of the database's user, and `playedAt` would lose its capital. */
const WORDS = /'[^']*'|"[^"]*"|(\?|:\w+)|\b(user|[a-z]+[A-Z]\w*)\b/g;

function translate(query: string): Translation {
  let translation = translations.get(query);
  if (!translation) {
    const sources: (string | number)[] = [];
    let places = 0;
    const text = query.replace(WORDS, (word, parameter?: string, name?: string) => {
      if (parameter) return `$${sources.push(parameter === "?" ? places++ : parameter.slice(1))}`;
      return name ? `"${name}"` : word;
    });
    translation = { name: createHash("sha256").update(text).digest("hex").slice(0, 32), text, sources };
    translations.set(query, translation);
  }
  return translation;
}

/** PostgreSQL's text cannot hold U+0000, and a person's can. It is stored behind U+FFFF, which is no character. */
const ESCAPE = "\uffff";

function escaped(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll(ESCAPE, `${ESCAPE}1`).replaceAll("\0", `${ESCAPE}0`) : value;
}

function unescaped(text: string): string {
  return text.replaceAll(`${ESCAPE}0`, "\0").replaceAll(`${ESCAPE}1`, ESCAPE);
}

function typesWith(numberOf: (text: string) => number | bigint): pg.CustomTypesConfig {
  const { BOOL, INT8, NUMERIC, TEXT } = pg.types.builtins;
  const parsers = new Map<number, (text: string) => unknown>([
    [BOOL, (text) => numberOf(text === "t" ? "1" : "0")],
    [INT8, numberOf],
    [NUMERIC, numberOf],
    [TEXT, unescaped],
  ]);
  return { getTypeParser: (type: number) => parsers.get(type) ?? pg.types.getTypeParser(type) };
}

const TYPES = typesWith(Number);
const EXACT_TYPES = typesWith(BigInt);

export class Statements implements Transaction {
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  async rows<Row>(query: string, ...parameters: unknown[]): Promise<Row[]> {
    return (await this.#query(query, parameters)).rows;
  }

  async tuples<Row extends unknown[]>(query: string, ...parameters: unknown[]): Promise<Row[]> {
    return (await this.#query(query, parameters, "array")).rows;
  }

  async values<Value>(query: string, ...parameters: unknown[]): Promise<Value[]> {
    return (await this.tuples<[Value]>(query, ...parameters)).map(([value]) => value);
  }

  async run(statement: string, ...parameters: unknown[]): Promise<number> {
    return (await this.#query(statement, parameters)).rowCount ?? 0;
  }

  async *scan(query: string, size: number): AsyncIterable<WholeRow[]> {
    await this.#send({ text: `DECLARE scan NO SCROLL CURSOR FOR ${query}` });
    for (;;) {
      const { rows } = await this.#send({ text: `FETCH ${size} FROM scan`, types: EXACT_TYPES });
      if (rows.length === 0) break;
      yield rows;
    }
    await this.#send({ text: "CLOSE scan" });
  }

  async lastKey(table: string): Promise<number> {
    const [key = 0] = await this.values<number>(`SELECT last_value FROM ${table}_key_seq WHERE is_called`);
    return key;
  }

  async setLastKey(table: string, key: number): Promise<void> {
    if (key > 0) await this.run(`SELECT setval('${table}_key_seq', ?)`, key);
  }

  #query(query: string, parameters: readonly unknown[], rowMode?: "array"): Promise<pg.QueryResult> {
    const { name, text, sources } = translate(query);
    const named = parameters.at(-1) as Record<string, unknown>;
    const values = sources.map((source) => escaped(typeof source === "number" ? parameters[source] : named[source]));
    return this.#send({ name, text, values, rowMode, types: TYPES });
  }
}
