/** What Discord, its clients and the network do that a quick, friendly imitation would not. */
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { SLOW_LINK } from "../../src/playground/world/link.ts";
import { idOf, openArrows, stepOf } from "../support/boards.ts";
import { liveBoard, startChannel } from "../support/channel.ts";
import { type Chat, file } from "../support/driver.ts";
import { giveUp, idle } from "../support/playing.ts";
import { startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const PEACEFUL = { monsters: 0, seed: "moss" };
const FOLLOW_UP = /POST \/webhooks/;

const callbackTypes = ({ requests }: Chat) =>
  requests.filter(({ path }) => path.endsWith("/callback")).map(({ body }) => (body as { type: number }).type);

describe("a menu's pick", () => {
  it("edits its message when it is answered by a new one, a refusal or a form, and changes nothing there", async () => {
    const { ann, bob, chat } = await startWarren();
    const board = await ann.command("puzzle", { partner: bob });
    const list = await ann.command("games");
    for (const [message, pick] of [
      [list, () => ann.choose(list, list.menus[0].placeholder ?? "", idOf(board))],
      [board, () => ann.use(board, "nudge")],
      [board, () => ann.use(board, "type")],
    ] as const) {
      const versions = chat.history(message).length;
      expect((await pick()).updated).toBe(false);
      await vi.waitUntil(() => chat.history(message).length > versions, 10_000);
      expect({ ...chat.current(message).raw, edited_timestamp: null }).toEqual(message.raw);
    }
  });

  it("costs one request when it redraws its message", async () => {
    const { ann, chat, restart } = await startWarren();
    const help = await ann.command("help");
    await ann.choose(help, "More about", "privacy");
    await restart();
    expect(chat.history(help)).toHaveLength(2);
    expect(callbackTypes(chat)).toEqual([4, 7]);
  });
});

describe("over a slow link", () => {
  it("a file that takes longer than an interaction lives, or than a silent request is given, arrives once", async () => {
    const { ann, chat, services } = await startWarren();
    const ended = await giveUp(ann, await ann.command("dungeon"));
    const replay = await ann.use(ended, "replay");
    const exported = randomBytes(300_000).toString("hex");
    services().workers.run = async () => exported as never;
    chat.setLink(SLOW_LINK);
    chat.requests.length = 0;
    const reply = await ann.use(replay, "export");
    expect([reply.private, reply.files[0].bytes.length]).toEqual([true, exported.length]);
    expect(chat.requests.map(({ method }) => method)).toEqual(["POST", "PATCH"]);
  });

  it("a board's picture rides in the first answer, on a connection that has outlasted the player's thinking", async () => {
    const { ann, chat } = await startWarren({ view: "picture" });
    const board = await ann.command("dungeon", PEACEFUL);
    chat.setLink(SLOW_LINK);
    const { connections } = chat;
    // Longer than undici keeps a connection by itself.
    await sleep(5500);
    expect((await ann.press(board, openArrows(board)[0])).files).toHaveLength(1);
    expect([callbackTypes(chat), chat.connections]).toEqual([[4, 7], connections]);
  });
});

describe("a request that goes wrong", () => {
  it("by hanging, is given up, and lets its game go on", async () => {
    const { ann, chat } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    chat.failNext("hangs", /callback/);
    const moved = await ann.press(board, openArrows(board)[0]);
    await ann.press(moved, openArrows(moved)[0]).catch(() => {});
    await expect(chat.until(board, (shown) => stepOf(shown) > stepOf(moved), 14_000)).resolves.toBeDefined();
  });

  it("by finding its connection closed, is sent again", async () => {
    const { ann, chat } = await startWarren();
    chat.failNext("cut", /callback/);
    expect(stepOf(await ann.command("dungeon"))).toBe(0);
  });

  it.each([
    ["lost", 1],
    [502, 0],
    ["cut", 0],
  ] as const)("as a follow-up that is %s, is not sent again, and the player is told", async (fault, arrived) => {
    const { ann, chat, takeErrors } = await startWarren();
    const board = await ann.command("dungeon");
    const list = await ann.command("games");
    chat.failNext(fault, FOLLOW_UP);
    await ann.choose(list, list.menus[0].placeholder ?? "", idOf(board));
    expect(await ann.next(({ text }) => said("unconfirmed").test(text))).toMatchObject({ private: true });
    expect(ann.messages().filter((message) => !message.private)).toHaveLength(1 + arrived);
    expect(takeErrors()).toHaveLength(1);
  });
});

describe("an interaction that was held up", () => {
  it("until it expired makes no move and begins no daily, even as the first that the bot hears", async () => {
    const { ann, chat, peek, restart, services, logged } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    await restart();
    chat.delayInteractions(3300);
    const late = await Promise.allSettled([ann.press(board, openArrows(board)[0]), ann.command("daily")]);
    expect(late.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
    await vi.waitUntil(() => logged.filter((line) => line.includes("arrived expired")).length === 2, 10_000);
    expect((await peek(board)).game.steps).toBe(0);
    expect(await services().store.games.countOfUser({ user: ann.id })).toBe(1);
  });

  it("but still lives is acknowledged first, and then counts", async () => {
    const { ann, chat } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    chat.delayInteractions(1700);
    expect(stepOf(await ann.press(board, openArrows(board)[0]))).toBeGreaterThan(0);
    expect(callbackTypes(chat)).toEqual([4, 6]);
  });
});

describe("where a server keeps people's own apps private", () => {
  it("the starter of a shared game is warned, and a lone player is not", async () => {
    const { ann, bob, chat, restart } = await startWarren();
    const guest = ann.in("guest");
    const warnings = () => guest.messages().filter(({ text }) => said("made-private").test(text));
    await guest.command("puzzle", { partner: bob });
    chat.configure("guest", { forcePrivate: true });
    await guest.command("dungeon");
    const alone = await guest.command("puzzle", { partner: ann });
    await restart();
    expect(warnings()).toEqual([]);
    const shared = await guest.command("puzzle", { partner: bob });
    await guest.use(await guest.use(alone, "seats"), "hand:1", bob);
    await restart();
    expect(warnings().map(({ text }) => /game:(\w+)/.exec(text)?.[1])).toEqual([idOf(shared), idOf(alone)]);
  });
});

describe("AutoMod", () => {
  it("is named when it blocks a board, and the move is kept", async () => {
    const { ann, chat, takeErrors } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    chat.configure("general", { blockedWords: ["**ann**"] });
    expect(await ann.press(board, openArrows(board)[0])).toMatchObject(refusal("blocked-by-automod"));
    expect(stepOf(await ann.in("dm").command("resume"))).toBeGreaterThan(0);
    expect(takeErrors().join()).toContain("200000");
  });

  it("is named when it stops a game channel, which /board starts again", async () => {
    const warren = await startChannel();
    const { ann, chat } = warren;
    chat.configure("general", { blockedWords: [idOf(await warren.live())] });
    await ann.post({ content: "Where is it?" });
    await ann.command("board");
    await warren.idle();
    expect((await ann.command("setup show")).text).toMatch(said("channel-blocked-by-automod"));
    chat.configure("general", { blockedWords: [] });
    await ann.command("board");
    await warren.idle();
    expect((await ann.command("setup show")).text).not.toMatch(said("channel-blocked-by-automod"));
  });
});

describe("a board in a thread", () => {
  it("says how to get it back, from its first post on, and that works", async () => {
    const { ann, chat } = await startWarren();
    const start = await ann.command("puzzle", { partner: ann });
    expect(start.text).not.toMatch(said("thread-way-back"));
    await ann.use(start, "thread");
    const moved = await ann.in(start.id).next(({ menus }) => menus.length > 0);
    for (const { text } of [moved, await idle(ann, moved)]) expect(text).toMatch(said("thread-way-back"));
    chat.setThread(start.id, { archived: true });
    const game = /\/resume game:(\w+)/.exec(moved.text)?.[1];
    expect(stepOf(await ann.command("resume", { game }))).toBe(1);
  });

  it("names /board in a game channel", async () => {
    const warren = await startWarren();
    const inThread = warren.ann.in(warren.chat.addThread("general", "daily puzzle"));
    await inThread.command("setup channel");
    expect((await liveBoard(warren, inThread)).text).toMatch(said("thread-way-back-standing"));
  });
});

describe("someone's own text", () => {
  it("loses half characters wherever it is shown", async () => {
    const { ann } = await startWarren();
    const typed = await ann.submit((await ann.use(await ann.command("puzzle", { partner: ann }), "type")).modal, {
      Moves: "x\ud83dy",
    });
    expect(typed.text).toContain("xy");
    expect((await ann.command("solve", { map: file("a\udc00b.txt", "1 2 1\nW$") })).text).toContain("ab.txt");
    await ann.command("dungeon", { seed: "mo\ud83dss😀" });
    expect((await ann.suggest("resume", "game")).length).toBe(2);
  });

  it("cannot become markup by being a name", async () => {
    const { ann, playground } = await startWarren();
    playground.world.directory.user("ann").global_name = "*@\ud800everyone`";
    expect((await ann.command("dungeon")).text).toContain("**\\*@\u200beveryone\\`**");
  });
});
