import { describe, expect, it } from "vitest";
import { HOUR_MS } from "../../src/time/calendar.ts";
import { idOf, namesIn, openArrows } from "../support/boards.ts";
import { cardOf, cardsFor, enter, forget, settle, winDaily } from "../support/contests.ts";
import { file } from "../support/driver.ts";
import { giveUp, level, winDungeon } from "../support/playing.ts";
import { DAY, MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

describe("the daily's card", () => {
  it("greets a server once a day through a week with a clock change, a restart and an outage", async () => {
    const warren = await startWarren();
    const { ann, bob, chat, goTo } = warren;
    chat.shortenRateLimits(0);
    await goTo("2027-03-24T10:00Z");
    expect((await ann.command("setup daily", { zone: "berlin", hour: 2, role: "puzzlers" })).text).toContain(
      "Europe/Berlin",
    );
    // On the 28th, 02:00 is skipped.
    const due = [
      "03-24T10:00",
      "03-25T01:00",
      "03-26T01:00",
      "03-27T01:00",
      "03-28T01:00",
      "03-29T00:00",
      "03-30T00:00",
    ];
    for (const [index, time] of due.entries()) {
      if (index > 0) await goTo(Date.parse(`2027-${time}Z`) - MINUTE);
      if (index > 0) expect(cardsFor(bob)).toHaveLength(index);
      await goTo(`2027-${time}Z`);
      const card = await cardOf(bob, `2027-${time.slice(0, 5)}`);
      expect(card.raw.mention_roles).toHaveLength(1);
      if (index > 0) expect(card.text).toMatch(new RegExp(`Yesterday's winners.*Bob.*played ${index} day`, "s"));
      await winDungeon(warren, bob, await bob.press(card, "Dungeon"));
      await goTo(Date.parse(`2027-${time}Z`) + 3000);
      expect(chat.current(card).text).toContain("🥇 **Bob**");
      if (index === 2) await warren.restart();
    }
    expect((await ann.command("leaderboard", { board: "week" })).text).toContain("2 wins");
    expect((await ann.command("leaderboard", { board: "month" })).text).toContain("7 wins");
    expect(namesIn(await ann.command("leaderboard", { board: "yesterday" }))).toEqual(["Bob"]);

    await warren.restart(() => warren.wait(3 * DAY));
    expect((await cardOf(bob, "2027-04-02")).text).toMatch(said("daily-card-no-run"));
    expect(cardsFor(bob)).toHaveLength(8);
    await ann.command("setup daily", { off: true });
    await goTo("2027-04-04T12:00Z");
    expect(cardsFor(bob)).toHaveLength(8);
  });

  it("comes once a day, however it is turned off, on or moved", async () => {
    const warren = await startWarren();
    const { ann, chat, idle } = warren;
    const setUp = (options: object) => ann.command("setup daily", options).then(idle);
    await setUp({ role: "puzzlers" });
    await setUp({ off: true });
    await setUp({ role: "puzzlers" });
    expect(cardsFor(ann).map(({ pinged }) => pinged)).toEqual([["@puzzlers"]]);
    await setUp({ channel: "games" });
    expect(cardsFor(ann)).toEqual([]);
    expect(cardsFor(chat.user("bob").in("games")).map(({ pinged }) => pinged)).toEqual([[]]);
  });

  it("goes on after the clock was a year ahead, which deletes and ends nothing", async () => {
    const warren = await startWarren();
    const { ann, bob, chat, goTo } = warren;
    await ann.command("setup daily");
    const challenge = await ann.command("challenge", { kind: "dungeon", hours: 30 });
    await winDungeon(warren, bob, await enter(bob, challenge));
    await settle(warren);
    await goTo("2028-01-15T12:00Z");
    await warren.restart();
    await goTo("2027-01-15T12:05Z");
    expect((await enter(ann, challenge)).text).toContain("Your one ranked attempt");
    await winDaily(warren, bob);
    await settle(warren);
    expect(cardsFor(ann)[0].text).toContain("🥇 **Bob**");
    await goTo("2027-01-16T09:00Z");
    expect(cardsFor(ann).map(({ text }) => /\d{4}\S+/.exec(text)?.[0])).toEqual(["2027-01-15", "2027-01-16"]);
    expect(ann.messages().filter(({ text }) => text.includes("The winner"))).toEqual([]);
    await goTo("2027-01-16T18:00Z");
    expect(chat.current(challenge).text).toContain("The winner");
  });

  it("names as many of yesterday's players as fit, and counts the rest", async () => {
    const warren = await startWarren();
    const { ann, chat, goTo } = warren;
    for (let count = 0; count < 30; count++) {
      const user = chat.user(`p${count}`);
      chat.setNickname(user, `${count}`.padEnd(32, "_"));
      await giveUp(user, await user.command("daily", { view: "text" }));
    }
    await goTo("2027-01-16T10:00Z");
    await ann.command("setup daily");
    const { text } = await cardOf(ann, "2027-01-16");
    const [, names, others] = /Did not win: (.*)\n… and (\d+) more\n🔥/.exec(text) ?? [];
    expect(names.split(", ").length + Number(others)).toBe(30);
  });

  it("stops pinging after three days without play, until someone plays", async () => {
    const warren = await startWarren();
    const { ann, goTo } = warren;
    warren.chat.shortenRateLimits(0);
    await ann.command("setup daily", { role: "puzzlers" });
    for (const date of [15, 16, 17, 18, 19, 20]) {
      await goTo(`2027-01-${date}T13:00Z`);
      if (date === 19) await winDaily(warren, ann);
    }
    expect(cardsFor(ann).map(({ pinged }) => pinged.length)).toEqual([1, 1, 1, 0, 0, 1]);
  });

  it("offers yesterday's games unranked and their best line, but nothing to scout an open attempt with", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, goTo, peek } = warren;
    await ann.command("setup daily", { hour: 0 });
    const [won, begun] = [await winDaily(warren, bob), await cat.command("daily")];
    await goTo("2027-01-16T00:01Z");
    const card = await cardOf(ann, "2027-01-16");
    const pick = async (user: typeof ann, option: string) => {
      const known = user.messages().map(({ id }) => id);
      await user.choose(card, "The games of the day before", option);
      return user.next(({ id }) => !known.includes(id));
    };
    expect(idOf(await pick(cat, "Play the dungeon"))).toBe(idOf(begun));
    expect(await pick(cat, "Watch the best dungeon")).toMatchObject(refusal("finish-yours-first"));
    await goTo("2027-01-16T09:00Z");
    const practice = await pick(ann, "Play the dungeon");
    expect(practice).toMatchObject(refusal("attempt-practice"));
    expect((await peek(practice)).setup).toEqual((await peek(won)).setup);
    expect(idOf(await pick(ann, "Watch the best dungeon"))).toBe(idOf(won));
  });

  it("opens Monday with last week's podium, whose winners get the champion role", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, dan, chat, goTo } = warren;
    chat.shortenRateLimits(0);
    const setUp = async () => (await ann.command("setup daily", { champion: "staff" })).text;
    expect(await setUp()).toMatch(said("champion-needs-permission"));
    chat.arrangeRoles(["puzzlers", "Warren", "staff"], "ManageRoles");
    expect(await setUp()).toContain("not below my own");
    expect((await ann.command("setup daily", { champion: "Warren" })).text).toContain("nobody can give it");
    chat.arrangeRoles(["puzzlers", "staff", "Warren"], "ManageRoles");
    expect(await setUp()).toMatch(said("setup-champion"));

    await goTo("2027-01-17T23:50Z");
    await winDaily(warren, bob);
    const late = await cat.command("daily");
    await goTo("2027-01-18T00:30Z");
    await winDungeon(warren, cat, late);
    expect(chat.holdersOf("staff")).toEqual(["ann", "dan"]);
    await goTo("2027-01-18T09:00Z");
    expect(chat.holdersOf("staff")).toEqual(["ann", "bob", "cat", "dan"]);
    expect((await cardOf(ann, "2027-01-18")).text).toMatch(/^.*\n\*\*Last week's podium\*\*\n🥇 \*\*Bob.*\n🥇 \*\*Cat/);
    const past = await ann.press(await ann.command("leaderboard", { board: "week" }), "Earlier");
    expect(past.text).toMatch(/The week of 2027-01-11.*Bob.*Cat/s);

    await dan.command("board", { bar: bob });
    await settle(warren);
    expect(chat.holdersOf("staff")).toEqual(["ann", "cat", "dan"]);
    chat.arrangeRoles(["puzzlers", "staff", "Warren"]);
    await winDaily(warren, cat);
    await dan.command("board", { unbar: bob });
    await settle(warren);
    expect((await ann.command("setup show")).text).toMatch(said("champion-needs-permission"));
    chat.arrangeRoles(["puzzlers", "staff", "Warren"], "ManageRoles");
    await goTo("2027-01-18T10:30Z");
    expect(chat.holdersOf("staff")).toContain("bob");
    await forget(bob);
    await settle(warren);
    expect(chat.holdersOf("staff")).not.toContain("bob");
    chat.leaveServer(cat);
    await goTo("2027-02-01T09:00Z");
    expect((await warren.services().store.champions.of(ann.guildId)).holders).toEqual([]);
  });

  it.each(["cut", "lost"] as const)("is posted once by two processes, after a post that was %s", async (fault) => {
    const warren = await startWarren({ agesMessages: true });
    const { ann, chat, goTo } = warren;
    await ann.command("setup daily", { hour: 13 });
    await warren.startTwin();
    chat.failNext(fault, /POST.*channels/, 4);
    await goTo("2027-01-15T13:00Z");
    // By now Discord has forgotten the nonce.
    await goTo("2027-01-15T14:00Z");
    expect(cardsFor(ann)).toHaveLength(1);
  });

  it("names what is wrong with its options, and with a channel that refuses it", async () => {
    const { ann, chat, goTo } = await startWarren();
    expect((await ann.command("setup daily", { zone: "Narnia" })).text).toMatch(said("zone-unknown"));
    const other = chat.addChannel("mornings");
    chat.failNext(50013, /POST.*channels/);
    await ann.command("setup daily", { channel: "mornings" });
    await goTo("2027-01-15T12:01Z");
    expect((await ann.command("setup show")).text).toContain("I lacked a permission");
    await ann.command("setup daily");
    await cardOf(ann.in(other), "2027-01-15");
  });
});

