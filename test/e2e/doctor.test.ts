import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { userIdOf } from "../../src/playground/world/directory.ts";
import { openFile } from "../../src/store/sqlite/file.ts";
import { packagePath } from "../../src/util/paths.ts";
import { host } from "../support/host.ts";
import { PROGRAM, runWarren, spawnBot, warren } from "../support/process.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";
import { said } from "../support/words.ts";

const mends = (output: string) => output.split("\n").filter((line) => line.startsWith("MEND"));

describe("warren doctor", () => {
  it("finds nothing wrong with a running bot, given a file of its settings, and logs in no more", async () => {
    const { settings, chat, start } = await host();
    await start();
    const lines = Object.entries(settings).map(([name, value]) => `${name}="${value}"\n`);
    const { status, output } = await runWarren(["doctor", "--settings", scratchFile("w.env", lines.join(""))], {
      DISCORD_TOKEN: undefined,
      DISCORD_API_URL: settings.DISCORD_API_URL,
    });
    expect([status, mends(output), output.match(/^ok/gm)?.length, chat.gateway.identifies]).toEqual([0, [], 7, 1]);
    expect(output).toMatch(said("doctor-unverified"));
  });

  it("prints the mend of each fault, and changes nothing", async () => {
    const { playground, settings, chat } = await host();
    const { registry, gateway } = playground.world;
    const commandsOnly = { scopes: ["applications.commands"], permissions: "0" };
    registry.portal = { integration_types_config: { 0: { oauth2_install_params: commandsOnly } } };
    gateway.spendLogins(950);
    gateway.leastShards = 3;
    const { status, output } = await runWarren(["doctor"], settings);
    const expected = [
      "database-missing",
      "portal-installs",
      "portal-link-scope",
      "doctor-few-logins",
      "doctor-few-shards",
      "doctor-commands-differ",
    ];
    expect(mends(output)).toEqual(expected.map((code) => expect.stringMatching(said(code))));
    expect([status, existsSync(settings.WARREN_DB), chat.registrations]).toEqual([1, false, 0]);
  });

  it("names the permissions that the install link lacks", async () => {
    const { playground, settings } = await host();
    const link = playground.world.registry.portal.install_params;
    link.permissions = `${BigInt(link.permissions) & ~(1n << 15n)}`;
    expect((await runWarren(["doctor"], settings)).output).toContain("does not ask for Attach Files.");
  });

  it.each([
    [{ DISCORD_TOKEN: "wrong" }, "setting-token-refused"],
    [{ DISCORD_TOKEN: "" }, "setting-token-missing"],
    [{ WARREN_SHARD_IDS: "4" }, "setting-shards-too-high"],
    [{ WARREN_DB: packagePath("README.md") }, "database-damaged"],
  ])("names the fault in %j", async (changes, code) => {
    const { settings } = await host();
    const { status, output } = await runWarren(["doctor"], { ...settings, ...changes });
    expect([status, output]).toEqual([1, expect.stringMatching(said(code))]);
  });
});

describe("warren backup", () => {
  it("never takes the playground's file for the bot's", () => {
    const folder = scratchFolder();
    openFile(join(folder, "warren/playground.db")).db.close();
    const { status, stderr } = warren(["backup", join(folder, "copy.db")], { XDG_DATA_HOME: folder });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/no database at .*warren\.db/)]);
  });

  it.each([
    ["an empty file", (path: string) => writeFileSync(path, "")],
    ["a database that was never used", (path: string) => openFile(path).db.close()],
  ])("refuses %s", (_, make) => {
    const folder = scratchFolder();
    make(join(folder, "w.db"));
    const { status, stderr } = warren(["backup", join(folder, "copy.db")], { WARREN_DB: join(folder, "w.db") });
    expect([status, stderr]).toEqual([1, expect.stringMatching(said("database-empty"))]);
    expect(readdirSync(folder).filter((name) => name.startsWith("copy"))).toEqual([]);
  });

  it("leaves nothing behind on Ctrl-C", async () => {
    const [source, folder] = [
      scratchFile("w.db", readFileSync(packagePath("test/releases/1.0.0/warren.db"))),
      scratchFolder(),
    ];
    const db = new Sqlite(source);
    db.exec("INSERT INTO secrets VALUES ('ballast', zeroblob(80000000))");
    db.close();
    const child = spawn(process.execPath, [PROGRAM, "backup", join(folder, "copy.db")], { env: { WARREN_DB: source } });
    const watcher = watch(folder, () => child.kill("SIGINT"));
    const [status] = await once(child, "close");
    watcher.close();
    expect([status, readdirSync(folder)]).toEqual([1, []]);
  });
});

it("the service files start the bot in the way that needs a token", () => {
  const read = (path: string) => readFileSync(packagePath(path), "utf8");
  expect(read("deploy/warren.service")).toMatch(/^ExecStart=.* warren start$/m);
  expect(read("Dockerfile")).toMatch(/^CMD .*"warren", "start"]$/m);
});

it("no terminal escape in a user's file is printed", () => {
  const sequence = "\u001b]0;owned\u0007\u001b[2J";
  const drawing = scratchFile("a.txt", `${sequence}title\n+--+  +\n|\u009b    |\n+  +--+\n`);
  const level = scratchFile(`${sequence}.screen`, `$.${sequence}&`);
  const runs = [
    ["solve", "--Opt", drawing],
    ["check", level],
    ["replay", drawing],
    ["solve", "--Opt", `${sequence}.txt`],
  ];
  const printed = runs.map((args) => warren(args)).map(({ stdout, stderr }) => stdout + stderr);
  expect(printed.filter((text) => !text.trim() || /[^\P{Cc}\n]/u.test(text))).toEqual([]);
});

describe("warren without a token", () => {
  it.each(readdirSync(packagePath("test/releases")))("leaves a real database of release %s as it is", (release) => {
    for (const making of [
      "UPDATE games SET guild = '123456789012345678' WHERE key = (SELECT min(key) FROM games)",
      "UPDATE games SET guild = NULL; UPDATE players SET user = '123456789012345678'",
    ]) {
      const path = scratchFile("warren.db", readFileSync(packagePath(`test/releases/${release}/warren.db`)));
      new Sqlite(path).exec(making).close();
      const before = readFileSync(path);
      expect(warren([], { WARREN_DB: path, PORT: "0" })).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(said("database-is-real")),
      });
      expect(readFileSync(path).equals(before)).toBe(true);
    }
  });

  it("opens a database in which only a made-up visitor has played, in a DM", async () => {
    const path = scratchFile("playground.db", readFileSync(packagePath("test/releases/1.1.0/warren.db")));
    new Sqlite(path)
      .exec(`UPDATE games SET guild = NULL; UPDATE players SET user = '${userIdOf("eve")}', name = 'Eve'`)
      .close();
    const bot = spawnBot({ WARREN_DB: path, PORT: "0" });
    await bot.printed();
    expect(await bot.kill("SIGTERM")).toBe(0);
  });

  it("opens what an older release's playground stored", async () => {
    const path = scratchFile("playground.db", readFileSync(packagePath("test/releases/1.0.0/warren.db")));
    const bot = spawnBot({ WARREN_DB: path, PORT: "0" });
    await bot.printed();
    expect(await bot.kill("SIGTERM")).toBe(0);
  });
});
