/** How much each user and each server may store, and the count of what they do. */

import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { Transaction } from "./sql.ts";

const MEBIBYTE = 2 ** 20;
/** Over ten thousand ordinary games. */
export const USER_ALLOWANCE = 100 * MEBIBYTE;
export const SERVER_ALLOWANCE = 4096 * MEBIBYTE;

/** With their indexes, roughly. */
export const ROW_BYTES = { game: 1000, step: 45, snapshot: 40 } as const;

export interface Payers {
  /** Null for a channel's game, which is never refused. */
  readonly user: string | null;
  readonly guild: string | null;
}

/**
 * Counts `bytes` against both, and refuses if that leaves either past `times` its allowance. Only inside a write, which
 * the refusal then undoes.
 */
export async function charge(sql: Transaction, { user, guild }: Payers, bytes: number, times = 1): Promise<void> {
  const add = async (owner: string | null): Promise<number> => {
    const statement = `INSERT INTO usage VALUES (?, ?)
                       ON CONFLICT (owner) DO UPDATE SET bytes = usage.bytes + excluded.bytes RETURNING bytes`;
    return owner === null ? 0 : ((await sql.values<number>(statement, owner, bytes))[0] as number);
  };
  const [ofUser, ofServer] = [await add(user), await add(guild)];
  if (user === null) return;
  if (ofUser > times * USER_ALLOWANCE) throw new Refusal(say("allowance-used", { most: USER_ALLOWANCE / MEBIBYTE }));
  if (ofServer > times * SERVER_ALLOWANCE) {
    throw new Refusal(say("allowance-of-server-used", { most: SERVER_ALLOWANCE / MEBIBYTE }));
  }
}

export async function refund(sql: Transaction, { user, guild }: Payers, bytes: number): Promise<void> {
  await sql.run("UPDATE usage SET bytes = bytes - ? WHERE owner IN (?, ?)", bytes, user, guild);
  await sql.run("DELETE FROM usage WHERE owner IN (?, ?) AND bytes <= 0", user, guild);
}
