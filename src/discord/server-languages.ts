import { LRUCache } from "lru-cache";
import { say } from "../engine/text.ts";
import type { Language } from "../text/language.ts";
import { LANGUAGES, languageFor } from "../text/languages.ts";

interface Servers {
  language(guild: string): Promise<string | null>;
  setLanguage(guild: string, language: string | null): Promise<void>;
}

/** Each under its own name. */
export function languageChoices(): { value: string; name: string }[] {
  return [...LANGUAGES].map(([value, language]) => ({ value, name: language.plain(say("language-name")) }));
}

/** The language of what a whole server sees. Only this process serves its servers, so what it remembers stays true. */
export class ServerLanguages {
  readonly #servers: Servers;
  readonly #localeOf: (guild: string) => string | undefined;
  readonly #chosen = new LRUCache<string, { name: string | null }>({ max: 20_000 });

  readonly #locales = new LRUCache<string, string>({ max: 20_000 });

  constructor(servers: Servers, localeOf: (guild: string) => string | undefined) {
    this.#servers = servers;
    this.#localeOf = localeOf;
  }

  /** Remembers the server's Discord locale from the latest interaction or event. */
  noteLocale(guild: string, locale: string | null): void {
    if (locale !== null) this.#locales.set(guild, locale);
  }

  /** Its managers' choice, or else its language on Discord. */
  async of(guild: string | null): Promise<Language> {
    if (guild === null) return languageFor(undefined);
    if (!this.#chosen.has(guild)) {
      const name = await this.#servers.language(guild);
      // A choice made meanwhile is the newer.
      if (!this.#chosen.has(guild)) this.#chosen.set(guild, { name });
    }
    return languageFor(this.#chosen.get(guild)?.name ?? this.#locales.get(guild) ?? this.#localeOf(guild));
  }

  /** Null goes back to Discord's. */
  async choose(guild: string, name: string | null): Promise<void> {
    try {
      await this.#servers.setLanguage(guild, name);
    } catch (error) {
      this.forget(guild);
      throw error;
    }
    this.#chosen.set(guild, { name });
  }

  forget(guild: string): void {
    this.#chosen.delete(guild);
  }
}
