import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { isSokoban } from "../../src/engine/sokoban.ts";
import { level } from "../support/playing.ts";
import { warren } from "../support/process.ts";
import { scratchFile } from "../support/scratch.ts";
import { startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const drawn = (rows: string) => rows.replaceAll("/", "\n");
const LEVEL = drawn("  #####/###   #/#@ $ .#/# $  .#/#######/");

describe("a Sokoban level", () => {
  it.each([
    ["alone", LEVEL],
    ["with CRLF", LEVEL.replaceAll("\n", "\r\n")],
    ["with - for floor", LEVEL.replaceAll(" ", "-")],
    ["with _ for floor", LEVEL.replaceAll(" ", "_")],
    ["among notes", `; 1\n'Shed'\n${LEVEL}Title: Shed, $5 @ noon.\nAuthor: Ann & Bob\n`],
    ["in a long collection", `${LEVEL}\n`.repeat(5000)],
    ["with one box", drawn("######/#@ $.#/######")],
    ["of one push", drawn("#####/#@$.#/#####")],
    ["with the player and a box on goals", drawn("######/#+$  #/# *  #/######")],
  ])("is known %s", (_, text) => {
    expect(isSokoban(text)).toBe(true);
  });

  it.each([
    ["nothing", ""],
    ["a maze with dots for floor", drawn("#####/#@..#/#.#$#/#####")],
    ["a maze with one dot of floor", drawn("#####/#@.$#/#####")],
    ["a maze with two goals", drawn("#######/#$.@.$#/#######")],
    ["a maze with spaces for floor", drawn("#####/#@ $#/#####")],
    ["a maze with spaces between cells", drawn("# # # # #/# @ . $ #/# # # # #")],
    ["a maze with a route drawn in", drawn("######/#@**$#/######")],
    ["a map with a header", drawn("1 3 1/@$.")],
    ["a puzzle level that quotes one", drawn("W$ 1/W& 1/1 0 0/#####/#@$.#/#####")],
  ])("is not seen in %s", (_, text) => {
    expect(isSokoban(text)).toBe(false);
  });

  it("is not seen in the campaign", () => {
    expect(loadCampaign().levels.filter(({ level }) => isSokoban(level.source))).toEqual([]);
  });

  it("is told that it is one by /puzzle, /levels and warren check", async () => {
    const { ann } = await startWarren();
    for (const command of ["puzzle", "levels check", "levels add"]) {
      expect((await ann.command(command, { file: level(LEVEL, "shed.xsb") })).text).toMatch(said("file-is-sokoban"));
    }
    expect(warren(["check", scratchFile("shed.xsb", LEVEL)]).stderr).toMatch(said("file-is-sokoban"));
  });
});
