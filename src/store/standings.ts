/** Reads rankings. `standings-cache.ts` derives them from the results. */

import type { Members } from "./members.ts";
import type { Sql } from "./sql.ts";
import { rebuildStandings } from "./standings-cache.ts";

export interface Member {
  readonly user: string;
  readonly name: string | null;
}

/** One line of a ranking. */
export interface Standing {
  /** From 1. Equals share one. */
  readonly place: number;
  /** Without those who have been forgotten. */
  readonly team: readonly Member[];
  /** 0 for a failed game. */
  readonly wins: number;
  readonly score: number;
  readonly steps: number;
  readonly gameId: string | null;
  readonly fromStep: number;
}

/** `guild` is '' for a challenge outside any server. */
export interface RankingKey {
  readonly guild: string;
  readonly ranking: string;
}

type Row = Omit<Standing, "place" | "team"> & Member & { merit: number; partner: string; partnerName: string | null };

const BARRED = "SELECT user FROM bars CROSS JOIN members WHERE bars.guild = :guild AND members.mark = bars.mark";
const LISTED = `guild = :guild AND ranking = :ranking AND user NOT IN (${BARRED}) AND partner NOT IN (${BARRED})`;
const COLUMNS = `user, partner, merit, wins, score, steps, from_step AS fromStep,
  (SELECT id FROM games WHERE key = line.game) AS gameId,
  (SELECT name FROM members WHERE user = line.user AND guild = line.guild) AS name,
  (SELECT name FROM members WHERE user = line.partner AND guild = line.guild) AS partnerName`;
const IN_ORDER = "ORDER BY merit DESC, at, user, partner";

/** Few at a time, so that no write is long. */
const REBUILT_AT_ONCE = 50;

function standingOf({ user, name, partner, partnerName, merit, ...rest }: Row, place: number): Standing {
  return { ...rest, place, team: [{ user, name }, ...(partner ? [{ user: partner, name: partnerName }] : [])] };
}

/** Whoever is barred from a server is in none of its rankings. */
export class Standings {
  readonly #sql: Sql;
  readonly #members: Members;

  constructor(sql: Sql, members: Members) {
    this.#sql = sql;
    this.#members = members;
  }

  /** The best first, and of equals the earlier. */
  async page(key: RankingKey, count: number, skipped = 0): Promise<Standing[]> {
    const rows = await this.#sql.rows<Row>(
      `SELECT ${COLUMNS} FROM (SELECT * FROM standings WHERE ${LISTED} ${IN_ORDER} LIMIT :count OFFSET :skipped) AS line
       ${IN_ORDER}`,
      { ...key, count, skipped },
    );
    let place = rows[0] && skipped > 0 ? await this.#placeOf(key, rows[0]) : 1;
    return rows.map((row, index) => {
      if (index > 0 && row.merit !== rows[index - 1]?.merit) place = skipped + index + 1;
      return standingOf(row, place);
    });
  }

  /** The best line that has all these people in it. */
  async find(key: RankingKey, [user, other = user]: readonly string[]): Promise<Standing | undefined> {
    const [row] = await this.#sql.rows<Row>(
      `SELECT ${COLUMNS} FROM (SELECT * FROM standings WHERE user = :user AND ${LISTED} UNION ALL
                               SELECT * FROM standings WHERE partner = :user AND partner <> '' AND ${LISTED}) AS line
       WHERE :other IN (user, partner) ${IN_ORDER} LIMIT 1`,
      { ...key, user, other },
    );
    return row && standingOf(row, await this.#placeOf(key, row));
  }

  async size(key: RankingKey): Promise<number> {
    return this.#countAbove(key, Number.MIN_SAFE_INTEGER);
  }

  /** Works out the standings that a migration has left stale. */
  async rebuildStale(): Promise<void> {
    const some = `SELECT user FROM stale_standings LIMIT ${REBUILT_AT_ONCE}`;
    while ((await this.#sql.values(some)).length > 0) {
      await this.#sql.write(async (sql) => {
        for (const user of await sql.values<string>(some)) {
          for (const guild of await rebuildStandings(sql, user)) await this.#members.add(sql, guild, user);
          await sql.run("DELETE FROM stale_standings WHERE user = ?", user);
        }
      });
    }
  }

  async #placeOf(key: RankingKey, { merit }: Row): Promise<number> {
    return 1 + (await this.#countAbove(key, merit));
  }

  /** Testing each line for a bar takes several times as long as counting it, and most servers have barred nobody. */
  async #countAbove(key: RankingKey, merit: number): Promise<number> {
    const count = "SELECT count(*) FROM standings WHERE merit > :merit";
    const query = `SELECT CASE WHEN EXISTS (${BARRED}) THEN (${count} AND ${LISTED})
                          ELSE (${count} AND guild = :guild AND ranking = :ranking) END`;
    return (await this.#sql.values<number>(query, { ...key, merit }))[0] ?? 0;
  }
}
