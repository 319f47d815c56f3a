/** The same bot on SQLite and on a PostgreSQL server that shares its cores, and the move from one to the other. */
import { join } from "node:path";
import { ask, newSchema, startPostgres } from "../test/support/postgres.ts";
import { PROGRAM, spawnBot } from "../test/support/process.ts";
import type { Report } from "./report.ts";
import { fill, rankingTime } from "./support/many-games.ts";
import { inScratchFolder, median, ms, residentMegabytes, times } from "./support/measure.ts";
import { DUNGEON_TEXT, withBot } from "./support/players.ts";
import { type Measured, measure } from "./support/pressing.ts";

const ROUNDS = 3;

async function copy(source: string, target: string) {
  const began = performance.now();
  const copying = spawnBot({}, [PROGRAM, "copy", source, target]);
  let megabytes = 0;
  const watching = setInterval(() => {
    megabytes = Math.max(megabytes, residentMegabytes(copying.pid));
  }, 1000);
  const [, rows] = await copying.printed(/verified (\d+) rows/).finally(() => clearInterval(watching));
  return { rows, megabytes, seconds: (performance.now() - began) / 1000 };
}

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const server = await startPostgres();
    try {
      const rounds: Record<string, Measured[]> = { SQLite: [], PostgreSQL: [] };
      const pressOn = (database: string) => withBot(database, undefined, (discord) => measure(discord, DUNGEON_TEXT));
      for (let round = 0; round < ROUNDS; round++) {
        rounds.SQLite.push(await pressOn(join(folder, `${round}.db`)));
        rounds.PostgreSQL.push(await pressOn(await newSchema(server.url)));
      }
      const typical = (name: string, figure: keyof Measured) => median(rounds[name].map((round) => round[figure]));
      for (const name of Object.keys(rounds)) {
        const [press, rate] = [typical(name, "median"), typical(name, "perSecond")];
        report.note(
          `${name}: a press ${ms(press)} (${times(press / typical("SQLite", "median"))}), ${rate.toFixed(0)} a second`,
        );
      }

      const file = join(folder, "million.db");
      await fill(file, 1_000_000);
      const { rows, megabytes, seconds } = await copy(file, server.url);
      const copied = `${megabytes.toFixed(0)} MB (${rows} rows in ${seconds.toFixed(0)} s)`;
      report.target("warren copy of 1,000,000 games in under 250 MB", copied, megabytes < 250);
      // As the server's autovacuum would, within a minute.
      await ask(server.url, "VACUUM ANALYZE");
      for (const [name, database] of Object.entries({ SQLite: file, PostgreSQL: server.url })) {
        const time = await withBot(database, undefined, rankingTime);
        report.target(`${name}: /leaderboard with 1,000,000 games in under 20 ms`, ms(time), time < 20);
      }
    } finally {
      await server.remove();
    }
  });
