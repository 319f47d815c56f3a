import { describe, expect, it } from "vitest";
import { codeOf, idOf, offers, stepOf } from "../support/boards.ts";
import { liveBoard } from "../support/channel.ts";
import { forget } from "../support/contests.ts";
import { file } from "../support/driver.ts";
import { HUNTERS } from "../support/hunters.ts";
import { seenOn, sureMove } from "../support/hunts.ts";
import { giveUp, rematch } from "../support/playing.ts";
import { MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const SPLIT = { clues: "split", seed: "moss" };

const numbersOn = (board) => codeOf(board).split("\n\n")[0].match(/\d/g) ?? [];

/** Presses My clues, and gives the private board. */
async function cluesOf({ idle }, user, board) {
  await user.use(board, "clues");
  await idle();
  return user.messages().findLast((message) => message.private && offers(message, "clues"));
}

/** Ann and Bob, each with their private board. */
async function seat(warren, board) {
  const { ann, bob, chat } = warren;
  const users = [ann, bob];
  const own = [await cluesOf(warren, ann, board), await cluesOf(warren, bob, board)];
  const boards = () => own.map((one) => chat.current(one));
  /** One of them makes the pick that their pooled clues prove. */
  const move = async (who = 0) => {
    const moves = HUNTERS.deducer(boards().map(seenOn)).map((one) => one.split(" "));
    const answer = await users[who].pick(boards()[who], moves[0][0], ...moves.map(([, letter]) => letter));
    await warren.idle();
    return answer;
  };
  const blunder = async () => {
    const [verb, letter] = sureMove(...boards());
    await ann.use(boards()[0], verb === "shoot" ? "explore" : "shoot", letter);
    await warren.idle();
  };
  return { boards, move, blunder };
}

async function startPair({ seed = SPLIT.seed, ...options } = {}) {
  const warren = await startWarren(options);
  warren.chat.shortenRateLimits(0);
  const board = await warren.ann.command("hunt", { ...SPLIT, seed, partner: warren.bob });
  return { ...warren, ...(await seat(warren, board)), shared: () => warren.chat.current(board) };
}

describe("a hunt with split clues", () => {
  it("is won from two private boards, which follow each other, as the channel's does", async () => {
    const { ann, bob, boards, move, shared, idle, peek } = await startPair();
    for (let picks = 0; offers(boards()[0], "hint"); picks++) {
      expect(numbersOn(shared())).toEqual([]);
      expect(offers(shared(), "shoot")).toBe(false);
      if (offers(boards()[0], "shoot")) await move(picks % 2);
      else await bob.use(boards()[1], "deeper", boards()[1].text.includes("🏹") ? "sack" : "longbow");
      await idle();
      expect([...boards(), shared()].map(stepOf)).toEqual(Array(3).fill((await peek(shared())).steps));
    }
    expect(shared().text).toMatch(/floor 3 of 3.*You come home.*❤️❤️.*clues:split/s);
    const [exported] = (await ann.command("replay", { export: true })).files;
    expect((await ann.command("replay", { file: file("a.steps", exported.bytes) })).text).toContain("✅");
    expect(await rematch(ann, boards()[0])).toMatchObject({
      private: false,
      text: expect.stringContaining("Split hunt"),
    });
  });

  it("lists each clue so that it cannot wrap, and says so when a player holds none", async () => {
    const { boards, move } = await startPair({ seed: "elm" });
    const seen = [];
    for (; offers(boards()[0], "shoot"); await move()) seen.push(...boards());
    const empty = seen.filter(({ text }) => said("hunt-own-none").test(text));
    expect(empty).not.toEqual([]);
    expect(seen.filter((board) => numbersOn(board).every((number) => number === "0"))).toEqual(empty);
    const lists = seen.flatMap(({ text }) => text.match(/\*\*\d\*\* in [A-Z]\s[A-Z]/g) ?? []);
    expect(new Set(lists.map((list) => list.at(-2)))).toEqual(new Set(["\u00a0"]));
  });

  it("shows no clue in a replay, and no file, until it has ended", async () => {
    const { ann, bob, cat, move, shared } = await startPair();
    await move();
    const game = idOf(shared());
    for (const user of [ann, cat]) {
      expect(numbersOn(await user.command("replay", { game, step: 1 }))).toEqual([]);
      expect(await user.command("replay", { game, export: true })).toMatchObject(refusal("closed-until-ended"));
    }
    expect(numbersOn(await ann.command("resume", { game }))).toEqual([]);
    expect(await cat.use(shared(), "clues")).toMatchObject(refusal("no-seat"));
    await giveUp(ann, shared(), bob);
    const replay = await cat.command("replay", { game, step: 1 });
    expect(codeOf(replay)).not.toMatch(/[*@]/);
    const branch = await cat.use(replay, "branch");
    expect(codeOf(branch)).toBe(codeOf(replay));
    expect(offers(branch, "shoot")).toBe(true);
    expect(offers(await rematch(cat, await giveUp(cat, branch)), "join")).toBe(true);
  });

  it("stops following after a quarter of an hour, and Refresh takes it up again", async () => {
    const { ann, bob, boards, move, shared, wait } = await startPair({ agesMessages: true });
    wait(16 * MINUTE);
    const moved = await move(0);
    expect(stepOf(boards()[1])).toBe(0);
    expect(stepOf(shared())).toBe(stepOf(moved));
    await bob.use(boards()[1], "cancel");
    expect(stepOf(await move(0))).toBe(stepOf(boards()[1]));
    wait(50 * MINUTE);
    const renewed = await ann.use(boards()[0], "cancel");
    expect(renewed).toMatchObject({ private: true, updated: false });
  });

  it("is followed by a board that was resumed, and by one in a thread", async () => {
    const { ann, bob, chat, move, shared } = await startPair();
    const resumed = await ann.command("resume");
    await bob.in("dm").command("resume");
    expect(stepOf(await move())).toBe(stepOf(chat.current(resumed)));
    await ann.use(chat.current(resumed), "thread");
    const moved = await move();
    expect(
      stepOf(
        ann
          .in(resumed.id)
          .messages()
          .findLast((one) => offers(one, "clues")),
      ),
    ).toBe(stepOf(moved));
    expect(chat.current(resumed).text).toMatch(said("goes-on-in-thread"));
    expect(stepOf(shared())).toBe(0);
  });

  it("leaves no controls behind when a private board is shown below", async () => {
    const warren = await startPair();
    const lower = await cluesOf(warren, warren.ann, warren.boards()[0]);
    expect(offers(lower, "shoot")).toBe(true);
    expect(warren.boards()[0]).toMatchObject({ buttons: [], menus: [] });
  });

  it("takes one heart when both make the same wrong pick", async () => {
    const { ann, bob, boards, peek } = await startPair();
    const [first, second] = boards();
    await Promise.all([ann.pick(first, "shoot", "d", "m"), bob.pick(second, "shoot", "d", "m")]);
    expect(await peek(first)).toMatchObject({ steps: 1, state: { hearts: 1 } });
  });

  it("gives the starter of a game for anyone whichever team is short", async () => {
    const warren = await startWarren();
    const { ann, bob } = warren;
    const board = await ann.command("hunt", { ...SPLIT, turns: "channel" });
    const boards = [await cluesOf(warren, bob, board), await cluesOf(warren, ann, board)];
    expect(codeOf(boards[1])).toContain("sun's clue");
    await ann.use(boards[1], ...sureMove(...boards));
    expect((await ann.pick(boards[1], "shoot", "d")).text).toMatch(said("outdated"));
  });

  it("takes no heart when both shoot the same cave", async () => {
    const { ann, bob, boards, peek } = await startPair();
    const [first, second] = boards();
    const [verb, letter] = sureMove(first, second);
    const answers = await Promise.all([ann.use(first, verb, letter), bob.use(second, verb, letter)]);
    expect(answers.filter(({ text }) => said("hunt-open-already").test(text))).toHaveLength(1);
    expect(await peek(first)).toMatchObject({ steps: 1, state: { hearts: 2 } });
  });

  it("gives hints in private, which name whose clues to compare", async () => {
    const { ann, boards, move } = await startPair();
    const hints = () => ann.messages().filter(({ text }) => text.includes("💡"));
    while (offers(boards()[0], "shoot")) {
      const before = hints().length;
      await ann.use(boards()[0], "hint");
      await ann.next(() => hints().length > before);
      await move();
    }
    expect(hints().filter((hint) => !hint.private)).toEqual([]);
    expect(hints().some(({ text }) => said("hunt-hint-compare").test(text))).toBe(true);
  });

  it("lets nobody change seats to see the other half", async () => {
    const { ann, bob, cat, shared } = await startPair();
    await bob.use(shared(), "leave");
    await cat.use(shared(), "join");
    await ann.use(shared(), "leave");
    await forget(bob);
    expect(await bob.use(shared(), "join")).toMatchObject(refusal("hand-seen-already"));
    expect((await ann.use(shared(), "join")).text).toMatch(said("joined"));
  });

  it("waits in a lobby for a second player, and cannot be had alone", async () => {
    const { ann } = await startWarren();
    const lobby = await ann.command("hunt", SPLIT);
    expect(["join", "solo", "clues"].filter((id) => offers(lobby, id))).toEqual(["join"]);
    expect(await ann.in("dm").command("hunt", SPLIT)).toMatchObject(refusal("hands-need-two"));
    expect(await ann.command("hunt", { ...SPLIT, partner: ann })).toMatchObject(refusal("hands-need-two"));
  });

  it("deals a channel into two teams, which last for the run", async () => {
    const warren = await startWarren({ agesMessages: true });
    const { ann, bob, cat, chat } = warren;
    chat.shortenRateLimits(0);
    await ann.command("setup server", { view: "text" });
    expect(await ann.command("setup channel", { clues: "split" })).toMatchObject(refusal("game-lacks-option"));
    await ann.command("setup channel", { game: "hunt", clues: "split", cooldown: 0, pace: 0 });
    const first = await liveBoard(warren);
    const { boards, move, blunder } = await seat(warren, first);
    await move(1);
    const live = await liveBoard(warren);
    expect(live.text).toMatch(/\*\*Bob\*\* as 🌙.*🌞 \*\*Ann\*\* · 🌙 \*\*Bob\*\*/s);
    expect(numbersOn(live)).toEqual([]);
    expect(stepOf(boards()[0])).toBe(stepOf(live));
    expect(codeOf(await cluesOf(warren, cat, live))).toBe(codeOf(boards()[0]));
    const before = codeOf(boards()[1]);
    await forget(bob);
    await bob.command("hunt", { view: "text" });
    expect(codeOf(await cluesOf(warren, bob, await liveBoard(warren)))).toBe(before);
    await bob.use(boards()[1], "cancel");

    await blunder();
    await blunder();
    const next = await ann.next(
      (message) => !message.private && offers(message, "clues") && idOf(message) !== idOf(first),
    );
    expect(next.text).toContain("Split hunt");
    await ann.command("setup channel", { clues: "shared" });
    await ann.next((message) => !message.private && offers(message, "shoot") && offers(message, "skip"));
  });
});
