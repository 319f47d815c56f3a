import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { explore, shortestLines } from "../../src/engine/chase/solve.ts";
import { writeTypedMoves } from "../../src/engine/puzzle/index.ts";
import { idOf, livesOf, mapOf, namesIn, offers, stepOf } from "../support/boards.ts";
import { cardsIn, HALL, plansOn, propose, startChannel, tryLine } from "../support/channel.ts";
import { type } from "../support/playing.ts";
import { MINUTE } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const BOMB = "WWWWWWWWW\nW$@     1\nW&      1\nWWWWWWWWW";

describe("Try it", () => {
  it("gives a private copy with both characters and Undo, which moves nothing and is no game", async () => {
    const warren = await startChannel([HALL]);
    const { ann, bob, live } = warren;
    const before = await live();
    const copy = await tryLine(warren, bob, "r2", "r3");
    expect(copy.private).toBe(true);
    expect(mapOf(copy)).toMatch(/W {2}\$.*\nW {3}&/);
    expect(mapOf(await bob.use(copy, "undo"))).toMatch(/W {2}\$.*\nW&/);
    expect((await bob.use(copy, "undo")).text).toMatch(said("trial-outdated"));
    expect(await live()).toEqual(before);
    expect((await bob.command("games")).text).not.toContain(idOf(before));
    expect(mapOf(await tryLine(warren, ann))).toBe(mapOf(before));
  });

  it("takes up a line again after its message is lost and the bot has restarted", async () => {
    const warren = await startChannel([HALL]);
    const copy = await tryLine(warren, warren.bob, "r2");
    await warren.restart();
    expect(mapOf(await tryLine(warren, warren.bob))).toBe(mapOf(copy));
  });

  it("claims no win, and keeps typed moves that it cannot read", async () => {
    const warren = await startChannel([HALL]);
    const { bob } = warren;
    const copy = await tryLine(warren, bob, "r7");
    expect(await type(bob, copy, "r7 zz")).toMatchObject(refusal("typed-kept"));
    expect((await bob.use(copy, "type")).modal.fields[0].value).toBe("r7 zz");
    expect((await warren.use(bob, "type")).modal.fields[0].value).toBeUndefined();
    const won = await type(bob, copy, "r7");
    expect(won.text).toMatch(said("plan-wins"));
    expect(won.text).not.toMatch(said("puzzle-won"));
    expect(cardsIn(bob)).toEqual([]);
  });

  it.each([
    ["darkness", "WWWDWWW\nW$!   1\nW&    1\nWWWWWWD"],
    ["a riddle", "WWWWW\nW$? 1\nW&  1\nWWWWW"],
    ["a ghost", "WWWWWWW\nW$ 1WGW\nW& 1W W\nWWWWWWW"],
  ])("is not offered with %s, also to a forged press", async (_, drawing) => {
    const { bob, live } = await startChannel([drawing]);
    const board = await live();
    expect(offers(board, "try")).toBe(false);
    expect(await bob.pressCustomId(board, `puzzle:${idOf(board)}:0:try:0`)).toMatchObject(refusal("trial-not-offered"));
  });

  it("is offered once a torch lights the dark", async () => {
    const { bob, move } = await startChannel(["WWWDWWW\nW$!   1\nW&    1\nWWWWWWD"]);
    expect(offers(await move(bob, "r2"), "try")).toBe(true);
  });

  it("is offered in a chase, and not in a hunt", async () => {
    const warren = await startChannel();
    const { ann, bob, idle, peek } = warren;
    const boardOf = async (game) => {
      await ann.command("setup channel", { game });
      await idle();
      return ann.messages().findLast(({ menus }) => menus.at(-1)?.customId.startsWith(game));
    };
    expect(offers(await boardOf("hunt"), "try")).toBe(false);
    const board = await boardOf("dungeon");
    const { setup, state } = await peek(board);
    const [{ moves }] = shortestLines(explore(setup, state), state.gems);
    await bob.use(await type(bob, await bob.use(board, "try"), writeTypedMoves(moves)), "propose");
    await idle();
    const planned = warren.chat.current(board);
    expect(planned.text).toMatch(said("plan-leaves-gems"));
    await ann.use(planned, "plan");
    await idle();
    expect(cardsIn(ann)).toHaveLength(1);
  });
});

