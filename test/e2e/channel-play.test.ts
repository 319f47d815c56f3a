import { describe, expect, it } from "vitest";
import { openRiddle } from "../../src/engine/puzzle/riddle.ts";
import { idOf, livesOf, mapOf, namesIn, offers, stepOf } from "../support/boards.ts";
import { boardsIn, cardsIn, HALL, startChannel } from "../support/channel.ts";
import { idle, level, type } from "../support/playing.ts";
import { DAY, MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const SHORT = "WWWW\nW$ 1\nW& 1\nWWWW";
const RIDDLE = "WWWWW\nW$? 1\nW   1\nW&  1\nWWWWW";

describe("a game channel", { timeout: 60_000 }, () => {
  it("goes through three levels, with chat, a spoiler, a vote and a restart", async () => {
    const warren = await startChannel([], { role: "puzzlers" });
    const { ann, bob, cat, dan, chat, live, move, use, wait } = warren;
    const first = await live();
    expect(first.text).toContain("Level 1 of 22");
    expect(first.pinged).toEqual(["@puzzlers"]);

    // In a quiet channel a move edits the board, and after chat it is posted anew.
    await move(bob, "r3 d5 r d");
    expect((await live()).id).toBe(first.id);
    await cat.post({ content: "my turn!" });
    await move(cat, "l3 d5");
    const moved = await live();
    expect(ann.messages().at(-1)?.id).toBe(moved.id);
    expect(moved).toMatchObject({ pinged: [], id: expect.not.stringMatching(first.id) });
    expect(namesIn(moved)).toEqual(["Bob", "Cat"]);
    await move(bob, "l d");
    expect((await live()).text).toContain("Level 2 of 22");
    const [card] = cardsIn(ann);
    expect(card.text).toContain("Won in 20 steps; par is 20.");
    expect(card.text).toContain(`**Bob** +12 · **Cat** +8`);
    expect(card.files[0].bytes.subarray(8, 12).toString()).toBe("WEBP");

    // Someone new walks the wrong way, and cannot throw the level away alone.
    const eve = chat.user("eve");
    await move(cat, "u");
    expect(await use(cat, "down")).toMatchObject(refusal("you-moved-last"));
    expect(await use(eve, "restart")).toMatchObject(refusal("vote-needs-a-move"));
    const before = mapOf(await live());
    await move(eve, "u2");
    expect((await use(eve, "skip")).text).toContain("1 of 2 votes");
    expect(await use(eve, "skip!")).toMatchObject(refusal("voted-already"));
    expect((await use(bob, "undo")).text).toMatch(/Undo the move by .* and all since\? 1 of 2 votes/);
    await warren.restart();
    wait(30_000);
    await move(eve, "d");
    expect(await use(cat, "undo")).toMatchObject(refusal("other-undo-is-open"));
    expect(mapOf(await use(cat, "undo!"))).toBe(before);
    await use(bob, "restart");
    await use(cat, "restart!");
    await move(bob, "u2 r2 d4 u2 r3");
    await move(cat, "l r u2 l4 d2 l");
    await move(bob, "r");
    expect((await live()).text).toContain("Level 3 of 22");
    expect(cardsIn(ann)[1].text).toContain(`**Eve** +0`);

    await move(cat, "r4 d u r3 l r3");
    await dan.post({ content: "nice" });
    await move(dan, "r3 l r8");
    await move(cat, "r");
    expect((await live()).text).toContain("Level 4 of 22");
    expect(cardsIn(ann)).toHaveLength(3);

    const ranking = await eve.command("leaderboard");
    expect(namesIn(ranking)).toEqual(["Cat", "Bob", "Dan", "Cat", "Bob", "Dan"]);
    expect((await eve.command("replay", { game: idOf(first) })).text).toContain("The Way Out");
    expect((await bob.command("profile")).text).toContain("★★★ 1. The Way Out");
    wait(3 * DAY);
    expect(namesIn(await eve.command("leaderboard"))).toEqual(["Cat", "Bob", "Dan"]);
    await cat.use(await cat.command("forget"), "yes");
    expect(namesIn(await eve.command("leaderboard"))).toEqual(["Bob", "Dan"]);
  });

  it("makes nobody wait who is alone, and lets them carry a vote", async () => {
    const { bob, cat, move, use, live, wait } = await startChannel([HALL, SHORT], { cooldown: 10 });
    await move(bob, "r");
    await move(bob, "r");
    await move(cat, "r");
    expect((await use(cat, "right")).text).toContain("10 s");
    expect(await use(cat, "pass")).toMatchObject(refusal("you-moved-last"));
    wait(10_000);
    await use(cat, "pass");
    expect(stepOf(await move(cat, "r"))).toBe(4);
    wait(5 * MINUTE);
    await move(bob, "r");
    await use(bob, "hint");
    expect(await cat.next(({ text }) => text.startsWith("💡"))).toMatchObject({ private: false });
    expect(await use(cat, "hint")).toMatchObject({ private: true, text: expect.stringMatching(/^💡/) });
    await bob.use(await use(bob, "skip"), "skip!");
    expect((await live()).text).toContain("Level 2 of 2");
    expect(cardsIn(bob)).toEqual([]);
  });

  it("pays nothing for round trips or for undoing and redoing, and goes on with endless levels", async () => {
    const { bob, cat, move, use, live } = await startChannel([HALL], { cooldown: 0 });
    await move(cat, "r l r l");
    await move(cat, "r3");
    await use(cat, "undo");
    await move(bob, "r7");
    await move(bob, "r7");
    expect((await live()).text).toContain("easy");
    expect(cardsIn(bob)[0].text).toContain(`**Bob** +14 · **Cat** +0`);
  });

  it("pays nothing for walking others' steps back and making them again", async () => {
    const { bob, cat, dan, move, live } = await startChannel([HALL, HALL], { cooldown: 0 });
    for (const [user, moves] of [
      [cat, "r6"],
      [bob, "r5"],
      [dan, "l6 r7"],
      [dan, "l5 r7"],
    ] as const)
      await move(user, moves);
    await live();
    expect(cardsIn(bob)[0].text).toContain(`**Cat** +6 · **Bob** +5 · **Dan** +3`);
  });

  it("counts nobody's vote twice for being forgotten, and pings no role for a skip", async () => {
    const { ann, bob, cat, move, use, live } = await startChannel([HALL, HALL], { role: "puzzlers", cooldown: 0 });
    await move(bob, "r");
    await move(cat, "r");
    await use(cat, "skip");
    await cat.use(await cat.command("forget"), "yes");
    await move(cat, "r");
    expect((await use(cat, "skip")).text).toContain("1 of 2 votes");
    await use(bob, "skip!");
    expect(await live()).toMatchObject({ pinged: [], text: expect.stringContaining("Level 2") });
    await ann.command("setup channel", { level: 1 });
    expect((await live()).text).toContain("Level 1");
  });

  it("tells a player what did not count, although the board is posted anew", async () => {
    const { bob, cat, move } = await startChannel([HALL]);
    await cat.post({ content: "hello" });
    await move(bob, "r2 u r3");
    expect(await bob.next((message) => message.private && /wall/.test(message.text))).toBeDefined();
  });

  it("lets anyone go back from a lost position, and a vote lapse", async () => {
    const { bob, cat, chat, move, use, live, wait } = await startChannel([
      "WWWWWWWWWWWW\nW$@K      &1\nW          W\nWWWWWWWWWWWW\n1 1 0",
    ]);
    await move(bob, "r");
    const armed = await move(cat, "l");
    await use(cat, "restart");
    wait(2 * MINUTE);
    expect(offers(await live(), "restart!")).toBe(false);
    expect((await use(bob, "restart")).text).toContain("1 of 2 votes");
    expect((await move(bob, "drop d r4")).text).toMatch(said("position-lost"));
    expect(mapOf(await use(chat.user("eve"), "back"))).toBe(mapOf(armed));
  });

  it("starts a level again when all lives are lost, which one of two cannot bring about", async () => {
    const warren = await startChannel([RIDDLE], { cooldown: 0 });
    const { bob, cat, move, use, live } = warren;
    const first = await live();
    await move(cat, "d");
    await use(cat, "undo");
    for (let lives = 3; lives > 0; lives--) {
      if (!offers(await live(), "answer:a")) await move(bob, "r");
      const { setup, state } = await warren.peek(first);
      const right = openRiddle(setup, state).answer;
      const wrong = (await live()).buttons.find(
        ({ customId, disabled }) => /:answer:/.test(customId) && !disabled && !customId.endsWith(right),
      );
      const answer = `answer:${wrong.customId.at(-1)}`;
      const answered = await use(bob, answer);
      if (lives === 1) {
        expect([livesOf(answered), said("fatal-move-not-played").test(answered.text)]).toEqual([1, true]);
        await use(cat, answer);
      }
      if (lives > 1 && (await warren.peek(first)).tableState.turn === 1) await use(bob, "pass");
    }
    const again = await live();
    expect(idOf(again)).not.toBe(idOf(first));
    expect([mapOf(again), livesOf(again)]).toEqual([mapOf(first), 3]);
  });

  it("lets a moderator act at once and bar someone, which /forget does not lift", async () => {
    const { bob, cat, dan, move, use, live } = await startChannel([HALL]);
    await move(bob, "r");
    await move(cat, "r");
    expect(stepOf(await use(dan, "undo"))).toBe(3);
    expect(await bob.command("board", { bar: cat })).toMatchObject(refusal("bars-need-moderator"));
    expect(await dan.command("board", { bar: cat })).toMatchObject(refusal("barred"));
    await cat.use(await cat.command("forget"), "yes");
    expect(await use(cat, "right")).toMatchObject(refusal("you-are-barred"));
    expect(await cat.command("board")).toMatchObject(refusal("you-are-barred"));
    await dan.command("board", { unbar: cat });
    expect(await use(cat, "right")).toMatchObject(refusal("you-moved-last"));
    await use(bob, "right");
    await use(cat, "left");
    expect(namesIn(await live())).toContain("Cat");
  });

  it("keeps its game when its only player is forgotten", async () => {
    const { bob, cat, move, live } = await startChannel([HALL]);
    await move(bob, "r");
    await bob.use(await bob.command("forget"), "yes");
    expect(namesIn(await live())).toEqual([]);
    expect(namesIn(await move(cat, "r"))).toEqual(["Cat"]);
  });

  it("counts one of two presses at once, and tells the other in private", async () => {
    const { bob, cat, live } = await startChannel([HALL]);
    const board = await live();
    const replies = await Promise.all([idle(bob, board), idle(cat, board)]);
    expect(replies.filter((reply) => reply.private)).toMatchObject([refusal("outdated")]);
    expect(stepOf(await live())).toBe(1);
  });

  it("comes down for /board and a newcomer's /resume, and a leftover leads to it", async () => {
    const warren = await startChannel([HALL]);
    const { bob, cat, chat, live } = warren;
    const first = await live();
    await bob.command("board");
    expect((await live()).id).toBe(first.id);
    await cat.post({ content: "hello" });
    await Promise.all([bob.command("board"), cat.command("board")]);
    const second = await live();
    await cat.post({ content: "again" });
    chat.failNext(50013, /DELETE/);
    await cat.command("resume");
    await warren.idle();
    const [, third] = boardsIn(bob);
    expect((await bob.use(second, "right")).text).toContain(`/${third.id}`);
    expect(await live()).toMatchObject({ id: third.id, text: expect.stringContaining("Step 0") });
    expect((await bob.in("games").command("board")).text).toContain(`<#${third.channelId}>`);
    expect((await bob.in("games").command("resume", { game: idOf(third) })).text).toContain(`/${third.id}`);
    expect(await bob.in("dm").command("board")).toMatchObject(refusal("game-channels-need-server"));
  });
});

describe("turns:channel", () => {
  it("has the same cooldown and votes, and its starter needs none", async () => {
    const { ann, bob, cat, wait } = await startWarren();
    let board = await idle(cat, await idle(bob, await ann.command("puzzle", { file: level(HALL), turns: "channel" })));
    expect(await idle(cat, board)).toMatchObject(refusal("you-moved-last"));
    wait(30_000);
    board = await cat.use(await idle(cat, board), "undo");
    expect(stepOf(board)).toBe(4);
    board = await bob.use(board, "undo");
    expect(board.text).toContain("1 of 2 votes");
    expect(stepOf(await ann.use(board, "undo"))).toBe(5);
    expect((await ann.command("replay", { step: 2 })).text).toContain(`**Cat** as **&**: wait`);
  });

  it("goes on at the next level after a skip, without its starter, and anyone here can resume it", async () => {
    const { ann, bob, cat, chat } = await startWarren();
    const board = await type(cat, await type(bob, await ann.command("puzzle", { turns: "channel" }), "r"), "l");
    await ann.use(await ann.command("forget"), "yes");
    await cat.use(await bob.use(board, "skip"), "skip!");
    const next = await bob.next(({ text }) => text.includes("Level 2 of 22"));
    expect((await cat.use(next, "skip")).text).toContain("1 of 2 votes");
    const away = chat.user("dan").in("elsewhere");
    expect(await away.pressCustomId(await away.command("help"), `puzzle:${idOf(next)}:0:restart:0`)).toMatchObject(
      refusal("vote-needs-a-move"),
    );
    expect(idOf(await chat.user("eve").command("resume", { game: idOf(next) }))).toBe(idOf(next));
    expect(
      (
        await chat
          .user("eve")
          .in("elsewhere")
          .command("resume", { game: idOf(next) })
      ).text,
    ).toMatch(said("unknown-game"));
  });
});
