/** Keeps the playground off a real bot's database, whose servers it would take for gone. */

import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { lookInto, nameOf } from "./location.ts";
import { marksFor } from "./sql.ts";

const MOST_PLAYERS_CHECKED = 1000;

export interface PlaygroundIds {
  readonly guilds: readonly string[];
  /** The first release stored no names. */
  isUser(player: { user: string; name?: string | null }): boolean;
}

/** It changes nothing, and reads a database of any release. */
export async function checkIsPlaygrounds(location: string, { guilds, isUser }: PlaygroundIds): Promise<void> {
  const isReal = await lookInto(location, ({ sql }) =>
    sql.read(async (whole) => {
      const has = async (rows: string, values: readonly string[] = []): Promise<boolean> =>
        (await whole.values(`SELECT 1 FROM ${rows} LIMIT 1`, ...values)).length > 0;
      const tables = await whole.values<string>(sql.tableNames);
      for (const table of ["games", "levels", "servers", "solves"].filter((name) => tables.includes(name)))
        if (await has(`${table} WHERE guild NOT IN (${marksFor(guilds)})`, guilds)) return true;
      // A bot that is used only in DMs has no server to tell it by.
      const players = await whole.rows<Parameters<typeof isUser>[0]>(
        `SELECT * FROM players WHERE user IS NOT NULL AND user NOT IN (
           SELECT user FROM players JOIN games ON key = game WHERE guild IS NOT NULL AND user IS NOT NULL)
         LIMIT ${MOST_PLAYERS_CHECKED}`,
      );
      return !players.every(isUser);
    }),
  );
  if (isReal) throw new Refusal(say("database-is-real", { path: nameOf(location) }));
}
