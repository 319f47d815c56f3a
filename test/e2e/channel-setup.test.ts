import { describe, expect, it, vi } from "vitest";
import { idOf, stepOf } from "../support/boards.ts";
import { boardsIn, cardsIn, HALL, liveBoard, startChannel } from "../support/channel.ts";
import { DAY, MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

describe("/setup", { timeout: 30_000 }, () => {
  it("posts a picture board at once, and only one when it is run twice", async () => {
    const warren = await startWarren({ view: null });
    await Promise.all([warren.ann.command("setup channel"), warren.ann.command("setup channel")]);
    expect((await liveBoard(warren)).files).toMatchObject([{ name: "board.png" }]);
  });

  it("says what is wrong before it stores anything", async () => {
    const { ann, bob, chat, services } = await startWarren();
    chat.showToEveryone("setup");
    expect(await bob.command("setup channel")).toMatchObject(refusal("setup-needs-manager"));
    expect(await ann.in("guest").command("setup channel")).toMatchObject(refusal("not-a-member"));
    expect(await ann.command("setup channel", { pack: "nope" })).toMatchObject(refusal("pack-unknown"));
    chat.configure("general", { deny: "MentionEveryone" });
    expect(await ann.command("setup channel", { role: "staff" })).toMatchObject(refusal("role-not-pingable"));
    chat.configure("general", { deny: "AttachFiles" });
    expect((await ann.command("setup channel")).text).toContain("I lack **Attach Files** in that channel.");
    expect(await services().store.channels.at(ann.channelId)).toBeUndefined();
  });

  it("allows five channels, and goes on where one was turned off", async () => {
    const warren = await startChannel([HALL]);
    const { ann, bob, chat, move, live } = warren;
    await move(bob, "r");
    for (const name of ["a", "b", "c", "d"]) await ann.in(chat.addChannel(name)).command("setup channel");
    expect(await ann.in("games").command("setup channel")).toMatchObject(refusal("channels-too-many"));
    await ann.command("setup off");
    expect((await ann.command("setup off")).text).toMatch(said("channel-turned-off"));
    await warren.idle();
    expect(boardsIn(ann)).toEqual([]);
    expect((await ann.command("setup show")).text).toContain("4 of 5");
    await ann.command("setup channel");
    expect(stepOf(await live())).toBe(1);
    await ann.command("setup channel", { pack: "Campaign" });
    expect((await live()).text).toContain("Level 1 of 22");
  });

  it("sets the view of those who have chosen none, and where games may be started", async () => {
    const { ann, bob, cat, chat } = await startWarren({ view: null });
    await ann.command("setup server", { view: "text", allow: "games" });
    expect((await bob.command("dungeon")).text).toMatch(/keeps games to <#\d+>/);
    expect((await bob.in("games").command("dungeon")).files).toEqual([]);
    expect((await bob.in("dm").command("dungeon")).files).toHaveLength(1);
    expect((await cat.in(chat.addThread("games", "ours")).command("puzzle", { view: "picture" })).files).toHaveLength(
      1,
    );
    expect(await ann.command("setup server", { disallow: "games" })).toMatchObject(refusal("game-channels-none-left"));
    await ann.command("setup server", { everywhere: true });
    expect((await bob.command("dungeon")).private).toBe(false);
  });
});

describe("a game channel's faults", { timeout: 30_000 }, () => {
  const POSTS = /POST .*channels\/\d+\/messages/;

  it("brings a deleted board back", async () => {
    const { bob, chat, live, move } = await startChannel([HALL]);
    await move(bob, "r");
    chat.deleteMessage(await live());
    await bob.command("board");
    expect(stepOf(await live())).toBe(1);
  });

  it("posts an hour-old board anew instead of editing it", async () => {
    const { bob, chat, live, wait } = await startChannel([HALL]);
    const old = await live();
    wait(61 * MINUTE);
    bob.use(old, "right").catch(() => {});
    await bob.next(({ id, menus }) => id !== old.id && menus.length > 0);
    expect(stepOf(await live())).toBeGreaterThan(0);
    expect(chat.rejections).toEqual([]);
  });

  it.each([429, "lost"] as const)("posts a card and a board once each through a fault: %s", async (fault) => {
    const { bob, chat, live, move } = await startChannel([HALL, HALL]);
    await move(bob, "r7");
    chat.failNext(fault, POSTS, 2);
    await move(bob, "r7");
    expect((await live()).text).toContain("Level 2");
    expect(cardsIn(bob)).toHaveLength(1);
  });

  it.each([502, "lost"] as const)(
    "posts what it owes once after a long stop, unasked, when posts ended in %s",
    async (fault) => {
      const warren = await startChannel([HALL, HALL]);
      const { bob, chat, live, move, wait, logged } = warren;
      await move(bob, "r7");
      const mend = chat.injectFaults(({ method, path }) => (POSTS.test(`${method} ${path}`) ? fault : undefined));
      await move(bob, "r7");
      await vi.waitUntil(() => logged.some((line) => line.includes("A job failed")), 20_000);
      await warren.restart(() => {
        mend();
        // Longer than Discord remembers a nonce.
        wait(20 * MINUTE);
      });
      expect((await live()).text).toContain("Level 2");
      expect(cardsIn(bob)).toHaveLength(1);
    },
  );

  it("stops trying without permission, says why, and goes on once it is back", async () => {
    const warren = await startChannel([HALL]);
    const { ann, bob, chat, live, move, services } = warren;
    chat.failNext(50013, POSTS);
    await bob.post({ content: "hello" });
    await bob.command("board");
    await warren.idle();
    expect((await ann.command("setup show")).text).toContain("I lack a permission");
    expect(await services().store.jobs.subjects("tend channel")).toEqual([]);
    await move(bob, "r");
    expect(stepOf(await live())).toBe(1);
    expect((await ann.command("setup show")).text).not.toMatch(said("channel-paused"));
  });

  it("posts at once for /board after an outage, without waiting for its next try", async () => {
    const { bob, chat, live, logged } = await startChannel([HALL]);
    const old = await live();
    await bob.post({ content: "hello" });
    const mend = chat.injectFaults(({ method, path }) => (POSTS.test(`${method} ${path}`) ? 502 : undefined));
    await bob.command("board");
    await vi.waitUntil(() => logged.some((line) => line.includes("A job failed")), 20_000);
    mend();
    await bob.command("board");
    expect((await live()).id).not.toBe(old.id);
  });

  it.each(["online", "away"])(
    "moves the game of a channel deleted while it was %s to the next one set up",
    async (when) => {
      const warren = await startChannel([HALL]);
      const { bob, chat, move, live } = warren;
      const ann = warren.ann.in("games");
      const board = await move(bob, "r");
      await warren.idle();
      const remove = () => chat.deleteChannel("general");
      await (when === "online" ? remove() : warren.restart(remove));
      await vi.waitUntil(async () => (await ann.command("setup show")).text.includes("was deleted"));
      expect(await ann.command("setup channel")).toMatchObject(refusal("channel-moved-here"));
      expect(idOf(await live(ann))).toBe(idOf(board));
    },
  );

  it("plays on in a thread that was archived", async () => {
    const warren = await startWarren();
    const thread = warren.chat.addThread("games", "puzzles");
    const ann = warren.ann.in(thread);
    await ann.command("setup channel");
    const first = await liveBoard(warren, ann);
    warren.chat.setThread(thread, { archived: true });
    await warren.ann.command("setup server", { view: "text" });
    const board = await liveBoard(warren, ann);
    expect([idOf(board), board.files]).toEqual([idOf(first), []]);
  });

  it("keeps a server's settings and packs for 30 days after it is removed, even while it was away", async () => {
    const warren = await startChannel([HALL]);
    const { ann, chat, wait, services, live } = warren;
    const isLeaving = async () => (await services().store.jobs.subjects("purge server")).length > 0;
    chat.removeBot("general");
    await vi.waitUntil(isLeaving);
    wait(29 * DAY);
    chat.addBot("general");
    await vi.waitUntil(async () => !(await isLeaving()));
    wait(2 * DAY);
    await ann.command("board");
    expect((await live()).text).toContain("Step 0");

    await warren.restart(() => chat.removeBot("general"));
    const [guild] = await services().store.servers.all();
    // A clock that has jumped is believed only a day later.
    await warren.goTo(services().now() + 30 * DAY);
    expect(await isLeaving()).toBe(true);
    await warren.goTo(services().now() + DAY);
    const { servers, levels, games } = services().store;
    expect([await servers.all(), await levels.ofGuild(guild), await games.ofGuild(guild, 9)]).toEqual([[], [], []]);
  });
});
