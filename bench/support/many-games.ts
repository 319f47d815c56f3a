import { loadCampaign } from "../../src/content/campaign.ts";
import { dailyName } from "../../src/contests/calendar.ts";
import { openFile } from "../../src/store/sqlite/file.ts";
import { Store } from "../../src/store/store.ts";
import { newTableState } from "../../src/table/table-state.ts";
import { dayOf } from "../../src/time/calendar.ts";
import { GUILD, type LeanDiscord, userId } from "./lean-discord.ts";
import { median } from "./measure.ts";

/** Adds finished games up to `total`: all in one server and all ranked, which is the worst case, twenty to a user. */
export async function fill(path: string, total: number) {
  const { db } = openFile(path);
  const today = dayOf(Date.now());
  const values = {
    total,
    guild: GUILD,
    today,
    daily: dailyName("dungeon", today),
    level: `level ${loadCampaign().levels[0].name}`,
    memory: JSON.stringify(newTableState({ kind: "solo" })),
  };
  const from = Number(db.prepare("SELECT coalesce(max(key), 0) FROM games").pluck().get());
  const user = `CAST(${userId(0)} + (key - 1) / 20 AS TEXT)`;
  const statements = [
    "INSERT OR IGNORE INTO setups VALUES (1, x'00', x'00')",
    `WITH RECURSIVE keys (key) AS (SELECT ${from + 1} UNION ALL SELECT key + 1 FROM keys WHERE key < :total)
     INSERT INTO games (key, id, cause, kind, version, setup, seed, title, origin, guild, created_at, played_at, steps, status, score, memory) SELECT key, lower(hex(randomblob(8))), key, 'dungeon', 1, 1, '', '7×9', 'play', :guild, key, key, 5, 'won', 9, :memory FROM keys`,
    `INSERT INTO players SELECT key, 0, ${user}, 0, 0, 'Player', 0 FROM games WHERE key > ${from}`,
    `INSERT INTO steps SELECT games.key, value, 0, 'up', 0, value, 0 FROM games CROSS JOIN json_each('[1,2,3,4,5]') WHERE games.key > ${from}`,
    `INSERT INTO results (game, from_step, user, people, contest, guild, ranked, grade, score, steps, hinted, at, day, extends_streak)
     SELECT key, 0, ${user}, 1, iif(key % 2, :daily, :level), :guild, 1, 1 + key % 3, key % 53, key % 97, 0, key,
            iif(key % 20 = 1, :today, NULL), key % 20 = 1 FROM games WHERE key > ${from}`,
    `INSERT INTO stale_standings SELECT DISTINCT ${user} FROM games WHERE key > ${from}`,
  ];
  db.pragma("cache_size = -500000");
  db.transaction(() => {
    for (const sql of statements) db.prepare(sql).run(...(sql.includes(":") ? [values] : []));
  })();
  db.close();
  const store = await Store.open(path);
  await store.standings.rebuildStale();
  await store.close();
}

/** The median time of four kinds of `/leaderboard` on a filled database. */
export async function rankingTime(discord: LeanDiscord) {
  const rankings = [{}, { board: "streaks" }, { board: "week" }, { level: 1 }];
  if (!(await discord.command(1, "leaderboard", { level: 1 })).message.content.includes("Player"))
    throw new Error("The ranking is empty");
  const samples: number[] = [];
  for (let run = 0; run < 300; run++)
    samples.push((await discord.command(run, "leaderboard", rankings[run % rankings.length])).ms);
  return median(samples);
}
