/** Installs the committed package as the manual says, with npm 11 and with npm 12, and uses it. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../src/util/paths.ts";
import { ChatPage, launchBrowser } from "../test/support/browser.ts";
import { spawnBot } from "../test/support/process.ts";

const scratch = mkdtempSync(join(tmpdir(), "warren-install-"));
// SQLite is compiled many times here, and optimising it is most of that.
const QUICK = { ...process.env, CFLAGS: "-O0", CXXFLAGS: "-O0", JOBS: "max", npm_config_loglevel: "error" };

function toolsWith(env: NodeJS.ProcessEnv) {
  const run = (cwd: string, program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
  return { env, run, node: run(scratch, "node", "-p", "process.execPath"), npm: run(scratch, "npm", "--version") };
}
type Tools = ReturnType<typeof toolsWith>;

/** npm 12 needs a newer Node.js than the oldest that Warren supports. */
function newestTools(own: Tools) {
  const prefix = join(scratch, "node");
  own.run(
    scratch,
    "micromamba",
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--channel",
    "conda-forge",
    "nodejs=26",
  );
  const npm = join(scratch, "npm");
  own.run(scratch, "npm", "install", "--prefix", npm, "npm@12");
  const PATH = [join(npm, "node_modules/.bin"), join(prefix, "bin"), process.env.PATH].join(delimiter);
  return toolsWith({ ...QUICK, PATH, npm_config_nodedir: prefix });
}

function folderFor(tools: Tools, name: string) {
  const folder = join(scratch, `${name}-${tools.npm}`);
  mkdirSync(folder);
  return folder;
}

function installGlobally(tools: Tools, name: string, ...args: string[]) {
  const folder = folderFor(tools, name);
  tools.run(folder, "npm", "install", "--global", "--prefix", folder, ...args);
  return { folder, program: realpathSync(join(folder, "bin/warren")) };
}

function installFromGit(tools: Tools) {
  const [folder, url] = [folderFor(tools, "repository"), `git+${pathToFileURL(packagePath(""))}`];
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ allowScripts: { "better-sqlite3": true, [url]: true } }),
  );
  tools.run(folder, "npm", "install", "--allow-git=root", url);
  return { folder, program: realpathSync(join(folder, "node_modules/.bin/warren")) };
}

async function check(tools: Tools, name: string, { folder, program }: { folder: string; program: string }) {
  const home = `${folder}-home`;
  writeFileSync(join(folder, "map.txt"), "1 3 1\nW.$\n");
  assert.equal(tools.run(folder, program, "solve", "--Opt", "map.txt"), "W+$");

  const bot = spawnBot({ HOME: home, PORT: "0" }, [program], "pipe", tools.node);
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
  console.log(`Installed from the ${name} by npm ${tools.npm}, warren solves a map, starts the playground and plays.`);
}

try {
  const own = toolsWith(QUICK);
  own.run(packagePath(""), "npm", "pack", "--pack-destination", scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  const newest = newestTools(own);
  for (const tools of [own, newest]) {
    await check(tools, "tarball", installGlobally(tools, "tarball", "--allow-scripts=better-sqlite3", tarball));
    await check(tools, "repository", installFromGit(tools));
  }

  const { folder, program } = installGlobally(newest, "unbuilt", tarball);
  for (const args of [[], ["doctor"]]) {
    const env = { HOME: folder, PORT: "0" };
    const { status, stdout, stderr } = spawnSync(newest.node, [program, ...args], {
      cwd: folder,
      env,
      encoding: "utf8",
      timeout: 30_000,
    });
    assert.equal(status, 1);
    assert.match(stdout + stderr, /--allow-scripts=better-sqlite3/);
  }
  console.log("Installed without its install script, warren names the mend.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
