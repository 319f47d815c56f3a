import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { mapOf, namesIn, offers, stepOf } from "../support/boards.ts";
import type { ChatUser, Reply } from "../support/driver.ts";
import { level, playSolution, type } from "../support/playing.ts";
import { MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const HALL = level("WWWWWWWWW\nW$      1\nW&      1\nWWWWWWWWW");
const pingsOf = (user: ChatUser) => user.messages().filter(({ text }) => said("your-turn").test(text));

function expectToFitAPhone({ raw, text }: Reply) {
  const widths = raw.components.map(({ components = [] }) => components.length);
  expect([widths.length <= 4, Math.max(...widths) <= 4], text).toEqual([true, true]);
}

describe("passing", () => {
  it("is no step, and leaves the turn with the partner until they hand it back or the passer acts", async () => {
    const { ann, bob, peek } = await startWarren();
    const start = await ann.command("puzzle", { file: HALL, partner: bob });
    expect(await bob.use(start, "pass")).toMatchObject(refusal("not-your-turn"));
    const [passed, twice] = await Promise.all([ann.use(start, "pass"), ann.use(start, "pass")]);
    expect([stepOf(passed), said("double-tap").test(twice.text)]).toEqual([0, true]);

    let board = await type(bob, await type(bob, passed, "r"), "r");
    expect(board.text).toMatch(said("turn-kept"));
    board = await type(ann, board, "r");
    expect(await ann.use(board, "right")).toMatchObject(refusal("not-your-turn"));
    board = await ann.use(await type(bob, board, "r"), "pass");
    for (const user of [bob, ann]) {
      board = await user.use(board, "pass");
      expect((await peek(board)).tableState.turn).toBe(user === bob ? 0 : 1);
    }
    board = await ann.use(board, "pass");
    expect([stepOf(board), (await peek(board)).tableState]).toMatchObject([4, { turn: 0, resting: [] }]);
  });

  it("gives the turn to the passer when the partner goes out, and names nobody who is out", async () => {
    const { ann, bob } = await startWarren();
    const board = await type(
      bob,
      await ann.use(await ann.command("puzzle", { file: HALL, partner: bob }), "pass"),
      "r7",
    );
    const [turn] = board.text.split("\n").slice(-1);
    expect([turn.includes("Ann"), turn.includes("Bob")]).toEqual([true, false]);
    expect(board.buttons.find(({ customId }) => customId?.includes(":pass"))?.disabled).toBe(true);
  });

  it("lets a pair who take turns make par on every campaign level", async () => {
    const warren = await startWarren();
    const { ann, bob } = warren;
    const { levels } = loadCampaign();
    let board = await ann.command("puzzle", { partner: bob });
    for (const { solution, par } of levels) {
      const before = stepOf(board);
      expectToFitAPhone(board);
      board = await playSolution(warren, [ann, bob], board, solution);
      expect([stepOf(board) - before, board.text.includes("★★★")]).toEqual([par, true]);
    }
    expect((await bob.command("profile")).text).toContain(`${3 * levels.length} of ${3 * levels.length} stars`);
  });
});

describe("the controls", () => {
  it("take at most four rows of four, in every turn mode and view", async () => {
    const { ann, bob } = await startWarren();
    for (const view of ["picture", "text", "buttons"]) expectToFitAPhone(await ann.command("dungeon", { view }));
    for (const seating of [
      {},
      { partner: ann },
      { partner: bob },
      { partner: bob, turns: "free" },
      { turns: "channel" },
    ]) {
      expectToFitAPhone(await ann.command("puzzle", { level: 22, ...seating }));
      const quiz = await ann.command("puzzle", { file: level("W$?1\nW&WW"), ...seating });
      if (offers(quiz, "right")) expectToFitAPhone(await ann.use(quiz, "right"));
    }
  });

  it("leave out what the level cannot use", async () => {
    const { ann } = await startWarren();
    const offered = async (number: number) => {
      const board = await ann.command("puzzle", { level: number, partner: ann });
      return ["drop", "wait"].filter((id) => offers(board, id));
    };
    expect([await offered(1), await offered(2), await offered(6)]).toEqual([[], ["drop"], ["drop", "wait"]]);
  });
});

describe("a view", () => {
  it("is the picture until a person chooses, and then holds for all their games", async () => {
    const { ann, bob, restart } = await startWarren({ view: null });
    expect((await ann.command("dungeon")).files).toHaveLength(1);
    await ann.use(await ann.command("puzzle"), "view");
    await restart();
    for (const command of ["dungeon", "daily", "replay"]) expect((await ann.command(command)).files).toEqual([]);
    expect((await bob.command("daily")).files).toHaveLength(1);
    await bob.command("daily", { view: "text" });
    expect((await bob.command("puzzle")).files).toEqual([]);
  });

  it("follows the turn between partners who have chosen differently", async () => {
    const { ann, bob } = await startWarren();
    const first = await ann.command("puzzle", { file: HALL, partner: bob, view: "picture" });
    const second = await type(ann, first, "r");
    const third = await type(bob, second, "r");
    expect([first, second, third].map(({ files }) => files.length)).toEqual([1, 0, 1]);
  });
});

describe("the board", () => {
  it("says who joined, moved and left", async () => {
    const { ann, bob } = await startWarren();
    const joined = await bob.use(await ann.command("puzzle", { file: HALL }), "join");
    expect(joined.text).toMatch(said("joined"));
    const moved = await type(ann, joined, "r3 l w");
    expect(moved.text).toContain(`**Ann** as $: ➡️×3 ⬅️ wait`);
    const passed = await bob.use(moved, "pass");
    expect(passed.text).toContain(`**Ann** as $`);
    expect((await bob.use(passed, "leave")).text).toContain(`**Bob** left`);
  });

  it("says when a blast has taken the only key, and anyone can go back to before it was too late", async () => {
    const { ann, bob, wait } = await startWarren();
    const file = level("WWWWWWWWWWWW\nW$@K      &1\nW          W\nWWWWWWWWWWWW\n1 1 0");
    const armed = await type(bob, await ann.command("puzzle", { file, turns: "channel" }), "r");
    wait(MINUTE);
    const lost = await type(bob, await bob.use(armed, "pass"), "drop d r4");
    expect([said("position-lost").test(armed.text), said("position-lost").test(lost.text)]).toEqual([false, true]);
    const back = await bob.use(lost, "back");
    expect([mapOf(back), offers(back, "back")]).toEqual([mapOf(armed), false]);
  });
});

describe("a hint", () => {
  it("for the partner is shown to both, and says to hand over", async () => {
    const { ann, bob } = await startWarren();
    const file = level("WWWWWW\nW$  1W\nWWWWWW\nW&K 1W\nWWWWWW\n1 1 0");
    await ann.use(await ann.command("puzzle", { file, partner: bob }), "hint");
    const hint = await bob.next(({ text }) => said("hint-for-partner").test(text));
    expect([namesIn(hint), hint.pinged, said("hint-hand-over-first").test(hint.text)]).toEqual([["Bob"], [], true]);
    const solo = await ann.use(await ann.command("puzzle", { file, partner: ann }), "hint");
    expect(solo).toMatchObject(refusal("hint-swap-first"));
  });
});

describe("a ping", () => {
  it("goes once to someone who is handed the turn after two minutes away, and links to the board", async () => {
    const warren = await startWarren();
    const { ann, bob, wait } = warren;
    let board = await type(bob, await type(ann, await ann.command("puzzle", { file: HALL, partner: bob }), "r"), "r");
    wait(2 * MINUTE);
    board = await type(ann, board, "r");
    const ping = await bob.next(({ text }) => said("your-turn").test(text));
    expect([ping.pinged, ping.text.includes(`/${bob.guildId}/${board.channelId}/${board.id}`)]).toEqual([
      ["bob"],
      true,
    ]);
    board = await type(ann, await ann.use(board, "undo"), "r");
    await type(bob, board, "r");
    await warren.idle();
    expect(pingsOf(bob)).toHaveLength(1);
  });

  it("can be turned off, and on again", async () => {
    const warren = await startWarren();
    const { ann, bob, wait } = warren;
    const pingedTimes = async () => {
      const board = await ann.command("puzzle", { file: HALL, partner: bob });
      wait(2 * MINUTE);
      await ann.use(board, "pass");
      await warren.idle();
      return pingsOf(bob).length;
    };
    expect(await pingedTimes()).toBe(1);
    expect(await bob.use(pingsOf(bob)[0], "pings")).toMatchObject(refusal("pings-stopped"));
    expect(await pingedTimes()).toBe(1);
    await bob.use(await bob.command("profile"), "pings");
    expect(await pingedTimes()).toBe(2);
  });
});

describe("in a DM", () => {
  it("a partner and channel turns are refused with the reason, and a puzzle starts solo", async () => {
    const { ann, bob } = await startWarren();
    const alone = ann.in("dm");
    expect(await alone.command("puzzle", { partner: bob })).toMatchObject(refusal("partner-in-dm"));
    expect(await alone.command("puzzle", { turns: "channel" })).toMatchObject(refusal("channel-game-in-dm"));
    const board = await alone.command("puzzle");
    expect(board.text).toMatch(said("turn-solo"));
    const offered = board.menus.flatMap(({ options }) => options.map(({ value }) => value));
    expect(offered).toContain("type");
    expect(offered).not.toContain("seats");
  });
});
