/** Adds every kind of button, menu option and form to test/releases/VERSION, each with what it does. */
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBot } from "../src/bot.ts";
import { loadCampaign } from "../src/content/campaign.ts";
import { createLog } from "../src/log.ts";
import { packagePath } from "../src/paths.ts";
import { startPlayground } from "../src/playground/server.ts";
import { flatten } from "../src/playground/shared/components.ts";
import { Kind } from "../src/playground/shared/shapes.ts";
import { backUp } from "../src/store/backup.ts";
import { idOf, openArrows } from "../test/support/boards.ts";
import { Chat, file, type Reply } from "../test/support/driver.ts";
import { giveUp, idle, level, peekAt, playSolution, type, winDungeon } from "../test/support/playing.ts";
import { type PostedControl, useControl } from "../test/support/posted-controls.ts";

const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const folder = packagePath(`test/releases/${version}`);
const recorded = join(folder, "controls.db");
if (existsSync(recorded)) throw new Error(`${recorded} exists, and a release's files are never made again.`);

const scratch = mkdtempSync(join(tmpdir(), "warren-controls-"));
const database = join(scratch, "warren.db");
let time = new Date().setUTCHours(12, 0, 0, 0);
const playground = await startPlayground();
const connection = { token: playground.token, apiUrl: playground.apiUrl, shardCount: 1, shardIds: [0] };
const bot = await startBot({ connection, database, log: createLog("error"), now: () => time++ });
await bot.ready;
const chat = new Chat(playground);
const [ann, bob, cat] = ["ann", "bob", "cat"].map((name) => chat.user(name));
const warren = { peek: (board: Reply) => peekAt(bot.services, board) };

const HALL = level("WWWWWWWWWWW\nW         W\nW $K @    1\nW &  *  - 1\nWWWWWWWWWWW");
const QUIZ = { file: level("WWWW\nW$?1\nW& W"), riddles: file("r.txt", "Two?\n1\n2\n3\n4\nB") };
const dungeon = (options = {}) => ann.command("dungeon", { seed: "fern", monsters: 1, ...options });
const solo = () => ann.command("puzzle", { file: HALL, partner: ann });
const pair = async (turns = "alternate") =>
  type(bob, await type(ann, await ann.command("puzzle", { file: HALL, partner: bob, turns }), "r"), "r");
const walked = async (board: Reply) => ann.press(board, openArrows(board)[0]);
const wonDungeon = await winDungeon(warren, ann, await dungeon());
const endedPuzzle = await giveUp(ann, await type(ann, await pair(), "r7"));
const solved = await ann.command("solve", { map: file("a.txt", "3 5 1\nW.@.$\n..@..\n.....") });
const ranked = await ann.command("puzzle", { level: 2, partner: ann });
await playSolution(warren, [ann], ranked, loadCampaign().levels[1].solution);

