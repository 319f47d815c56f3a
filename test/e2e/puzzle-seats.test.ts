import { setTimeout as sleep } from "node:timers/promises";
import { PermissionFlagsBits } from "discord.js";
import { describe, expect, it } from "vitest";
import { idOf, labelsOf, mapOf, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { giveUp, level, type } from "../support/playing.ts";
import { MINUTE, startWarren } from "../support/warren.ts";

const HALL = level("WWWWWWWWW\nW$      1\nW&      1\nWWWWWWWWW");
const refusal = (text: string) => ({ private: true, text: expect.stringContaining(text) });

describe("seats", () => {
  it("pings a partner once, who takes the seat by playing", async () => {
    const { ann, bob, cat } = await startWarren();
    const start = await ann.command("puzzle", { partner: bob });
    expect(start.pinged).toEqual(["bob"]);
    expect(await bob.press(start, "Pass")).toMatchObject(refusal("partner's turn"));
    expect(await cat.press(start, "Pass")).toMatchObject(refusal("no seat"));
    expect(await ann.press(start, "Decline")).toMatchObject(refusal("Only the invited"));
    const second = await ann.press(start, "Pass");
    expect(second).toMatchObject({ pinged: [], text: expect.stringContaining(`Turn: **&** mole <@${bob.id}>`) });
    expect(await ann.press(second, "Pass")).toMatchObject(refusal("partner's turn"));
    const third = await bob.press(second, "Pass");
    expect(labelsOf(third)).not.toContain("Decline");
    expect(idOf(await bob.command("resume"))).toBe(idOf(start));
  });

  it("pings in a message of its own when the board came late, as an edit", async () => {
    const { ann, bob, services } = await startWarren();
    const { workers } = services();
    const run = workers.run.bind(workers);
    workers.run = (...job) => sleep(1100).then(() => run(...job));
    expect((await ann.command("puzzle", { file: HALL, partner: bob })).pinged).toEqual([]);
    expect((await bob.next(({ text }) => text.includes("👆"))).pinged).toEqual(["bob"]);
  });

  it("keeps an open invitation from taking the place of your own games, and lets you decline it alone", async () => {
    const { ann, bob, wait } = await startWarren();
    const own = idOf(await bob.command("dungeon"));
    wait(1000);
    const invitation = await ann.command("puzzle", { partner: bob });
    expect([idOf(await bob.command("resume")), idOf(await bob.command("replay"))]).toEqual([own, own]);
    await bob.press(await ann.choose(invitation, "More", "Leave"), "Decline");
    expect((await bob.command("games")).text).toContain("1 game,");
  });

  it("with free turns, takes an answer although the partner has moved", async () => {
    const { ann, bob } = await startWarren();
    const options = { file: level("WWWW\nW$?1\nW& W"), riddles: file("r.txt", "Two?\n1\n2\n3\n4\nB") };
    const asked = await ann.press(await ann.command("puzzle", { ...options, partner: bob, turns: "free" }), "➡️");
    await bob.press(asked, "➡️");
    expect((await ann.press(asked, "B")).text).toContain("answers rightly");
  });

  it("passes a channel game on when its starter is forgotten", async () => {
    const { ann, bob } = await startWarren();
    const board = await bob.press(await ann.command("puzzle", { turns: "channel" }), "Pass");
    await ann.press(await ann.command("forget"), "Yes, delete my data");
    expect(stepOf(await bob.press(board, "Undo"))).toBe(2);
  });

  it("frees a declined or left seat for someone else", async () => {
    const { ann, bob, cat } = await startWarren();
    const declined = await bob.press(await ann.command("puzzle", { file: HALL, partner: bob }), "Decline");
    expect((await bob.command("games")).text).toContain("no games");
    expect(await ann.press(declined, "Join")).toMatchObject(refusal("already have a seat"));
    const joined = await cat.press(declined, "Join");
    expect(await bob.press(declined, "Join")).toMatchObject(refusal("Both seats are taken"));
    const left = await ann.choose(joined, "More", "Leave");
    expect(await ann.press(left, "Play solo")).toMatchObject(refusal("no seat"));
    const solo = await cat.press(left, "Play solo");
    const swapped = await cat.press(solo, "Swap");
    expect((await cat.press(solo, "Pass")).text).toContain("out of date");
    expect(mapOf(await type(cat, swapped, "r"))).toContain("W &");
  });

  it("skips a player who is out, and gives an undone turn back", async () => {
    const { ann, bob } = await startWarren();
    const out = await type(ann, await ann.command("puzzle", { file: HALL, partner: bob }), "r7");
    const twice = await bob.press(await bob.press(out, "Pass"), "Pass");
    expect(await bob.choose(twice, "More", "Step back in")).toMatchObject(refusal("Only the one who is out"));
    const back = await ann.choose(twice, "More", "Step back in");
    const passed = await bob.press(back, "Pass");
    expect((await ann.press(passed, "Undo")).text).toContain("Turn: **&**");
  });

  it("keeps the turn with whoever is asked a riddle", async () => {
    const { ann, bob } = await startWarren();
    const options = { file: level("WWWW\nW$?1\nW&WW"), riddles: file("r.txt", "Two?\n1\n2\n3\n4\nB"), partner: bob };
    const asked = await ann.press(await ann.command("puzzle", options), "➡️");
    expect(await bob.press(asked, "A")).toMatchObject(refusal("partner's turn"));
    expect((await ann.press(asked, "Walk away")).text).toMatch(/Lives 3.*Turn: \*\*&/s);
  });

  it("with free turns, only your own move makes your press outdated", async () => {
    const { ann, bob, chat } = await startWarren();
    const board = await ann.command("puzzle", { file: HALL, partner: bob, turns: "free" });
    await Promise.all([ann.press(board, "Pass"), bob.press(board, "Pass"), bob.press(board, "Pass")]);
    const current = chat.current(board);
    expect(stepOf(current)).toBe(2);
    expect(await bob.choose(current, "Go to… ($)", "Door 1")).toMatchObject(refusal("other character"));
    await ann.press(current, "Undo");
    expect((await bob.press(current, "Pass")).text).toContain("out of date");
  });

  it("lets a channel take turns, nobody twice within 30 s, and only the starter rewind", async () => {
    const { ann, bob, cat, wait } = await startWarren();
    let board = await bob.press(await ann.command("puzzle", { file: HALL, turns: "channel" }), "Pass");
    expect(await bob.press(board, "Pass")).toMatchObject(refusal("wait 30 s"));
    board = await cat.press(board, "Pass");
    wait(30_000);
    board = await cat.press(board, "Pass");
    expect(await cat.press(board, "Undo")).toMatchObject(refusal("started this game"));
    expect(await cat.choose(board, "More", "Restart level")).toMatchObject(refusal("started this game"));
    expect(stepOf(await ann.press(board, "Undo"))).toBe(4);
    expect((await ann.command("replay", { step: 2 })).text).toContain(`<@${cat.id}> as **&**: wait`);
  });

  it("after two idle minutes allows one nudge, and playing for the partner until they are back", async () => {
    const { ann, bob, wait } = await startWarren();
    let board = await ann.press(await ann.command("puzzle", { file: HALL, partner: bob }), "Pass");
    wait(2 * MINUTE - 1000);
    expect(await ann.choose(board, "More", "Play for")).toMatchObject(refusal("not been idle"));
    wait(1000);
    expect(await bob.choose(board, "More", "Nudge")).toMatchObject(refusal("your own turn"));
    board = await ann.choose(board, "More", "Nudge");
    expect((await bob.next(({ text }) => text.includes("is waiting"))).pinged).toEqual(["bob"]);
    expect(await ann.choose(board, "More", "Nudge")).toMatchObject(refusal("already"));
    board = await type(ann, await ann.choose(board, "More", "Play for"), "r");
    expect(await ann.choose(board, "More", "Nudge")).toMatchObject(refusal("already"));
    board = await type(bob, await ann.press(board, "Swap"), "r");
    expect(mapOf(board)).toContain("W  &");
    expect(labelsOf(board)).not.toContain("Swap");
  });

  it("hands a seat on: your own at any time, your partner's once they are idle", async () => {
    const { ann, bob, cat, chat, wait } = await startWarren();
    let board = await ann.press(await ann.command("puzzle", { file: HALL, partner: bob }), "Pass");
    board = await ann.press(await bob.press(board, "Pass"), "Pass");
    const asked = await ann.choose(board, "More", "Hand a seat");
    expect(await ann.choose(asked, "Give &", cat)).toMatchObject(refusal("not been idle"));
    wait(2 * MINUTE);
    board = await ann.choose(asked, "Give &", cat);
    expect((await cat.next(({ text }) => text.includes("you are offered"))).pinged).toEqual(["cat"]);
    expect(await bob.press(board, "Pass")).toMatchObject(refusal("no seat"));
    board = await cat.press(board, "Pass");
    board = await ann.choose(await ann.choose(board, "More", "Hand a seat"), "Give $", chat.user("dan"));
    expect((await giveUp(chat.user("dan"), board)).text).toContain("gives up");
  });

  it("moves into a thread where that is permitted", async () => {
    const { ann, bob, chat } = await startWarren();
    const board = await ann.command("puzzle", { file: HALL, partner: bob });
    const moved = await ann.press(board, "Thread");
    expect(moved).toMatchObject({ buttons: [], text: expect.stringContaining(`<#${board.id}>`) });
    const inThread = await ann.in(board.id).next(({ buttons }) => buttons.length > 0);
    expect(labelsOf(inThread)).not.toContain("Thread");
    expect(stepOf(await ann.press(inThread, "Pass"))).toBe(1);
    expect(chat.threads()[0].members).toEqual(expect.arrayContaining(["ann", "bob"]));

    chat.configure("games", { deny: PermissionFlagsBits.CreatePublicThreads });
    for (const place of ["games", "dm", "guest"]) {
      expect(labelsOf(await ann.in(place).command("puzzle", { file: HALL }))).not.toContain("Thread");
    }
  });
});
