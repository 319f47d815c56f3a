/**
 * English with a dot under some letters of every word, which makes it 40% longer. The driver takes the dots off again,
 * so the same tests pass, and a word that has none did not come from the catalogue.
 */
import { readFileSync } from "node:fs";
import { Message, parse, serialize, type TextElement, Visitor } from "@fluent/syntax";
import { vi } from "vitest";
import { displayedTexts, flatten } from "../../src/playground/shared/components.ts";
import type { World } from "../../src/playground/world/world.ts";
import { english, Language, readCatalogue } from "../../src/text/language.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { packagePath } from "../../src/util/paths.ts";
import { DOT } from "./driver/reply.ts";

const LOCALE = "sv-SE";
/** What is to be typed stays as it is in every language. */
const TYPED = /```.*?```|`[^`]*`|\/[a-z]+/gs;

class Dotter extends Visitor {
  visitTextElement(element: TextElement) {
    element.value = element.value.replace(new RegExp(`${TYPED.source}|([a-z]+)`, "gis"), (match, word?: string) =>
      word ? word[0] + DOT.repeat(Math.round(0.4 * (word.length + 1))) + word.slice(1) : match,
    );
  }
}

export function pseudoCatalogue() {
  const resource = parse(readCatalogue("en"), { withSpans: false });
  // The commands' descriptions must fit Discord as they are, or none is registered.
  const isDotted = (code: string) => !/^(command|option)-|^language-name$/.test(code);
  for (const entry of resource.body) if (entry instanceof Message && isDotted(entry.id.name)) new Dotter().visit(entry);
  return serialize(resource, {});
}

const pseudo = new Language("en-GB", pseudoCatalogue, english);

const wordsIn = (text: string) => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];

const NOT_TRANSLATED = [
  "and ago min now yesterday day days", // From Intl.
  "optimal queue stack astar campaign depths endless split server europe berlin asia tokyo shanghai america argentina", // Options' values.
  "incompletemap incorrectmapformat illegalmapcharacter png jpeg gif webp bmp txt", // Names that programs look for.
  "deutsch español français português brasil русский", // Each language's name for itself.
  "ann bob cat dan warren english ours haunted garden release", // Our people, and the fixtures' own names.
  ...(readFileSync(packagePath("data/fixed.ftl"), "utf8").match(/^solve-.*/gm) ?? []),
].join(" ");
/** Quoted commands and links, ids and seeds, typed options, a .steps file's own words, and an unnamed level's name. */
const NO_WORDS =
  /`[^`\n]+`|<[^>]+>|\/[a-z]+|\b[a-z]+:\w+|\b[a-z\d]{10}\b|\b[a-f\d]{20}\b|; (won|lost|playing), .*|\*\*level\*\*|(?<=^## 🏁.*)level$/gmu;
const DOTTED = new RegExp(`[a-z]${DOT}+[a-z]*`, "gi");

/** Has everyone speak it. Gives a list that gathers the bot's words that neither the catalogue nor a person supplied. */
export function speakPseudo(world: World): Set<string> {
  LANGUAGES.set(LOCALE, pseudo);
  world.directory.locale = LOCALE;
  const given = new Set(wordsIn(NOT_TRANSLATED));
  const learn = (text: string) => {
    for (const word of wordsIn(text.slice(0, 100_000))) given.add(word);
  };
  const [dispatches, uploads] = [vi.spyOn(world.gateway, "dispatch"), vi.spyOn(world.files, "add")];
  const bypassed = new Set<string>();
  world.events.on("post", ({ message }) => {
    if (!message.author.bot) return;
    for (const [, , { data, member, user }] of dispatches.mock.calls.splice(0)) {
      const typed = JSON.stringify([data?.options, data?.components, data?.resolved, member?.user, member?.nick, user]);
      learn(typed.replace(/"\w+":/g, ""));
    }
    for (const [{ name, bytes }] of uploads.mock.calls.splice(0)) {
      if (!message.attachments.some(({ filename }) => filename === name)) learn(`${name} ${bytes}`);
    }
    const labels = flatten(message.components).flatMap(({ label, placeholder, options = [] }) => [
      label,
      placeholder,
      ...options.flatMap((option) => [option.label, option.description]),
    ]);
    const texts = [message.content, ...displayedTexts(message.components), ...labels];
    for (const text of [...texts, ...message.attachments.map(({ description }) => description)]) {
      const bare = (text ?? "")
        .replace(/```\n.*?(\n\n|```)/gs, "")
        .replace(DOTTED, " ")
        .replace(NO_WORDS, " ");
      for (const word of wordsIn(bare))
        if (!given.has(word))
          bypassed.add(
            `"${word}" in: ${text
              ?.replaceAll(DOT, "")
              .split("\n")
              .find((line) => line.toLowerCase().includes(word))}`,
          );
    }
  });
  return bypassed;
}
