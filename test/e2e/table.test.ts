/** What the one press loop does for every game, when a thing is done twice, at once or during a slow answer. */
import { describe, expect, it } from "vitest";
import { idOf, mapOf, namesIn, openArrows, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { giveUp, level, playSolution, solutionOfPuzzle, type } from "../support/playing.ts";
import { MINUTE, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const HALL = level("WWWWWWWWW\nW$      1\nW&      1\nWWWWWWWWW");
const GAMES = [
  ["dungeon", { monsters: 0, seed: "moss" }],
  ["puzzle", { file: HALL, turns: "channel" }],
] as const;

describe("a hint", () => {
  it("unranks a daily although a move is made before it arrives", async () => {
    const warren = await startWarren();
    const { ann, services } = warren;
    const asked = await ann.use(await ann.command("daily", { kind: "puzzle" }), "hint");
    // Found first, because solving holds this process, and the hint could then not be acknowledged in time.
    const solution = await solutionOfPuzzle(warren, asked);
    const { workers } = services();
    const run = workers.run.bind(workers);
    let arrive = () => {};
    const held = new Promise<void>((resolve) => {
      arrive = resolve;
    });
    workers.run = (...job) => held.then(() => run(...job));
    const won = await playSolution(warren, [ann], await ann.use(asked, "hint!"), solution);
    arrive();
    await ann.next(({ text }) => said("hint-unranks").test(text));
    expect(won.text).toMatch(said("daily-with-hints"));
    expect(namesIn(await ann.command("leaderboard"))).toEqual([]);
  });

  it("costs no ranking when the workers are too busy to give it", async () => {
    const { ann, peek } = await startWarren({ workLimits: { jobs: 0 } });
    const board = await ann.command("puzzle", { partner: ann });
    expect(await ann.use(board, "hint")).toMatchObject(refusal("busy"));
    expect((await peek(board)).tableState.hinted).toEqual([]);
  });
});

describe("a rematch", () => {
  it("is one game with the same characters when both partners press, and the old board leads to it", async () => {
    const { ann, bob, peek } = await startWarren();
    const start = await ann.command("puzzle", { file: HALL, partner: bob });
    const ended = await giveUp(ann, await type(bob, await type(ann, start, "r"), "r"), bob);
    const [old] = await Promise.all([bob.use(ended, "again"), ann.use(ended, "again"), bob.use(ended, "again")]);
    const again = await ann.next(({ id, menus }) => id !== ended.id && menus.length > 0);
    expect((await ann.command("games")).text).toContain("2 games");
    const { players } = (await peek(again)).game;
    expect(Object.fromEntries(players.map(({ user, seat }) => [user, seat]))).toEqual({ [ann.id]: 0, [bob.id]: 1 });
    expect(idOf(await ann.use(old, "resume"))).toBe(idOf(again));
  });

  it("of a whole channel's game is one game, whoever presses", async () => {
    const { ann, bob, cat } = await startWarren();
    const ended = await giveUp(ann, await ann.command("puzzle", { turns: "channel" }));
    await Promise.all([bob.use(ended, "again"), cat.use(ended, "again")]);
    expect((await ann.command("games")).text).toContain("2 games");
  });

  it.each(["dungeon", "puzzle"])(
    "of a %s is one game for a double tap, and a new one once that has ended",
    async (kind) => {
      const { ann, bob } = await startWarren();
      const ended = await giveUp(ann, await ann.command(kind));
      for (const [user, total] of [[ann, 2] as const, [bob, 1] as const]) {
        await Promise.all([user.use(ended, "again"), user.use(ended, "again")]);
        expect((await user.command("games")).text).toContain(`${total} game`);
      }
      await giveUp(ann, await ann.command("resume"));
      await ann.use(ended, "again");
      expect((await ann.command("games")).text).toContain("3 games");
    },
  );

  it("of an endless level shows the seed that makes that level", async () => {
    const { ann } = await startWarren();
    const first = await ann.command("puzzle", { difficulty: "easy", partner: ann });
    await ann.use(await giveUp(ann, first), "again");
    const seed = /Seed: (\w+)/.exec((await giveUp(ann, await ann.command("resume"))).text)?.[1];
    expect(mapOf(await ann.command("puzzle", { difficulty: "easy", partner: ann, seed }))).toBe(mapOf(first));
  });
});

describe("a double tap", () => {
  it.each(GAMES)("on an arrow of a %s moves once, and does not say that it did nothing", async (kind, options) => {
    const { ann, bob } = await startWarren();
    const board = await ann.command(kind, options);
    const arrow = openArrows(board).at(-1) as string;
    const [first, second] = await Promise.all([ann.press(board, arrow), ann.press(board, arrow)]);
    expect([stepOf(first) > 0, mapOf(second)]).toEqual([true, mapOf(first)]);
    expect(second.text).toMatch(said("double-tap"));
    expect(second.text).not.toMatch(said("outdated"));
    const other = kind === "puzzle" ? bob.press(board, arrow) : ann.use(board, "give up");
    expect((await other).text).toMatch(said("outdated"));
  });

  it("on Thread makes one thread with one board", async () => {
    const { ann, bob } = await startWarren();
    const board = await ann.command("puzzle", { file: HALL, partner: bob });
    for (const reply of await Promise.all([ann.use(board, "thread"), ann.use(board, "thread")])) {
      expect(reply.text).toMatch(said("goes-on-in-thread"));
    }
    expect(ann.in(board.id).messages().map(idOf)).toEqual([idOf(board)]);
  });
});

describe("a partner who went out by the door and left", () => {
  async function deserted() {
    const warren = await startWarren();
    const { ann, bob, wait } = warren;
    const start = await ann.command("puzzle", { file: HALL, partner: bob });
    const out = await type(bob, await type(ann, start, "r"), "r7");
    expect(await ann.use(out, "nudge")).toMatchObject(refusal("not-idle-yet"));
    wait(2 * MINUTE);
    return { ...warren, board: await type(ann, out, "r") };
  }

  it("can be nudged and played for", async () => {
    const { ann, bob, board } = await deserted();
    await ann.use(board, "nudge");
    await bob.next(({ text, pinged }) => said("nudged").test(text) && pinged.includes("bob"));
    expect(mapOf(await ann.use(await ann.use(board, "cover"), "enter"))).toContain("&");
  });

  it("can have their seat handed on", async () => {
    const { ann, cat, board } = await deserted();
    const handed = await ann.use(await ann.use(board, "seats"), "hand:1", cat);
    expect(mapOf(await cat.use(handed, "enter"))).toContain("&");
  });
});

describe("typed moves that are not played", () => {
  it("are offered again after the partner's Undo or a typo, until some are played", async () => {
    const { ann, bob } = await startWarren();
    const board = await type(ann, await ann.command("puzzle", { file: HALL, partner: bob, turns: "free" }), "r");
    const { modal } = await bob.use(board, "type");
    await ann.use(board, "undo");
    const skipped = await bob.submit(modal, { Moves: "r3 l" });
    const offered = async (user = bob, on = skipped) => (await user.use(on, "type")).modal?.fields[0].value;
    expect([stepOf(skipped), said("typed-kept").test(skipped.text)]).toEqual([2, true]);
    expect([await offered(), await offered(ann)]).toEqual(["r3 l", undefined]);
    expect(await type(bob, skipped, "r jump")).toMatchObject(refusal("typed-kept"));
    expect(await offered()).toBe("r jump");
    expect(await offered(bob, await type(bob, skipped, "r"))).toBeUndefined();
  });
});

describe("/forget by a starter", () => {
  it("leaves the game to a partner who has played, and deletes one whose invitation was never accepted", async () => {
    const { ann, bob, cat } = await startWarren();
    const kept = await ann.command("puzzle", { partner: bob, turns: "free" });
    await type(bob, kept, "w");
    const unanswered = await ann.command("puzzle", { partner: cat });
    await ann.use(await ann.command("forget"), "yes");
    expect(idOf(await bob.use(await bob.command("resume"), "solo"))).toBe(idOf(kept));
    expect(await cat.use(unanswered, "decline")).toMatchObject(refusal("game-no-longer-stored"));
  });
});

describe("an import", () => {
  it("is not stored when its step is refused", async () => {
    const { ann, bob } = await startWarren();
    await giveUp(ann, await ann.command("dungeon"));
    const [{ name, bytes }] = (await ann.command("replay", { export: true })).files;
    expect(await bob.command("replay", { file: file(name, bytes), step: 999 })).toMatchObject(
      refusal("replay-no-such-step"),
    );
    expect((await bob.command("games")).text).toMatch(said("games-none"));
  });
});

describe("a press that loses a race to another process", () => {
  it("is decided again, and keeps what the other stored", async () => {
    const { ann, services, peek } = await startWarren();
    const board = await ann.command("puzzle", { file: HALL, partner: ann });
    const { games } = services().store;
    const update = games.update.bind(games);
    games.update = async (change) => {
      games.update = update;
      const { game, tableState } = await peek(board);
      await update({
        before: game,
        after: { ...game, revision: game.revision + 1, tableState: { ...tableState, hinted: [0] } },
      });
      return update(change);
    };
    expect(stepOf(await ann.use(board, "right"))).toBe(6);
    expect((await peek(board)).tableState.hinted).toEqual([0]);
  });
});
