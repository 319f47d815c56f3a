import { LRUCache } from "lru-cache";

/** Used time is forgotten evenly over this span. */
const EFFORT_SPAN_MS = 600_000;

/** Counts the worker time of users, or of servers, against what each may have in ten minutes. */
export class Effort {
  readonly #allowedMs: number;
  /** When each one's count will be back at nothing. */
  readonly #clearAt = new LRUCache<string, number>({ max: 20_000 });

  constructor(allowedMs: number) {
    this.#allowedMs = allowedMs;
  }

  add(owner: string, milliseconds: number, now: number): void {
    const from = Math.max(now, this.#clearAt.get(owner) ?? 0);
    this.#clearAt.set(owner, from + (milliseconds * EFFORT_SPAN_MS) / this.#allowedMs);
  }

  /** When they may start more work, if that is not now. */
  waitsUntil(owner: string, now: number): number | undefined {
    const until = (this.#clearAt.get(owner) ?? 0) - EFFORT_SPAN_MS;
    return until > now ? until : undefined;
  }
}
