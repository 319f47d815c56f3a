import { describe, expect, it } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { allCaptions } from "../../src/engine/puzzle/endless/generate.ts";
import { parseTypedMoves } from "../../src/engine/puzzle/index.ts";
import { say } from "../../src/engine/text.ts";
import { puzzleBackEnd } from "../../src/games/puzzle/back-end.ts";
import { inEnglish, spellingsOf } from "../../src/games/spellings.ts";
import { caption, recognised, riddleParts } from "../../src/render/puzzle/captions.ts";
import { english, Language, readCatalogue } from "../../src/text/language.ts";
import { LANGUAGES, languageFor } from "../../src/text/languages.ts";
import { pseudoCatalogue } from "../support/pseudo-language.ts";
import { refusalOf } from "../support/words.ts";

it("each of Discord's locales gets its language, or else English", () => {
  const names = ["es-ES", "es-419", "pt-BR", "fr", "de", "ru", "en-US", "ja", null].map((locale) =>
    languageFor(locale).plain(say("language-name")).slice(0, 4),
  );
  expect(names).toEqual(["Espa", "Espa", "Port", "Fran", "Deut", "Русс", "Engl", "Engl", "Engl"]);
});

it("what a catalogue lacks is said in English", () => {
  const sparse = new Language("de", () => "undo = Zurück", english);
  expect([say("undo"), say("steps", { count: 1 })].map((text) => sparse.plain(text))).toEqual(["Zurück", "1 step"]);
  for (const language of LANGUAGES.values())
    expect(language.plain(say("solve-closed"))).toBe("The Wolverine Store is closed.");
});

it("the pseudo-language is about 40% longer", () => {
  const page = say("help-privacy");
  const ratio = new Language("en-GB", pseudoCatalogue).plain(page).length / english.plain(page).length;
  expect(ratio).toBeCloseTo(1.4, 1);
  expect(readCatalogue("en")).not.toContain("\u0323");
});

describe("what games store in English", () => {
  const { levels, depths, riddles } = loadCampaign();
  const { details, setup } = puzzleBackEnd.create({ values: {}, seed: "", levels: [] });
  const partsOf = (riddle, captions) => riddleParts({ riddles }, captions, riddle);

  it("is all in the catalogue, which has nothing else of the kind", () => {
    const captions = [...levels, ...depths].flatMap(({ level }) =>
      [level.title, level.tip, level.hint].filter(Boolean),
    );
    const packs = ["campaign", "depths", "endless easy", "endless medium", "endless hard"];
    const found = english.codes.filter((code) => code.startsWith("stock-")).map((code) => english.plain({ code }));
    expect(found).toEqual([...packs, ...captions]);
    expect(riddles.map((riddle) => partsOf(riddle, {})[0].code)).toEqual(
      english.codes.filter((code) => code.startsWith("riddle-")),
    );
    expect(allCaptions().filter((phrase) => !recognised(english.plain(phrase)))).toEqual([]);
  });

  it("is shown by the codes that a new game stores, whatever its words", () => {
    expect(english.plain(caption(details, 1, "title", "Reworded since"))).toBe(levels[1].level.title);
    const { riddles: own } = puzzleBackEnd.rules.readSetup(setup);
    const reworded = own.map((riddle) => ({ ...riddle, question: `${riddle.question}!` }));
    expect(english.plain(riddleParts({ riddles: reworded }, details, reworded[2])[0])).toBe(own[2].question);
  });

  it("stays as written if it is someone's own, or wordplay from an earlier release", () => {
    const own = { ...riddles[0], options: ["A sponge", "b", "c", "d"] };
    expect(caption({}, 0, "title", "Heave ho")).toBe("Heave ho");
    expect(caption({ captions: [] }, 0, "title", levels[0].level.title)).toBe(levels[0].level.title);
    expect(partsOf(own, {})).toEqual([own.question, ...own.options]);
  });

  it.each([...LANGUAGES])("has four different options to each riddle in %s", (_, language) => {
    const worded = riddles.map((riddle) => partsOf(riddle, {}).map((part) => language.plain(part)));
    expect(worded.filter((parts) => new Set(parts).size < 5)).toEqual([]);
  });
});

describe("typed moves", () => {
  const read = (typed: string) => parseTypedMoves(inEnglish(typed)).join(" ");

  it.each([
    "2 rechts, dann unten",
    "Derecha 2 y abajo",
    "à droite x2 puis bas",
    "direita2 e baixo",
    "Вправо 2, вниз",
    "r2 ABAJO",
  ])("%s", (typed) => expect(read(typed)).toBe("right right down"));

  it("mean one thing in all languages, and in English what they meant", () => {
    for (const [word, move] of spellingsOf()) {
      expect(read(word), word).toBe(move);
      expect(() => parseTypedMoves(word), word).toThrow();
    }
    for (const [word] of spellingsOf(["then"])) expect(read(`links ${word} r`), word).toBe("left right");
    expect([read("u3 wait"), refusalOf(() => read("r e d"))]).toEqual([
      "up up up wait",
      expect.stringContaining('"e" is not'),
    ]);
  });
});
