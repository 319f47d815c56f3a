import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { toTyped } from "../../src/engine/puzzle/formats/typed-level.ts";
import { levelFaults, parseLevelFile } from "../../src/engine/puzzle/index.ts";
import { namesIn, offers } from "../support/boards.ts";
import type { ChatUser, Reply } from "../support/driver.ts";
import { giveUp, level, playSolution, type, winPuzzle } from "../support/playing.ts";
import { startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const textIn = ({ modal }: Reply) => modal?.modal.components[0].component.value;
const submit = (user: ChatUser, form: Reply, text: string) => user.submit(form.modal, { "W wall": text });

describe("a level from the form", () => {
  it("survives a fault and a restart, and is tested, shared, added to a pack and ranked there", async () => {
    const warren = await startWarren();
    const { ann, bob, cat, chat, goTo, services } = warren;
    const form = await bob.command("levels new");
    const faulty = `${textIn(form).replace("K", "k")} 1.5`;
    expect(await submit(bob, form, faulty)).toMatchObject({
      private: true,
      text: expect.stringMatching(/Line 2.*draft is saved/is),
    });
    await warren.restart();
    const reopened = await bob.choose(await bob.command("levels drafts"), "Open a draft", "My level");
    const editing = await bob.use(reopened, "edit");
    expect(textIn(editing)).toBe(faulty);
    const draft = await submit(bob, editing, faulty.replace("k", "K").replace("....", "…."));
    expect([draft.id, draft.text, draft.files.length]).toEqual([
      reopened.id,
      expect.stringMatching(/My level 1\.5.*solved in/s),
      1,
    ]);
    expect((await winPuzzle(warren, bob, await bob.use(draft, "test"))).private).toBe(true);

    const card = await bob.use(draft, "share");
    expect([card.private, card.text]).toEqual([false, expect.stringMatching(/My level 1\.5.*A level by \*\*Bob/s)]);
    expect((await bob.use(draft, "share")).text).toMatch(said("challenge-posted-already"));
    expect((await bob.use(card, "play")).text).toMatch(said("attempt-practice"));
    await winPuzzle(warren, cat, await cat.use(card, "play"));
    await goTo(services().now() + 3000);
    expect(chat.current(card).text).toContain("🥇 **Cat**");

    expect((await cat.use(card, "keep")).text).toMatch(said("packs-need-manager"));
    expect((await ann.use(card, "keep")).text).toMatch(said("levels-added"));
    expect((await ann.use(card, "keep")).text).toMatch(said("levels-added-already"));
    await winPuzzle(warren, ann, await ann.command("puzzle", { pack: "server", partner: ann }));
    expect(namesIn(await ann.command("leaderboard", { board: "levels" }))).toEqual(["Ann"]);
    expect(namesIn(await ann.command("leaderboard", { own: "my level 1.5" }))).toEqual(["Ann"]);

    await bob.use(await bob.command("forget"), "yes");
    await goTo(services().now() + 3000);
    expect([namesIn(chat.current(card)), (await bob.command("levels drafts")).text]).toEqual([
      ["Cat"],
      expect.stringMatching(said("drafts-none")),
    ]);
  });

  it("is shared only once the solver or its author has won it", async () => {
    const { bob, services } = await startWarren();
    const impossible = await submit(bob, await bob.command("levels new"), "$&.1\n1 1 0");
    expect((await bob.use(impossible, "share")).text).toMatch(said("draft-impossible"));
    const { workers } = services();
    const run = workers.run.bind(workers);
    workers.run = (asker, name, ...rest) =>
      name === "judgeLevel" ? Promise.resolve({ verdict: "unknown" }) : run(asker, name, ...rest);
    const hard = await submit(bob, await bob.command("levels new"), "$1\n&1");
    expect((await bob.use(hard, "share")).text).toMatch(said("draft-not-won"));
    await type(bob, await type(bob, await bob.use(hard, "test"), "r"), "r");
    expect(offers(await bob.use(hard, "share"), "play")).toBe(true);
  });

  it("asks before it is shared with a slip, and before it is deleted", async () => {
    const { bob } = await startWarren();
    const draft = await submit(bob, await bob.command("levels new"), "WWWWWWW\nW$...K.1\nW&...W\nWWWWWWW\n1 1 0");
    const asked = await bob.use(draft, "share");
    expect(asked).toMatchObject({
      private: true,
      text: expect.stringMatching(/Row 2 .* 8 long.* 7\.\n.*Row 3 .* 6 long/),
    });
    expect(offers(await bob.use(asked, "share!"), "play")).toBe(true);
    const spared = await bob.use(await bob.use(await bob.use(asked, "show"), "delete?"), "show");
    expect((await bob.command("levels drafts")).text).toMatch(said("drafts-listed"));
    await bob.use(await bob.use(spared, "delete?"), "delete");
    expect((await bob.command("levels drafts")).text).toMatch(said("drafts-none"));
  });

  it("can be a remix of a level that one has won, and of no other", async () => {
    const warren = await startWarren();
    const { ann } = warren;
    const [{ solution, level: original }] = loadCampaign().levels;
    expect((await ann.command("levels remix", { level: "campaign:0" })).text).toMatch(said("remix-not-won"));
    await giveUp(ann, await playSolution(warren, [ann], await ann.command("puzzle", { partner: ann }), solution));
    const [offered, ...others] = await ann.suggest("levels remix", "level");
    const typed = textIn(await ann.command("levels remix", { level: offered.value }));
    expect([others, parseLevelFile(typed).grid]).toEqual([[], original.grid]);
    const won = await winPuzzle(warren, ann, await ann.command("puzzle", { file: level("$& 1"), partner: ann }));
    expect(textIn(await ann.use(won, "remix"))).toBe("$&.1\n# Title: Remix");
  });

  it("keeps every campaign level as it is through the form", () => {
    for (const { level: original } of loadCampaign().levels)
      expect(parseLevelFile(toTyped(original.source))).toEqual(original);
  });
});

it.each([
  ["WWWWW\nW$&K1\nWWWWW\n110", "level-door-line-joined"],
  ["#####\n#$& 1\n#####", "level-walls-of-springs"],
  ["$& 1\n1 1 0", "level-impossible"],
  ["WWWWWWW\nW$...K.1\nW&...W\nWWWWWWW\n1 1 0", "level-row-uneven"],
  ["WWWWW\nW$&K1\nWWWWW", "level-key-unused"],
  ["WWWWW\nW$&.1\nWWWWW\n# Title My level", "level-caption-mistyped"],
  ["WWWWW\nW$&.1\nWWWWW\n# Titel: My level", "level-caption-mistyped"],
  ["#######\n#$..k.1\n#&....#\n#######", "level-row-is-comment"],
  ["#######\n#$.&..1\n# kk  #\n#######", "level-row-is-comment"],
  ["WWWWWW\nW$..K.1\nW&...W\nWWWWWWW\n1 1 0", "level-row-uneven"],
] as const)("every way in warns of %j", async (text, code) => {
  const { ann } = await startWarren();
  const answers = [
    await submit(ann, await ann.command("levels new"), text),
    ...(await Promise.all(
      ["levels check", "levels add", "puzzle"].map((command) => ann.command(command, { file: level(text) })),
    )),
  ];
  expect(answers.map((answer) => said(code).test(answer.text))).toEqual([true, true, true, true]);
});

it("a file with dots is the same level as with spaces, and its comments stay comments", () => {
  const level = parseLevelFile("# ...\n#A & B\nWWWWW\nW$.&1\nWWWWW\n# Thanks: Bob\n# Todo: more");
  expect(level.grid).toBe(parseLevelFile("WWWWW\nW$ &1\nWWWWW").grid);
  expect(levelFaults(level)).toEqual([]);
});

it("a campaign run with a chosen seed says that it is not ranked, and is not", async () => {
  const warren = await startWarren();
  const { ann } = warren;
  const board = await ann.command("puzzle", { seed: "rehearsed", partner: ann });
  expect(board.text).toMatch(said("seed-unranks"));
  await playSolution(warren, [ann], board, loadCampaign().levels[0].solution);
  expect(namesIn(await ann.command("leaderboard", { level: 1 }))).toEqual([]);
});