describe("a daily", () => {
  it("is a server's own from the day after it gets a zone, which costs nobody a game or a streak", async () => {
    const warren = await startWarren();
    const { ann, peek, goTo } = warren;
    await goTo("2027-01-15T22:00Z");
    const won = await winDaily(warren, ann);
    expect((await ann.command("setup daily", { zone: "Tokyo", off: true })).text).toMatch(said("setup-zone-pending"));
    expect(idOf(await ann.command("daily"))).toBe(idOf(won));
    expect(namesIn(await ann.command("leaderboard"))).toEqual(["Ann"]);
    await goTo("2027-01-16T00:00Z");
    expect(namesIn(await ann.command("leaderboard", { board: "yesterday" }))).toEqual(["Ann"]);
    const [own, shared] = [await ann.command("daily"), await ann.in("elsewhere").command("daily")];
    expect((await peek(own)).setup).not.toEqual((await peek(shared)).setup);
    expect(own.text).toContain(`The day ends <t:${Date.parse("2027-01-16T15:00Z") / 1000}:R>`);
    expect((await winDungeon(warren, ann, own)).text).toMatch(/2027-01-16.*Streak: 2 days/s);
  });

  it("grows from Monday to Saturday", async () => {
    const { ann, peek, goTo } = await startWarren();
    const sizes = [];
    for (const date of [18, 19, 20, 21, 22, 23]) {
      await goTo(`2027-01-${date}T12:00Z`);
      const { exits, monsters, wrapping } = (await peek(await ann.command("daily"))).setup;
      sizes.push(exits.length + 2 * monsters.length + Number(wrapping));
    }
    expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => a - b));
  });

  it("counts for an hour after its midnight, and then says why not", async () => {
    const warren = await startWarren();
    const { ann, bob, wait, goTo } = warren;
    await goTo("2027-01-15T23:58Z");
    const [quick, slow] = [await ann.command("daily"), await bob.command("daily")];
    wait(4 * MINUTE);
    expect((await winDungeon(warren, ann, quick)).text).toContain("Streak: 1 day");
    expect((await bob.command("replay", { game: idOf(quick) })).text).toMatch(said("finish-yours-first"));
    wait(HOUR_MS);
    expect((await winDungeon(warren, bob, slow)).text).toMatch(said("daily-was-late"));
    expect(namesIn(await ann.command("leaderboard", { board: "yesterday" }))).toEqual(["Ann"]);
  });

  it("from a DM is ranked in the first server where it is played or shared, and is shared once", async () => {
    const warren = await startWarren();
    const { ann, bob } = warren;
    expect((await ann.in("dm").command("daily")).text).toContain("Ranked in the first server");
    const opened = await ann.command("daily");
    const moved = await ann.use(opened, "view");
    expect([openArrows(moved).length > 0, moved.text]).toEqual([
      true,
      expect.stringContaining("Ranked in this server"),
    ]);
    await winDaily(warren, ann.in("elsewhere"));

    expect((await winDaily(warren, bob.in("dm"))).text).toMatch(said("daily-share-to-rank"));
    const ended = await bob.command("daily");
    const answers = await Promise.all([bob.use(ended, "share"), bob.use(ended, "share")]);
    answers.sort((a, b) => +a.private - +b.private);
    expect(answers.map((answer) => answer.private)).toEqual([false, true]);
    expect(answers[0].text).toMatch(/\n💎{3}🏁\n/u);
    expect((await warren.cat.use(answers[0], "new")).text).toContain("Step 0");
    expect(namesIn(await ann.command("leaderboard")).sort()).toEqual(["Ann", "Bob"]);
    expect(namesIn(await ann.in("elsewhere").command("leaderboard"))).toEqual([]);
  });

  it("does not hand out its map, and a typed copy gets no hints until it is over", async () => {
    const { ann, peek, wait } = await startWarren();
    const daily = await ann.command("daily", { kind: "puzzle" });
    expect(await ann.use(daily, "map")).toMatchObject({ files: [], text: expect.stringMatching(said("closed-until")) });
    const { source } = (await peek(daily)).setup.levels[0].level;
    const copy = await ann.command("puzzle", {
      file: file("mine.screen", `\n${source.replace(/^# T.*$/gm, "")}`),
      partner: ann,
    });
    expect((await ann.use(copy, "hint")).text).toMatch(said("hint-of-live-level"));
    await ann.use(await ann.command("puzzle", { file: level("$& 1"), partner: ann }), "hint");
    wait(DAY);
    await ann.use(copy, "hint");
    await expect.poll(() => ann.messages().filter(({ text }) => text.startsWith("💡")).length).toBe(2);
  });
});