describe("a plan", () => {
  it("is played whole by another, for its author's points and with the picker on the card", async () => {
    const warren = await startChannel([HALL]);
    const { ann, bob, cat, live } = warren;
    await propose(warren, bob, "r7", "r7");
    const board = await live();
    expect(stepOf(board)).toBe(0);
    expect(board.text).toContain("🟥 **Bob** · 14 steps · 🏁 wins");
    expect(board.raw.components).toHaveLength(4);
    await Promise.all([cat.use(board, "plan"), ann.use(board, "plan")]);
    await live();
    const [card, ...others] = cardsIn(ann);
    expect(others).toEqual([]);
    expect(card.text).toMatch(/Won in 14 steps.*\n\*\*Bob\*\* \+14\n-# Plans picked by \*\*(Cat|Ann)\*\*\n/);
  });

  it("is played by its author only if they are alone", async () => {
    const warren = await startChannel([HALL]);
    const { bob, cat, use, move, wait } = warren;
    await move(cat, "r");
    await propose(warren, bob, "r2");
    expect(await use(bob, "plan")).toMatchObject(refusal("plan-is-own"));
    wait(5 * MINUTE);
    expect(stepOf(await use(bob, "plan"))).toBe(3);
  });

  it("of a barred member keeps nobody from playing their own", async () => {
    const warren = await startChannel([HALL]);
    const { ann, bob, cat, use } = warren;
    await propose(warren, bob, "r2");
    await propose(warren, cat, "r3");
    expect(await use(bob, "plan")).toMatchObject(refusal("plan-is-own"));
    await ann.command("board", { bar: cat });
    expect(stepOf(await use(bob, "plan"))).toBe(2);
  });

  it("starts a paused channel again", async () => {
    const warren = await startChannel([HALL]);
    const { channels } = warren.services().store;
    await channels.change((await channels.at(warren.ann.channelId)).key, { pauseReason: "permissions" });
    await propose(warren, warren.bob, "r2");
    expect(plansOn(await warren.live())).toHaveLength(1);
  });

  it("goes with any step, and does not come back with an undo", async () => {
    const warren = await startChannel([HALL]);
    const { bob, cat, dan, live, move, use } = warren;
    await propose(warren, bob, "r2");
    const planned = await live();
    await move(cat, "r");
    await use(cat, "undo");
    expect(plansOn(await live())).toEqual([]);
    await dan.use(planned, "plan");
    const [{ value }] = plansOn(planned);
    const board = await live();
    expect(await dan.pressCustomId(board, board.menus[1].customId, [value])).toMatchObject(refusal("plan-gone"));
    expect(stepOf(await live())).toBe(2);
  });

  it("is the rest of a line that the channel has begun, and is refused once the channel has left it", async () => {
    const warren = await startChannel([HALL]);
    const { ann, bob, cat, live, move } = warren;
    const [along, aside] = [await tryLine(warren, bob, "r5"), await tryLine(warren, ann, "r1", "r")];
    await move(cat, "r2");
    expect(await ann.use(aside, "propose")).toMatchObject(refusal("trial-left-behind"));
    await bob.use(along, "propose");
    expect((await live()).text).toContain("**Bob** · 3 steps");
    expect(mapOf(await ann.use(aside, "restart"))).toBe(mapOf(await live()));
  });

  it("shares the board with two others: one each, none twice, and the oldest makes way after two minutes", async () => {
    const warren = await startChannel([HALL]);
    const { ann, bob, cat, dan, live, wait } = warren;
    await propose(warren, ann, "r");
    expect(await propose(warren, bob, "r")).toMatchObject(refusal("plan-is-there"));
    await propose(warren, bob, "r");
    await propose(warren, cat, "r3");
    expect(await propose(warren, dan, "r4")).toMatchObject(refusal("plans-full"));
    const [, replaced] = plansOn(await live());
    await propose(warren, bob, "r3");
    wait(2 * MINUTE);
    await propose(warren, dan);
    const board = await live();
    expect(namesIn(board)).toEqual(["Dan", "Bob", "Cat"]);
    expect(await ann.pressCustomId(board, board.menus[1].customId, [replaced.value])).toMatchObject(
      refusal("plan-gone"),
    );
  });

  it("says that it loses a life", async () => {
    const warren = await startChannel([BOMB]);
    const { bob, cat, live, use } = warren;
    const risky = await tryLine(warren, bob, "r drop w4");
    await bob.use(await bob.use(risky, "wait"), "propose");
    const board = await live();
    expect(board.text).toContain("⚠️ loses 2 lives");
    expect(plansOn(board)[0].description).toContain("loses 2 lives");
    expect(livesOf(await use(cat, "plan"))).toBe(1);
    await use(bob, "undo");
    const fatal = await bob.use(await tryLine(warren, bob), "restart");
    const burning = await type(bob, fatal, "r drop w5");
    expect(await bob.use(burning, "propose")).toMatchObject(refusal("plan-is-fatal"));
  });

  it("goes when its author is barred or forgotten, and so does their copy", async () => {
    const warren = await startChannel([HALL]);
    const { ann, bob, cat, live, services } = warren;
    const copy = await propose(warren, bob, "r");
    await propose(warren, cat, "r2");
    await ann.command("board", { bar: bob });
    await cat.use(await cat.command("forget"), "yes");
    expect(plansOn(await live())).toEqual([]);
    expect(await bob.use(copy, "right")).toMatchObject(refusal("you-are-barred"));
    const { key } = await services().store.channels.at(ann.channelId);
    expect(await services().store.trials.find(cat.id, key)).toBeUndefined();
  });
});

it("the depths follow the campaign in a channel", async () => {
  const { ann, live, use } = await startChannel([], { level: loadCampaign().levels.length });
  await ann.use(await use(ann, "skip"), "skip!");
  expect((await live()).text).toContain("Level 1 of 18");
  await ann.command("setup channel", { level: 4 });
  await live();
  await ann.command("setup channel", { pack: "campaign", level: loadCampaign().levels.length });
  await ann.use(await use(ann, "skip"), "skip!");
  expect((await live()).text).toContain("Level 4 of 18");
});

it("a channel's endless levels never have the same gates twice in a row", async () => {
  const { ann, live, use, peek } = await startChannel([], { pack: "endless" });
  const { gates } = (await peek(await live())).details;
  await ann.use(await use(ann, "skip"), "skip!");
  expect(gates).toMatch(/\w/);
  expect((await peek(await live())).details.gates).not.toBe(gates);
});
