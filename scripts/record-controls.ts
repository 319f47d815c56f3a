/**
 * Adds each kind of button, menu option and form that no earlier release has to test/releases/VERSION, with what it does.
 * Those that fetch a picture again are left out, because its link does not outlive the recording.
 */
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBot } from "../src/app/bot.ts";
import { loadCampaign } from "../src/content/campaign.ts";
import { startPlayground } from "../src/playground/server.ts";
import { flatten } from "../src/playground/shared/components.ts";
import { Kind } from "../src/playground/shared/shapes.ts";
import { backUp } from "../src/store/backup.ts";
import { createLog } from "../src/util/log.ts";
import { packagePath } from "../src/util/paths.ts";
import { idOf, offers, openArrows } from "../test/support/boards.ts";
import { enter } from "../test/support/contests.ts";
import { Chat, type ChatUser, file, type Reply } from "../test/support/driver.ts";
import { blunder, clearFloor, goDeeper } from "../test/support/hunts.ts";
import { giveUp, idle, level, peekAt, playSolution, type, winDungeon, winPuzzle } from "../test/support/playing.ts";
import { openRelease, type PostedControl } from "../test/support/posted-controls.ts";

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
for (const { id } of [ann, bob, cat]) await bot.services.store.people.prefer(id, { view: "text" });
const warren = { peek: (board: Reply) => peekAt(bot.services, board) };

const HALL = level("WWWWWWWWWWW\nW         W\nW $K @    1\nW &  *  - 1\nWWWWWWWWWWW");
const DOOMED = level("WWWWWW\nW$*  1\nW&W WW\nWWWWWW");
const QUIZ = { file: level("WWWW\nW$?1\nW& W"), riddles: file("r.txt", "Two?\n1\n2\n3\n4\nB") };
const dungeon = (options = {}) => ann.command("dungeon", { mode: "play", seed: "fern", monsters: 1, ...options });
const solo = () => ann.command("puzzle", { file: HALL, partner: ann });
const pair = async (turns = "alternate") =>
  type(bob, await type(ann, await ann.command("puzzle", { file: HALL, partner: bob, turns }), "r"), "r");
const walked = async (board: Reply) => ann.press(board, openArrows(board)[0]);
const wonDungeon = await winDungeon(warren, ann, await dungeon());
const endedPuzzle = await giveUp(ann, await type(ann, await pair(), "r7"), bob);
const solved = await ann.command("solve", { map: file("a.txt", "3 5 1\nW.@.$\n..@..\n.....") });
const ranked = await ann.command("puzzle", { level: 2, partner: ann });
await playSolution(warren, [ann], ranked, loadCampaign().levels[1].solution);

const hunt = (options = {}) => ann.command("hunt", { seed: "moss", ...options });
const party = async () => bob.use(await ann.use(await hunt(), "party"), "join");
const crowd = async () =>
  type(ann, await type(bob, await ann.command("puzzle", { file: HALL, turns: "channel" }), "r"), "r");
const drafted = async () => bob.submit((await bob.command("levels new")).modal, {});
const challenge = await ann.command("challenge", { kind: "dungeon", hours: 1 });
const known = new Set(cat.messages().map(({ id }) => id));
await cat.use(challenge, "play");
const attempt = await winDungeon(warren, cat, await cat.next(({ id, text }) => !known.has(id) && /Step 0/.test(text)));
time += 61 * 60_000;
await bot.idle();
const winner = await cat.next(({ files }) => files[0]?.name === "win.webp");
const pairs = await ann.command("challenge", { kind: "puzzle" });
await ann.command("setup daily", { hour: 0 });
const greeting = await bob.next(({ buttons }) => buttons[0]?.customId?.startsWith("daily:new"));
const wonDaily = await winDungeon(warren, ann, await ann.command("daily"));
const resumable = await bob.command("puzzle", { level: 1, partner: bob });
await playSolution(warren, [bob], resumable, loadCampaign().levels[0].solution);

const chase = () => ann.command("dungeon", { seed: "s4", difficulty: "easy" });
const wonChase = await winDungeon(warren, ann, await chase());
let lastRest = await clearFloor([ann], await hunt());
for (let floors = 1; floors < 4; floors++) lastRest = await clearFloor([ann], await goDeeper(ann, lastRest));
const privateBoard = async (user: ChatUser, board: Reply) => {
  await user.use(board, "clues");
  await bot.idle();
  return user.messages().findLast((message) => message.private && offers(message, "shoot")) as Reply;
};
const split = await hunt({ clues: "split", partner: bob });
const splitPrivate = await privateBoard(ann, split);

