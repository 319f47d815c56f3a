import { DAY_MS, HOUR_MS } from "../time/calendar.ts";
import type { Sql } from "./sql.ts";

/** A running bot reads the clock every hour. */
const USUAL_STEP_MS = 2 * HOUR_MS;

export interface Reading {
  /** The latest time that is known to have come. */
  readonly trusted: number;
  /** Whether the clock has said a later time before. */
  readonly wentBack: boolean;
}

/** Remembers what the clock has said. A jump ahead, or an outage, is trusted only after a further day has passed. */
export class Clock {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  read(now: number): Promise<Reading> {
    return this.#sql.write(async (sql) => {
      const times = new Map(await sql.tuples<[string, number]>("SELECT name, at FROM clock"));
      const [before = now, jump] = [times.get("trusted"), times.get("jump")];
      const hasLasted = jump !== undefined && now >= jump + DAY_MS;
      const known = hasLasted ? jump + DAY_MS : before;
      const trusted = now <= known + USUAL_STEP_MS ? now : known;
      await sql.run("DELETE FROM clock");
      await sql.run("INSERT INTO clock VALUES ('trusted', ?)", trusted);
      if (trusted < now)
        await sql.run("INSERT INTO clock VALUES ('jump', ?)", hasLasted ? now : Math.min(now, jump ?? now));
      return { trusted, wentBack: now < (jump ?? before) - HOUR_MS };
    });
  }
}
