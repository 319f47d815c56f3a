import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import { type Session, Sessions } from "../../src/sessions/sessions.ts";
import { openFile } from "../../src/store/sqlite/file.ts";
import { SqliteSql } from "../../src/store/sqlite/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { packagePath } from "../../src/util/paths.ts";
import { begin, framesOf, press, SAMPLES } from "../support/games.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";
import { newDatabase, openStore } from "../support/store.ts";
import { refusalOf } from "../support/words.ts";

const WAIT = [{ seat: 0, move: "wait" }];
const { rules, setup } = SAMPLES.puzzle;
const newPath = () => join(scratchFolder(), "new", "warren.db");

describe("opening a file", () => {
  it("migrates once, and commits durably", () => {
    const path = newPath();
    const first = openFile(path);
    expect(first.applied[0]).toBe("0001_games.sql");
    expect(["journal_mode", "synchronous"].map((name) => first.db.pragma(name, { simple: true }))).toEqual(["wal", 2]);
    const second = openFile(path);
    expect(second.applied).toEqual([]);
    for (const { db } of [first, second]) db.close();
  });

  it("applies a later migration whole or not at all, and then refuses the older release without a change", () => {
    const [path, later] = [newPath(), scratchFolder()];
    openFile(path).db.close();
    cpSync(packagePath("migrations"), later, { recursive: true });
    writeFileSync(join(later, "9999_next.sql"), "CREATE TABLE next (a); SELECT nothing_like_it();");
    expect(() => openFile(path, later)).toThrow("nothing_like_it");
    writeFileSync(join(later, "9999_next.sql"), "CREATE TABLE next (a);");
    const upgraded = openFile(path, later);
    expect(upgraded.applied).toEqual(["9999_next.sql"]);
    upgraded.db.close();

    const before = readFileSync(path);
    expect(refusalOf(() => openFile(path))).toMatch(/newer release of Warren.*Upgrade/);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("names the cause when the file is not ours or cannot be written", () => {
    const foreign = scratchFile("other.db", "");
    new Sqlite(foreign).exec("CREATE TABLE theirs (a)").close();
    expect(refusalOf(() => openFile(foreign))).toMatch("another program's database");
    const text = scratchFile("notes.txt", "Not a database, but long enough to be looked at. ".repeat(9));
    expect(refusalOf(() => openFile(text))).toMatch("damaged or is not a database");
    expect(refusalOf(() => openFile(join(text, "warren.db")))).toMatch("cannot be written");
    expect(refusalOf(() => openFile(scratchFolder()))).toMatch("cannot be written");
  });
});

describe("a press", () => {
  const start = (sessions: Sessions) => begin(sessions, rules, { setup: setup(""), seed: "" });
  const reopen = async ({ store, sessions }: { store: Store; sessions: Sessions }, { game }: Session) =>
    sessions.open(rules, await store.games.find(game.id));

  it.each([
    ["a full disk", "max_page_count = 1", "max_page_count = 100000", "database-disk-full"],
    ["an unwritable database", "query_only = ON", "query_only = OFF", "database-unwritable"],
  ])("fails clearly on %s, and loses nothing", async (_, breaking, mending, code) => {
    const { db } = openFile(newPath());
    const store = await Store.on(new SqliteSql({ db }));
    onTestFinished(() => store.close());
    const sessions = new Sessions(store, () => 0);
    const opened = { store, sessions };
    const session = await start(sessions);
    db.pragma(breaking);
    await expect(press(sessions, session, Array(900).fill(WAIT[0]))).rejects.toThrow(code);
    db.pragma(mending);
    const reopened = await reopen(opened, session);
    expect([reopened.game.steps, reopened.state]).toEqual([0, session.state]);
    expect((await press(sessions, reopened, WAIT))?.session.game.steps).toBe(1);
  });

  it("applies once when two processes race, tells the loser, and each then sees the other's steps", async () => {
    const location = await newDatabase();
    const [one, two] = [await openStore(location), await openStore(location)];
    const mine = await start(one.sessions);
    const theirs = await reopen(two, mine);
    const winner = (await press(one.sessions, mine, [{ seat: 0, move: "right" }]))?.session;
    expect(await press(two.sessions, theirs, WAIT)).toMatchObject({ session: undefined });
    const caughtUp = await reopen(two, mine);
    expect([caughtUp.game.steps, caughtUp.state]).toEqual([1, winner?.state]);
    const next = (await press(two.sessions, caughtUp, WAIT))?.session;
    expect((await reopen(one, mine)).state).toEqual(next?.state);
  });

  it("does not overwrite a change that was no step, nor a forgotten player", async () => {
    const opened = await openStore();
    const { store, sessions } = opened;
    const session = await start(sessions);
    const players = [...session.game.players, { user: "2", name: "Bo", seat: 1, invited: false }];
    const joined = await sessions.commit(session, { interaction: "8", user: "2", tableState: "marked", players });
    expect(await press(sessions, session, WAIT)).toMatchObject({ session: undefined });
    await store.people.forget("2");
    expect(await press(sessions, joined, WAIT)).toMatchObject({ session: undefined });
    expect((await reopen(opened, session)).game).toMatchObject({ steps: 0, tableState: "marked" });
  });

  it("cannot be stored twice under one interaction, and its failure spares the presses committed with it", async () => {
    const opened = await openStore();
    const { sessions } = opened;
    const commit = async (session: Session) =>
      sessions.commit(session, { interaction: "7", user: "1", frames: await framesOf(sessions, session, WAIT) });
    const games = [await start(sessions), await commit(await start(sessions)), await start(sessions)];
    const results = await Promise.allSettled(games.map(commit));
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    for (const session of games) expect((await reopen(opened, session)).game.steps).toBe(1);
  });
});
