/** Installs the committed package from its tarball and from a git URL, each in an empty folder, and uses it there. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../src/util/paths.ts";
import { ChatPage, launchBrowser } from "../test/support/browser.ts";
import { spawnBot } from "../test/support/process.ts";

const scratch = mkdtempSync(join(tmpdir(), "warren-install-"));
// SQLite may be compiled three times here, and optimising it is most of that.
const env = { ...process.env, CFLAGS: "-O0", CXXFLAGS: "-O0", npm_config_loglevel: "error" };
const npm = (cwd: string, ...args: string[]) =>
  execFileSync("npm", args, { cwd, env, stdio: ["ignore", "ignore", "inherit"] });

async function check(name: string, source: string) {
  const [folder, home] = [join(scratch, name), join(scratch, `${name}-home`)];
  mkdirSync(folder);
  npm(folder, "install", "--prefix", folder, source);
  const program = join(folder, "node_modules/.bin/warren");
  writeFileSync(join(folder, "map.txt"), "1 3 1\nW.$\n");
  assert.equal(execFileSync(program, ["solve", "--Opt", "map.txt"], { cwd: folder, encoding: "utf8" }), "W+$\n");

  const bot = spawnBot({ HOME: home, PORT: "0" }, [realpathSync(program)]);
  const browser = await launchBrowser();
  try {
    const [url] = await bot.printed(/http:\/\/127\.0\.0\.1:\d+\//);
    const page = await ChatPage.open(browser, url);
    await page.command("solve", { map: { sample: "maps/labyrinth.txt" } });
    await page.lastMessage.locator("img").waitFor();
    await page.command("puzzle");
    for (const button of ["Play solo", "➡️"]) await page.press(button);
    await page.lastMessage.getByText(/Step [1-9]/).waitFor();
    await page.lastMessage.locator("img").waitFor();
    const [, database] = await bot.printed(/"database":"([^"]+)"/);
    assert.ok(database.startsWith(home) && existsSync(database), `The database is at ${database}`);
  } finally {
    await browser.close();
    await bot.kill("SIGTERM");
  }
  console.log(`Installed from the ${name}, warren solves a map, starts the playground and plays.`);
}

try {
  npm(packagePath(""), "pack", "--pack-destination", scratch);
  await check("tarball", join(scratch, readdirSync(scratch)[0]));
  await check("repository", `git+${pathToFileURL(packagePath(""))}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
