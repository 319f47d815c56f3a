/** Keeps the playground off a real bot's database, whose servers it would take for gone. */

import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { lookInto, nameOf } from "./location.ts";
import { marksFor } from "./sql.ts";

/** Its servers, and the people who are always there. */
export interface PlaygroundIds {
  readonly guilds: readonly string[];
  readonly users: readonly string[];
}

/** It changes nothing, and reads a database of any release. */
export async function checkIsPlaygrounds(location: string, { guilds, users }: PlaygroundIds): Promise<void> {
  const isReal = await lookInto(location, ({ sql }) =>
    sql.read(async (whole) => {
      const has = async (rows: string, values: readonly string[] = []): Promise<boolean> =>
        (await whole.values(`SELECT 1 FROM ${rows} LIMIT 1`, ...values)).length > 0;
      const tables = await whole.values<string>(sql.tableNames);
      for (const table of ["games", "levels", "servers", "solves"].filter((name) => tables.includes(name)))
        if (await has(`${table} WHERE guild NOT IN (${marksFor(guilds)})`, guilds)) return true;
      // A bot that is used only in DMs has no server to tell it by.
      const hasPlayers = await has("players WHERE user IS NOT NULL");
      return (
        hasPlayers &&
        !(await has(`players WHERE user IN (${marksFor(users)})`, users)) &&
        !(await has("games WHERE guild IS NOT NULL"))
      );
    }),
  );
  if (isReal) throw new Refusal(say("database-is-real", { path: nameOf(location) }));
}
