import type { Layout } from "./layout.ts";

export const MAX_SIDE = 100;
export const STARTING_ARROWS = 3;
export const HITS_TO_KILL = 2;

export const MODES = ["play", "shortest", "tour"] as const;
export type Mode = (typeof MODES)[number];

export const GEMS = ["diamond", "ruby", "sapphire"] as const;
export type Gem = (typeof GEMS)[number];
export type Sack = Readonly<Record<Gem, number>>;

export const EMPTY_SACK: Sack = { diamond: 0, ruby: 0, sapphire: 0 };

export function sackValue({ diamond, ruby, sapphire }: Sack): number {
  return 3 * diamond + 2 * ruby + sapphire;
}

export function addGems(sack: Sack, gems: readonly Gem[]): Sack {
  const filled = { ...sack };
  for (const gem of gems) filled[gem]++;
  return filled;
}

/** A dungeon before anyone has entered it. */
export interface Dungeon extends Layout {
  readonly mode: Mode;
  readonly start: number;
  /** A tour has none: it ends when every location has been seen. */
  readonly end: number | null;
  readonly treasure: ReadonlyMap<number, readonly Gem[]>;
  readonly arrows: ReadonlyMap<number, number>;
  readonly monsters: ReadonlySet<number>;
}
