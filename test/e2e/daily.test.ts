import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { dayOf } from "../../src/time/calendar.ts";
import { idOf, labelsOf, mapOf, namesIn, stepOf } from "../support/boards.ts";
import { winDaily } from "../support/contests.ts";
import { type ChatUser, file } from "../support/driver.ts";
import { giveUp, idle, playSolution, winDungeon, winPuzzle } from "../support/playing.ts";
import { newDatabase } from "../support/store.ts";
import { DAY, startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

describe("/daily", () => {
  it.each(["dungeon", "puzzle"])(
    "gives everyone one private %s a day, and no two installations the same",
    async (kind) => {
      // Each keeps the secret that its migration made.
      const install = async () => startWarren({ database: await newDatabase() });
      const { ann, bob, peek, wait, restart } = await install();
      const [board, twin] = await Promise.all([ann.command("daily", { kind }), ann.command("daily", { kind })]);
      expect([board.private, idOf(twin)]).toEqual([true, idOf(board)]);
      await restart();
      expect((await peek(await bob.in("elsewhere").command("daily", { kind }))).game.setup).toBe(
        (await peek(board)).game.setup,
      );
      expect(await ann.command("resume")).toMatchObject({ private: true, text: board.text });
      const other = await install();
      expect((await other.peek(await other.ann.command("daily", { kind }))).setup).not.toEqual(
        (await peek(board)).setup,
      );
      wait(DAY / 2);
      expect((await peek(await ann.command("daily", { kind }))).game.setup).not.toBe((await peek(board)).game.setup);
    },
  );

  it("keeps a daily closed until its day is over", async () => {
    const warren = await startWarren();
    const { ann, bob, peek, wait } = warren;
    const end = await winDaily(warren, ann);
    const game = idOf(end);
    const { seed } = (await peek(end)).game;
    expect(end.text).not.toContain(seed);
    expect(labelsOf(end)).toEqual(["Share result", "Practise", "Replay"]);
    expect((await ann.command("replay", { export: true })).text).toMatch(said("closed-until"));
    expect((await ann.pressCustomId(end, `dungeon:${game}:0:same`)).text).toMatch(said("closed-until"));

    const begun = await bob.command("daily");
    expect((await bob.command("replay", { game })).text).toMatch(said("finish-yours-first"));
    expect((await bob.suggest("replay", "game")).map(({ value }) => value)).toEqual([idOf(begun)]);
    await giveUp(bob, begun);
    const watched = await bob.command("replay", { game });
    expect([watched.private, labelsOf(watched).includes("Play from here")]).toEqual([true, false]);
    expect((await bob.use(watched, "animate")).private).toBe(true);

    wait(DAY);
    expect((await warren.cat.command("replay", { game })).private).toBe(false);
    expect((await ann.command("replay", { game, export: true })).files[0].bytes.toString()).toContain(seed);
  });

  it("shares a spoiler-free result, and counts a streak until a day is missed", async () => {
    const warren = await startWarren();
    const { ann, wait } = warren;
    await winDaily(warren, ann);
    wait(DAY);
    await winPuzzle(warren, ann, await ann.command("daily", { kind: "puzzle" }));
    const end = await winDaily(warren, ann);
    const shared = await ann.use(end, "share");
    expect(shared).toMatchObject({
      private: false,
      files: [],
      pinged: [],
      text: expect.stringMatching(/2027-01-16.*Won.*Streak: 2 days/s),
    });
    expect(shared.text).not.toMatch(/```|Game /);
    wait(DAY);
    expect((await ann.command("leaderboard", { board: "streaks" })).text).toContain(`**Ann**: 🔥 2 days`);
    wait(DAY);
    expect(namesIn(await ann.command("leaderboard", { board: "streaks" }))).toEqual([]);
    expect((await winDaily(warren, ann)).text).toContain("Streak: 1 day");
  });
});

describe("/leaderboard", () => {
  it("ranks first attempts at today's daily in this server, but not giving up, each with its replay", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, wait } = warren;
    const lost = await giveUp(bob, await bob.command("daily"));
    await winDungeon(warren, bob, await bob.use(lost, "practise"));
    const won = await winDaily(warren, ann);
    await winDaily(warren, cat.in("elsewhere"));
    const late = await warren.chat.user("dan").command("daily");

    const board = await bob.command("leaderboard");
    expect([namesIn(board), board.pinged]).toEqual([["Ann"], []]);
    const score = (await warren.peek(won)).setup.gems.length;
    expect(board.text).toContain(`won, score ${score}, ${stepOf(won)} steps`);
    expect(idOf(await bob.choose(board, "Watch a replay", "Daily dungeon #1"))).toBe(idOf(won));
    expect((await bob.in("dm").command("leaderboard")).text).toMatch(said("ranking-needs-server"));
    wait(DAY);
    expect((await winDungeon(warren, warren.chat.user("dan"), late)).text).toContain("You escaped");
    expect(namesIn(await bob.command("leaderboard"))).toEqual([]);
    expect(namesIn(await bob.choose(board, "Another ranking", "Streaks"))).toEqual(["Ann"]);
  });

  it("gives no second ranked attempt after /forget, and forgets that too when the day is over", async () => {
    const warren = await startWarren();
    const { ann, wait, restart, services } = warren;
    await giveUp(ann, await ann.command("daily"));
    await ann.use(await ann.command("forget"), "yes");
    expect((await winDaily(warren, ann)).text).toMatch(said("attempt-was-practice"));
    expect(namesIn(await ann.command("leaderboard"))).toEqual([]);
    const store = () => services().store;
    const day = dayOf(services().now());
    const mark = store().keyedHash(`dungeon ${day} ${ann.id}`);
    expect(await store().entries.isMarked(mark, 0)).toBe(true);
    await restart(() => wait(DAY));
    await warren.idle();
    await warren.goTo(services().now() + DAY);
    expect(await store().entries.isMarked(mark, 0)).toBe(false);
  });

  it("does not rank a level in a server that it was not finished in", async () => {
    const warren = await startWarren();
    const { ann } = warren;
    await ann.command("puzzle", { level: 2, partner: ann });
    const away = ann.in("elsewhere");
    await playSolution(warren, [away], await away.command("resume"), loadCampaign().levels[1].solution);
    expect(namesIn(await ann.command("leaderboard", { level: 2 }))).toEqual([]);
  });

  it("asks before a hint unranks the daily puzzle", async () => {
    const warren = await startWarren();
    const { ann, bob } = warren;
    const board = await ann.use(await ann.use(await ann.command("daily", { kind: "puzzle" }), "hint"), "hint!");
    await ann.next(({ text }) => said("hint-unranks").test(text));
    // Solving holds this process, and with it any answer that the bot still has under way.
    await warren.idle();
    expect((await winPuzzle(warren, ann, board)).text).toMatch(/with hints.*Streak: 1 day/s);
    await winPuzzle(warren, bob, await bob.command("daily", { kind: "puzzle" }));
    expect(namesIn(await ann.command("leaderboard"))).toEqual(["Bob"]);
  });

  it("ranks campaign levels by steps, solo and pairs apart, without hints or branches, until forgotten", async () => {
    const warren = await startWarren();
    const { ann, bob, cat } = warren;
    const { solution, par } = loadCampaign().levels[1];
    const solo = (user: ChatUser) => user.command("puzzle", { level: 2, partner: user });
    const ranking = () => ann.command("leaderboard", { level: 2 });

    await playSolution(warren, [ann], await ann.use(await idle(ann, await solo(ann)), "undo"), solution);
    const hinted = await solo(cat);
    await cat.use(hinted, "hint");
    await giveUp(cat, await playSolution(warren, [cat], hinted, solution));
    await playSolution(warren, [cat], await cat.use(await cat.command("replay"), "branch"), solution);
    await playSolution(
      warren,
      [cat],
      await cat.command("puzzle", { level: 2, partner: cat, riddles: file("r", "q\na\nb\nc\nd\nA") }),
      solution,
    );
    await playSolution(warren, [bob], await solo(bob), solution);
    const pair = await ann.command("puzzle", { level: 2, partner: bob, turns: "free" });
    await playSolution(warren, [ann, bob], pair, solution);

    const board = await ranking();
    expect(board.text).toMatch(
      new RegExp(
        `Pairs.*\\n🥇 \\*\\*\\w+\\*\\* and \\*\\*\\w+\\*\\*: ${par} steps\\n.*Solo.*\\n🥇 \\*\\*Bob\\*\\*: ${par} steps\\n🥈 \\*\\*Ann\\*\\*: ${par + 1} steps$`,
      ),
    );
    expect(mapOf(await cat.choose(board, "Watch a replay", "Pairs #1"))).toBe(mapOf(pair));
    warren.wait(1000);
    await playSolution(warren, [ann], await solo(ann), solution);
    expect((await ranking()).text).toContain(`🥇 **Ann**: ${par} steps`);

    await bob.use(await bob.command("forget"), "yes");
    expect(namesIn(await ranking())).toEqual(["Ann", "Ann"]);
    await ann.use(await ann.command("forget"), "yes");
    expect((await ranking()).text).not.toContain("🥇");
  });
});
