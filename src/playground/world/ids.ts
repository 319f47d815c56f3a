import { createHash, randomInt } from "node:crypto";

const discordEpoch = 1_420_070_400_000;

/** Makes ids that carry the clock's time and only ever grow, even when the clock stands still. */
export function snowflakes(now: () => number): () => string {
  // Two playgrounds on one stopped clock must not give a shared database the same interaction id.
  const offset = BigInt(randomInt(2 ** 21));
  let last = 0n;
  return () => {
    const timed = (BigInt(Math.max(1, Math.floor(now()) - discordEpoch)) << 22n) + offset;
    last = timed > last ? timed : last + 1n;
    return String(last);
  };
}

/** The same id in every run, so that what a bot has stored about a user or a channel outlives the playground. */
export function stableId(key: string): string {
  return String((1n << 59n) + (createHash("sha256").update(key).digest().readBigUInt64BE() >> 6n));
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined ? 0 : Number(BigInt(guildId) >> 22n) % shardCount;
}
