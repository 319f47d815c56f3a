import { join } from "node:path";
import { dayOf } from "../src/calendar.ts";
import { loadCampaign } from "../src/content/campaign.ts";
import { openDatabase } from "../src/store/database.ts";
import { dailyContest } from "../src/table/contests.ts";
import { newMemory } from "../src/table/table.ts";
import type { Report } from "./report.ts";
import { GUILD, type LeanDiscord, userId } from "./support/lean-discord.ts";
import { inScratchFolder, median, ms, residentMegabytes, sample, times } from "./support/measure.ts";
import { DUNGEON_PICTURE, DUNGEON_TEXT, PUZZLE_PICTURE, startPlayer, withBot } from "./support/players.ts";

/** Adds finished games up to `total`: all in one server and all ranked, which is the worst case, twenty to a user. */
function fill(path: string, total: number): void {
  const { db } = openDatabase(path);
  const today = dayOf(Date.now());
  const values = {
    total,
    guild: GUILD,
    today,
    daily: dailyContest("dungeon", today),
    level: `level ${loadCampaign().levels[0].name}`,
    memory: JSON.stringify(newMemory()),
  };
  const from = Number(db.prepare("SELECT coalesce(max(key), 0) FROM games").pluck().get());
  const user = `CAST(${userId(0)} + (key - 1) / 20 AS TEXT)`;
  const statements = [
    "INSERT OR IGNORE INTO setups VALUES (1, x'00', x'00')",
    `WITH RECURSIVE keys (key) AS (SELECT ${from + 1} UNION ALL SELECT key + 1 FROM keys WHERE key < :total)
     INSERT INTO games (key, id, cause, kind, version, setup, seed, title, origin, guild, created_at, played_at, steps, status, score, memory) SELECT key, lower(hex(randomblob(8))), key, 'dungeon', 1, 1, '', '7×9', 'play', :guild, key, key, 5, 'won', 9, :memory FROM keys`,
    `INSERT INTO players SELECT key, 0, ${user}, 0, 0, 'Player' FROM games WHERE key > ${from}`,
    `INSERT INTO steps SELECT games.key, value, 0, 'up', 0, value, 0 FROM games CROSS JOIN json_each('[1,2,3,4,5]') WHERE games.key > ${from}`,
    `INSERT INTO results SELECT key, 0, ${user}, 1, iif(key % 2, :daily, :level), :guild, 1, 1, key % 50, key % 97, 0, NULL, key,
     iif(key % 20 = 1, :today, NULL), iif(key % 20 = 1, key % 300, NULL) FROM games WHERE key > ${from}`,
  ];
  db.pragma("cache_size = -500000");
  db.transaction(() => {
    for (const sql of statements) db.prepare(sql).run(...(sql.includes(":") ? [values] : []));
  })();
  db.close();
}

async function answerTime(runs: number, ask: (run: number) => Promise<{ ms: number }>) {
  const samples: number[] = [];
  for (let run = 0; run < runs; run++) samples.push((await ask(run)).ms);
  return median(samples);
}

async function measure(path: string) {
  const startUp = median(await sample(5, () => withBot(path, undefined, async () => {})));
  return withBot(path, undefined, async (discord, pid) => {
    const press = await startPlayer(discord, DUNGEON_TEXT, 0);
    await sample(2000, press);
    const rankings = [{}, { board: "streaks" }, { level: 1 }];
    if (!(await discord.command(1, "leaderboard", { level: 1 })).message.content.includes("#10"))
      throw new Error("The ranking is empty");
    return {
      "start-up and stop": startUp,
      "a press": await answerTime(1000, press),
      autocomplete: await answerTime(300, (run) => discord.suggest(run * 13, "replay", "game")),
      leaderboard: await answerTime(300, (run) => discord.command(run, "leaderboard", rankings[run % 3])),
      memory: residentMegabytes(pid),
    };
  });
}

async function playMany(discord: LeanDiscord, pid: number, games: number) {
  const players: (() => Promise<unknown>)[] = [];
  const inBatches = async (work: (index: number) => Promise<unknown>) => {
    for (let first = 0; first < games; first += 50)
      await Promise.all(Array.from({ length: 50 }, (_, index) => work(first + index)));
  };
  await inBatches(async (user) =>
    players.push(await startPlayer(discord, user % 2 ? PUZZLE_PICTURE : DUNGEON_PICTURE, user)),
  );
  const readings = [];
  for (let round = 0; round < 4; round++) {
    await inBatches((user) => players[user]());
    readings.push(residentMegabytes(pid));
  }
  return Math.max(...readings);
}

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const path = join(folder, "warren.db");
    fill(path, 100_000);
    const small = await measure(path);
    fill(path, 1_000_000);
    const large = await measure(path);
    for (const name of ["start-up and stop", "a press", "autocomplete", "memory"] as const) {
      const show = (value: number) => (name === "memory" ? `${value.toFixed(0)} MB` : ms(value));
      const ratio = large[name] / small[name];
      report.target(
        `${name} with 1,000,000 games within 1.5x of 100,000`,
        `${times(ratio)} (${show(large[name])})`,
        ratio <= 1.5,
      );
    }
    report.target("/leaderboard with 1,000,000 games in under 20 ms", ms(large.leaderboard), large.leaderboard < 20);
    const memory = await withBot(path, undefined, (discord, pid) => playMany(discord, pid, 10_000));
    report.target("under 250 MB with 10,000 games being played", `${memory.toFixed(0)} MB`, memory < 250);
  });
