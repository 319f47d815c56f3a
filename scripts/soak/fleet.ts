import type { Playground } from "../../src/playground/server.ts";
import { PASSWORD } from "../../test/support/postgres.ts";
import { botSettings, spawnBot } from "../../test/support/process.ts";
import { unexpectedErrors } from "./audit.ts";

type Running = ReturnType<typeof spawnBot> & { hasEnded?: boolean };

/** The bot's processes, which deal the shards out among them. */
export class Fleet {
  readonly problems: string[] = [];
  /** It may change only while none runs. */
  shardCount: number;
  readonly #settings: Record<string, string>;
  readonly #bots: (Running | undefined)[];

  constructor(playground: Playground, database: string, size: number) {
    this.#settings = botSettings(playground, database);
    this.#bots = Array(size).fill(undefined);
    this.shardCount = size;
    process.once("exit", () => {
      for (const bot of this.#bots) void bot?.kill();
    });
  }

  /** The first process gets any shard that is left over. */
  get hasSeveralShardsToStart() {
    return this.shardCount > this.#bots.length && !this.#bots[0];
  }

  /** Starts those that are not running, all at once. */
  async start() {
    const shards = Array.from({ length: this.shardCount }, (_, shard) => shard);
    for (const [index, running] of this.#bots.entries()) {
      if (running) continue;
      const bot: Running = spawnBot({
        ...this.#settings,
        WARREN_SHARD_COUNT: `${this.shardCount}`,
        WARREN_SHARD_IDS: `${shards.filter((shard) => shard % this.#bots.length === index)}`,
      });
      void bot.exited.then(() => Object.assign(bot, { hasEnded: true }));
      this.#bots[index] = bot;
    }
    await Promise.all(this.#bots.map((bot) => bot?.printed()));
  }

  async kill(signal: NodeJS.Signals, indexes = [...this.#bots.keys()]) {
    await Promise.all(indexes.map((index) => this.#killOne(signal, index)));
  }

  async #killOne(signal: NodeJS.Signals, index: number) {
    const bot = this.#bots[index];
    if (!bot) return;
    if (bot.hasEnded) this.problems.push(`The bot ended by itself:\n${bot.output().slice(-2000)}`);
    const code = await bot.kill(signal);
    this.#bots[index] = undefined;
    if (signal === "SIGTERM" && code !== 0) this.problems.push(`SIGTERM gave exit status ${code}`);
    if (bot.output().includes(PASSWORD.split("@")[1])) this.problems.push("The log holds the database's password");
    this.problems.push(...unexpectedErrors(bot.output()));
  }
}
