import { LRUCache } from "lru-cache";

/** Discord publishes none of these figures; they are the ones that bots report. */
const limits = {
  posts: { size: 5, windowMs: 5000 },
  edits: { size: 5, windowMs: 5000 },
  deletes: { size: 5, windowMs: 5000 },
  oldEdits: { size: 3, windowMs: 6000 },
};

export type Bucket = keyof typeof limits;

/** A channel's bucket, after one more request. */
export interface Usage {
  bucket: Bucket;
  size: number;
  /** Below zero when the request was one too many. */
  remaining: number;
  resetSeconds: number;
  /** Whether the bot cannot know how full it is: an earlier run began to fill it, or an answer never arrived. */
  isUnknown: boolean;
}

/** Each channel's rate limits. They run on real time, because that is what a client waits on. */
export class Limits {
  /** Replaces the length of every window. */
  windowMs?: number;
  readonly #windows = new LRUCache<string, { startedAt: number; used: number; run: number }>({ max: 50_000 });
  readonly #currentRun: () => number;

  constructor(currentRun: () => number) {
    this.#currentRun = currentRun;
  }

  use(bucket: Bucket, channelId: string): Usage {
    const { size } = limits[bucket];
    const windowMs = this.windowMs ?? limits[bucket].windowMs;
    const [key, time, run] = [`${bucket} ${channelId}`, performance.now(), this.#currentRun()];
    let window = this.#windows.get(key);
    if (!window || time - window.startedAt >= windowMs) {
      window = { startedAt: time, used: 0, run };
      this.#windows.set(key, window);
    }
    window.used++;
    const resetSeconds = Math.ceil(windowMs - (time - window.startedAt)) / 1000;
    return { bucket, size, remaining: size - window.used, resetSeconds, isUnknown: window.run !== run };
  }

  /** For a request that counted, but whose headers the bot never gets. */
  hide(bucket: Bucket, channelId: string): void {
    const window = this.#windows.get(`${bucket} ${channelId}`);
    if (window) window.run = -1;
  }
}
