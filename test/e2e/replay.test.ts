import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { makeSetup, puzzleRules, readLevel } from "../../src/engine/puzzle/index.ts";
import { writeStepsFile } from "../../src/sessions/steps-file.ts";
import { idOf, mapOf, offers, openArrows, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { giveUp, idle, level, rematch, type, winDungeon } from "../support/playing.ts";
import { startWarren, type Warren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const HALL = level("WWWWWWW\nW$ K  1\nW&    1\nWWWWWWW\n1 1 0");

/** Ten steps: Ann is out at step 5, and Bob at step 10. */
async function finishedPuzzle({ ann, bob }: Warren) {
  const start = await ann.command("puzzle", { file: HALL, partner: bob });
  return type(bob, await type(ann, start, "r5"), "r5");
}

import { newFile } from "../support/store.ts";

describe("/replay", () => {
  it("scrubs by step and by event, says who did what, and survives a restart", async () => {
    const warren = await startWarren();
    const { ann, cat } = warren;
    await finishedPuzzle(warren);
    let frame = await ann.command("replay");
    const visited = [];
    for (const control of ["▶️", "Next event", "Next event", "Previous event", "◀️", "⏭️", "⏮️"]) {
      frame = await cat.press(frame, control);
      visited.push(stepOf(frame));
    }
    expect(visited).toEqual([1, 5, 10, 5, 4, 10, 0]);
    await warren.restart();
    frame = await cat.submit((await cat.use(frame, "jump")).modal, { Step: " 7" });
    expect(frame).toMatchObject({
      updated: true,
      pinged: [],
      text: expect.stringContaining(`**Bob** as **&**: right`),
    });
    expect(mapOf(frame)).toBe("WWWWWWW\nW     1\nW  &  1\nWWWWWWW");
    expect((await cat.use(frame, "view")).files).toHaveLength(1);
    expect((await cat.submit((await cat.use(frame, "jump")).modal, { Step: "11" })).text).toContain("from 0 to 10");
    expect((await warren.peek(frame)).game.steps).toBe(10);
  });

  it("animates with progress shown, inside the upload limit however long the game is", async () => {
    const { ann, chat } = await startWarren();
    const tour = await ann.command("dungeon", { rows: 40, columns: 40, mode: "tour" });
    chat.configure("general", { attachmentSizeLimit: 200_000 });
    const progress = await ann.use(await ann.use(tour, "open"), "animate");
    expect(progress.text).toContain("0%");
    const [{ bytes }] = (await chat.until(progress, ({ files }) => files.length > 0)).files;
    expect(bytes.length).toBeLessThanOrEqual(200_000);
    expect((await sharp(bytes).metadata()).pages).toBeGreaterThan(2);
  });

  it("checks a file that is too long to keep, and stores nothing of it", async () => {
    const { ann } = await startWarren();
    const setup = puzzleRules.writeSetup(makeSetup([readLevel("hall", "$& 1")], loadCampaign().riddles));
    const steps = Array(25_001).fill({ seat: 0, move: "wait" });
    const text = writeStepsFile(puzzleRules, { kind: "puzzle", version: 1, title: "long", seed: "", setup, steps });
    expect((await ann.command("replay", { file: file("long.steps", text) })).text).toMatch(/checks out.*too long/s);
    expect((await ann.command("games")).text).toMatch(said("games-none"));
  });

  it("imports the tour of the largest dungeon", async () => {
    const { ann } = await startWarren();
    const tour = await ann.command("dungeon", { rows: 100, columns: 100, treasure: 100, mode: "tour" });
    const [exported] = (await ann.command("replay", { export: true })).files;
    const frame = await ann.command("replay", { file: file(exported.name, exported.bytes), step: stepOf(tour) });
    expect(mapOf(frame)).toBe(mapOf(tour));
  });

  it("branches a game of your own from any step", async () => {
    const warren = await startWarren();
    const { cat } = warren;
    const id = idOf(await finishedPuzzle(warren));
    const frame = await cat.command("replay", { game: id, step: 7 });
    const branch = await cat.use(frame, "branch");
    expect(branch.text).toMatch(/Step 7 · branch.*moving \*\*&/s);
    expect(mapOf(branch)).toBe(mapOf(frame));
    const won = await type(cat, branch, "u r3");
    expect([stepOf(won), (await warren.peek(won)).game.status, (await warren.peek(frame)).game.steps]).toEqual([
      11,
      "won",
      10,
    ]);
    expect((await cat.use(await cat.press(frame, "⏭️"), "branch")).text).toMatch(said("branch-after-end"));
  });

  it("exports a file without ids that checks out on another installation, where it can be branched", async () => {
    const [here, there] = [await startWarren(), await startWarren()];
    const won = await winDungeon(
      here,
      here.ann,
      await here.ann.command("dungeon", { mode: "play", seed: "fern", monsters: 1 }),
    );
    const [exported] = (await here.ann.command("replay", { export: true })).files;
    expect(exported.name).toBe(`${idOf(won)}.steps`);
    const text = exported.bytes.toString();
    expect(text).not.toContain(here.ann.id);

    const imported = await there.bob.command("replay", {
      file: file("a.steps", `\ufeff${text.replaceAll("\n", "\r\n")}`),
      step: stepOf(won),
    });
    expect(imported.text).toContain("checks out");
    expect(mapOf(imported)).toBe(mapOf(won));
    const branch = await there.bob.use(await there.bob.press(imported, "◀️"), "branch");
    expect((await rematch(there.bob, await giveUp(there.bob, branch))).text).toContain("7×9");

    const edited = await there.bob.command("replay", {
      file: file("a.steps", text.replace(/^1 @ \w+/m, "1 @ give up")),
    });
    expect(edited).toMatchObject({ private: true, text: expect.stringContaining("first differs at step 1") });
  });

  it("keeps the fog, the export, branches and the seed closed until a game has ended", async () => {
    const { ann, bob, peek } = await startWarren();
    const start = await ann.command("dungeon", { monsters: 0, rows: 20, columns: 20, wrapping: true });
    const board = await ann.press(start, openArrows(start)[0]);
    const frame = await bob.command("replay", { game: idOf(board), step: stepOf(board) });
    expect(mapOf(frame)).toBe(mapOf(board));
    expect(JSON.stringify(frame.raw)).not.toContain((await peek(board)).game.seed);
    expect(offers(frame, "export")).toBe(false);
    const refusals = [
      await ann.command("replay", { export: true }),
      await ann.pressCustomId(frame, `replay:${idOf(board)}:0:text:branch`),
      await bob.pressCustomId(board, `dungeon:${idOf(board)}:0:same`),
    ];
    for (const refusal of refusals) expect(refusal.text).toMatch(said("closed-until-ended"));
    await giveUp(ann, board);
    expect((await bob.command("replay", { game: idOf(board), export: true })).files).toHaveLength(1);
  });

  it("is for a game's players and its server; to others its id is unknown", async () => {
    const { ann, bob } = await startWarren();
    const [inServer, inDm] = [idOf(await ann.command("dungeon")), idOf(await ann.in("dm").command("dungeon"))];
    const unknown = (await bob.command("replay", { game: "abcdefghjk" })).text;
    expect((await bob.in("games").command("replay", { game: inServer })).private).toBe(false);
    expect((await bob.in("elsewhere").command("replay", { game: inServer })).text).toBe(unknown);
    expect((await bob.command("replay", { game: inDm })).text).toBe(unknown);
    expect((await bob.in("dm").command("replay", { game: inDm, export: true })).text).toBe(unknown);
    expect(await ann.command("replay", { game: inDm })).toMatchObject({
      private: true,
      text: expect.stringContaining(inDm),
    });
    expect(await bob.suggest("replay", "game")).toEqual([
      { value: inServer, name: expect.stringMatching(/dungeon.*by Ann · now · playing/) },
    ]);
    expect(await bob.in("elsewhere").suggest("replay", "game")).toEqual([]);
  });
});

describe("/forget", () => {
  it("deletes solo games, leaves the partner an anonymous replay, and leaves no id in the file", async () => {
    const warren = await startWarren({ database: newFile() });
    const { ann, bob, database } = warren;
    const shared = idOf(await finishedPuzzle(warren));
    const solo = await ann.command("dungeon");
    await ann.command("solve", { map: file("a.txt", "1 2 1\nW$") });
    await winDungeon(warren, ann, await ann.command("dungeon", { monsters: 0 }));
    expect((await ann.use(await ann.command("forget"), "no")).text).toBe("Nothing was deleted.");
    expect((await ann.command("games")).text).toContain("4 games");

    const done = await ann.use(await ann.command("forget"), "yes");
    expect(done.text).toContain("3 games deleted, and you are anonymous in 1 shared game");
    expect((await ann.press(solo, openArrows(solo)[0])).text).toMatch(said("game-no-longer-stored"));
    expect((await bob.command("replay", { game: shared, step: 1 })).text).toContain("Someone as **$**");
    const onDisk = Buffer.concat([readFileSync(database), readFileSync(`${database}-wal`)]);
    expect([onDisk.includes(ann.id), onDisk.includes(bob.id)]).toEqual([false, true]);
  });

  it("lets the partner play on in an unfinished game", async () => {
    const { ann, bob } = await startWarren();
    await idle(bob, await idle(ann, await ann.command("puzzle", { file: HALL, partner: bob })));
    await ann.use(await ann.command("forget"), "yes");
    const board = await bob.use(await bob.command("resume"), "solo");
    expect(stepOf(await idle(bob, board))).toBe(3);
  });
});
