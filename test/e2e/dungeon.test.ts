import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { codeOf, idOf, labelsOf, mapOf, openArrows, optionsShownOn, stepOf } from "../support/boards.ts";
import { giveUp, rematch, winDungeon } from "../support/playing.ts";
import { warren as cli } from "../support/process.ts";
import { DAY, startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const PEACEFUL = { monsters: 0, seed: "moss" };

import { newFile } from "../support/store.ts";

describe("/dungeon mode:play", () => {
  it("starts at once under fog, fitting a phone, without giving its seed away", async () => {
    const { ann, peek } = await startWarren();
    const board = await ann.command("dungeon", { mode: "play" });
    expect(stepOf(board)).toBe(0);
    expect(mapOf(board).match(/[@O+]/g)).toEqual(["@"]);
    expect(
      Math.max(
        ...codeOf(board)
          .split("\n")
          .map((line) => line.length),
      ),
    ).toBeLessThanOrEqual(28);
    expect(board.text).toMatch(/Exits: \w+.*arrows/);
    expect(board.text).not.toContain((await peek(board)).game.seed);
  });

  it("names each shot by the way that the arrow flies", async () => {
    const { ann } = await startWarren();
    for (const way of ["south", "west", "east"]) {
      const board = await ann.command("dungeon", { mode: "play", seed: "picnic" });
      expect((await ann.choose(board, "Shoot", `Shoot ${way}, 5 caves`)).text).toContain(`5 caves ${way}`);
    }
  });

  it("is won by shooting and walking, and ends with the map, the routes, the seed and a rematch", async () => {
    const warren = await startWarren();
    const { ann, bob } = warren;
    const first = await ann.command("dungeon", { mode: "play", seed: "fern", monsters: 1 });
    const end = await winDungeon(warren, ann, first);
    expect(end.text).toMatch(/You win.*Score \d+.*Your route: (\d+) moves · Shortest: \1\n.*Seed: fern/s);
    expect(mapOf(end)).not.toMatch(/[.?]/);
    expect(end.files).toEqual([]);

    const friends = await bob.use(end, "same");
    expect(mapOf(friends)).toBe(mapOf(first));
    expect(friends.text).toContain("**Bob**");
    const again = await rematch(ann, end);
    expect((await warren.peek(again)).game.seed).not.toBe("fern");
    expect((await warren.peek(again)).rules.version).toBe(1);
    expect(new Set([first, friends, again].map(idOf)).size).toBe(3);
  });

  it("ends with the options that its seed needs", async () => {
    const { ann, bob, peek } = await startWarren();
    const ended = await giveUp(ann, await ann.command("dungeon", { rows: 12, wrapping: true, monsters: 2 }));
    expect((await peek(await bob.command("dungeon", optionsShownOn(ended)))).setup).toEqual((await peek(ended)).setup);
  });

  it("can be travelled in the buttons view when only risky exits are left", async () => {
    const { ann, peek } = await startWarren();
    let board = await ann.command("dungeon", { mode: "play", seed: "s15", view: "buttons" });
    const travel = () => board.menus.at(-1).options.find(({ value }) => value.startsWith("go:"));
    while (!said("dungeon-go-nearest-risky").test(travel().label)) board = await ann.use(board, "more", travel().value);
    const before = (await peek(board)).state.location;
    expect((await peek(await ann.use(board, "more", travel().value))).state.location).not.toBe(before);
  });

  it("asks before giving up", async () => {
    const { ann } = await startWarren();
    const asked = await ann.use(await ann.command("dungeon", PEACEFUL), "give up");
    const kept = await ann.use(asked, "cancel");
    expect(stepOf(kept)).toBe(0);
    expect((await giveUp(ann, kept)).text).toContain("You gave up");
  });

  it("has three views, and moves in each", async () => {
    const { ann } = await startWarren();
    const picture = await ann.command("dungeon", { ...PEACEFUL, view: "picture" });
    expect(picture.files).toHaveLength(1);
    const moved = await ann.press(picture, openArrows(picture)[0]);
    expect(moved.files).toHaveLength(1);
    const text = await ann.use(moved, "view");
    expect([mapOf(text).includes("@"), text.files]).toEqual([true, []]);
    const grid = await ann.use(text, "view");
    expect(grid.files).toEqual([]);
    expect(labelsOf(grid)[4]).toBe("🐰");
    const walked = await ann.press(grid, openArrows(grid)[0]);
    expect(stepOf(walked)).toBeGreaterThan(stepOf(grid));
    expect((await ann.use(walked, "view")).files).toHaveLength(1);
  });

  it.each(["shortest", "tour"])("walks itself in %s mode, as the CLI does", async (mode) => {
    const { ann } = await startWarren();
    const options = { rows: 5, columns: 6, wrapping: true, interconnectivity: 3, treasure: 50, seed: "a b", mode };
    const board = await ann.command("dungeon", options);
    const transcript = board.files.find(({ name }) => name === "transcript.txt")?.bytes.toString();
    expect(transcript?.match(/^\d+<========>\d+$/gm)).toHaveLength(32);
    expect(transcript).toBe(
      cli(["dungeon", ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`])]).stdout,
    );
    const sack = /Sack: ([^.]+)\.\n$/.exec(transcript ?? "")?.[1].split(", ") ?? [];
    expect(sack.map((gems) => board.text.includes(gems))).toEqual(sack.map((gems) => !gems.startsWith("0")));
    expect(sack).toHaveLength(3);
    expect(idOf(await ann.command("replay"))).toBe(idOf(board));
  });

  it("tours the largest dungeon, and finds a rare layout", async () => {
    const { ann } = await startWarren();
    expect(stepOf(await ann.command("dungeon", { rows: 100, columns: 100, mode: "tour" }))).toBeGreaterThan(9999);
    expect(stepOf(await ann.command("dungeon", { rows: 3, columns: 4, wrapping: true, interconnectivity: 9 }))).toBe(0);
  });

  it("refuses impossible options privately, with the allowed range", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("dungeon", { rows: 4, columns: 4, interconnectivity: 10 });
    expect(reply).toMatchObject({
      private: true,
      text: "interconnectivity must be from 0 to 9 for a 4x4 dungeon, not 10.",
    });
  });
});

describe("a session", () => {
  it("goes on after a restart and a year's idling", async () => {
    const { ann, restart, wait } = await startWarren();
    const start = await ann.command("dungeon", PEACEFUL);
    const before = await ann.press(start, openArrows(start)[0]);
    await restart();
    wait(365 * DAY);
    expect((await ann.command("resume")).text).toBe(before.text);
    const after = await ann.press(before, openArrows(before)[0]);
    expect(after.updated).toBe(true);
    expect(stepOf(after)).toBeGreaterThan(stepOf(before));
  });

  it("brings an outdated board up to date, and changes nothing", async () => {
    const { ann } = await startWarren();
    const old = await ann.command("dungeon", PEACEFUL);
    const newer = await ann.press(await ann.command("resume"), openArrows(old)[0]);
    const refreshed = await ann.press(old, openArrows(old)[0]);
    expect(refreshed).toMatchObject({ id: old.id, updated: true });
    expect([stepOf(refreshed), mapOf(refreshed)]).toEqual([stepOf(newer), mapOf(newer)]);
  });

  it("applies one of several presses at once, and a redelivered press once", async () => {
    const { ann, chat, peek, restart } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    const replies = await Promise.all([1, 2, 3].map(() => ann.press(board, openArrows(board)[0])));
    const steps = stepOf(replies[0]);
    expect([...replies, chat.current(board)].map(stepOf)).toEqual([steps, steps, steps, steps]);
    expect(await chat.redeliver(replies[0])).toBe(false);
    await restart();
    await chat.redeliver(replies[0]);
    await chat.redeliver(board);
    expect((await peek(board)).game.steps).toBe(steps);
    expect((await ann.command("games")).text).toContain("1 game,");
  });

  it("offers someone else a dungeon of their own", async () => {
    const { ann, bob, peek } = await startWarren();
    const board = await ann.command("dungeon", { ...PEACEFUL, rows: 5 });
    const offer = await bob.press(board, openArrows(board)[0]);
    expect(offer.private).toBe(true);
    const own = await peek(await bob.use(offer, "again"));
    expect([own.setup.rows, own.game.players[0].user]).toEqual([5, bob.id]);
    expect(own.game.seed).not.toBe(PEACEFUL.seed);
    expect((await peek(board)).game.steps).toBe(0);
  });

  it("is resumed by id, by its players only, and is listed page by page", async () => {
    const { ann, bob, wait } = await startWarren();
    expect((await ann.command("resume")).text).toMatch(said("resume-none"));
    const boards = [];
    for (let made = 0; made < 10; made++) boards.push(await ann.command("dungeon", PEACEFUL));
    await giveUp(ann, boards[9]);
    expect(idOf(await ann.command("resume"))).toBe(idOf(boards[8]));
    wait(1000);
    await ann.press(boards[2], openArrows(boards[2])[0]);
    expect(idOf(await ann.command("resume"))).toBe(idOf(boards[2]));
    expect((await ann.suggest("resume", "game", "given up")).map(({ value }) => value)).toEqual([idOf(boards[9])]);
    expect(idOf(await ann.command("resume", { game: ` Game ${idOf(boards[0]).toUpperCase()}` }))).toBe(idOf(boards[0]));
    expect((await bob.command("resume", { game: idOf(boards[0]) })).text).toBe(
      (await bob.command("resume", { game: "x" })).text,
    );

    const older = await ann.press(await ann.command("games"), "Older");
    expect(older.text.match(/Game \w+/g)).toEqual([`Game ${idOf(boards[1])}`, `Game ${idOf(boards[0])}`]);
    expect(idOf(await ann.choose(older, "Resume", idOf(boards[1])))).toBe(idOf(boards[1]));
  });

  it("says so when the database is locked, and loses nothing", async () => {
    const { ann, database, takeErrors } = await startWarren({ database: newFile() });
    const board = await ann.command("dungeon", PEACEFUL);
    const other = new Sqlite(database);
    other.exec("BEGIN IMMEDIATE");
    const refused = await ann.press(board, openArrows(board)[0]);
    other.close();
    expect(refused).toMatchObject({ private: true, text: expect.stringContaining("locked") });
    expect(takeErrors()).toHaveLength(1);
    expect((await ann.press(board, openArrows(board)[0])).text).not.toMatch(said("outdated"));
  });
});
