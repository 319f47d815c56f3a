import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { codeOf, idOf, labelsOf, livesOf, mapOf, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { idle, level, playSolution, rematch, type, winPuzzle } from "../support/playing.ts";
import { startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const HALL = level(`
WWWWWWWWWWW
W$     K  1
W&        W
WWWWWWWWWWW
1 1 0`);
const QUIZ = level(`
WWWWW
W$? 1
W&WWW
WWWWW`);
const RIDDLES = file("riddles.txt", "Which is **wet**?\nsand\nwater\n@everyone\nfire\nB\n");
const row = (board: Parameters<typeof mapOf>[0], number: number) => mapOf(board).split("\n")[number];

describe("/puzzle", () => {
  it("lets two users finish the campaign, with a restart in the middle", async () => {
    const warren = await startWarren();
    const { ann, bob } = warren;
    const { levels } = loadCampaign();
    let board = await ann.command("puzzle", { partner: bob, turns: "free" });
    for (const [index, { solution, level }] of levels.entries()) {
      expect(board.text).toContain(`Level ${index + 1} of ${levels.length}`);
      if (index === levels.length >> 1) await warren.restart();
      board = await playSolution(warren, [ann, bob], board, solution);
      expect(board.text).toContain(`**${level.title}** won in`);
      expect(board.text).toContain("right on it");
    }
    expect(board.text).toMatch(/You win.*❤️❤️❤️.*22 levels in \d+ steps/s);
  });

  it("strides, single-steps, goes to objects and takes typed moves", async () => {
    const { ann } = await startWarren();
    const start = await ann.command("puzzle", { file: HALL, partner: ann });
    const strode = await ann.press(start, "➡️");
    expect([row(strode, 1), stepOf(strode)]).toEqual(["W      $  1", 6]);
    const stepped = await ann.press(await ann.use(strode, "strides"), "⬅️");
    expect(row(stepped, 1)).toBe("W     $   1");
    const out = await ann.choose(stepped, "Go to", "Door 1");
    expect(out.text).toMatch(/\$ is out.*moving \*\*&/s);
    const stopped = await type(ann, out, "r3 d r");
    expect(row(stopped, 2)).toBe("W   &     W");
    expect(stopped.text).toContain("Stopped");
    const typo = await type(ann, stopped, "r2 jump");
    expect(typo).toMatchObject({
      private: true,
      text: expect.stringMatching(/"jump" is not a move.*You typed: r2 jump/s),
    });
    expect((await type(ann, stopped, "u r6")).text).toContain("You win");
  });

  it("says on the board what a bump lacks, and takes no step for it", async () => {
    const { ann } = await startWarren();
    const board = await type(
      ann,
      await ann.use(await ann.command("puzzle", { file: HALL, partner: ann }), "swap"),
      "r8 u",
    );
    const bumped = await ann.press(board, "➡️");
    expect(bumped).toMatchObject({ private: false, text: expect.stringMatching(/🚧.*1 more key/) });
    expect(stepOf(bumped)).toBe(stepOf(board));
  });

  it("names the arrow that uses what Go to has reached, and keeps an empty menu in its place", async () => {
    const { ann } = await startWarren();
    const start = await ann.command("puzzle", { file: level("W$  * W&1"), partner: ann });
    const there = await ann.choose(start, "Go to", "Crate");
    expect(there.text).toContain("Next: ➡️");
    const pushed = await ann.choose(there, "Go to", "Crate, to push it right: do it now");
    expect(mapOf(pushed)).toBe("W   $*W&1");
    expect(pushed.menus[0].placeholder).toContain("Nothing is in reach");
    expect((await ann.use(pushed, "undo")).text).toContain("Step 4 · 3 on this level");
  });

  it("lets a pair stop taking turns, and take them again", async () => {
    const { ann, bob } = await startWarren();
    const free = await ann.use(await ann.command("puzzle", { file: HALL, partner: bob }), "turns:free");
    const twice = await idle(ann, await idle(ann, free));
    expect(stepOf(twice)).toBe(2);
    const strict = await idle(ann, await ann.use(twice, "turns:alternate"));
    expect((await idle(ann, strict)).text).toMatch(said("not-your-turn"));
  });

  it("undoes press by press, restarts after asking, and steps back in", async () => {
    const { ann } = await startWarren();
    const start = await ann.command("puzzle", { file: HALL, partner: ann });
    const strode = await ann.press(start, "➡️");
    const out = await type(ann, strode, "r3");
    expect(row(await ann.use(out, "enter"), 1)).toBe("W        $1");
    let board = await ann.command("resume");
    board = await ann.use(await ann.use(board, "undo"), "undo");
    expect(mapOf(board)).toBe(mapOf(strode));
    const restarted = await ann.use(await ann.use(board, "restart"), "restart!");
    expect(mapOf(restarted)).toBe(mapOf(start));
    board = await ann.use(await ann.use(restarted, "undo"), "undo");
    expect(mapOf(board)).toBe(mapOf(start));
    const undo = board.buttons.find(({ label }) => label === "Undo");
    expect(undo?.disabled).toBe(true);
    expect((await ann.pressCustomId(board, undo?.customId ?? "")).text).toMatch(said("nothing-to-undo"));
  });

  it("asks riddles on the board, as plain text, and ends in Game Over with a way to try again", async () => {
    const { ann } = await startWarren();
    const start = await ann.command("puzzle", { file: QUIZ, riddles: RIDDLES, partner: ann });
    let board = await ann.press(start, "➡️");
    expect(board.text).toContain("Which is \\*\\*wet\\*\\*?");
    expect(board.text).toMatch(said("puzzle-riddle-stake"));
    expect(labelsOf(board).slice(0, 4)).toEqual(["A", "B", "C", "D"]);
    board = await ann.use(await ann.use(board, "answer:a"), "undo");
    expect(livesOf(board)).toBe(2);
    board = await ann.press(await ann.use(board, "answer:c"), "➡️");
    const over = await ann.use(board, "answer:d");
    expect([row(over, 1), over.text]).toEqual(["W$? 1", expect.stringContaining("Game Over")]);
    const again = await rematch(ann, over);
    expect(idOf(again)).not.toBe(idOf(over));
    const solved = await ann.use(await ann.press(again, "➡️"), "answer:b");
    expect([row(solved, 1), /Score 5/.test(solved.text)]).toEqual(["W$  1", true]);
  });

  it("shows the fuse and the blast, and asks before a step that surely costs a life", async () => {
    const { ann } = await startWarren();
    const start = await ann.command("puzzle", {
      file: level("WWWWWWWWWWWW\nW$@       &1\nWWWWWWWWWWWW"),
      partner: ann,
    });
    const asked = await type(ann, start, "r drop w9");
    expect(row(asked, 1)).toBe("Wx$xxx    &1");
    expect(asked.text).toMatch(/Fuse.*1 more step.*would cost a life/s);
    expect(livesOf(await ann.use(asked, "cancel"))).toBe(3);
    expect(livesOf(await ann.use(asked, "anyway"))).toBe(2);
  });

  it("asks too before walking away from a riddle, or stepping back in, costs a life", async () => {
    const { ann } = await startWarren();
    const quiz = await ann.command("puzzle", { file: level("W$@?WWWWWWW&1"), partner: ann });
    const leaving = await ann.use(await type(ann, quiz, "r drop w3 r"), "walk away");
    expect(leaving.text).toMatch(/❤️❤️❤️.*would cost a life/s);
    expect(livesOf(await ann.use(leaving, "anyway"))).toBe(2);

    const haunted = await ann.command("puzzle", { file: level("1$GW&1"), partner: ann });
    const entering = await ann.use(await ann.press(haunted, "⬅️"), "enter");
    expect(entering.text).toMatch(/❤️❤️❤️.*would cost a life/s);
    expect(livesOf(await ann.use(entering, "anyway"))).toBe(2);
  });

  it("does not tell the weight of crates that reach into the dark", async () => {
    const { ann } = await startWarren();
    const board = await ann.command("puzzle", { file: level("WWWDWWWW\n1$****W&\nWWWWWDW1"), partner: ann });
    expect((await ann.press(board, "➡️")).text).toContain("leans on something in the dark");
  });

  it("hides the dark in the text, the menus, the map file and the picture", async () => {
    const { ann } = await startWarren();
    const views = async (hidden: string) => {
      const board = await ann.command("puzzle", { file: level(`WWWWDWWW\nW$& ${hidden}W\nW1WWWWWD`), partner: ann });
      const map = await ann.use(board, "map");
      const picture = await ann.use(board, "view");
      await ann.use(picture, "view");
      return [codeOf(board), board.menus.map(({ options }) => options), map.files[0].bytes, picture.files[0].bytes];
    };
    expect(await views("K@-")).toEqual(await views("  *"));
  });

  it("refuses a faulty level with its line, column and mend, and odd options", async () => {
    const { ann } = await startWarren();
    expect((await ann.command("puzzle", { file: level("WWWW\nW$%&1") })).text).toMatch(/Line 2, column 3/i);
    expect((await ann.command("puzzle", { level: 99 })).text).toMatch(/level must be from 1 to \d+/);
    expect((await ann.command("puzzle", { pack: "nope" })).text).toContain("campaign, depths, endless");
    expect((await ann.command("puzzle", { file: HALL, pack: "campaign" })).text).toMatch(said("pack-or-file"));
    expect(await ann.suggest("puzzle", "level", "heave")).toEqual([{ name: "5. Heave", value: 5 }]);
  });

  it("makes the same endless level from the same seed, and offers the next", async () => {
    const warren = await startWarren();
    const { ann, peek } = warren;
    const options = { pack: "endless", difficulty: "easy", seed: "acorn", partner: ann };
    const board = await ann.command("puzzle", options);
    expect(mapOf(await ann.command("puzzle", options))).toBe(mapOf(board));
    expect(board.text).toMatch(/easy\n.* · Par \d+/);
    const won = await winPuzzle(warren, ann, board);
    const next = await rematch(ann, won, "next");
    expect(mapOf(next)).not.toBe(mapOf(board));
    expect(await peek(next)).toMatchObject({
      tableState: { seating: { kind: "solo" } },
      details: { difficulty: "easy" },
    });
  });

  it("hints privately, and says how far to undo when the level is lost", async () => {
    const { ann, bob } = await startWarren();
    const start = await ann.command("puzzle", { file: HALL, partner: ann });
    expect(await ann.use(start, "hint")).toMatchObject({ private: true, text: expect.stringMatching(/key/i) });
    expect((await bob.use(start, "hint")).text).toMatch(said("no-seat"));
    const trap = await ann.command("puzzle", { file: level("WWWWWW\nW$* 1W\nW&  WW\nWWWWWW"), partner: ann });
    expect((await ann.use(await ann.press(trap, "➡️"), "hint")).text).toMatch(/Undo/);
  });
});
