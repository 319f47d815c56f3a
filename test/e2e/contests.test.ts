/** Dailies and challenges say only what is true: who won, who has seen the game, and what counts. */
import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { MOST_OPEN } from "../../src/store/contests.ts";
import { idOf, labelsOf, namesIn, stepOf } from "../support/boards.ts";
import { cardsIn, HALL, startChannel } from "../support/channel.ts";
import { cardOf, enter, forget, loseHunt, settle, winDaily } from "../support/contests.ts";
import type { ChatUser, Reply } from "../support/driver.ts";
import { clearFloor, goDeeper } from "../support/hunts.ts";
import { giveUp, level, playSolution, winDungeon, winPuzzle } from "../support/playing.ts";
import { DAY, MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

describe("a failed game", () => {
  it("has no medal, and makes no winner", async () => {
    const warren = await startWarren();
    const { ann, bob, goTo } = warren;
    await ann.command("setup daily", { hour: 13 });
    const challenge = await ann.command("challenge", { kind: "hunt", hours: 1 });
    await loseHunt(warren, bob, await enter(bob, challenge));
    expect((await loseHunt(warren, bob, await bob.command("daily", { kind: "hunt" }))).text).toContain(
      "\nPlace 1 of 1 so far",
    );
    expect((await bob.command("leaderboard")).text).toContain("#1 **Bob**: did not win");
    await goTo("2027-01-16T13:00Z");
    const card = await cardOf(bob, "2027-01-16");
    expect(card.text).toContain("Did not win: **Bob**");
    expect(card.text).not.toMatch(/🏆|🥇/u);
    expect(warren.chat.current(challenge).text).toMatch(said("challenge-no-winner"));
  });

  it("is no win after a hunt's first floor, but extends a streak", async () => {
    const warren = await startWarren();
    const { ann, bob, wait } = warren;
    const firstFloor = async (user: ChatUser) => clearFloor([user], await user.command("daily", { kind: "hunt" }));
    await ann.use(await firstFloor(ann), "bank");
    wait(DAY);
    await bob.use(await firstFloor(bob), "bank");
    const second = await clearFloor([ann], await goDeeper(ann, await firstFloor(ann)));
    expect((await loseHunt(warren, ann, await goDeeper(ann, second))).text).toContain("Streak: 2 days");
    expect((await ann.command("profile")).text).toMatch(/Daily hunt\*\*: 1 won · best score 1 floor · ❤️❤️ · 💎 [1-9]/);
    expect((await ann.command("leaderboard")).text).toMatch(/🥇 \*\*Bob.*\n#2 \*\*Ann\*\*: did not win · 2 floors/);
  });
});

describe("a streak", () => {
  it("is whole when yesterday's game is finished after today's, to which /daily leads", async () => {
    const warren = await startWarren();
    const { ann, goTo } = warren;
    await winDaily(warren, ann);
    await goTo("2027-01-16T23:55Z");
    const begun = await ann.command("daily");
    await goTo("2027-01-17T00:10Z");
    const todays = await ann.command("daily");
    expect(todays.text).toMatch(said("daily-unfinished"));
    const resumed = await ann.press(todays, "Finish yesterday's");
    expect(idOf(resumed)).toBe(idOf(begun));
    expect((await winDungeon(warren, ann, todays)).text).toContain("Streak: 1 day");
    expect((await winDungeon(warren, ann, resumed)).text).toContain("Streak: 3 days");
    expect((await ann.command("leaderboard", { board: "streaks" })).text).toContain("3 days");
  });

  it("earns a saved day in seven, and says when that has kept it", async () => {
    const warren = await startWarren();
    const endings = [];
    for (const days of [0, 1, 1, 1, 1, 1, 1, 2]) {
      warren.wait(days * DAY);
      endings.push((await winDaily(warren, warren.ann)).text);
    }
    expect(endings.findIndex((text) => said("streak-earned-saved-day").test(text))).toBe(6);
    expect(endings[6]).toContain("Streak: 7 days · 🛟 1 saved day");
    expect(endings[7]).toContain("Streak: 8 days\n");
    expect(endings[7]).toMatch(said("streak-was-saved"));
  });
});

describe("a daily from a DM", () => {
  it("is ranked where only View was pressed", async () => {
    const warren = await startWarren();
    const { ann } = warren;
    const alone = await ann.in("dm").command("daily");
    await ann.use(await ann.command("daily"), "view");
    await ann.command("daily", { view: "text" });
    expect((await winDungeon(warren, ann.in("dm"), alone)).text).toContain("in the server where you first played it");
    expect(namesIn(await ann.command("leaderboard"))).toEqual(["Ann"]);
  });

  it("can be shared in a server after it was shared in the DM, until its day is over", async () => {
    const warren = await startWarren();
    const { ann, bob, wait } = warren;
    await ann.in("dm").use(await winDaily(warren, ann.in("dm")), "share");
    await ann.use(await ann.command("daily"), "share");
    await ann.next(({ text }) => text.includes("Place 1 of 1"));
    await winDaily(warren, bob.in("dm"));
    const ending = await bob.command("daily");
    wait(DAY);
    await bob.use(ending, "share");
    expect(namesIn(await ann.command("leaderboard", { board: "yesterday" }))).toEqual(["Ann"]);
  });
});

describe("whoever has seen a stage", () => {
  it.each(["campaign", "ours"])("of the pack %s is unranked in a challenge on it, also after /forget", async (pack) => {
    const warren = await startWarren();
    const { ann, bob, cat, dan } = warren;
    await ann.command("levels add", { file: level(HALL), pack: "ours" });
    await ann.command("levels add", { file: level("$& K1", "second.screen"), pack: "ours" });
    const solo = (user: ChatUser) => user.command("puzzle", { pack, partner: user });
    await winPuzzle(warren, bob, await solo(bob));
    await cat.use(await solo(cat), "hint");
    const card = await ann.command("challenge", { game: idOf(await giveUp(ann, await solo(ann))) });
    await forget(cat);
    for (const user of [bob, cat]) expect((await enter(user, card)).text).toMatch(said("attempt-practice"));
    expect((await enter(dan, card)).text).toContain("Your one ranked attempt");
  });

  it.each([
    ["dungeon", { mode: "play" }, { mode: "shortest" }],
    ["dungeon", { difficulty: "easy" }, {}],
    ["hunt", {}, { partner: undefined }],
    ["puzzle", { difficulty: "easy" }, { difficulty: "easy" }],
  ])("by the seed of a %s is unranked, whether they enter before or after", async (kind, options, copied) => {
    const warren = await startWarren();
    const { ann, bob, cat, dan } = warren;
    const ended = await giveUp(ann, await ann.command(kind, options));
    const copy = { ...copied, seed: /Seed: (\w+)/.exec(ended.text)?.[1] };
    const card = await ann.use(ended, "challenge");
    await bob.command(kind, copy);
    expect((await enter(bob, card)).text).toMatch(said("attempt-practice"));
    expect((await enter(cat, card)).text).toContain("Your one ranked attempt");
    const cats = await cat.command(kind, copy);
    expect((await enter(cat, card)).text).toMatch(said("attempt-practice"));
    expect(await dan.command("replay", { game: idOf(cats) })).toMatchObject(refusal("finish-yours-first"));
  });

  it("in a replay is unranked, but not for being invited to it", async () => {
    const { ann, bob, cat } = await startWarren();
    const ended = await giveUp(ann, await ann.command("hunt", { seed: "moss", partner: cat }));
    await bob.command("replay", { game: idOf(ended) });
    await forget(bob);
    await bob.command("replay", { game: idOf(ended) });
    const card = await ann.use(ended, "challenge");
    expect((await enter(bob, card)).text).toMatch(said("attempt-practice"));
    expect((await enter(cat, card)).text).toContain("Your one ranked attempt");
  });

  it("is not told it by an export of an earlier level, and is not mistaken for someone who saw other walls", async () => {
    const { ann, bob } = await startWarren();
    await ann.command("levels add", { file: level("WWWWWW\nW$&  1\nW    W\nWWWWWW"), pack: "ours" });
    await ann.command("levels add", { file: level("WWWWWW\nW$&W 1\nW    W\nWWWWWW", "turn.screen"), pack: "ours" });
    const ended = async (user: ChatUser, at: number) =>
      giveUp(user, await user.command("puzzle", { pack: "ours", level: at, partner: user }));
    const card = await ann.use(await ended(ann, 2), "challenge");
    await ended(bob, 1);
    expect(await bob.command("replay", { export: true })).toMatchObject(refusal("finish-yours-first"));
    expect((await enter(bob, card)).text).toContain("Your one ranked attempt");
  });

  it("by a daily hunt's seed is unranked, though that gives some other floors", async () => {
    const { ann, bob, wait } = await startWarren();
    const game = idOf(await giveUp(ann, await ann.command("daily", { kind: "hunt" })));
    wait(DAY);
    const ended = await ann.command("resume", { game });
    await bob.command("hunt", { seed: /Seed: (\w+)/.exec(ended.text)?.[1] });
    expect((await enter(bob, await ann.use(ended, "challenge"))).text).toMatch(said("attempt-practice"));
  });

  it("cannot export a channel's hunt while a challenge on it lasts", async () => {
    const warren = await startWarren({ agesMessages: true });
    const { ann, bob, chat, idle, wait } = warren;
    chat.shortenRateLimits(0);
    await ann.command("setup server", { view: "text" });
    await ann.command("setup channel", { game: "hunt" });
    await idle();
    const board = await clearFloor([ann], await ann.next(({ text }) => text.includes("floor 1 of 5")));
    await ann.use(board, "bank");
    await idle();
    const posted = await ann.use(cardsIn(ann)[0], "challenge");
    expect(posted.text).toMatch(said("challenge-about"));
    await idle();
    const exported = (user: ChatUser) => user.command("replay", { game: idOf(board), export: true });
    expect((await exported(bob)).text).toMatch(said("finish-yours-first"));
    expect(await exported(ann)).toMatchObject(refusal("closed-until"));
    wait(7 * DAY);
    expect((await exported(bob)).files).toHaveLength(1);
  });
});

describe("a challenge", () => {
  it("counts against its host after /forget, who can still close it", async () => {
    const warren = await startWarren();
    const { ann, bob, chat } = warren;
    const post = () => bob.command("challenge", { kind: "dungeon" });
    const cards = [];
    for (let count = 0; count < MOST_OPEN.ofHost; count++) cards.push(await post());
    chat.shortenRateLimits(0);
    await forget(bob);
    await settle(warren);
    expect(chat.current(cards[0]).text).toContain("Posted by someone");
    expect(await post()).toMatchObject(refusal("challenges-of-host"));
    expect(await warren.cat.suggest("challenge", "close")).toEqual([]);
    expect(await ann.suggest("challenge", "close")).toHaveLength(MOST_OPEN.ofHost);
    const [{ value }] = await bob.suggest("challenge", "close");
    await bob.use(await bob.command("challenge", { close: value }), "close!");
    expect((await post()).private).toBe(false);
  });

  it("is closed early by a moderator, once, and equals share its win", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, dan, chat, idle, wait } = warren;
    const card = await ann.command("challenge", { kind: "dungeon" });
    const late = await enter(ann, card);
    for (const user of [bob, cat]) {
      wait(MINUTE);
      expect((await winDungeon(warren, user, await enter(user, card))).text).toContain("🥇 Place 1 of");
    }
    expect(await bob.use(card, "close")).toMatchObject(refusal("challenge-close-not-yours"));
    const [question, again] = [await dan.use(card, "close"), await ann.use(card, "close")];
    expect((await dan.use(question, "close!")).text).toMatch(said("challenge-closed"));
    expect(await ann.use(again, "close!")).toMatchObject(refusal("challenge-over-already"));
    await idle();
    expect((await winDungeon(warren, ann, late)).text).toMatch(said("challenge-was-late"));
    const winners = ann.messages().filter(({ text }) => text.includes("The winners:** **Bob**, **Cat**"));
    expect(winners).toHaveLength(2);
    expect(chat.current(card).text).toMatch(/🥇 \*\*Bob.*\n🥇 \*\*Cat/);
    expect(labelsOf(chat.current(card))).toEqual(["Play", "Standings"]);
  });

  it("makes one pair of two friends who invite each other, and join at once", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, chat } = warren;
    const card = await ann.use(await giveUp(ann, await ann.command("puzzle", { level: 2, partner: ann })), "challenge");
    const invitation = (from: ChatUser, to: ChatUser) =>
      from.use(card, "pair", to).then(() => to.next(({ pinged }) => pinged.includes(to.name)));
    const [forCat, forBob] = [await invitation(bob, cat), await invitation(cat, bob)];
    const [cats, bobs] = await Promise.all([enter(cat, forCat, "join"), enter(bob, forBob, "join")]);
    expect(idOf(cats)).toBe(idOf(bobs));
    expect(bobs.text).toContain("Your one ranked attempt");
    const { solution } = loadCampaign().levels[1];
    const seated = (await warren.peek(bobs)).game.players.map(({ user }) =>
      user === bob.id ? [bob, bobs] : [cat, cats],
    );
    for (const { seat } of solution) {
      const [user, board] = seated[seat];
      const fresh = await user.use(chat.current(board), "cancel");
      await playSolution(warren, [user, user], fresh, [solution[stepOf(fresh)]]);
    }
    expect(namesIn(await bob.use(card, "standings")).sort()).toEqual(["Ann", "Bob", "Cat"]);
    await warren.dan.command("board", { bar: cat });
    await forget(cat);
    expect(namesIn(await bob.use(card, "standings"))).toEqual(["Ann"]);
  });

  it("is posted at the second press if Discord failed at the first", async () => {
    const { bob, chat, takeErrors, idle } = await startWarren();
    const form = await bob.command("levels new");
    const draft = await bob.submit(form.modal, { "W wall": "$& 1" });
    const stop = chat.injectFaults(({ path }) => (/callback|webhooks/.test(path) ? 500 : undefined));
    await bob.use(draft, "share").catch(() => {});
    await idle();
    stop();
    expect(takeErrors()).toHaveLength(1);
    expect(await bob.use(draft, "share")).toMatchObject({
      private: false,
      text: expect.stringContaining("A level by"),
    });
    expect(await bob.use(draft, "share")).toMatchObject(refusal("challenge-posted-already"));
  });
});

