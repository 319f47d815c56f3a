/** What a game that several people share says and remembers. `test/table/` tests its rules without a bot. */
import { describe, expect, it } from "vitest";
import { idOf, namesIn, offers } from "../support/boards.ts";
import { HALL, startChannel } from "../support/channel.ts";
import { blunder, clearFloor } from "../support/hunts.ts";
import { level, type, winDungeon } from "../support/playing.ts";
import { DAY, MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

async function startHuntChannel() {
  const warren = await startChannel([], { cooldown: 0 });
  await warren.ann.command("setup channel", { game: "hunt" });
  const board = async () => {
    await warren.idle();
    return warren.bob.messages().findLast((message) => /Step \d/.test(message.text) && message.menus.length > 0);
  };
  const lasting = async () => {
    await warren.idle();
    return warren.bob.messages().findLast((message) => offers(message, "replay")).text;
  };
  return { ...warren, board, lasting };
}

describe("a channel's game leaves a lasting line", () => {
  it("when a hunt dies on its first floor: why, and by whom", async () => {
    const { bob, board, lasting } = await startHuntChannel();
    await blunder(bob, await blunder(bob, await board()));
    expect(await lasting()).toMatch(/last heart.*foretold.*Lost, on a move by \*\*Bob\*\*/s);
  });

  it("when a hunt is ended, which a passer-by cannot do", async () => {
    const { bob, cat, chat, board, lasting } = await startHuntChannel();
    const cleared = await clearFloor([bob, cat], await board());
    expect(await chat.user("eve").use(cleared, "bank")).toMatchObject(refusal("vote-needs-a-move"));
    await cat.use(await bob.use(cleared, "bank"), "end!");
    expect(await lasting()).toContain("Ended by **Bob** and **Cat**");
  });

  it("when a level is skipped, also by a moderator who has not moved", async () => {
    const { bob, cat, dan, move, use, idle } = await startChannel([HALL, HALL]);
    await move(bob, "r");
    await move(cat, "r");
    await use(bob, "skip");
    await use(dan, "skip!");
    await idle();
    expect(bob.messages().find((message) => offers(message, "replay")).text).toContain("**Bob** and **Dan** skipped");
  });
});

describe("a channel", () => {
  it("calls a hunt a run, and no level or puzzle", async () => {
    const { ann, board } = await startHuntChannel();
    const labels = (await board()).menus.flatMap(({ options }) => options.map(({ label }) => label));
    expect([...labels, (await ann.command("setup show")).text].join()).not.toMatch(/level|puzzle/i);
  });

  it("keeps its place and its game in each game and pack", async () => {
    const { ann, bob, live, move } = await startChannel([HALL, HALL], { level: 2 });
    const begun = await move(bob, "r");
    await ann.command("setup channel", { pack: "campaign", level: 3 });
    const third = await live();
    await ann.command("setup channel", { pack: "ours" });
    expect(idOf(await live())).toBe(idOf(begun));
    await ann.command("setup channel", { game: "hunt" });
    await bob.next((message) => offers(message, "shoot"));
    await ann.command("setup channel", { game: "puzzle" });
    expect(idOf(await live())).toBe(idOf(begun));
    await ann.command("setup channel", { pack: "campaign" });
    expect(idOf(await live())).toBe(idOf(third));
  });

  it("lets whoever is asked about a risky step answer at once", async () => {
    const { bob, cat, move, use } = await startChannel(["WWWWWWWWWWWW\nW$@       &1\nWWWWWWWWWWWW"]);
    await move(bob, "wait");
    await move(cat, "wait");
    await move(bob, "r drop w9");
    expect(await use(bob, "anyway")).toMatchObject({ updated: true });
  });
});

it("a vote's button goes when it lapses, also where no job posts the board", async () => {
  const { ann, bob, chat, goTo, services } = await startWarren();
  const board = await type(
    bob,
    await type(ann, await ann.command("puzzle", { file: level(HALL), partner: bob }), "r"),
    "r",
  );
  await goTo(services().now() + 3 * MINUTE);
  const voting = await type(ann, await ann.use(await ann.use(board, "give up"), "give up!"), "r");
  const ping = await bob.next(({ text }) => said("your-turn").test(text));
  await ann.use(voting, "hint");
  expect(offers(chat.current(voting), "give up!")).toBe(true);
  await goTo(services().now() + 2 * MINUTE);
  expect(offers(chat.current(voting), "give up!")).toBe(false);
  expect(chat.current(ping).text).toBe(ping.text);
});

it("a party's game is no longer theirs who left it, nor is its result", async () => {
  const { ann, bob, services } = await startWarren();
  const cleared = await clearFloor([ann, bob], await ann.command("hunt", { partner: bob, seed: "moss" }));
  const alone = await ann.use(await bob.use(cleared, "leave"), "begin");
  expect(await bob.command("resume")).toMatchObject(refusal("resume-none"));
  await ann.use(alone, "bank");
  expect(await services().store.results.bests(ann.id)).toHaveLength(1);
  expect(await services().store.results.bests(bob.id)).toEqual([]);
  expect((await ann.command("games")).text).toMatch(/floor 1 of 5 · ❤️❤️ · 💎 \d/);
});

it("a daily card is posted without the one name that AutoMod blocks", async () => {
  const warren = await startWarren();
  const { ann, bob, cat, chat, goTo, services } = warren;
  await winDungeon(warren, bob, await bob.command("daily"));
  const hunt = await clearFloor([cat], await cat.command("daily", { kind: "hunt" }));
  await cat.use(hunt, "bank");
  await goTo(services().now() + DAY);
  chat.configure("general", { blockedWords: ["bob"] });
  await ann.command("setup daily");
  const card = await ann.next(({ text }) => said("daily-card-yesterday").test(text));
  expect(new Set(namesIn(card))).toEqual(new Set(["Cat"]));
  expect(card.text).toMatch(said("ranking-someone"));
});

it("Go back leads to a position that can be won", async () => {
  const { ann } = await startWarren();
  const start = await ann.command("puzzle", { level: 20, partner: ann });
  const lost = await type(ann, await ann.use(await type(ann, start, "r u l"), "swap"), "r u l2");
  await ann.use(await ann.use(lost, "back"), "hint");
  expect((await ann.next(({ text }) => text.includes("💡"))).text).not.toMatch(/Undo|Restart/);
});
