import { describe, expect, it } from "vitest";
import { QUOTAS } from "../../src/games/puzzle/levels/packs.ts";
import { idOf } from "../support/boards.ts";
import { level, type } from "../support/playing.ts";
import { startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const open = (name: string) => level("WWWW\nW$ 1\nW& 1\nWWWW", `${name}.screen`);
const LOCKED = level("WWWW\nW$K1\nW& W\nWWWW\n1 2 0\n5 1 0");

describe("/levels", () => {
  it("checks anyone's level: preview, faults and verdict", async () => {
    const { bob } = await startWarren();
    const fine = await bob.in("dm").command("levels check", { file: open("a") });
    expect(fine.text).toContain("solved in 4 steps (shortest possible)");
    expect(fine.files.map(({ name }) => name)).toEqual(["level.png"]);
    expect((await bob.command("levels check", { file: LOCKED })).text).toMatch(
      /needs 2 keys, but the map has 1.*Door 5 is listed.*impossible/s,
    );
    expect((await bob.command("levels check", { file: level("W$%&1") })).text).toMatch(/line 1, column 3/i);
  });

  it("keeps packs for managers, plays them in alphabetical order, and leaves games whole on removal", async () => {
    const { ann, bob } = await startWarren();
    expect((await bob.command("levels add", { file: open("a") })).text).toMatch(said("packs-need-manager"));
    await ann.command("levels add", { file: open("beta"), pack: "Ours" });
    await ann.command("levels add", { file: open("Alpha"), pack: "ours" });
    expect((await ann.command("levels add", { file: open("BETA"), pack: "ours" })).text).toMatch(
      said("pack-has-level"),
    );
    expect((await ann.command("levels add", { file: LOCKED, pack: "ours" })).text).toMatch(said("levels-not-added"));
    expect((await ann.command("levels add", { file: open("a"), pack: "Endless" })).text).toMatch(said("pack-built-in"));
    expect((await bob.command("levels list")).text).toContain("Ours (2 levels): Alpha, beta");
    expect(await bob.suggest("puzzle", "pack", "ou")).toEqual([{ name: "Ours", value: "Ours" }]);
    expect((await bob.in("elsewhere").command("puzzle", { pack: "ours" })).text).toMatch(said("pack-unknown"));

    const board = await bob.command("puzzle", { pack: "ours", partner: bob });
    expect(board.text).toMatch(/Alpha\*\* · Level 1 of 2\n.* · Par 4/);
    expect((await bob.command("levels remove", { pack: "ours", level: "beta" })).text).toMatch(
      said("packs-need-manager"),
    );
    expect(await ann.suggest("levels remove", "level", "b", { pack: "ours" })).toEqual([
      { name: "beta", value: "beta" },
    ]);
    await ann.command("levels remove", { pack: "ours", level: "beta" });
    expect((await bob.command("levels list")).text).toContain("Ours (1 level): Alpha");
    expect((await type(bob, await type(bob, board, "r2"), "r2")).text).toContain("**beta** · Level 2 of 2");
    expect(idOf(await bob.command("replay", { step: 4 }))).toBe(idOf(board));
  });

  it("holds a server to its quotas", async () => {
    const { ann } = await startWarren();
    const add = async (pack: string, name: string) =>
      (await ann.command("levels add", { file: open(name), pack })).text;
    for (let made = 0; made < QUOTAS.levelsInPack; made++) expect(await add("full", `l${made}`)).toContain("Added");
    expect(await add("full", "more")).toContain(`at most ${QUOTAS.levelsInPack} levels`);
    for (let made = 1; made < QUOTAS.packs; made++) await add(`p${made}`, "a");
    expect(await add("another", "a")).toContain(`at most ${QUOTAS.packs} packs`);
  });
});
