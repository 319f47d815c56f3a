import type { Rectangle, Size } from "./grid.ts";

export interface Lock {
  readonly keys: number;
  readonly switches: number;
}

/** All that never changes while a level is played. Plain data, so it can be sent to a worker. */
export interface Level extends Size {
  /** The tiles at the start. */
  readonly grid: string;
  /** How much of each row the file draws. The rest is floor on which no vault lands. */
  readonly drawnWidths: readonly number[];
  readonly starts: readonly [number, number];
  readonly ghosts: readonly number[];
  /** One for each digit. An unlisted door needs nothing. */
  readonly locks: readonly Lock[];
  readonly dark: Rectangle | null;
  /** Where the whole-map views draw the status. Its rows are solid across the map. */
  readonly statusBar: Rectangle | null;
  readonly title: string | null;
  readonly tip: string | null;
  /** The idea of the level, for those who ask for a hint. */
  readonly hint: string | null;
  /** The text that was parsed, with plain line feeds. */
  readonly source: string;
}

export const NO_LOCK: Lock = { keys: 0, switches: 0 };

export function lockOf(level: Level, door: number): Lock {
  return level.locks[door] ?? NO_LOCK;
}
