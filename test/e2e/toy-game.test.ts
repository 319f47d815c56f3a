/** A new game needs its back end and one line in the list. This adds that line to a copy of the built bot. */
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { expect, it, onTestFinished } from "vitest";
import { startPlayground } from "../../src/playground/server.ts";
import { packagePath } from "../../src/util/paths.ts";
import { idOf, mapOf, namesIn, stepOf } from "../support/boards.ts";
import { Chat, file } from "../support/driver.ts";
import { botSettings, spawnBot } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";
import { refusal, said } from "../support/words.ts";

async function startWithPebbles() {
  const folder = scratchFolder();
  cpSync(packagePath("dist"), join(folder, "dist"), { recursive: true });
  for (const name of ["data", "migrations", "node_modules", "package.json"]) {
    symlinkSync(packagePath(name), join(folder, name));
  }
  const list = join(folder, "dist/games/index.js");
  const pebbles = `(await import("${pathToFileURL(packagePath("test/support/pebbles.js"))}")).pebbles`;
  writeFileSync(list, readFileSync(list, "utf8").replace(/(?<=const BACK_ENDS = \[.*)\]/, `, ${pebbles}]`));

  const playground = await startPlayground();
  const chat = new Chat(playground);
  const bot = spawnBot(botSettings(playground, join(folder, "warren.db")), [join(folder, "dist/main.js")]);
  onTestFinished(async () => {
    await bot.kill("SIGTERM");
    await playground.close();
    expect([chat.violations, bot.output().includes('"level":"error"')]).toEqual([[], false]);
  });
  await bot.printed();
  return { chat, ann: chat.user("ann"), bob: chat.user("bob"), cat: chat.user("cat") };
}

it("gives a toy game seats, turns, Undo, hints, every view, a rematch, replay, export, a daily and rankings", async () => {
  const { chat, ann, bob, cat } = await startWithPebbles();
  expect((await bob.command("help", { topic: "pebbles" })).text).toBe("Take one or two.");

  let board = await ann.command("pebbles", { players: 3, partner: bob });
  expect(board.text).toMatch(said("waiting-for-players"));
  board = await ann.use(await cat.use(board, "join"), "take 1");
  expect(await cat.use(board, "take 1")).toMatchObject(refusal("not-your-turn"));
  board = await ann.use(await bob.use(board, "take 2"), "undo");
  expect([stepOf(board), board.text.includes("6 left")]).toEqual([3, true]);
  expect(await bob.use(board, "hint")).toMatchObject({ private: true, text: expect.stringContaining("Take two.") });

  const views = [];
  for (let turn = 0; turn < 3; turn++) {
    board = await bob.use(board, "view");
    views.push(board.files[0]?.description ?? (board.text.includes("```") ? mapOf(board) : board.buttons[1].label));
  }
  expect(views.sort()).toEqual(["6 pebbles", "oo", "oooooo"]);
  const won = await ann.use(await cat.use(await bob.use(board, "take 2"), "take 2"), "take 2");
  const game = idOf(won);

  await cat.use(won, "again");
  const again = await cat.next((message) => message.pinged.length === 2);
  expect([[...namesIn(again), ...again.pinged].join().toLowerCase().split(",").sort(), stepOf(again)]).toEqual([
    ["ann", "bob"],
    0,
  ]);

  const frame = await bob.command("replay", { game, step: 2 });
  expect(frame.text).toMatch(/4 left.*\*\*Bob\*\* as \*\*B/s);
  const film = await chat.until(await bob.use(frame, "animate"), ({ files }) => files.length > 0);
  expect((await sharp(film.files[0].bytes).metadata()).pages).toBe(7);
  const [exported] = (await bob.use(frame, "export")).files;
  const imported = await cat.command("replay", { file: file(exported.name, exported.bytes), step: 5 });
  expect((await cat.use(await cat.use(imported, "branch"), "take 2")).text).toContain("0 left");

  for (const [user, takes] of [[ann, "12121"] as const, [bob, "2221"] as const]) {
    let daily = await user.command("daily", { kind: "pebbles" });
    for (const take of takes) daily = await user.use(daily, `take ${take}`);
    expect(daily.text).toMatch(said("daily-streak"));
  }
  expect(namesIn(await cat.command("leaderboard"))).toEqual(["Bob", "Ann"]);
});
