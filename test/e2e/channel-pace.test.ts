import { expect, it } from "vitest";
import { idOf, namesIn, offers, stepOf } from "../support/boards.ts";
import { cardsIn, HALL, plansOn, propose, startChannel, tryLine } from "../support/channel.ts";
import { clearFloor } from "../support/hunts.ts";
import { DAY, MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

/** All that the bot keeps in the channel, besides cards. */
const postsIn = (user) => user.messages().filter((post) => !post.private && post.text.includes("brings this down"));
const isResting = ({ text }) => said("channel-resting").test(text);

async function startPaced(pace, levels = 12) {
  const warren = await startChannel(Array(levels).fill(HALL), { pace, role: "puzzlers" });
  const { ann, idle } = warren;
  return {
    ...warren,
    async post() {
      await idle();
      expect(postsIn(ann)).toHaveLength(1);
      return postsIn(ann)[0];
    },
    skip: async () => ann.use(await warren.use(ann, "skip"), "skip!"),
  };
}

it("four members go through a paced week, with plans, stale plans and a restart", { timeout: 240_000 }, async () => {
  const warren = await startPaced(2);
  const { ann, bob, cat, dan, live, post, use, move, skip, goTo } = warren;
  const win = async (author, picker) => {
    await propose(warren, author, "r7", "r7");
    await use(picker, "plan");
  };

  // Friday: two levels, one ping, and then a rest.
  expect((await live()).pinged).toEqual(["@puzzlers"]);
  await win(bob, cat);
  expect((await live()).pinged).toEqual([]);
  const late = await tryLine(warren, dan, "r3");
  await win(cat, bob);
  const resting = await post();
  expect((await bob.command("games", { unfinished: true })).text).not.toContain("level 3");
  expect(resting.text).toContain(`<t:${Date.UTC(2027, 0, 16) / 1000}:R>`);
  expect(await dan.use(late, "propose")).toMatchObject(refusal("trial-left-behind"));
  expect(await dan.use(late, "restart")).toMatchObject(refusal("trial-not-offered"));
  await warren.restart();
  await goTo("2027-01-15T23:59Z");
  expect((await post()).id).toBe(resting.id);

  // Saturday: a plan outlasts a restart, another goes stale, and a skip counts.
  await goTo("2027-01-16T00:00Z");
  expect(await live()).toMatchObject({ pinged: ["@puzzlers"], text: expect.stringContaining("Level 3 of 12") });
  await propose(warren, dan, "r7");
  await propose(warren, bob, "r2", "r2");
  await warren.restart();
  const planned = await live();
  expect(namesIn(planned)).toEqual(["Dan", "Bob"]);
  await cat.choose(planned, "Pick a plan", "Play the plan by Dan");
  expect(plansOn(await live())).toEqual([]);
  await ann.choose(planned, "Pick a plan", "Play the plan by Bob");
  expect(stepOf(await live())).toBe(7);
  await move(bob, "r7");
  await skip();
  expect(await post()).toSatisfy(isResting);

  // From Sunday to Wednesday nobody plays. The board comes down once, and pings nobody.
  await goTo("2027-01-17T00:00Z");
  const sundays = await live();
  await goTo("2027-01-17T23:00Z");
  expect((await live()).id).toBe(sundays.id);
  await goTo("2027-01-18T00:00Z");
  const reminder = await live();
  expect(reminder).toMatchObject({ pinged: [], id: expect.not.stringMatching(sundays.id) });
  await warren.restart();
  await goTo("2027-01-20T12:00Z");
  expect((await live()).id).toBe(reminder.id);

  // Thursday: the days that were missed are not saved up.
  await goTo("2027-01-21T09:00Z");
  await win(ann, dan);
  expect((await live()).pinged).toEqual(["@puzzlers"]);
  await win(dan, ann);
  expect(await post()).toSatisfy(isResting);
  expect(
    cardsIn(ann).map((card) =>
      card.text
        .match(/\w+\*\* \+\d+/g)
        .sort()
        .join(" "),
    ),
  ).toEqual(["Bob** +14", "Cat** +14", "Bob** +7 Dan** +7", "Ann** +14", "Dan** +14"]);
});

it("a new channel has a pace of 3, keeps the one it is given, and is told of /board", async () => {
  const { ann } = await startWarren();
  expect((await ann.command("setup channel")).text).toMatch(/levels a day: 3.*\/board/s);
  await ann.command("setup channel", { pace: 0 });
  expect((await ann.command("setup channel", { cooldown: 5 })).text).toContain("no daily limit");
});

it("a resting channel offers a game of one's own, and goes on when its pace is raised", async () => {
  const { ann, bob, skip, post } = await startPaced(1, 3);
  await skip();
  const own = await bob.use(await post(), "new");
  expect(own.text).toContain("Level 1 of 22");
  await ann.command("board");
  const resting = await post();
  expect(BigInt(resting.id)).toBeGreaterThan(BigInt(own.id));
  expect(resting).toSatisfy(isResting);
  await ann.command("setup channel", { pace: 2 });
  expect(await post()).toMatchObject({ pinged: [], text: expect.stringContaining("Level 2 of 3") });
});

it.each([
  ["a move", (warren) => warren.move(warren.bob, "r")],
  ["a plan", (warren) => propose(warren, warren.bob, "r")],
])("a lowered pace takes no level away that has %s", async (_, begin) => {
  const warren = await startPaced(3, 3);
  const { ann, skip, live } = warren;
  await skip();
  await begin(warren);
  await ann.command("setup channel", { pace: 1 });
  expect(offers(await live(), "right")).toBe(true);
});

it("the days are those of the server's zone", async () => {
  const { ann, skip, post, goTo } = await startPaced(1, 3);
  await ann.command("setup daily", { zone: "America/New_York", off: true });
  await goTo("2027-01-17T20:00Z");
  await skip();
  await goTo("2027-01-18T04:59Z");
  expect(await post()).toSatisfy(isResting);
  await goTo("2027-01-18T05:00Z");
  expect(await post()).not.toSatisfy(isResting);
});

it("a deleted board returns after a day, and after a move the board comes down again", async () => {
  const { bob, playground, live, move, wait } = await startPaced(0, 1);
  const first = await live();
  playground.world.posts.delete(playground.world.posts.get(first.id));
  wait(DAY + MINUTE);
  expect(idOf(await live())).toBe(idOf(first));
  await move(bob, "r");
  const moved = await live();
  wait(DAY + MINUTE);
  expect((await live()).id).not.toBe(moved.id);
});

it("a hunt channel shows the best run that it has banked", async () => {
  const warren = await startChannel();
  const { ann, idle } = warren;
  await ann.command("setup channel", { game: "hunt" });
  const board = async () => {
    await idle();
    return postsIn(ann).at(-1);
  };
  expect((await board()).text).not.toMatch(said("channel-record"));
  await ann.use(await clearFloor([ann], await board()), "bank");
  expect((await board()).text).toMatch(/run 2 · record: 1 floor/);
});
