/** Lets jobs start only when there is memory for them. */

import { totalmem } from "node:os";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { Lane } from "./job.ts";

/** The memory set aside for a job of each lane. No job may use more than the long share. */
export const JOB_BYTES: Record<Lane, number> = { quick: 70e6, medium: 100e6, long: 250e6 };
/** The share of memory that the bot plans with; the rest is for the system, and for presses while a job runs. */
const USABLE_SHARE = 0.83;

/** The usable share of the machine's memory, or of the container's if that is less. */
export function usableBytes(): number {
  return USABLE_SHARE * Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

export class Admission {
  readonly #places: Record<Lane, number>;
  readonly #usableBytes: number;
  readonly #running: Record<Lane, number> = { quick: 0, medium: 0, long: 0 };
  readonly #waiting: Record<Lane, Set<(bytes: number) => void>> = {
    quick: new Set(),
    medium: new Set(),
    long: new Set(),
  };
  /** The lanes take turns, so that neither waits for the other's whole queue. */
  #order: readonly Lane[] = ["medium", "long"];

  constructor(places: Record<Lane, number>, usableBytes: number) {
    this.#places = places;
    this.#usableBytes = usableBytes;
  }

  /**
   * Runs `work` once its lane has room, and tells it how many bytes are free. A job starts with less than its lane's
   * share only if no medium or long one is running; a quick job's share is always set aside.
   */
  async run<T>(lane: Lane, patienceMs: number, work: (bytes: number) => Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const bytes = await new Promise<number>((start, reject) => {
      this.#waiting[lane].add(start);
      timer = setTimeout(
        () => this.#waiting[lane].delete(start) && reject(new Refusal(say("busy"))),
        Math.max(0, patienceMs),
      );
      this.#admit();
    }).finally(() => clearTimeout(timer));
    try {
      return await work(bytes);
    } finally {
      this.#running[lane]--;
      if (lane !== "quick") this.#order = lane === "long" ? ["medium", "long"] : ["long", "medium"];
      this.#admit();
    }
  }

  #admit(): void {
    const running = this.#running;
    for (const lane of ["quick", ...this.#order] as const) {
      for (const start of this.#waiting[lane]) {
        if (running[lane] >= this.#places[lane]) break;
        const promised = running.medium * JOB_BYTES.medium + running.long * JOB_BYTES.long;
        const free = this.#usableBytes - process.memoryUsage.rss() - JOB_BYTES.quick - promised;
        if (lane !== "quick" && promised > 0 && free < JOB_BYTES[lane]) return;
        this.#waiting[lane].delete(start);
        running[lane]++;
        start(lane === "quick" ? Number.POSITIVE_INFINITY : free);
      }
    }
  }
}
