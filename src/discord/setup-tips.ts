import { LRUCache } from "lru-cache";

interface Servers {
  /** False if it was there already. */
  add(guild: string): Promise<boolean>;
}

/** Tells one manager of each new server about `/setup`. A server is new until anything is stored for it. */
export class SetupTips {
  readonly #servers: Servers;
  readonly #known = new LRUCache<string, true>({ max: 20_000 });

  constructor(servers: Servers) {
    this.#servers = servers;
  }

  mayBeDue(guild: string): boolean {
    return !this.#known.has(guild);
  }

  forget(guild: string): void {
    this.#known.delete(guild);
  }

  /** True for the one caller who is to give the tip. A database that fails must not fail their answer. */
  async claim(guild: string): Promise<boolean> {
    this.#known.set(guild, true);
    return this.#servers.add(guild).catch(() => {
      this.#known.delete(guild);
      return false;
    });
  }
}