chat.shortenRateLimits(0);
// More than fit one page of a ranking.
const crowded = await ann.command("challenge", { kind: "dungeon" });
for (const user of Array.from({ length: 22 }, (_, number) => chat.user(`player${number}`))) {
  await winDungeon(warren, user, await enter(user, crowded));
  await winDungeon(warren, user, await user.command("daily"));
}
const liveBoard = async (place: string) => {
  await bot.idle();
  return ann
    .in(place)
    .messages()
    .findLast((message) => !message.private && ["skip", "skip!"].some((id) => offers(message, id))) as Reply;
};
await ann.command("levels add", { file: HALL, pack: "ours" });
await ann.in("games").command("setup channel", { pack: "ours", cooldown: 0 });
for (const user of [bob, cat]) await type(user.in("games"), await liveBoard("games"), "r");
const copy = await type(bob.in("games"), await bob.in("games").use(await liveBoard("games"), "try"), "r2");
const proposed = await bob.in("games").use(copy, "propose");
await cat.in("games").use(await liveBoard("games"), "skip");
const standing = await liveBoard("games");
chat.addChannel("teams");
await ann.in("teams").command("setup channel", { game: "hunt", clues: "split" });
const teamPrivate = await privateBoard(bob.in("teams"), await liveBoard("teams"));
const teams = await liveBoard("teams");

/** A group's controls are each recorded once, on the first of its messages where they are not refused. */
const situations: [group: string, user: string, message: Reply, on?: PostedControl["on"]][] = [
  ["dungeon", "ann", await dungeon()],
  ["dungeon", "ann", await walked(await dungeon({ rows: 4, columns: 9, wrapping: true, interconnectivity: 37 }))],
  ["dungeon", "ann", await ann.use(await dungeon(), "give up")],
  ["dungeon", "ann", wonDungeon],
  ["someone else's dungeon", "bob", wonDungeon],
  ["hunt", "ann", await hunt()],
  ["hunt", "ann", await clearFloor([ann], await hunt())],
  ["hunt", "ann", await blunder(ann, await blunder(ann, await hunt()))],
  ["party", "cat", await party()],
  ["party", "ann", await party()],
  ["party", "ann", await ann.use(await party(), "begin")],
  ["daily", "ann", wonDaily],
  ["shared daily", "bob", await cat.use(await winDungeon(warren, cat, await cat.command("daily")), "share")],
  ["daily card", "bob", greeting],
  ["daily hint", "ann", await ann.use(await ann.command("daily", { kind: "puzzle" }), "hint")],
  ["challenge", "bob", await ann.command("challenge", { kind: "hunt" })],
  ["challenge", "cat", chat.current(challenge)],
  ["challenge winner", "bob", winner],
  ["challenge attempt", "cat", attempt],
  ["challenge for pairs", "bob", pairs],
  ["challenge invitation", "cat", await bob.use(pairs, "pair", cat)],
  ["draft", "bob", await drafted()],
  ["draft", "bob", await bob.command("levels drafts")],
  ["shared level", "ann", await bob.use(await drafted(), "share")],
  ["lobby", "bob", await ann.command("puzzle", { file: HALL })],
  ["lobby", "ann", await ann.command("puzzle", { file: HALL })],
  ["lobby", "bob", await ann.command("puzzle", { file: HALL, partner: bob })],
  ["continue", "bob", await bob.command("puzzle")],
  ["solo", "ann", await type(ann, await solo(), "r")],
  ["solo", "ann", await type(ann, await solo(), "r8")],
  ["solo", "ann", await ann.use(await type(ann, await solo(), "r"), "restart")],
  ["solo", "ann", await ann.use(await solo(), "give up")],
  ["solo", "ann", await ann.use(await solo(), "seats")],
  ["solo", "ann", await type(ann, await solo(), "r3 drop w9")],
  ["solo", "ann", await ann.press(await ann.command("puzzle", { ...QUIZ, partner: ann }), "➡️")],
  ["solo", "ann", await type(ann, await ann.command("puzzle", { file: DOOMED, partner: ann }), "r2")],
  ["solo", "ann", await winPuzzle(warren, ann, await solo())],
  ["pair", "ann", await pair()],
  ["pair", "bob", await pair()],
  ["pair", "ann", await ann.use(await pair(), "seats")],
  ["pair", "ann", endedPuzzle],
  ["pair", "ann", await ann.use(await giveUp(ann, await pair(), bob), "again")],
  ["free turns", "bob", await pair("free")],
  ["channel", "ann", await crowd()],
  ["channel vote", "ann", await bob.use(await crowd(), "restart")],
  ["endless", "ann", await giveUp(ann, await ann.command("puzzle", { difficulty: "easy", partner: ann }))],
  ["someone else's campaign", "cat", await idle(cat, await ann.command("puzzle", { partner: ann }))],
  ["dungeon replay", "bob", await ann.command("replay", { game: idOf(wonDungeon), step: 3 })],
  ["puzzle replay", "bob", await ann.use(await ann.command("replay", { game: idOf(endedPuzzle), step: 3 }), "view")],
  ["solve", "ann", solved],
  ["solve", "ann", await ann.command("solve", { map: file("b.txt", "5 3 1\nW.@.$\n..@..\n.....") })],
  ["solve question", "ann", await ann.command("solve", { map: file("c.txt", "S*E#\n...#") })],
  ["solve replay", "ann", await ann.command("replay", { game: idOf(solved), step: 3 })],
  ["games", "ann", await ann.press(await ann.command("games"), "Older")],
  ["largest", "bob", await bob.command("games", { largest: true })],
  ["largest question", "bob", await bob.use(await bob.command("games", { largest: true }), "ask", idOf(resumable))],
  ["profile", "bob", await bob.command("profile")],
  ["leaderboard", "bob", await ann.command("leaderboard", { level: 2 })],
  ["help", "ann", await ann.command("help")],
  ["help", "ann", await ann.use(await ann.command("help"), "dailies")],
  ["setup", "ann", await ann.in("games").command("setup show"), "private"],
  ["chase", "ann", await type(ann, await chase(), "w")],
  ["chase", "ann", await ann.use(await type(ann, await chase(), "w"), "restart")],
  ["chase", "ann", wonChase],
  ["chase replay", "ann", await ann.command("replay", { game: idOf(wonChase), step: 3 })],
  ["private replay", "ann", await ann.command("replay", { game: idOf(wonChase), step: 3 }), "private"],
  ["last tool", "ann", lastRest],
  ["vote to give up", "bob", await giveUp(ann, await pair())],
  ["vote to bank", "bob", await ann.use(await clearFloor([ann, bob], await ann.use(await party(), "begin")), "bank")],
  ["split lobby", "bob", await hunt({ clues: "split" })],
  ["split", "bob", chat.current(split)],
  ["split private", "ann", splitPrivate, "private"],
  ["live board", "ann", standing, "live board"],
  ["copy", "bob", proposed, "private"],
  ["copy", "cat", await type(cat.in("games"), await cat.in("games").use(standing, "try"), "u"), "private"],
  ["teams", "cat", teams, "live board"],
  ["team private", "bob", teamPrivate, "private"],
  ["challenge host", "ann", await ann.command("challenge", { kind: "dungeon" })],
  ["challenge host", "ann", await ann.use(await ann.command("challenge", { kind: "dungeon" }), "close")],
  ["draft question", "bob", await bob.press(await drafted(), "Delete")],
  ["standings", "bob", await bob.use(chat.current(crowded), "standings"), "private"],
  ["solve readings", "ann", await ann.command("solve", { map: file("d.txt", "First\nS..E\n####\nSecond\nS.E\n###") })],
  ["weekly ranking", "bob", await ann.command("leaderboard", { board: "week" })],
  ["forget", "bob", await bob.command("forget")],
];
const lacking = situations.find(([, , message]) => !message);
if (lacking) throw new Error(`There is no message for "${lacking[0]}".`);
// No job is left that would post while a control is used.
await ann.command("setup daily", { off: true });
time += 60_000;
await bot.idle();
await backUp(database, recorded);
await bot.stop();
await playground.close();

