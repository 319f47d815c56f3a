import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/paths.ts";
import type { Session, Sessions } from "../../src/sessions/sessions.ts";
import { openDatabase } from "../../src/store/database.ts";
import { opening, press, SAMPLES } from "../support/games.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";
import { openStore } from "../support/store.ts";
import { refusalOf } from "../support/words.ts";

const WAIT = [{ seat: 0, move: "wait" }];
const { rules, setup } = SAMPLES.puzzle;
const newPath = () => join(scratchFolder(), "new", "warren.db");

describe("opening a database", () => {
  it("migrates once, and commits durably", () => {
    const path = newPath();
    const first = openDatabase(path);
    expect(first.applied[0]).toBe("0001_games.sql");
    expect(["journal_mode", "synchronous"].map((name) => first.db.pragma(name, { simple: true }))).toEqual(["wal", 2]);
    const second = openDatabase(path);
    expect(second.applied).toEqual([]);
    for (const { db } of [first, second]) db.close();
  });

  it("applies a later migration whole or not at all, and then refuses the older release without a change", () => {
    const [path, later] = [newPath(), scratchFolder()];
    openDatabase(path).db.close();
    cpSync(packagePath("migrations"), later, { recursive: true });
    writeFileSync(join(later, "9999_next.sql"), "CREATE TABLE next (a); SELECT nothing_like_it();");
    expect(() => openDatabase(path, later)).toThrow("nothing_like_it");
    writeFileSync(join(later, "9999_next.sql"), "CREATE TABLE next (a);");
    const upgraded = openDatabase(path, later);
    expect(upgraded.applied).toEqual(["9999_next.sql"]);
    upgraded.db.close();

    const before = readFileSync(path);
    expect(refusalOf(() => openDatabase(path))).toMatch(/newer release of Warren.*Upgrade/);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("names the cause when the file is not ours or cannot be written", () => {
    const foreign = scratchFile("other.db", "");
    new Sqlite(foreign).exec("CREATE TABLE theirs (a)").close();
    expect(refusalOf(() => openDatabase(foreign))).toMatch("another program's database");
    const text = scratchFile("notes.txt", "Not a database, but long enough to be looked at. ".repeat(9));
    expect(refusalOf(() => openDatabase(text))).toMatch("damaged or is not a database");
    expect(refusalOf(() => openDatabase(join(text, "warren.db")))).toMatch("cannot be written");
    expect(refusalOf(() => openDatabase(scratchFolder()))).toMatch("cannot be written");
  });
});

describe("a press", () => {
  const begin = (sessions: Sessions) => sessions.start(rules, { setup: setup(""), seed: "" }, opening());

  it.each([
    ["a full disk", "max_page_count = 1", "max_page_count = 100000", "database-disk-full"],
    ["an unwritable database", "query_only = ON", "query_only = OFF", "database-unwritable"],
  ])("fails clearly on %s, and loses nothing", async (_, breaking, mending, code) => {
    const { db, sessions } = openStore(newPath());
    const session = begin(sessions);
    db.pragma(breaking);
    await expect(press(sessions, session, Array(900).fill(WAIT[0]))).rejects.toThrow(code);
    db.pragma(mending);
    const reopened = sessions.open(rules, sessions.find(session.game.id));
    expect([reopened.game.steps, reopened.state]).toEqual([0, session.state]);
    expect((await press(sessions, reopened, WAIT))?.session.game.steps).toBe(1);
  });

  it("applies once when two processes race, and each then sees the other's steps", async () => {
    const path = newPath();
    const [one, two] = [openStore(path).sessions, openStore(path).sessions];
    const mine = begin(one);
    const theirs = two.open(rules, two.find(mine.game.id));
    const winner = (await press(one, mine, [{ seat: 0, move: "right" }]))?.session;
    const loser = (await press(two, theirs, WAIT))?.session;
    expect([loser?.game.steps, loser?.state]).toEqual([1, winner?.state]);
    const next = loser && (await press(two, loser, WAIT))?.session;
    expect(one.open(rules, one.find(mine.game.id)).state).toEqual(next?.state);
  });

  it("cannot be stored twice under one interaction, and its failure spares the presses committed with it", async () => {
    const { sessions } = openStore();
    const commit = (session: Session) =>
      sessions.commit(session, { interaction: "7", user: "1", frames: sessions.attempt(session, WAIT) });
    const games = [begin(sessions), await commit(begin(sessions)), begin(sessions)];
    const results = await Promise.allSettled(games.map(commit));
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(games.map(({ game }) => sessions.find(game.id).steps)).toEqual([1, 1, 1]);
  });
});
