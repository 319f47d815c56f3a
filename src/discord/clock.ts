import { SnowflakeUtil } from "discord.js";

/** Far more than a quartz clock gains, so that an old sighting gives way to newer ones. */
const DRIFT = 0.001;

/**
 * Discord's time, from the times in its ids and answers. The host's date may be wrong by any amount, so it is never
 * read. Each sighting proves that it is at least that late, so the clock errs only by running behind.
 */
export class DiscordClock {
  readonly #elapsed: () => number;
  #offset = -Infinity;

  constructor(elapsed: () => number = () => performance.now()) {
    this.#elapsed = () => elapsed() * (1 - DRIFT);
  }

  saw(time: number): void {
    if (!Number.isNaN(time)) this.#offset = Math.max(this.#offset, time - this.#elapsed());
  }

  /** How long ago, at least, Discord made an id that has just arrived. */
  ageOf(id: string): number {
    const made = SnowflakeUtil.timestampFrom(id);
    this.saw(made);
    return Math.max(0, this.#elapsed() + this.#offset - made);
  }

  /** For when it has been shown to run ahead, as after one of Discord's machines gave a wrong time. */
  reset(): void {
    this.#offset = -Infinity;
  }
}
