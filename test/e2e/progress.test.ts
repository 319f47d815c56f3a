import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { packagePath } from "../../src/util/paths.ts";
import { idOf, offers } from "../support/boards.ts";
import type { ChatUser } from "../support/driver.ts";
import { giveUp, idle, playSolution, type, winDungeon } from "../support/playing.ts";
import { newDatabase } from "../support/store.ts";
import { DAY, MINUTE, startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const { levels, depths } = loadCampaign();
const picker = async (user: ChatUser) => (await user.suggest("puzzle", "level")).map(({ name }) => name);

describe("stars", () => {
  it("are for a win, for one without hints and for par, in or outside a server, and the best of each stays", async () => {
    const warren = await startWarren();
    const ann = warren.ann.in("dm");
    const win = async ({ hint = false, detour = false }) => {
      const start = await ann.command("puzzle", { level: 1 });
      if (hint) await ann.use(start, "hint");
      const won = await playSolution(warren, [ann], detour ? await idle(ann, start) : start, levels[0].solution);
      return [/[★☆]{3}/.exec(won.text)?.[0], (await picker(ann))[0].slice(-3)];
    };
    expect(await win({ hint: true, detour: true })).toEqual(["★☆☆", "★☆☆"]);
    expect(await win({ hint: true })).toEqual(["★★☆", "★★☆"]);
    expect(await win({ detour: true })).toEqual(["★★☆", "★★★"]);
    expect([(await picker(ann))[1], (await picker(warren.bob))[0]]).toEqual(["2. Split the Bill", "1. The Way Out"]);
  });

  it("count for the games of the first release, which also learn their level", async () => {
    const database = await newDatabase(readFileSync(packagePath("test/releases/1.0.0/warren.db")));
    const { ann, bob } = await startWarren({ database });
    await expect.poll(async () => (await picker(bob)).filter((name) => name.endsWith("★★★"))).toHaveLength(3);
    await expect
      .poll(async () => (await ann.command("profile")).text)
      .toMatch(/Daily dungeon\*\*: 1 won · [01] perfect/);
    expect((await ann.command("games")).text).toMatch(
      /seed release.*level 22, The Deep Warren|level 22, The Deep.*seed release/s,
    );
  });
});

describe("the depths", () => {
  it("follow the campaign in Continue, and have stars and rankings", async () => {
    const warren = await startWarren();
    const { ann } = warren;
    let board = await ann.command("puzzle", { partner: ann });
    for (const { solution } of levels) board = await playSolution(warren, [ann], board, solution);
    expect(board.text).toMatch(said("puzzle-next-pack"));
    const first = await ann.use(await ann.use(await ann.command("profile"), "continue"), "solo");
    expect(first.text).toContain("Level 1 of 18");
    expect((await playSolution(warren, [ann], first, depths[0].solution)).text).toContain("★★★");
    const profile = await ann.command("profile");
    expect(profile.text).toContain("**depths**: 3 of 54 stars");
    expect(profile.buttons[0].label).toBe("Continue at level 2 · depths");
    const ranking = await ann.choose(await ann.command("leaderboard", { level: 1 }), "Another level", "depths");
    expect(ranking.text).toMatch(/Made to Measure.*Ann/s);
  }, 240_000);

  it("give way to a server's own pack of that name from before", async () => {
    const { ann, services } = await startWarren();
    await services().store.levels.add(
      ann.guildId,
      { pack: "Depths", name: "ours", text: "$& 1", par: null, proven: false },
      0,
    );
    expect((await ann.command("puzzle", { pack: "depths" })).text).toContain("ours");
    expect((await ann.in("dm").command("puzzle", { pack: "depths" })).text).toContain("Made to Measure");
  });
});

describe("a bare /puzzle", () => {
  it("offers to continue at the first level not yet won, in place of the new game, and once for a double tap", async () => {
    const warren = await startWarren();
    const { ann } = warren;
    expect(offers(await ann.command("puzzle"), "continue")).toBe(false);
    for (const number of [1, 3]) {
      const start = await ann.command("puzzle", { level: number, partner: ann });
      await giveUp(ann, await playSolution(warren, [ann], start, levels[number - 1].solution));
    }
    const bare = await ann.command("puzzle");
    const [next, twice] = await Promise.all([ann.use(bare, "continue"), ann.use(bare, "continue")]);
    expect([next.id, twice.id, idOf(twice), next.text.includes("Level 2 of")]).toEqual([
      bare.id,
      bare.id,
      idOf(next),
      true,
    ]);
    expect((await ann.command("games")).text).toContain("4 games");

    await type(ann, await ann.use(next, "solo"), "w");
    expect(idOf(await ann.use(await ann.command("puzzle"), "continue"))).toBe(idOf(next));
    expect(idOf(await ann.use(await ann.command("profile"), "continue"))).toBe(idOf(next));
  });

  it("is left alone when someone else presses Continue, who gets their own", async () => {
    const warren = await startWarren();
    const { ann, bob } = warren;
    await playSolution(warren, [ann], await ann.command("puzzle", { partner: ann }), levels[0].solution);
    const bare = await ann.command("puzzle");
    const own = await bob.use(bare, "continue");
    expect([own.updated, own.text.includes("Level 1 of")]).toEqual([false, true]);
    expect((await bob.use(bare, "join")).text).toMatch(said("joined"));
  });
});

describe("/profile", () => {
  it("shows streaks and bests, until /forget", async () => {
    const warren = await startWarren();
    const { ann, wait } = warren;
    for (const pause of [DAY, 2 * DAY, 0]) {
      await winDungeon(warren, ann, await ann.command("daily"));
      wait(pause);
    }
    const profile = await ann.command("profile");
    expect(profile).toMatchObject({
      private: true,
      text: expect.stringMatching(/Streak: 1 day · longest 2.*dungeon\*\*: 3 won/s),
    });
    await ann.use(await ann.command("forget"), "yes");
    expect((await ann.command("profile")).text).toMatch(said("profile-no-streak"));
  });
});

describe("lists of games", () => {
  it("tell games apart by level, partner, typed seed and last play, newest play first, and can leave ended ones out", async () => {
    const { ann, bob, cat, wait } = await startWarren();
    const first = await ann.command("puzzle", { level: 5, partner: bob });
    await ann.command("puzzle", { level: 7, partner: cat, seed: "picnic" });
    wait(3 * 60 * MINUTE);
    await giveUp(ann, await ann.command("dungeon"));
    wait(MINUTE);
    await type(ann, first, "w");
    const names = (await ann.suggest("replay", "game")).map(({ name }) => name.replace(/ · \w+$/, ""));
    expect(names).toEqual([
      "puzzle level 5, Heave · with Bob · now · playing, 1 step",
      expect.stringMatching(/^dungeon chase · 4×4 · 1 min.* ago · given up/),
      expect.stringMatching(/^puzzle level 7, Torchbearer · with Cat · seed picnic · 3 h.* ago · playing/),
    ]);
    expect((await bob.suggest("replay", "game", "picnic")).length).toBe(0);

    const all = await ann.command("games");
    expect(all.text).toMatch(/Heave · with Bob.*<t:\d+:R>.*dungeon.*Torchbearer/s);
    const unfinished = await ann.use(all, "filter");
    expect([unfinished.text.includes("dungeon"), unfinished.text]).toEqual([
      false,
      (await ann.command("games", { unfinished: true })).text,
    ]);
    await bob.use(await bob.command("forget"), "yes");
    expect((await ann.command("games")).text).not.toContain("Bob");
  });
});

describe("/help", () => {
  it("opens short, with a button for each game, the dailies and one's last game", async () => {
    const { bob, chat, peek } = await startWarren();
    const front = await bob.command("help");
    expect(front.text.length).toBeLessThanOrEqual(500);
    expect(front.buttons.map(({ label }) => label)).toEqual(["Dungeon", "Puzzle", "Hunt", "Today's dailies"]);
    const started = [];
    const startAll = async (page) => {
      for (const { customId } of page.buttons.slice(0, 3))
        started.push((await peek(await bob.pressCustomId(page, customId))).game);
    };
    await startAll(front);
    expect(idOf(await bob.press(await bob.command("help"), "Your last game"))).toBe(started[2].id);
    await startAll(await bob.press(front, "Today's dailies"));
    expect(started.map(({ origin, kind }) => `${origin} ${kind}`)).toEqual(
      ["play", "daily"].flatMap((origin) => ["dungeon", "puzzle", "hunt"].map((kind) => `${origin} ${kind}`)),
    );
    const help = await bob.choose(chat.current(front), "More about", "commands");
    const clickable = [...help.text.matchAll(/<\/(\w+)[ \w]*:(\d+)>/g)].map(([, name, id]) => `${name} ${id}`);
    const others = chat.commands().filter(({ name }) => /^(?!help)[a-z]+$/.test(name));
    expect([...new Set(clickable)].sort()).toEqual(others.map(({ name, id }) => `${name} ${id}`).sort());
  });
});
