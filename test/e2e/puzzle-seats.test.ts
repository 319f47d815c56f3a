import { setTimeout as sleep } from "node:timers/promises";
import { PermissionFlagsBits } from "discord.js";
import { describe, expect, it } from "vitest";
import { idOf, mapOf, offers, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { giveUp, idle, level, type } from "../support/playing.ts";
import { MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const HALL = level("WWWWWWWWW\nW$      1\nW&      1\nWWWWWWWWW");

describe("seats", () => {
  it("pings a partner once, who takes the seat by playing", async () => {
    const { ann, bob, cat } = await startWarren();
    const start = await ann.command("puzzle", { partner: bob });
    expect(start.pinged).toEqual(["bob"]);
    expect(await idle(bob, start)).toMatchObject(refusal("not-your-turn"));
    expect(await idle(cat, start)).toMatchObject(refusal("no-seat"));
    expect(await ann.use(start, "decline")).toMatchObject(refusal("only-invited-declines"));
    const second = await idle(ann, start);
    expect(second).toMatchObject({ pinged: [], text: expect.stringContaining(`Turn: **&** mole **Bob**`) });
    expect(await idle(ann, second)).toMatchObject(refusal("not-your-turn"));
    const third = await idle(bob, second);
    expect(offers(third, "decline")).toBe(false);
    expect(idOf(await bob.command("resume"))).toBe(idOf(start));
  });

  it("pings in a message of its own when the board came late, as an edit", async () => {
    const { ann, bob, services } = await startWarren();
    const { workers } = services();
    const run = workers.run.bind(workers);
    workers.run = (...job) => sleep(1100).then(() => run(...job));
    expect((await ann.command("puzzle", { file: HALL, partner: bob })).raw.mentions).toMatchObject([{ id: bob.id }]);
    expect((await bob.next(({ text }) => text.includes("👆"))).pinged).toEqual(["bob"]);
  });

  it("keeps an open invitation from taking the place of your own games, and lets you decline it alone", async () => {
    const { ann, bob, wait } = await startWarren();
    const own = idOf(await bob.command("dungeon"));
    wait(1000);
    const invitation = await ann.command("puzzle", { partner: bob });
    expect([idOf(await bob.command("resume")), idOf(await bob.command("replay"))]).toEqual([own, own]);
    await bob.use(await ann.use(invitation, "leave"), "decline");
    expect((await bob.command("games")).text).toContain("1 game,");
  });

  it("with free turns, takes an answer although the partner has moved", async () => {
    const { ann, bob } = await startWarren();
    const options = { file: level("WWWW\nW$?1\nW& W"), riddles: file("r.txt", "Two?\n1\n2\n3\n4\nB") };
    const asked = await ann.press(await ann.command("puzzle", { ...options, partner: bob, turns: "free" }), "➡️");
    await bob.press(asked, "➡️");
    expect((await ann.use(asked, "answer:b")).text).toContain("answers rightly");
  });

  it("frees a declined or left seat for someone else", async () => {
    const { ann, bob, cat } = await startWarren();
    const declined = await bob.use(await ann.command("puzzle", { file: HALL, partner: bob }), "decline");
    expect((await bob.command("games")).text).toMatch(said("games-none"));
    expect(await ann.use(declined, "join")).toMatchObject(refusal("already-seated"));
    const joined = await cat.use(declined, "join");
    expect(await bob.use(declined, "join")).toMatchObject(refusal("seats-all-taken"));
    const left = await ann.use(joined, "leave");
    expect(await ann.use(left, "solo")).toMatchObject(refusal("no-seat"));
    const solo = await cat.use(left, "solo");
    const swapped = await cat.use(solo, "swap");
    expect((await idle(cat, solo)).text).toMatch(said("outdated"));
    expect(mapOf(await type(cat, swapped, "r"))).toContain("W &");
  });

  it("skips a player who is out, and gives an undone turn back", async () => {
    const { ann, bob } = await startWarren();
    const out = await type(ann, await ann.command("puzzle", { file: HALL, partner: bob }), "r7");
    const twice = await idle(bob, await idle(bob, out));
    expect(await bob.use(twice, "enter")).toMatchObject(refusal("only-own-comeback"));
    const back = await ann.use(twice, "enter");
    const passed = await idle(bob, back);
    expect((await ann.use(passed, "undo")).text).toContain("Turn: **&**");
  });

  it("keeps the turn with whoever is asked a riddle", async () => {
    const { ann, bob } = await startWarren();
    const options = { file: level("WWWW\nW$?1\nW&WW"), riddles: file("r.txt", "Two?\n1\n2\n3\n4\nB"), partner: bob };
    const asked = await ann.press(await ann.command("puzzle", options), "➡️");
    expect(await bob.use(asked, "answer:a")).toMatchObject(refusal("not-your-turn"));
    expect((await ann.use(asked, "walk away")).text).toMatch(/❤️❤️❤️.*Turn: \*\*&/s);
  });

  it("with free turns, only your own move makes your press outdated", async () => {
    const { ann, bob, chat } = await startWarren();
    const board = await ann.command("puzzle", { file: HALL, partner: bob, turns: "free" });
    await Promise.all([idle(ann, board), idle(bob, board), idle(bob, board)]);
    const current = chat.current(board);
    expect(stepOf(current)).toBe(2);
    expect(await bob.use(current, "go", "$ Door 1")).toMatchObject(refusal("puzzle-others-destination"));
    await ann.use(current, "undo");
    expect((await idle(bob, current)).text).toMatch(said("outdated"));
  });

  it("after two idle minutes allows one nudge, and playing for the partner until they are back", async () => {
    const { ann, bob, wait } = await startWarren();
    let board = await idle(ann, await ann.command("puzzle", { file: HALL, partner: bob }));
    wait(2 * MINUTE - 1000);
    expect(await ann.use(board, "cover")).toMatchObject(refusal("not-idle-yet"));
    wait(1000);
    expect(await bob.use(board, "nudge")).toMatchObject(refusal("your-own-turn"));
    board = await ann.use(board, "nudge");
    expect((await bob.next(({ text }) => said("nudged").test(text))).pinged).toEqual(["bob"]);
    expect(await ann.use(board, "nudge")).toMatchObject(refusal("already-nudged"));
    board = await type(ann, await ann.use(board, "cover"), "r");
    expect(await ann.use(board, "nudge")).toMatchObject(refusal("already-nudged"));
    board = await type(bob, await ann.use(board, "swap"), "r");
    expect(mapOf(board)).toContain("W  &");
    expect(offers(board, "swap")).toBe(false);
  });

  it("hands a seat on: your own at any time, your partner's once they are idle", async () => {
    const { ann, bob, cat, chat, wait } = await startWarren();
    let board = await idle(ann, await ann.command("puzzle", { file: HALL, partner: bob }));
    board = await idle(ann, await idle(bob, board));
    const asked = await ann.use(board, "seats");
    expect(await ann.use(asked, "hand:1", cat)).toMatchObject(refusal("not-idle-yet"));
    wait(2 * MINUTE);
    board = await ann.use(asked, "hand:1", cat);
    expect((await cat.next(({ text }) => said("seat-offered").test(text))).pinged).toEqual(["cat"]);
    expect(await idle(bob, board)).toMatchObject(refusal("no-seat"));
    board = await idle(cat, board);
    board = await ann.use(await ann.use(board, "seats"), "hand:0", chat.user("dan"));
    expect((await giveUp(chat.user("dan"), board, cat)).text).toContain("gives up");
  });

  it("moves into a thread where that is permitted", async () => {
    const { ann, bob, chat } = await startWarren();
    const board = await ann.command("puzzle", { file: HALL, partner: bob });
    const moved = await ann.use(board, "thread");
    expect(moved).toMatchObject({ buttons: [], text: expect.stringContaining(`<#${board.id}>`) });
    const inThread = await ann.in(board.id).next(({ buttons }) => buttons.length > 0);
    expect(offers(inThread, "thread")).toBe(false);
    expect(stepOf(await idle(ann, inThread))).toBe(1);
    await expect.poll(() => chat.threads()[0].members).toEqual(expect.arrayContaining(["ann", "bob"]));

    chat.configure("games", { deny: PermissionFlagsBits.CreatePublicThreads });
    for (const place of ["games", "dm", "guest"]) {
      expect(offers(await ann.in(place).command("puzzle", { file: HALL }), "thread")).toBe(false);
    }
  });
});
