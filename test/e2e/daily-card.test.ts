import { describe, expect, it } from "vitest";
import { HOUR_MS } from "../../src/time/calendar.ts";
import { idOf, namesIn, openArrows } from "../support/boards.ts";
import { type ChatUser, file } from "../support/driver.ts";
import { level, winDungeon } from "../support/playing.ts";
import { DAY, MINUTE, startWarren, type Warren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const cardsFor = (user: ChatUser) => user.messages().filter(({ text }) => text.startsWith("## ☀️"));
const cardOf = (user: ChatUser, date: string) => user.next(({ text }) => text.startsWith(`## ☀️ Dailies of ${date}`));
const winDaily = async (warren: Warren, user: ChatUser) => winDungeon(warren, user, await user.command("daily"));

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
      await winDungeon(warren, bob, await bob.press(card, "Play the dungeon"));
      await goTo(Date.parse(`2027-${time}Z`) + 3000);
      expect(chat.current(card).text).toContain("🥇 **Bob**");
      if (index === 2) await warren.restart();
    }
    expect((await ann.command("leaderboard", { board: "week" })).text).toContain("**Bob**: 2 wins");
    expect((await ann.command("leaderboard", { board: "month" })).text).toContain("**Bob**: 7 wins");
    expect(namesIn(await ann.command("leaderboard", { board: "yesterday" }))).toEqual(["Bob"]);

    await warren.restart(() => warren.wait(3 * DAY));
    expect((await cardOf(bob, "2027-04-02")).text).toMatch(said("daily-card-no-run"));
    expect(cardsFor(bob)).toHaveLength(8);
    await ann.command("setup daily", { off: true });
    await goTo("2027-04-04T12:00Z");
    expect(cardsFor(bob)).toHaveLength(8);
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
    expect((await ann.command("setup daily", { hour: 24 })).text).toMatch(said("hour-range"));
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
  it("is a server's own once it has a zone, which costs nobody a streak", async () => {
    const warren = await startWarren();
    const { ann, peek, goTo } = warren;
    await winDaily(warren, ann);
    await goTo("2027-01-16T22:00Z");
    await ann.command("setup daily", { zone: "Tokyo", off: true });
    const [own, shared] = [await ann.command("daily"), await ann.in("elsewhere").command("daily")];
    expect((await peek(own)).setup).not.toEqual((await peek(shared)).setup);
    expect(own.text).toContain(`The day ends <t:${Date.parse("2027-01-17T15:00Z") / 1000}:R>`);
    expect((await winDungeon(warren, ann, own)).text).toMatch(/2027-01-17.*Streak: 2 days/s);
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
    expect(answers[0].text).toMatch(/(💎|⬛){5}\n(💀|⬛){5}\n/u);
    expect((await warren.cat.press(answers[0], "Play the dungeon")).text).toContain("Step 0");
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
