/** What each release stored and posted must work in this one. Add to test/releases; never change what is there. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { packagePath } from "../../src/util/paths.ts";
import { idOf, mapOf, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { giveUp, winDungeon } from "../support/playing.ts";
import { scratchFile } from "../support/scratch.ts";
import { databaseFrom, newDatabase } from "../support/store.ts";
import { DAY, startWarren } from "../support/warren.ts";

/** A dungeon's map without its letters and smells. */
const groundOf = (map: string) => map.replace(/[+!:]/g, "O").replace(/[A-DF-LNP-RT-Z]/g, "?");

describe.each(readdirSync(packagePath("test/releases")))("release %s", (release) => {
  const read = (name: string) => readFileSync(packagePath(`test/releases/${release}/${name}`));
  const { time, migrations, solve, games } = JSON.parse(read("manifest.json").toString());
  async function open(now = () => time + DAY) {
    const warren = await startWarren({ database: await newDatabase(read("warren.db")), now });
    await warren.idle();
    const { names, jobs, games } = warren.services().store;
    expect(await names.nextMissing("")).toBeUndefined();
    expect(await games.uncounted()).toBeUndefined();
    expect(await jobs.subjects("backfill")).toEqual([]);
    return warren;
  }

  it("has its migrations unedited", () => {
    for (const [name, hash] of Object.entries(migrations)) {
      expect(
        createHash("sha256")
          .update(readFileSync(packagePath(`migrations/${name}`)))
          .digest("hex"),
        name,
      ).toBe(hash);
    }
  });

  it("has games that resume and replay, and files that check out", async () => {
    const { ann, peek } = await open();
    for (const { name, id, steps, status, tally, map } of games) {
      const board = await ann.command("resume", { game: id });
      const last = await ann.command("replay", { game: id, step: steps });
      const imported = await ann.command("replay", { file: file("old.steps", read(`${name}.steps`)), step: steps });
      for (const { rules, state, game } of await Promise.all([board, imported].map(peek))) {
        expect([game.steps, rules.status(state), rules.tally(state)], name).toEqual([steps, status, tally]);
      }
      // A file shows the clues that a split hunt's replay hides until its end.
      const shown = (reply) => (name.startsWith("split") ? mapOf(reply).replace(/[\d*@]/g, "?") : mapOf(reply));
      expect(shown(imported)).toBe(shown(last));
      if (status !== "playing") continue;
      const { kind } = (await peek(board)).game;
      expect(kind === "dungeon" ? groundOf(mapOf(board)) : mapOf(board)).toBe(kind === "dungeon" ? groundOf(map) : map);
      expect(stepOf(await giveUp(ann, board))).toBe(steps + 1);
    }
  });

  it("has its solve, its levels and its rankings", async () => {
    const { ann } = await open();
    expect((await ann.press(await ann.command("replay", { game: solve }), "⏭️")).text).toContain("found a route");
    expect((await ann.command("puzzle", { pack: "ours" })).text).toContain("haunted");
    expect((await ann.command("leaderboard", { board: "streaks" })).text).toContain("**Ann**");
    const { par } = loadCampaign().levels[19];
    expect((await ann.command("leaderboard", { level: 20 })).text).toMatch(
      new RegExp(`🥇 \\*\\*\\w+\\*\\* and \\*\\*\\w+\\*\\*: ${par} steps`),
    );
  });

  it("has its daily's ranking, attempt and streak, on that day and the next", async () => {
    let now = time;
    const warren = await open(() => now);
    const { ann, bob, peek } = warren;
    const [{ id, steps, tally }] = games;
    // The daily was a walk, and then became a chase.
    const result = `(won, score ${tally.score}, |.*${tally.score}.*)${steps} steps`;
    expect((await ann.command("leaderboard")).text).toMatch(new RegExp(`\\*\\*Ann\\*\\*: ${result}`));
    const attempt = await ann.command("daily");
    expect([idOf(attempt), (await peek(await bob.command("daily"))).setup]).toEqual([id, (await peek(attempt)).setup]);
    now += DAY;
    expect((await winDungeon(warren, ann, await ann.command("daily"))).text).toContain("Streak: 2 days");
  });
});

/** A release's database, in which Ann has won that day's dungeon on earlier days too. `then` changes it further. */
async function withEarlierWins(release: string, daysAgo: number[], then: (db: Database.Database, day: number) => void) {
  const read = (name: string) => readFileSync(packagePath(`test/releases/${release}/${name}`));
  const { time, games } = JSON.parse(read("manifest.json").toString());
  const path = scratchFile("warren.db", read("warren.db"));
  const db = new Database(path);
  const won = db.prepare("SELECT * FROM games WHERE id = ?").get(games[0].id);
  for (const ago of daysAgo) {
    const [key, day] = [1000 + ago, won.day - ago];
    const [name, at] = [`daily dungeon ${day}`, time - ago * DAY];
    const changes = {
      key,
      game: key,
      id: `earlier${key}`,
      interaction: `${key}`,
      cause: `${key}`,
      day,
      at,
      played_at: at,
    };
    for (const table of ["games", "players", "steps", "results"]) {
      for (const row of db
        .prepare(`SELECT * FROM ${table} WHERE ${table === "games" ? "key" : "game"} = ?`)
        .all(won.key)) {
        const copy = { ...row, ...changes, ranking: name, contest: name, closes_at: (day + 1) * DAY };
        const columns = Object.keys(row);
        db.prepare(`INSERT INTO ${table} VALUES (${columns.map((column) => `:${column}`)})`).run(copy);
      }
    }
  }
  then(db, won.day);
  db.close();
  const warren = await startWarren({ database: await databaseFrom(path), now: () => time });
  await warren.idle();
  return warren;
}

it("counts every win of release 1.0's week, of which that release marked only the last", async () => {
  const { ann } = await withEarlierWins("1.0.0", [1, 2, 4], () => {});
  expect((await ann.command("leaderboard", { board: "week" })).text).toContain("**Ann**: 4 points · 4 wins");
});

it("grades stored games by replaying them, and knows who has seen their levels", async () => {
  const warren = await withEarlierWins("1.1.0", [], (db) => db.exec("UPDATE results SET par = NULL"));
  const { ann, cat } = warren;
  expect((await ann.command("profile")).text).toContain("★★★ 20.");
  const card = await cat.use(await giveUp(cat, await cat.command("puzzle", { level: 20, partner: cat })), "challenge");
  expect((await ann.use(card, "play")).text).toContain("Not ranked");
});

it("keeps the rankings of a server that has set a zone and not played since", async () => {
  const { ann } = await withEarlierWins("1.1.0", [1], (db, day) => {
    db.prepare("INSERT OR IGNORE INTO servers (guild) SELECT guild FROM games WHERE day = ?").run(day);
    db.exec("UPDATE servers SET zone = 'Europe/Berlin'");
  });
  expect((await ann.command("leaderboard", { board: "yesterday" })).text).toContain("🥇 **Ann**");
});

it("mends the streaks that release 1.1 stored, and keeps a day that a zone skipped", async () => {
  const { ann } = await withEarlierWins("1.1.0", [1, 3], (db, day) => {
    db.prepare("INSERT OR IGNORE INTO servers (guild) SELECT guild FROM games WHERE day = ?").run(day);
    db.prepare("UPDATE servers SET bridge_from = ?, bridge_to = ?").run(day - 3, day - 1);
  });
  expect((await ann.command("leaderboard", { board: "streaks" })).text).toContain("**Ann**: 🔥 3 days");
});
