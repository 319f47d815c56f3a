import { readFileSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { makeSetup, puzzleRules, readLevel } from "../../src/engine/puzzle/index.ts";
import { checksumOf, writeStepsFile } from "../../src/sessions/steps-file.ts";
import { SERVER_ALLOWANCE, USER_ALLOWANCE } from "../../src/store/allowances.ts";
import { idOf, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { newFile, openStore } from "../support/store.ts";
import { startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const TOUR = { rows: 40, columns: 40, mode: "tour", seed: "long" };
const TINY = file("tiny.txt", "S.E");
const LARGE = file("large.txt", "1000 1000 1\nW 0 0 0\n$ 999 999 0");

/** A second connection to a file, as another program has. */
function beside(database: string) {
  const db = new Sqlite(database);
  onTestFinished(() => void db.close());
  const value = (query: string, ...parameters: unknown[]) =>
    db
      .prepare(query)
      .pluck()
      .get(...parameters) as number;
  const usedBytes = () =>
    value(
      "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    );
  return { db, value, usedBytes };
}

describe("what one user stores", () => {
  it("grows by a few kilobytes with a branch of a long walk, which outlives the walk", async () => {
    const { ann, bob, database, restart } = await startWarren({ database: newFile() });
    const { usedBytes } = beside(database);
    const tour = await ann.command("dungeon", TOUR);
    const step = stepOf(tour) - 5;
    const replay = await bob.command("replay", { game: idOf(tour), step });
    const before = usedBytes();
    const branches = [];
    for (let count = 0; count < 10; count++) branches.push(await bob.use(replay, "branch"));
    expect(usedBytes() - before).toBeLessThan(10 * 3000);

    const early = await ann.command("replay", { game: idOf(tour), step: 777 });
    await ann.use(await ann.command("forget"), "yes");
    await restart();
    expect(stepOf(await bob.command("resume", { game: idOf(branches[0]) }))).toBe(step);
    const map = (text: string) => /```.*```/s.exec(text)?.[0];
    expect(map((await bob.command("replay", { game: idOf(branches[0]), step: 777 })).text)).toBe(map(early.text));
  });

  it("does not hold a long seed again for each undo", async () => {
    const { ann, database } = await startWarren({ database: newFile() });
    const { usedBytes } = beside(database);
    const seed = Array.from({ length: 375 }, (_, line) => checksumOf([`${line}`])).join("");
    const moves = [...Array(100).fill("wait"), ...Array(690).fill("undo 0")];
    const setup = puzzleRules.writeSetup(makeSetup([readLevel("hall", "$& 1")], []));
    const steps = moves.map((move) => ({ seat: 0, move }));
    const text = writeStepsFile(puzzleRules, { kind: "puzzle", version: 1, title: "a", seed, setup, steps });
    const before = usedBytes();
    expect(stepOf(await ann.command("replay", { file: file("a.steps", text), step: 790 }))).toBe(790);
    expect(usedBytes() - before).toBeLessThan(400_000);
  });

  it("is refused past the allowance, with a way to delete the largest", async () => {
    const { ann, bob, database } = await startWarren();
    const { value, run } = await openStore(database);
    const [small, tour] = [await ann.command("dungeon", { monsters: 1 }), await ann.command("dungeon", TOUR)];
    const used = () => value("SELECT bytes FROM usage WHERE owner = ?", ann.id);
    expect(await used()).toBe(await value("SELECT sum(bytes) FROM games"));
    await run("UPDATE usage SET bytes = ? WHERE owner = ?", USER_ALLOWANCE, ann.id);

    expect(await ann.command("dungeon")).toMatchObject(refusal("allowance-used"));
    expect(await value("SELECT count(*) FROM games")).toBe(2);
    expect((await ann.command("solve", { map: TINY })).text).toMatch(/2 steps.*largest:True/s);
    expect(stepOf(await bob.command("dungeon"))).toBe(0);

    const list = await ann.command("games", { largest: true });
    expect(list.text).toMatch(new RegExp(`100 MiB of your 100 MiB.*${idOf(tour)}.*${idOf(small)}`, "s"));
    const question = await ann.use(list, "ask", idOf(tour));
    expect(question.text).toContain("Delete this game?");
    const [first, second] = await Promise.all([ann.use(question, "yes"), ann.use(question, "yes")]);
    expect([first.text, second.text].join()).toMatch(/Deleted 1 game/);
    expect(await ann.command("replay", { game: idOf(tour) })).toMatchObject(refusal("unknown-game"));
    expect(stepOf(await ann.command("dungeon"))).toBe(0);
  });

  it("counts against the server too, which leaves a DM open", async () => {
    const { ann, database } = await startWarren();
    const { value, run } = await openStore(database);
    await ann.command("dungeon");
    await run("UPDATE usage SET bytes = ? WHERE owner = ?", SERVER_ALLOWANCE, await value("SELECT guild FROM games"));
    expect(await ann.command("dungeon")).toMatchObject(refusal("allowance-of-server-used"));
    expect(stepOf(await ann.in("dm").command("dungeon"))).toBe(0);
  });

  it("returns to the disk with /forget, and leaves the log once a backup has read it", async () => {
    const { ann, bob, database } = await startWarren({ database: newFile() });
    const { db, value } = beside(database);
    await bob.command("dungeon");
    const ofServer = () => value("SELECT sum(bytes) FROM usage");
    const [bobs, pages] = [ofServer(), value("PRAGMA page_count")];
    for (const seed of "abc") await ann.command("dungeon", { ...TOUR, rows: 70, columns: 70, seed });
    await ann.command("solve", { map: TINY });
    expect(value("PRAGMA page_count")).toBeGreaterThan(pages + 200);

    db.exec("BEGIN");
    value("SELECT count(*) FROM games");
    expect((await ann.use(await ann.command("forget"), "yes")).text).toMatch(said("forget-after-backup"));
    db.exec("COMMIT");
    await expect.poll(() => statSync(`${database}-wal`).size, { timeout: 10_000 }).toBe(0);
    expect(readFileSync(database).includes(ann.id)).toBe(false);
    expect(statSync(database).size / 1024).toBeLessThan(pages + 10);
    expect([ofServer(), value("SELECT count(*) FROM games")]).toEqual([bobs, 1]);
  });
});

describe("one user's work", () => {
  it("is refused past their share, until the time given, while their small jobs and others' go on", async () => {
    const { ann, bob } = await startWarren({ workLimits: { userMs: 1 } });
    expect((await ann.command("solve", { map: LARGE })).text).toContain("1998 steps");
    expect(await ann.command("solve", { map: LARGE })).toMatchObject({
      private: true,
      text: expect.stringMatching(/^You have had your share .* <t:\d+:R>/),
    });
    expect((await ann.command("solve", { map: TINY })).text).toContain("2 steps");
    expect((await bob.command("solve", { map: LARGE })).text).toContain("1998 steps");
  });

  it("counts against the server too", async () => {
    const { ann, bob } = await startWarren({ workLimits: { serverMs: 1 } });
    await ann.command("solve", { map: LARGE });
    expect((await bob.command("solve", { map: LARGE })).text).toContain("This server has had its share");
    expect((await bob.in("dm").command("solve", { map: LARGE })).text).toContain("1998 steps");
  });

  it("searches a large map only for the first frame of its replay", async () => {
    const { ann, services } = await startWarren({ threads: undefined });
    const first = await ann.use(await ann.command("solve", { map: LARGE }), "open");
    await services().workers.close();
    expect((await ann.press(first, "⏭️")).text).toContain("found a route of 1998 steps");
  });
});

describe("the database", () => {
  it("lets other answers through while it is locked, and stores a start once the lock is gone", async () => {
    const { ann, bob, database } = await startWarren({ database: newFile() });
    const { db } = beside(database);
    db.exec("BEGIN IMMEDIATE");
    const starting = ann.command("dungeon");
    expect((await bob.command("help")).text).toContain("dungeon");
    db.exec("COMMIT");
    expect(stepOf(await starting)).toBe(0);
  });

  it("names damage that it meets while running, also to the health check", async () => {
    const { ann, database, restart, services, takeErrors } = await startWarren();
    const board = await ann.command("dungeon");
    await restart(async () => (await openStore(database)).run("UPDATE setups SET data = ?", Buffer.alloc(20)));
    expect(await services().store.upkeep.fault()).toBeUndefined();
    expect(await ann.command("resume", { game: idOf(board) })).toMatchObject(refusal("database-damaged"));
    expect(JSON.stringify(await services().store.upkeep.fault())).toContain("database-damaged");
    expect(takeErrors()).toHaveLength(1);
  });
});
