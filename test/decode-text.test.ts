import { describe, expect, it } from "vitest";
import { readText } from "../src/cli/read-file.ts";
import { readMap } from "../src/engine/maze/read/read-map.ts";
import {
  makeSetup,
  parseLevelFile,
  parseMoveList,
  parseRiddles,
  puzzleRules,
  readLevel,
} from "../src/engine/puzzle/index.ts";
import { checkUnicode } from "../src/engine/refusal.ts";
import { decodeText } from "../src/util/decode-text.ts";
import { exportGame } from "../src/workers/games.ts";
import { importText } from "./support/games.ts";
import { scratchFile } from "./support/scratch.ts";
import { startWarren } from "./support/warren.ts";
import { refusalOf, said } from "./support/words.ts";

const LEVEL = "W$ 1\nW& 1\n";
const RIDDLE = "Which is a drink?\nTable\nCafé\nChair\nDoor\nB\n";

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const savedAsAnsi = (text: string) => decodeText(Buffer.from(text, "latin1"));

function stepsFile(title: string) {
  const setup = puzzleRules.writeSetup(makeSetup([readLevel("hall", `${LEVEL}# Title: ${title}`)], []));
  return exportGame({ kind: "puzzle", version: 1, title, seed: "a", setup, steps: [] });
}

describe.each([
  ["UTF-8", (text: string) => Buffer.from(text)],
  ["UTF-8 with a byte order mark", (text: string) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", utf16],
  ["UTF-16BE", (text: string) => utf16(text).swap16()],
])("a file saved as %s", (_, encode) => {
  it("is read from the disk letter for letter", async () => {
    expect(await readText(scratchFile("file.txt", encode("Café █ 🧱\r\n")), 100)).toBe("Café █ 🧱\r\n");
  });
});

describe("a letter saved as Windows-1252", () => {
  it.each([
    ["a riddle", parseRiddles, RIDDLE, 3],
    ["a level's title", parseLevelFile, `${LEVEL}# Title: Café`, 3],
    ["a level's hint", parseLevelFile, `# Hint: Olé\n${LEVEL}`, 1],
    ["a level's map", parseLevelFile, "W$ 1\nW&\u00a01", 2],
    ["a level's door table", parseLevelFile, `${LEVEL}1 0 0\n2\u00a00 0`, 4],
    ["a move list", parseMoveList, "$: r\n&:\u00a0r", 2],
    ["a .steps file", importText, stepsFile("Café"), 3],
  ])("is refused with its line in %s", (_, read, text, line) => {
    const reason = refusalOf(() => read(savedAsAnsi(text)));
    expect(reason).toMatch(said("file-not-unicode"));
    expect(reason).toContain(`Line ${line} `);
  });

  it.each(["\n", "\r\n", "\r", "\r\r\n"])("is found among lines that end in %j", (end) => {
    expect(refusalOf(() => checkUnicode(savedAsAnsi(`a${end}${end}é`)))).toContain("Line 3 ");
  });

  it("does no harm where nobody reads it", () => {
    expect(parseLevelFile(savedAsAnsi(`${LEVEL}# By René\n1 0 0 # clé`)).height).toBe(2);
    expect(importText(savedAsAnsi(`# By René\n${stepsFile("Hall")}`)).title).toBe("Hall");
    expect(readMap(savedAsAnsi("Café\n#####\n#S E#\n#####"), {}).maze.columns).toBe(5);
  });

  it("still opens in what an earlier release stored and exported", () => {
    expect(importText(stepsFile("Caf\ufffd")).title).toBe("Caf\ufffd");
  });
});

it("reads an attachment in UTF-16, and refuses one in Windows-1252", async () => {
  const { ann } = await startWarren();
  const file = { name: "hall.screen", bytes: utf16(`${LEVEL}# Title: Café`) };
  expect((await ann.command("levels check", { file })).text).toContain("Café");
  const riddles = { name: "riddles.txt", bytes: Buffer.from(RIDDLE, "latin1") };
  expect((await ann.command("puzzle", { riddles })).text).toMatch(said("file-not-unicode"));
});
