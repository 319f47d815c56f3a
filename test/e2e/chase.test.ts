import { describe, expect, it } from "vitest";
import { MOVES } from "../../src/engine/chase/chase.ts";
import { CAUGHT, explore } from "../../src/engine/chase/solve.ts";
import { writeTypedMoves } from "../../src/engine/typed-moves.ts";
import { codeOf, idOf, labelsOf, optionsShownOn, stepOf } from "../support/boards.ts";
import { solutionOf } from "../support/chases.ts";
import { cardOf, enter } from "../support/contests.ts";
import { type ChatUser, file, type Reply } from "../support/driver.ts";
import { giveUp, leaveChase, rematch, type, winDungeon } from "../support/playing.ts";
import { DAY, startWarren, type Warren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const MOSS = { seed: "moss" };

/** Types a shortest way to be caught, as one press. */
async function getCaught(warren: Warren, user: ChatUser, from: Reply) {
  const { setup, state } = await warren.peek(from);
  const { next } = explore(setup, state);
  const ways = new Map([[0, []]]);
  for (const [position, way] of ways) {
    for (const [index, move] of position < 0 ? [] : MOVES.entries()) {
      const to = next[position * MOVES.length + index];
      if (!ways.has(to)) ways.set(to, [...way, move]);
    }
  }
  return type(user, from, writeTypedMoves(ways.get(CAUGHT)));
}

describe("/dungeon", () => {
  it("begins with a small chase that teaches the rule, once, and leads on to harder ones", async () => {
    const warren = await startWarren();
    const { ann, peek } = warren;
    await ann.command("dungeon", MOSS);
    let board = await ann.command("dungeon");
    expect(board.text).toMatch(said("chase-lesson"));
    expect((await ann.command("dungeon")).text).toContain("chase · easy");
    expect((await ann.command("games")).text).toContain("chase · 4×4");
    for (const difficulty of ["easy", "medium", "hard"]) {
      board = await rematch(ann, await winDungeon(warren, ann, board), "harder");
      expect((await peek(board)).details.options).toEqual({ difficulty });
    }
    expect(labelsOf(await winDungeon(warren, ann, board)).join()).not.toContain("Next");
  });

  it.each([{}, { difficulty: "medium", wrapping: true }])("ends with what gives %j again", async (options) => {
    const { ann, bob, peek } = await startWarren();
    const ended = await giveUp(ann, await ann.command("dungeon", options));
    expect((await peek(await bob.command("dungeon", optionsShownOn(ended)))).setup).toEqual((await peek(ended)).setup);
  });

  it.each([{ rows: 9 }, { rows: 3, monsters: 2 }, { monsters: 0 }, { treasure: 50 }, { interconnectivity: 12 }])(
    "gives the walk for %j, and says so",
    async (options) => {
      const { ann, peek } = await startWarren();
      const board = await ann.command("dungeon", { ...options, ...MOSS });
      expect(board.text).toContain(`a chase cannot have ${Object.entries(options)[0].join(":")}.`);
      const walk = await ann.command("dungeon", { ...options, ...MOSS, mode: "play" });
      expect(walk.text).not.toMatch(said("chase-gives-walk"));
      expect((await peek(board)).setup).toEqual((await peek(walk)).setup);
    },
  );

  it("has a code block that fits a phone at the largest size", async () => {
    const { ann } = await startWarren();
    const board = await ann.command("dungeon", { ...MOSS, rows: 8, columns: 8, difficulty: "hard", monsters: 3 });
    expect(
      codeOf(board)
        .split("\n")
        .filter(({ length }) => length > 28),
    ).toEqual([]);
    expect(codeOf(board)).toMatch(/crab \w\d.*spider \w\d.*snail \w\d.*gems( \w\d){3}/s);
  });
});

describe("a chase", () => {
  it("offers Undo and Restart to whoever is caught, and counts their steps", async () => {
    const warren = await startWarren();
    const { ann, peek } = warren;
    const caught = await getCaught(warren, ann, await ann.command("dungeon", MOSS));
    expect(caught.text).toContain("The crab has caught you");
    expect(labelsOf(caught)).toEqual(expect.arrayContaining(["Restart", "Undo"]));
    const undone = await ann.use(caught, "undo");
    expect(undone.text).not.toContain("caught");
    const restarted = await ann.use(await ann.press(await getCaught(warren, ann, undone), "Restart"), "restart!");
    const table = await peek(await winDungeon(warren, ann, restarted));
    const steps = stepOf(restarted) + table.details.solution.length;
    expect(table.backEnd.outcome(table)).toMatchObject({ grade: "good", score: 2, steps });
  });

  it("plays typed moves up to its end, and none of a line that meets a wall", async () => {
    const { ann, services } = await startWarren();
    const board = await ann.command("dungeon", MOSS);
    const solution = await solutionOf(services, board);
    const blocked = MOVES.find((move) => board.buttons.some((one) => one.disabled && one.customId.endsWith(move)));
    expect(await type(ann, board, `${blocked} w`)).toMatchObject(refusal("chase-typed-refused"));
    const won = await type(ann, board, `${writeTypedMoves(solution)} w2`);
    expect(stepOf(won)).toBe(solution.length);
    expect(won.text).toMatch(/perfect!.*Moves left unplayed: 2/s);
  });

  it("gives the idea first and the move second, at each position", async () => {
    const { ann, services } = await startWarren();
    let board = await ann.command("dungeon", MOSS);
    for (const move of (await solutionOf(services, board)).slice(0, 2)) {
      expect((await ann.use(board, "hint")).text).toMatch(/Next is the gem at \w\d.*Ask again/);
      expect((await ann.use(board, "hint")).text).toMatch(/Press (Wait|[⬆⬇⬅➡])/u);
      board = await ann.use(board, move);
    }
  });

  it("shows its best line once it has ended, but not while it is a challenge", async () => {
    const warren = await startWarren();
    const { ann, bob, goTo, services } = warren;
    const board = await ann.command("dungeon", MOSS);
    const ask = (user: ChatUser, game: Reply) => user.pressCustomId(game, `replay:${idOf(game)}:0:picture:best`);
    expect(await ask(ann, board)).toMatchObject(refusal("closed-until-ended"));
    const ended = await leaveChase(warren, ann, board, "fewest");
    const { length } = await solutionOf(services, board);
    expect(await ann.press(ended, "Best line")).toMatchObject({
      private: true,
      text: expect.stringMatching(
        new RegExp(`As played\\*\\*, ${stepOf(ended)} steps.*Best\\*\\*, ${length} steps`, "s"),
      ),
      files: [{ name: "board.png" }],
    });
    const card = await ann.use(ended, "challenge");
    const attempt = await enter(bob, card);
    const copy = await giveUp(bob, await bob.command("dungeon", MOSS));
    expect(await ask(bob, copy)).toMatchObject(refusal("hint-of-live-level"));
    expect(await ask(ann, ended)).toMatchObject(refusal("closed-until"));
    expect(labelsOf(await winDungeon(warren, bob, attempt))).not.toContain("Best line");
    await goTo(services().now() + 8 * DAY);
    expect((await bob.press(await bob.command("replay", { game: idOf(attempt) }), "Best line")).files).toHaveLength(1);
  });

  it("keeps its best line back when an old daily is posted as a challenge", async () => {
    const warren = await startWarren();
    const { ann, wait } = warren;
    const game = idOf(await winDungeon(warren, ann, await ann.command("daily")));
    wait(2 * DAY);
    await ann.command("challenge", { game });
    expect(await ann.press(await ann.command("replay", { game }), "Best line")).toMatchObject(
      refusal("hint-of-live-level"),
    );
  });

  it("is exported without its solution, and imported again", async () => {
    const warren = await startWarren();
    const { ann } = warren;
    const ended = await winDungeon(warren, ann, await ann.command("dungeon", MOSS));
    const [exported] = (await ann.command("replay", { game: idOf(ended), export: true })).files;
    const replay = await ann.command("replay", { file: file("a.steps", exported.bytes), step: stepOf(ended) });
    expect(replay.text).toContain("You have every gem");
    expect(labelsOf(replay)).not.toContain("Best line");
  });

  it("is the daily, ranked by gems and then steps, and its start is on the card", async () => {
    const warren = await startWarren({ view: null });
    const { ann, bob, cat } = warren;
    await ann.command("setup daily", { hour: 9 });
    const card = await cardOf(ann, "2027-01-15");
    const board = await ann.command("daily");
    expect(card.files[0].bytes).toEqual(board.files[0].bytes);
    expect((await leaveChase(warren, ann, board, "fewest")).text).toContain("Finished");
    await winDungeon(warren, bob, await bob.use(await getCaught(warren, bob, await bob.command("daily")), "undo"));
    expect((await winDungeon(warren, cat, await cat.command("daily"))).text).toContain("Perfect");
    expect((await ann.command("leaderboard")).text).toMatch(/🥇 \*\*Cat.*\n🥈 \*\*Bob.*\n🥉 \*\*Ann/);
  });

  it("stands in a channel, where a capture is undone and a win brings the next", async () => {
    const warren = await startWarren({ agesMessages: true });
    const { ann, bob, chat } = warren;
    chat.shortenRateLimits(0);
    await ann.command("setup channel", { game: "dungeon", cooldown: 0 });
    const live = async () => {
      await warren.idle();
      return bob.messages().findLast((message) => !message.private && message.menus.length > 0);
    };
    const first = await live();
    await bob.use(await getCaught(warren, bob, first), "undo");
    await winDungeon(warren, bob, await live());
    expect(idOf(await live())).not.toBe(idOf(first));
    expect(bob.messages().find(({ text }) => text.startsWith("🏆 **Dungeon"))?.text).toMatch(
      /💎 2\/2 · \d+ steps · par \d+\n.*Bob/,
    );
  });
});