// Long enough for a partner to count as idle.
const usedAt = time + 5 * 60_000;
const controls = new Map<string, PostedControl & { time: number; effect: unknown }>();

const earlier = readdirSync(packagePath("test/releases"))
  .filter((release) => release !== version)
  .flatMap((release) =>
    readFileSync(packagePath(`test/releases/${release}/controls.jsonl`), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line).name);

const opened = join(scratch, "copy.db");
copyFileSync(recorded, opened);
const release = await openRelease(opened, usedAt);

async function record(control: PostedControl) {
  // A vote would have run out by then.
  const at = /\bvote$/.test(control.name) ? time : usedAt;
  if (controls.has(control.name) || earlier.includes(control.name)) return;
  const { effect, form } = await release.use(control, at);
  const isAside = effect.messages.some(({ where }: { where: string }) => where === "private");
  const isNoPlayers = isAside && /^lobby: puzzle (?!join|more (rules|map))/.test(control.name);
  if (effect.ending !== "answered" || isNoPlayers) return;
  controls.set(control.name, { time: at, ...control, effect });
  if (!form) return;
  const value = { replay: "2", levels: "W$&1", setup: "Berlin" }[form.custom_id.split(":")[0]] ?? "u r2";
  await record({ name: `${control.name} form`, user: control.user, game: control.game, on: control.on, form, value });
}

for (const [group, user, message, on] of situations) {
  for (const component of flatten(message.raw.components)) {
    const { custom_id: id, disabled, options } = component;
    if (id === undefined || disabled) continue;
    const game = /^(?!challenge:\w{10}|levels:draft).*?:([a-z\d]{10})(:|$)/.exec(id)?.[1];
    const words = (text: string) => text.split(/[: -]/).filter((word) => /^\D{2,}$/.test(word) && word.length !== 10);
    const values = options?.map(({ value }) => value) ?? [component.type === Kind.userSelect ? "cat" : undefined];
    for (const value of values) {
      const name = `${group}: ${[...words(id), ...words(value ?? "")].join(" ")}`;
      const posted = { type: component.type, custom_id: id };
      await record({
        name: id.startsWith("games") ? `${name} ${component.label}` : name,
        user,
        game,
        on,
        component: posted,
        value,
      });
    }
  }
}
const lines = [...controls.values()].map((control) => JSON.stringify(control));
writeFileSync(join(folder, "controls.jsonl"), `${lines.join("\n")}\n`);
await release.close();
rmSync(scratch, { recursive: true });
console.log([...controls.keys()].join("\n"));
