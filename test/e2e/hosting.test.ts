import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { idOf, openArrows, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { host } from "../support/host.ts";
import { freePort, warren } from "../support/process.ts";
import { said } from "../support/words.ts";

const PEACEFUL = { monsters: 0, seed: "moss" };

describe("the warren program", () => {
  it("starts the playground without a token", async () => {
    const { spawn } = await host();
    const [url] = await spawn({ DISCORD_TOKEN: "", PORT: "0" }).printed(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(await (await fetch(url)).text()).toContain("<html");
  });

  it("logs JSON with the invite link and without the token", async () => {
    const { spawn, playground } = await host();
    const bot = spawn();
    await bot.printed(/with this link"}\n/);
    const lines = bot
      .output()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines.at(-1).invite).toMatch(/oauth2\/authorize\?client_id=\d+&scope=bot\+applications\.commands/);
    expect(bot.output()).not.toContain(playground.token);
  });

  it("keeps its database, a backup and a copy from other users", async () => {
    const { folder, ann, start } = await host();
    const [database, backup, copy] = ["w.db", "backup.db", "copy.db"].map((name) => join(folder, name));
    await start({ WARREN_DB: database });
    await ann.command("dungeon", PEACEFUL);
    warren(["backup", backup], { WARREN_DB: database });
    warren(["copy", backup, copy]);
    for (const path of [database, `${database}-wal`, backup, copy]) expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it("says in one line that a token is wrong", async () => {
    const { spawn } = await host();
    const bot = spawn({ DISCORD_TOKEN: "wrong", WARREN_LOG_LEVEL: "warn" });
    expect(await bot.exited).toBe(1);
    expect(bot.output()).toMatch(/^Discord refused DISCORD_TOKEN[^\n]+\n$/);
  });

  it("keeps trying while Discord fails at its start", async () => {
    const { chat, start } = await host();
    chat.failNext(503, /gateway/, 4);
    expect((await start()).output()).toContain("did not answer as expected");
  });

  it("honours old buttons after kill -9", async () => {
    const { ann, start } = await host();
    const bot = await start();
    const first = await ann.command("dungeon", PEACEFUL);
    const shown = await ann.press(first, openArrows(first)[0]);
    await bot.kill("SIGKILL");
    await start();
    const next = await ann.press(shown, openArrows(shown)[0]);
    expect([stepOf(next) > stepOf(shown), said("outdated").test(next.text)]).toEqual([true, false]);
  });

  it("finishes its answers on SIGTERM", async () => {
    const { ann, start } = await host();
    const bot = await start();
    const solving = ann.command("solve", {
      map: file("a.txt", "2000 2000 1\nW 0 0 0\n$ 1999 1999 0"),
      algorithm: "compare",
    });
    await ann.command("help");
    const exited = bot.kill("SIGTERM");
    expect((await solving).text).toContain("3998 steps");
    expect(await exited).toBe(0);
  });

  it("runs as two shards on one database, of which one migrates and one registers", async () => {
    const { ann, chat, playground, start } = await host();
    const bots = await Promise.all(["0", "1"].map((id) => start({ WARREN_SHARD_COUNT: "2", WARREN_SHARD_IDS: id })));
    expect(bots.filter((bot) => bot.output().includes("Migrated"))).toHaveLength(1);
    expect([chat.registrations, bots[1].output().includes("Registered")]).toEqual([1, false]);
    expect([chat.gateway.identifies, playground.world.gateway.hastyIdentifies]).toEqual([2, 0]);

    const here = await ann.command("dungeon", PEACEFUL);
    const there = await ann.in("elsewhere").command("resume");
    const moved = await ann.press(there, openArrows(there)[0]);
    const refreshed = await ann.press(here, openArrows(here)[0]);
    expect([stepOf(refreshed), said("double-tap").test(refreshed.text)]).toEqual([stepOf(moved), true]);
  });

  it("serves health and metrics when asked to", async () => {
    const { ann, start, spawn } = await host();
    const port = await freePort();
    await start({ WARREN_HEALTH_PORT: port });
    await ann.command("help");
    await ann.command("resume");
    expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
    const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    expect(metrics).toMatch(/warren_interaction_seconds_count{command="help",ending="answered"} 1\n.*warren_online 1/s);
    await expect(
      spawn({ WARREN_HEALTH_PORT: port }).printed(/Set WARREN_HEALTH_PORT to another port/),
    ).resolves.toBeTruthy();
  });

  it("backs a live database up, and plays on from the restored copy", async () => {
    const { ann, folder, settings, start } = await host();
    const bot = await start();
    const first = await ann.command("dungeon", PEACEFUL);
    const saved = await ann.press(first, openArrows(first)[0]);
    const copy = join(folder, "it's a copy.db");
    expect(warren(["backup", copy], settings).status).toBe(0);
    expect(warren(["backup", copy], settings)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("already exists"),
    });
    await ann.press(saved, openArrows(saved)[0]);
    await bot.kill();

    await start({ WARREN_DB: copy });
    const restored = await ann.command("resume");
    expect([idOf(restored), stepOf(restored)]).toEqual([idOf(saved), stepOf(saved)]);
    expect(stepOf(await ann.press(restored, openArrows(restored)[0]))).toBeGreaterThan(stepOf(saved));
  });
});
