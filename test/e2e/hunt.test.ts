import { describe, expect, it } from "vitest";
import { idOf, offers, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { blunder, clearFloor, goDeeper, sureMove } from "../support/hunts.ts";
import { rematch } from "../support/playing.ts";
import { startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const SEEDED = { seed: "moss" };

describe("a hunt", () => {
  it("has a seed that no other game or installation gets, unless one is typed", async () => {
    const seeds = new Set();
    for (const { ann, peek } of [
      await startWarren({ newSeed: undefined }),
      await startWarren({ newSeed: undefined }),
    ]) {
      for (const user of [ann, ann.in("dm")]) seeds.add((await peek(await user.command("hunt"))).game.seed);
    }
    expect(seeds.size).toBe(4);
  });

  it("starts from /dungeon, says what it drops, and is played to the last floor across a restart", async () => {
    const warren = await startWarren();
    const { ann } = warren;
    let board = await ann.command("dungeon", { mode: "hunt", rows: 9, ...SEEDED });
    expect(board.text).toMatch(/floor 1 of 5.*8 places around.*left out rows/s);
    expect((await ann.command("replay", { export: true })).text).toMatch(said("closed-until-ended"));
    for (const floor of [2, 3, 4, 5]) {
      const rest = await clearFloor([ann], board);
      expect(rest.menus.some(({ customId }) => customId.includes("deeper"))).toBe(floor < 5);
      board = await goDeeper(ann, rest);
      expect(board.text).toContain(`floor ${floor} of 5`);
    }
    await warren.restart();
    board = await clearFloor([ann], board);
    expect(board.text).toMatch(/You come home.*❤️❤️/s);
    const [exported] = (await ann.command("replay", { export: true })).files;
    expect((await ann.command("replay", { file: file("a.steps", exported.bytes) })).text).toContain("✅");
  });

  it("plays several caves in the order shown, up to the first mistake", async () => {
    const { ann, peek } = await startWarren();
    const board = await ann.command("hunt", { seed: "q5" });
    // G is empty, and K holds a monster.
    const after = await ann.pick(board, "explore", "n", "m", "k", "g");
    expect(await peek(after)).toMatchObject({ steps: 2, state: { hearts: 1 } });
    expect(after.text).toMatch(/G is empty.*wumpus was in K.*Not played: .*N/s);
  });

  it("says that a 0 foretold a miss through rock", async () => {
    const { ann } = await startWarren();
    let board = await ann.command("hunt", { seed: "q5" });
    for (const letter of "ng") board = await ann.use(board, "explore", letter);
    for (const letter of "edfhjkq") board = await ann.use(board, "shoot", letter);
    board = await ann.use(board, "deeper", "longbow");
    for (const letter of "wt") board = await ann.use(board, "shoot", letter);
    expect(board.text).toMatch(/The clues foretold it.*only if T is empty: the \*\*0\*\* that sees/);
  });

  it("is offered by a walk's first board, once", async () => {
    const { ann } = await startWarren();
    // With a strong smell and four exits, whose shots would fill its row.
    const walk = await ann.command("dungeon", { mode: "play", seed: "s126" });
    expect((await rematch(ann, walk, "hunt")).text).toContain("**Hunt**");
    expect((await ann.use(walk, "hunt")).text).toMatch(said("rematch-under-way"));
  });

  it("can be played by its hints, and a death shows what foretold it", async () => {
    const { ann, peek } = await startWarren();
    let board = await ann.command("hunt", SEEDED);
    for (let hints = 0; hints < 3; hints++) {
      await ann.use(board, "hint");
      const hint = await ann.next(
        ({ text }) => text.includes("💡") && ann.messages().filter((one) => one.text.includes("💡")).length > hints,
      );
      const [, verb, letter] = /\*\*(Shoot|Enter) (\w)\*\*/.exec(hint.text);
      board = await ann.use(board, verb === "Shoot" ? "shoot" : "explore", letter.toLowerCase());
    }
    expect((await peek(board)).state).toMatchObject({ hearts: 2, presses: 3 });
    board = await blunder(ann, await blunder(ann, board));
    expect(board.text).toMatch(/last heart.*The clues foretold it\..*(can count|that sees)/s);
  });

  it("is shared by a party, which plays on when one leaves", async () => {
    const { ann, bob, cat, dan, peek } = await startWarren();
    let board = await ann.use(await ann.command("hunt", SEEDED), "party");
    for (const user of [bob, cat]) board = await user.use(board, "join");
    board = await ann.use(board, "begin");
    const [verb, letter] = sureMove(board);
    expect((await cat.use(board, verb, letter)).text).toMatch(said("not-your-turn"));
    expect((await dan.use(board, verb, letter)).text).toMatch(said("no-seat"));
    board = await bob.use(await ann.use(board, verb, letter), "leave");
    board = await cat.use(board, "begin");
    board = await clearFloor([cat, ann], board);
    const ended = await cat.use(await ann.use(board, "bank"), "end!");
    expect(ended.text).toMatch(said("hunt-banked"));
    expect((await peek(await rematch(ann, ended))).seats).toHaveLength(2);
  });

  it("with free turns, takes no pick from the floor above", async () => {
    const { ann, bob, chat } = await startWarren();
    const first = await ann.command("hunt", { partner: bob, turns: "free", ...SEEDED });
    const deeper = await goDeeper(ann, await clearFloor([ann], first));
    const stale = first.menus[0];
    const answer = await bob.pressCustomId(deeper, stale.customId, ["a"]);
    expect([said("outdated").test(answer.text), stepOf(chat.current(deeper))]).toEqual([true, stepOf(deeper)]);
  });

  it("has no party in a DM", async () => {
    const { ann } = await startWarren();
    expect(offers(await ann.in("dm").command("hunt", SEEDED), "party")).toBe(false);
  });

  it("has a daily that ranks hearts before gems, and shares a grid without letters", async () => {
    const { ann, bob } = await startWarren();
    await bob.use(await clearFloor([bob], await blunder(bob, await bob.command("daily", { kind: "hunt" }))), "bank");
    const ended = await ann.use(await clearFloor([ann], await ann.command("daily", { kind: "hunt" })), "bank");
    expect((await ann.command("leaderboard")).text).toMatch(
      /🥇 \*\*Ann\*\*: 1 floor · ❤️❤️.*\n🥈 \*\*Bob\*\*: 1 floor · ❤️🖤/,
    );
    const shared = await ann.use(ended, "share");
    expect(shared.text).toMatch(/\n🟩🟩(💎|⬜)(\n⬛⬛⬛){4}\n/);
    expect(shared.text).not.toContain("```");
  });

  it("stands in a channel: a fatal move is played, its card stays, and a new run follows", async () => {
    const { ann, bob, chat, peek } = await startWarren();
    chat.shortenRateLimits(0);
    await ann.command("setup server", { view: "text" });
    expect((await ann.command("setup channel", { game: "hunt", pack: "campaign" })).text).toMatch(
      said("game-has-no-packs"),
    );
    await ann.command("setup channel", { game: "hunt", cooldown: 0 });
    const first = await bob.next((message) => offers(message, "shoot"));
    const { setup } = await peek(first);
    const deeper = await goDeeper(bob, await clearFloor([bob, ann], first));
    expect(deeper.text).toMatch(/\*\*Bob\*\*: Go deeper/);
    await blunder(bob, await blunder(bob, deeper));
    const card = await bob.next(({ text }) => text.includes("1 floor"));
    expect(card.text).toMatch(/foretold.*\*\*Bob\*\* \+\d/s);
    const next = await bob.next((message) => offers(message, "shoot") && idOf(message) !== idOf(first));
    expect((await peek(next)).setup).not.toEqual(setup);
  });
});
