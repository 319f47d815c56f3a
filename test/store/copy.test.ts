import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { copyDatabase, TABLES } from "../../src/store/copy.ts";
import { openDatabase } from "../../src/store/location.ts";
import { Statements } from "../../src/store/sqlite/statements.ts";
import { packagePath } from "../../src/util/paths.ts";
import { idOf, openArrows, stepOf } from "../support/boards.ts";
import { begin, SAMPLES } from "../support/games.ts";
import { host } from "../support/host.ts";
import { runWarren } from "../support/process.ts";
import { scratchFile } from "../support/scratch.ts";
import { newDatabase, newFile, openStore } from "../support/store.ts";
import { said } from "../support/words.ts";

const released = () => scratchFile("old.db", readFileSync(packagePath("test/releases/1.0.0/warren.db")));

describe("warren copy", () => {
  it("moves an installation there and back, and the buttons that it posted keep working", async () => {
    const { ann, settings, start } = await host(newFile());
    const bot = await start();
    let board = await ann.command("dungeon", { monsters: 0, view: "text" });
    const daily = await ann.command("daily");
    await bot.kill("SIGTERM");
    let source = settings.WARREN_DB;
    for (const target of [await newDatabase(), newFile()]) {
      const { status, output } = await runWarren(["copy", source, target], {});
      expect([status, output]).toEqual([0, expect.stringMatching(said("cli-copied"))]);
      const moved = await start({ WARREN_DB: target });
      const next = await ann.press(board, openArrows(board)[0]);
      expect(stepOf(next)).toBeGreaterThan(stepOf(board));
      expect([idOf(await ann.command("daily")), stepOf(await ann.command("dungeon"))]).toEqual([idOf(daily), 0]);
      await moved.kill("SIGTERM");
      [board, source] = [next, target];
    }
  });

  it("knows every table", async () => {
    const { sql } = await openStore(newFile());
    const tables = await sql.values(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'sqlite_sequence'",
    );
    expect(tables.sort()).toEqual(TABLES.toSorted());
  });

  it("leaves an older release's file as it is, and takes a target that the bot has only started on", async () => {
    const [source, target] = [released(), await newDatabase()];
    const before = readFileSync(source);
    const { value } = await openStore(target);
    expect(await copyDatabase(source, target)).toBeGreaterThan(100);
    expect([readFileSync(source).equals(before), await value("SELECT count(*) FROM games")]).toEqual([true, 4]);
    await expect(copyDatabase(source, target)).rejects.toThrow("database-copy-not-empty");
    await expect(copyDatabase(await newDatabase(), newFile())).rejects.toThrow("database-copy-source-missing");
  });

  it("keeps any text, and never gives the key of a deleted channel out again", async () => {
    const [source, target, last] = [newFile(), await newDatabase(), newFile()];
    const open = ({ store }: Awaited<ReturnType<typeof openStore>>) =>
      store.channels.open("1", { id: "2", kind: "puzzle", pack: null, cooldown: 0, role: null }, 5, {
        name: "tend",
        guild: "1",
        dueAt: 0,
      });
    const first = await openStore(source);
    const key = await open(first);
    await first.store.servers.purge("1");
    const draft = { id: "a", text: "\0 \uffff0 \uffff\0 '?' :user \\ 🐇", savedAt: 1 };
    await first.store.drafts.save("1", draft);
    await copyDatabase(source, target);
    await copyDatabase(target, last);
    for (const opened of [await openStore(target), await openStore(last)]) {
      expect([await opened.store.drafts.ofUser("1"), await open(opened)]).toEqual([[draft], Number(key) + 1]);
    }
  });

  it("gives new games keys of their own after a second move", async () => {
    const [middle, last] = [newFile(), await newDatabase()];
    const start = async (location: string) =>
      (
        await begin((await openStore(location)).sessions, SAMPLES.puzzle.rules, {
          setup: SAMPLES.puzzle.setup(""),
          seed: "",
        })
      ).game.key;
    await copyDatabase(released(), middle);
    const key = await start(middle);
    await copyDatabase(middle, last);
    expect(await start(last)).toBe(key + 1);
  });

  it("undoes a copy that is interrupted, or that reads back differently", async () => {
    const [source, target] = [released(), await newDatabase()];
    await openStore(source);
    await expect(copyDatabase(source, target, AbortSignal.abort())).rejects.toThrow("aborted");
    expect(await copyDatabase(source, target)).toBeGreaterThan(100);

    const { run } = Statements.prototype;
    const spy = vi.spyOn(Statements.prototype, "run").mockImplementation(function (this: Statements, text, ...values) {
      return run.call(this, text, ...values.map((value) => (value === "won" ? "lost" : value)));
    });
    onTestFinished(() => spy.mockRestore());
    const file = newFile();
    await expect(copyDatabase(target, file)).rejects.toThrow("database-copy-differs");
    expect(existsSync(file)).toBe(false);
  });
});

it.each([
  "postgres://warren:se/cret@db/warren",
  "postgres://warren:12/secret@db/warren",
  "postgres://warren:12#secret@db/warren",
  "postgres://warren:12?secret@db/warren",
  "postgres://warren:50%secret@db/warren",
  "host=db password=secret",
  "postgress://warren:secret@db/warren",
  "postgres:warren:secret@db/warren",
])("refuses %s without repeating it", async (url) => {
  const { reason } = await openDatabase(url).catch((error) => error);
  expect(reason).toEqual({ code: "database-url-malformed" });
});
