/** The languages that Warren speaks: one for each file in data/text, which is named as Discord names its locale. */

import { readdirSync } from "node:fs";
import { packagePath } from "../util/paths.ts";
import { english, Language, readCatalogue } from "./language.ts";

export const LANGUAGES: Map<string, Language> = new Map(
  readdirSync(packagePath("data/text"))
    .flatMap((file) => /^(.+)\.ftl$/.exec(file)?.[1] ?? [])
    .sort()
    .map((name) => [name, name === "en" ? english : new Language(name, () => readCatalogue(name), english)]),
);

/** `es` serves both `es-ES` and `es-419`. Any other locale gets English. */
export function languageFor(locale: string | null | undefined): Language {
  return LANGUAGES.get(locale ?? "") ?? LANGUAGES.get(locale?.split("-")[0] ?? "") ?? english;
}

/** Runs what needs every language once. Most bots then speak one or two, so the others are not kept. */
export function inEveryLanguage<T>(work: () => T): T {
  const result = work();
  for (const language of LANGUAGES.values()) if (language !== english) language.unload();
  return result;
}
