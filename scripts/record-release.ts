/** Adds test/releases/VERSION: what users of this release would have stored, for every later one to open. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBot } from "../src/app/bot.ts";
import { loadCampaign } from "../src/content/campaign.ts";
import { startPlayground } from "../src/playground/server.ts";
import { backUp } from "../src/store/backup.ts";
import { createLog } from "../src/util/log.ts";
import { packagePath } from "../src/util/paths.ts";
import { exportGame } from "../src/workers/games.ts";
import { idOf, mapOf, openArrows, stepOf } from "../test/support/boards.ts";
import { Chat, file, type Reply } from "../test/support/driver.ts";
import { clearFloor } from "../test/support/hunts.ts";
import { level, peekAt, playSolution, type, winDungeon } from "../test/support/playing.ts";

const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const folder = packagePath(`test/releases/${version}`);
if (existsSync(folder)) throw new Error(`${folder} exists, and a release's files are never made again.`);

const scratch = mkdtempSync(join(tmpdir(), "warren-release-"));
const database = join(scratch, "warren.db");
const time = Date.now();
const playground = await startPlayground();
const connection = { token: playground.token, apiUrl: playground.apiUrl, shardCount: 1, shardIds: [0] };
const bot = await startBot({ connection, database, log: createLog("error"), now: () => time });
await bot.ready;
const chat = new Chat(playground);
const [ann, bob] = [chat.user("ann"), chat.user("bob")];
for (const { id } of [ann, bob]) await bot.services.store.people.prefer(id, { view: "text" });
const warren = { peek: (board: Reply) => peekAt(bot.services, board) };

const { levels } = loadCampaign();
const lastThree = await ann.command("puzzle", { level: levels.length - 2, partner: bob, turns: "free" });
const wandering = await ann.command("dungeon", { mode: "play", wrapping: true, seed: "release" });
const haunted = level("WWWWWWWWWWWW\nW$K?      1W\nW&@   W  G W\nWWWWWWWWWWWW\n1 1 0", "haunted.screen");
await ann.command("levels add", { file: haunted, pack: "ours" });
let unfinished = await type(
  ann,
  await ann.command("puzzle", { pack: "ours", partner: bob, seed: "release" }),
  "w120 r",
);
unfinished = await bob.use(await type(bob, unfinished, "r"), "undo");
/** Its partner has not come, so its starter may end it alone. */
async function splitHunt() {
  const board = await ann.command("hunt", { clues: "split", seed: "release", partner: bob });
  await ann.use(board, "clues");
  await bot.idle();
  const own = ann.messages().findLast((message) => message.private) as Reply;
  await ann.use(own, "shoot", own.menus[0].options[0].value);
  await bot.idle();
  return chat.current(board);
}

const boards = {
  "dungeon-finished": await winDungeon(warren, ann, await ann.command("daily")),
  "dungeon-unfinished": await ann.press(wandering, openArrows(wandering)[0]),
  "puzzle-finished": await playSolution(
    warren,
    [ann, bob],
    lastThree,
    levels.slice(-3).flatMap(({ solution }) => solution),
  ),
  "hunt-unfinished": await ann.use(
    await clearFloor([ann], await ann.command("hunt", { seed: "release" })),
    "deeper",
    "plumb",
  ),
  "chase-unfinished": await type(ann, await ann.command("dungeon", { seed: "s4", difficulty: "easy" }), "w"),
  "split-hunt-unfinished": await splitHunt(),
  "puzzle-unfinished": await type(bob, unfinished, "r drop r2"),
};
const solve = await ann.command("solve", {
  map: file("garden.txt", readFileSync(packagePath("data/maps/garden.txt"))),
});
await ann.command("setup server", { language: "en" });
await ann.in("games").command("setup channel");
await ann.in("games").command("setup daily", { hour: 23 });
await ann.command("challenge", { kind: "hunt", hours: 720 });
await bob.submit((await bob.command("levels new")).modal, {});
await bot.idle();

mkdirSync(folder, { recursive: true });
const games = [];
for (const [name, board] of Object.entries(boards)) {
  const session = await warren.peek(board);
  writeFileSync(join(folder, `${name}.steps`), exportGame(await bot.services.sessions.recording(session)));
  const { status } = session.game;
  games.push({
    name,
    id: idOf(board),
    steps: stepOf(board),
    status,
    tally: session.rules.tally(session.state),
    map: status === "playing" ? mapOf(board) : undefined,
  });
}
const hashOf = (name: string) =>
  createHash("sha256")
    .update(readFileSync(packagePath(`migrations/${name}`)))
    .digest("hex");
const migrations = Object.fromEntries(
  readdirSync(packagePath("migrations"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".sql"))
    .sort()
    .map((name) => [name, hashOf(name)]),
);
writeFileSync(
  join(folder, "manifest.json"),
  `${JSON.stringify({ time, migrations, solve: idOf(solve), games }, null, 2)}\n`,
);
await backUp(database, join(folder, "warren.db"));
await bot.stop();
await playground.close();
rmSync(scratch, { recursive: true });