it("has one count of steps for a channel's level, and gives stars only to those who moved", async () => {
  const warren = await startChannel([], { cooldown: 0 });
  const { ann, dan, live, use, move } = warren;
  await move(ann, "w");
  await dan.use(await use(dan, "restart"), "restart!");
  await playSolution(warren, [ann, ann], await live(), loadCampaign().levels[0].solution);
  await live();
  const { par } = loadCampaign().levels[0];
  const [, steps] = /Won in (\d+) steps/.exec(cardsIn(ann)[0].text) ?? [];
  expect(Number(steps)).toBeGreaterThan(par);
  expect((await ann.command("profile")).text).toMatch(new RegExp(`★★☆ 1\\..* ${steps} steps`));
  expect((await dan.command("profile")).text).toContain("0 of");
});

describe("a leaderboard", () => {
  it("shows your own place among many, and turns its pages", async () => {
    const warren = await startWarren();
    const { chat } = warren;
    await warren.ann.command("levels add", { file: level("$& 1") });
    const players = Array.from({ length: 14 }, (_, index) => chat.user(`p${index}`));
    let ending: Reply | undefined;
    for (const [index, user] of players.entries()) {
      const board = await user.command("puzzle", { pack: "server", partner: user, view: "text" });
      warren.wait(1000);
      // The second and the third are equal.
      const waits = Array(index === 2 ? 1 : index).fill({ seat: 0, move: "wait" });
      ending = await winPuzzle(warren, user, await playSolution(warren, [user], board, waits));
    }
    expect(ending?.text).toContain("Place 14 of 14 in this server");
    const first = await players[13].command("leaderboard", { board: "levels" });
    expect(first.text).toMatch(
      /🥇 \*\*P0.*\n🥈 \*\*P1.*\n🥈 \*\*P2.*\n#4 \*\*P3.*#10 \*\*P9.*\n⋯\n#14 \*\*P13.*Page 1 of 2/s,
    );
    expect((await players[2].press(first, "🔽")).text).toMatch(
      /🥈 \*\*P2.*\n⋯\n#11 \*\*P10.*#14 \*\*P13.*Page 2 of 2/s,
    );
  });

  it("calls people what their server does, and leaves out whoever is barred", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, dan, chat } = warren;
    await ann.command("setup daily", { hour: 0 });
    const card = await cardOf(ann, "2027-01-15");
    chat.setNickname(bob, "Bobby");
    await winDaily(warren, bob);
    await winDaily(warren, cat);
    chat.setNickname(cat, "Kit");
    await cat.command("help");
    await bob.in("elsewhere").command("dungeon");
    await settle(warren);
    expect(chat.current(card).text).toMatch(/🥇 \*\*Bobby.*\n🥇 \*\*Kit/);
    await dan.command("board", { bar: bob });
    await settle(warren);
    for (const board of ["daily", "week", "month", "streaks"])
      expect((await bob.command("leaderboard", { board })).text.match(/Bobby|Kit/g)).toEqual(["Kit"]);
    expect(chat.current(card).text).not.toContain("Bobby");
    expect((await bob.command("daily")).text).toMatch(said("attempt-barred"));
    await dan.command("board", { unbar: bob });
    expect((await bob.command("leaderboard")).text).toContain("Bobby");
  });
});
