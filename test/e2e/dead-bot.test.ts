import { closeSync, existsSync, openSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { host } from "../support/host.ts";
import { freePort, runWarren } from "../support/process.ts";
import { newFile } from "../support/store.ts";
import { said } from "../support/words.ts";

describe("a bot that can serve nobody exits with the cause and the mend", () => {
  it("when the portal does not allow what its commands ask for", async () => {
    const { playground, chat, spawn } = await host();
    playground.world.registry.portal.integration_types_config = { 0: {} };
    const bot = spawn();
    expect(await bot.exited).toBe(1);
    expect(bot.output()).toMatch(/Discord refused the commands.*integration_types.*allow User Install/);
    expect(chat.violations.splice(0)).toEqual([expect.stringContaining("50035")]);
  });

  it("when its commands are refused for another reason", async () => {
    const { chat, spawn } = await host();
    chat.failNext(50001, /PUT/, 100);
    const bot = spawn();
    expect(await bot.exited).toBe(1);
    expect(bot.output()).toMatch(/Discord refused the commands: Missing Access.*warren doctor/);
  });

  it("when interactions go to a web address instead", async () => {
    const { playground, spawn } = await host();
    playground.world.registry.portal.interactions_endpoint_url = "http://127.0.0.1:9/old";
    const bot = spawn();
    expect(await bot.exited).toBe(1);
    expect(bot.output()).toMatch(said("portal-endpoint"));
  });

  it("when the gateway refuses its login", async () => {
    const { playground, spawn } = await host();
    playground.world.gateway.leastShards = 2;
    const bot = spawn();
    expect(await bot.exited).toBe(1);
    expect(bot.output()).toMatch(/4011.*Raise WARREN_SHARD_COUNT/);
  });

  it.each([
    [4004, "setting-token-refused"],
    [4014, "gateway-outdated"],
  ] as const)("when the gateway later closes with %i", async (code, mend) => {
    const { playground, start } = await host();
    const bot = await start();
    playground.world.gateway.close(code);
    expect(await bot.exited).toBe(1);
    expect(bot.output().trim().split("\n").at(-1)).toMatch(said(mend));
  });

  it("when a service has no token, and it leaves the database alone", async () => {
    const { settings } = await host();
    const { status, output } = await runWarren(["start"], { ...settings, DISCORD_TOKEN: "", PORT: "0" });
    expect([status, output]).toEqual([1, expect.stringMatching(said("setting-token-missing"))]);
    expect(existsSync(settings.WARREN_DB)).toBe(false);
  });
});

describe("a bot lives on", () => {
  it("after failures of Discord's own, in registering and on the gateway", async () => {
    const { playground, chat, ann, start } = await host();
    chat.failNext(503, /PUT/, 4);
    await start();
    playground.world.gateway.close(4007);
    await chat.ready(2);
    expect((await ann.command("help")).text).toContain("dungeon");
  });

  it.runIf(existsSync("/dev/full"))("with its log on a full disk, and still ends on SIGTERM", async () => {
    const { chat, ann, spawn } = await host();
    const full = openSync("/dev/full", "w");
    const bot = spawn({}, full);
    closeSync(full);
    await chat.ready();
    expect((await ann.command("help")).text).toContain("dungeon");
    expect(await bot.kill("SIGTERM")).toBe(0);
  });
});

it("/health fails with the cause while the database cannot be written", async () => {
  const { settings, start } = await host(newFile());
  const port = await freePort();
  await start({ WARREN_HEALTH_PORT: port });
  const other = new Sqlite(settings.WARREN_DB);
  onTestFinished(() => void other.close());
  other.exec("BEGIN IMMEDIATE");
  const response = await fetch(`http://127.0.0.1:${port}/health`);
  expect([response.status, await response.text()]).toEqual([503, expect.stringContaining("database")]);
});

describe("with few of the day's logins left", () => {
  it("it spends none, and can be stopped while it waits", async () => {
    const { playground, chat, spawn } = await host();
    playground.world.gateway.spendLogins(900);
    const bot = spawn();
    await bot.printed(/"remaining":100,.*waiting for their reset/);
    expect([await bot.kill("SIGTERM"), chat.gateway.identifies]).toEqual([0, 0]);
  });

  it("it logs in after their reset", async () => {
    const { playground, start } = await host();
    const { gateway, events } = playground.world;
    events.once("request", () => gateway.spendLogins(950, 300));
    await start();
    expect(gateway.loginBudget.remaining).toBe(999);
  });
});
