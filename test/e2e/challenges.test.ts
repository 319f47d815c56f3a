import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { MOST_OPEN } from "../../src/store/contests.ts";
import { HOUR_MS } from "../../src/time/calendar.ts";
import { idOf, mapOf, namesIn, offers, stepOf } from "../support/boards.ts";
import { enter } from "../support/contests.ts";
import { giveUp, playSolution, winDungeon } from "../support/playing.ts";
import { DAY, startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

describe("a challenge", () => {
  it("takes four through a fresh game to its deadline, across a restart", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, dan, chat, goTo, services } = warren;
    const card = await ann.command("challenge", { kind: "dungeon", hours: 2 });
    const boards = await Promise.all([ann, bob, cat, dan].map((user) => enter(user, card)));
    expect([new Set(boards.map(mapOf)).size, idOf(await enter(ann, card))]).toEqual([1, idOf(boards[0])]);

    const won = await winDungeon(warren, bob, boards[1]);
    await goTo(services().now() + 1000);
    await winDungeon(warren, ann, boards[0]);
    expect((await giveUp(cat, boards[2])).text).toMatch(said("attempt-was-given-up"));
    expect((await bob.command("replay", { export: true })).text).toMatch(said("closed-until"));
    expect((await dan.command("replay", { game: idOf(won) })).text).toMatch(said("finish-yours-first"));
    expect((await cat.command("replay", { game: idOf(won) })).private).toBe(true);
    expect(
      (
        await winDungeon(
          warren,
          cat,
          await enter(cat, await cat.command("resume", { game: idOf(boards[2]) }), "practise"),
        )
      ).text,
    ).toMatch(said("attempt-was-practice"));

    const edits = chat.history(card).length;
    await warren.restart();
    await goTo(services().now() + 3000);
    expect([namesIn(chat.current(card)), chat.history(card).length]).toEqual([["Ann", "Bob", "Ann"], edits + 1]);

    await goTo(services().now() + 2 * HOUR_MS);
    const announced = await dan.next(({ files }) => files[0]?.name === "win.webp");
    expect([announced.text, chat.current(card).text]).toEqual(
      Array(2).fill(expect.stringContaining("The winners:** **Bob**, **Ann**")),
    );
    expect((await winDungeon(warren, dan, boards[3])).text).toMatch(said("challenge-was-late"));
    expect((await bob.command("replay", { game: idOf(won), export: true })).files).toHaveLength(1);
  });

  it("from an ended game is posted once, closes that game, and does not rank those who saw it, even after /forget", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, chat, goTo, services } = warren;
    const first = await ann.command("dungeon", { seed: "moss" });
    expect((await ann.command("challenge", { game: idOf(first) })).text).toMatch(said("closed-until-ended"));
    const ended = await winDungeon(warren, ann, first);
    await cat.use(ended, "same");
    expect((await bob.use(ended, "challenge")).text).toMatch(said("challenge-not-yours"));
    const [card, second] = await Promise.all([ann.use(ended, "challenge"), ann.use(ended, "challenge")]);
    expect(second.text).toMatch(said("challenge-posted-already"));
    expect((await bob.command("replay", { game: idOf(ended), export: true })).text).toMatch(said("finish-yours-first"));

    const ranked = await enter(bob, card);
    expect([mapOf(ranked), ranked.text]).toEqual([mapOf(first), expect.stringContaining("Your one ranked attempt")]);
    await winDungeon(warren, bob, ranked);
    for (const user of [ann, bob]) await user.use(await user.command("forget"), "yes");
    for (const user of [ann, bob, cat]) expect((await enter(user, card)).text).toMatch(said("attempt-practice"));
    await goTo(services().now() + 3000);
    expect(namesIn(chat.current(card))).toEqual([]);
  });

  it("is entered by a pair, each on a private board", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, dan, chat, goTo, services } = warren;
    const ended = await giveUp(ann, await ann.command("puzzle", { level: 2, partner: ann }));
    const card = await ann.command("challenge", { game: idOf(ended) });
    const invitation = await bob.use(card, "pair", cat).then(() => cat.next(({ pinged }) => pinged.length > 0));
    expect((await dan.use(invitation, "join")).text).toMatch(said("challenge-not-invited"));
    const boards = [await enter(cat, invitation, "join"), await enter(bob, card)].reverse();
    const { solution, par } = loadCampaign().levels[1];
    for (const [seat, user] of solution.map(({ seat }) => [seat, [bob, cat][seat]] as const)) {
      // Each board follows the other's moves by itself.
      await warren.idle();
      const fresh = chat.current(boards[seat]);
      await playSolution(warren, [user, user], fresh, [solution[stepOf(fresh)]]);
    }
    await goTo(services().now() + 3000);
    expect(chat.current(card).text).toMatch(
      new RegExp(`Pairs.*\\n🥇 \\*\\*\\w+\\*\\* and \\*\\*\\w+\\*\\*: ${par} steps`),
    );
    expect(idOf(await enter(cat, card))).toBe(idOf(boards[0]));
    await dan.use(card, "pair", bob);
    expect(
      (await bob.use(await bob.next(({ text, id }) => id !== invitation.id && text.includes("asks you")), "join")).text,
    ).toMatch(said("challenge-you-have-seen"));
  });

  it("is refreshed by a press where the bot cannot edit it", async () => {
    const warren = await startWarren();
    const [ann, bob] = [warren.ann.in("guest"), warren.bob.in("guest")];
    const card = await ann.command("challenge", { kind: "dungeon" });
    await winDungeon(warren, bob, await enter(bob, card));
    await warren.goTo(warren.services().now() + 3000);
    const refreshed = await ann.use(card, "refresh");
    expect([refreshed.text.includes("🥇 **Bob**"), offers(refreshed, "refresh")]).toEqual([true, true]);
    await giveUp(ann, await enter(ann, refreshed));
    expect((await ann.choose(refreshed, "Watch a replay", "Standings #1")).text).toContain("Replay");
  });

  it("has its limits, and gives its room back when it expires", async () => {
    const warren = await startWarren();
    const { ann, services } = warren;
    expect((await ann.in("dm").command("challenge", { kind: "hunt" })).text).toMatch(said("challenge-in-dm"));
    expect((await ann.in("dm").command("challenge")).text).toMatch(said("challenge-in-dm"));
    expect((await ann.command("challenge")).text).toMatch(said("challenge-kind-or-game"));
    const cards = [];
    for (let count = 0; count <= MOST_OPEN.ofHost; count++)
      cards.push(await ann.command("challenge", { kind: "dungeon" }));
    expect(cards.at(-1)?.text).toMatch(said("challenges-of-host"));
    const used = async () => (await services().store.people.holdings(ann.id, 1)).bytes;
    expect(await used()).toBeGreaterThan(10_000);
    await warren.restart(() => warren.wait(100 * DAY));
    await warren.idle();
    expect(await used()).toBeGreaterThan(10_000);
    await warren.goTo(services().now() + DAY);
    expect(await used()).toBe(0);
    expect((await ann.use(cards[0], "play")).text).toMatch(said("challenge-gone"));
  });
});