/** A group's controls are each recorded once, on the first of its messages where they are not refused. */
const situations: [group: string, user: string, message: Reply][] = [
  ["dungeon", "ann", await walked(await dungeon({ rows: 4, columns: 9, wrapping: true, interconnectivity: 37 }))],
  ["dungeon", "ann", await ann.use(await dungeon(), "view")],
  ["dungeon", "ann", await ann.use(await dungeon(), "give up")],
  ["dungeon", "ann", wonDungeon],
  ["dungeon grid", "ann", await ann.use(await ann.use(await dungeon(), "view"), "view")],
  ["someone else's dungeon", "bob", await bob.use(await dungeon(), "view")],
  ["someone else's dungeon", "bob", wonDungeon],
  ["daily", "ann", await winDungeon(warren, ann, await ann.command("daily"))],
  ["daily hint", "ann", await ann.use(await ann.command("daily", { kind: "puzzle" }), "hint")],
  ["lobby", "bob", await ann.command("puzzle", { file: HALL })],
  ["lobby", "ann", await ann.command("puzzle", { file: HALL })],
  ["lobby", "bob", await ann.command("puzzle", { file: HALL, partner: bob })],
  ["solo", "ann", await type(ann, await solo(), "r")],
  ["solo", "ann", await ann.use(await ann.use(await solo(), "view"), "strides")],
  ["solo", "ann", await type(ann, await solo(), "r8")],
  ["solo", "ann", await ann.use(await type(ann, await solo(), "r"), "restart")],
  ["solo", "ann", await ann.use(await solo(), "give up")],
  ["solo", "ann", await ann.use(await solo(), "seats")],
  ["solo", "ann", await type(ann, await solo(), "r3 drop w9")],
  ["solo", "ann", await ann.press(await ann.command("puzzle", { ...QUIZ, partner: ann }), "➡️")],
  ["pair", "ann", await pair()],
  ["pair", "bob", await pair()],
  ["pair", "ann", await ann.use(await pair(), "seats")],
  ["pair", "ann", endedPuzzle],
  ["free turns", "bob", await pair("free")],
  ["channel", "ann", await type(bob, await ann.command("puzzle", { file: HALL, turns: "channel" }), "r")],
  ["endless", "ann", await giveUp(ann, await ann.command("puzzle", { difficulty: "easy", partner: ann }))],
  ["someone else's campaign", "cat", await idle(cat, await ann.command("puzzle", { partner: ann }))],
  ["dungeon replay", "bob", await ann.command("replay", { game: idOf(wonDungeon), step: 3 })],
  ["puzzle replay", "bob", await ann.use(await ann.command("replay", { game: idOf(endedPuzzle), step: 3 }), "view")],
  ["solve", "ann", solved],
  ["solve", "ann", await ann.command("solve", { map: file("b.txt", "5 3 1\nW.@.$\n..@..\n.....") })],
  ["solve replay", "ann", await ann.command("replay", { game: idOf(solved), step: 3 })],
  ["games", "ann", await ann.press(await ann.command("games"), "Older")],
  ["leaderboard", "bob", await ann.command("leaderboard", { level: 2 })],
  ["help", "ann", await ann.command("help")],
  ["forget", "bob", await bob.command("forget")],
];
await backUp(database, recorded);
await bot.stop();
await playground.close();

// Long enough for a partner to count as idle.
const usedAt = time + 5 * 60_000;
const controls = new Map<string, PostedControl & { effect: unknown }>();

async function record(control: PostedControl) {
  if (controls.has(control.name)) return;
  const copy = join(mkdtempSync(join(scratch, "copy-")), "warren.db");
  copyFileSync(recorded, copy);
  const { effect, form } = await useControl(copy, usedAt, control);
  const isAside = effect.messages.some(({ where }: { where: string }) => where === "private");
  const isNoPlayers = isAside && /^lobby: puzzle (?!join|more (rules|map))/.test(control.name);
  if (effect.ending !== "answered" || isNoPlayers) return;
  controls.set(control.name, { ...control, effect });
  if (!form) return;
  const value = form.custom_id.startsWith("replay") ? "2" : "u r2";
  await record({ name: `${control.name} form`, user: control.user, game: control.game, form, value });
}

for (const [group, user, message] of situations) {
  for (const component of flatten(message.raw.components)) {
    const { custom_id: id, disabled, options } = component;
    if (id === undefined || disabled) continue;
    const game = /:([a-z\d]{10}):/.exec(id)?.[1];
    const words = (text: string) => text.split(/[: -]/).filter((word) => /^\D+$/.test(word) && word.length !== 10);
    const values = options?.map(({ value }) => value) ?? [component.type === Kind.userSelect ? "cat" : undefined];
    for (const value of values) {
      const name = `${group}: ${[...words(id), ...words(value ?? "")].join(" ")}`;
      const posted = { type: component.type, custom_id: id };
      await record({
        name: id.startsWith("games") ? `${name} ${component.label}` : name,
        user,
        game,
        component: posted,
        value,
      });
    }
  }
}
const lines = [...controls.values()].map((control) => JSON.stringify({ time: usedAt, ...control }));
writeFileSync(join(folder, "controls.jsonl"), `${lines.join("\n")}\n`);
rmSync(scratch, { recursive: true });
console.log([...controls.keys()].join("\n"));
