import { DAY_MS } from "../time/calendar.ts";
import { deleteGame } from "./games.ts";
import type { Sql } from "./sql.ts";

/** `idempotencyKey`, `sender` and `guest` are keyed hashes. */
export interface Invitation {
  readonly idempotencyKey: string;
  readonly sender: string;
  readonly guest: string;
  readonly at: number;
}

/** How many invitations of one day may be unanswered. */
const LIMITS = [
  { limit: "pair", most: 3, among: "sender = :sender AND guest = :guest" },
  { limit: "guest", most: 10, among: "guest = :guest" },
  { limit: "sender", most: 20, among: "sender = :sender" },
] as const;

export interface Excess {
  readonly limit: (typeof LIMITS)[number]["limit"];
  readonly until: number;
}

/** The last day's invitations that have not been taken up. */
export class Invitations {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Stores it, unless that would pass a limit. */
  claim(invitation: Invitation): Promise<Excess | undefined> {
    return this.#sql.write(async (sql) => {
      for (const { limit, most, among } of LIMITS) {
        const [oldest] = await sql.values<number>(
          `SELECT at FROM invitations WHERE ${among} AND cause <> :idempotencyKey AND at > :since
           ORDER BY at DESC LIMIT 1 OFFSET ${most - 1}`,
          { ...invitation, since: invitation.at - DAY_MS },
        );
        if (oldest !== undefined) return { limit, until: oldest + DAY_MS };
      }
      await sql.run(
        "INSERT INTO invitations VALUES (:guest, :idempotencyKey, :sender, :at) ON CONFLICT DO NOTHING",
        invitation,
      );
      return undefined;
    });
  }

  release(senders: readonly string[], guest: string): Promise<void> {
    return this.#sql.write(async (sql) => {
      for (const sender of senders)
        await sql.run("DELETE FROM invitations WHERE guest = ? AND sender = ?", guest, sender);
    });
  }

  /** Takes a person out of every game that they were invited to and never played. Gives how many those were. */
  declineAll(user: string): Promise<number> {
    return this.#sql.write(async (sql) => {
      const games = await sql.values<number>(
        "UPDATE players SET user = NULL, name = NULL, seat = NULL, invited = false WHERE user = ? AND invited RETURNING game",
        user,
      );
      for (const game of games) {
        const [hasPlayers] = await sql.values("SELECT 1 FROM players WHERE game = ? AND user IS NOT NULL", game);
        // A press that read the players before this must not write them back.
        if (hasPlayers) await sql.run("UPDATE games SET revision = revision + 1 WHERE key = ?", game);
        else await deleteGame(sql, game);
      }
      return games.length;
    });
  }

  async dropExpired(now: number): Promise<void> {
    await this.#sql.write((sql) => sql.run("DELETE FROM invitations WHERE at <= ?", now - DAY_MS));
  }
}
