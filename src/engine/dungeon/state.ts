import type { Direction } from "../direction.ts";
import type { Status } from "../game.ts";
import type { RandomState } from "../random.ts";
import type { Dungeon, Gem, Sack } from "./dungeon.ts";
import { beside, exitsOf, type Layout } from "./layout.ts";

/** A set of small numbers that is cheap to copy and is plain JSON, so a step costs the same however long the game. */
export type BitSet = readonly number[];

/** Few enough to stay a small integer in every JavaScript engine. */
const BITS = 30;

export function emptyBitSet(size: number): BitSet {
  return Array.from({ length: Math.ceil(size / BITS) }, () => 0);
}

export function hasBit(set: BitSet, member: number): boolean {
  return (((set[Math.floor(member / BITS)] as number) >> (member % BITS)) & 1) === 1;
}

export function withBit(set: BitSet, member: number): BitSet {
  const word = Math.floor(member / BITS);
  return hasBit(set, member) ? set : set.with(word, (set[word] as number) | (1 << (member % BITS)));
}

export interface DungeonState {
  readonly status: Status;
  readonly location: number;
  readonly visited: BitSet;
  readonly explored: number;
  /** By `passageNumber`. */
  readonly walked: BitSet;
  readonly moves: number;
  readonly sack: Sack;
  readonly arrows: number;
  /** The caves whose monsters were hit once or more, and twice. */
  readonly wounded: BitSet;
  readonly slain: BitSet;
  readonly kills: number;
  readonly random: RandomState;
}

export type DungeonEvent =
  | { readonly type: "moved"; readonly direction: Direction }
  | { readonly type: "treasure"; readonly gems: readonly Gem[] }
  | { readonly type: "arrows"; readonly count: number }
  | { readonly type: "missed" | "wounded" | "slain"; readonly direction: Direction; readonly distance: number }
  | { readonly type: "way out" | "escaped" | "eaten" | "won" | "gave up" };

export function hasMonster(dungeon: Dungeon, state: DungeonState, location: number): boolean {
  return dungeon.monsters.has(location) && !hasBit(state.slain, location);
}

export function smellOf(dungeon: Dungeon, state: DungeonState): Smell {
  return smellIn(dungeon, state, state.location);
}

export function smellIn(dungeon: Dungeon, state: DungeonState, location: number): Smell {
  return smellAt(dungeon, location, (near) => hasMonster(dungeon, state, near));
}

export type Smell = "none" | "faint" | "strong";

/** Strong with a monster within one move or several within two; faint with a single one two moves away. */
export function smellAt(layout: Layout, location: number, hasMonster: (location: number) => boolean): Smell {
  if (hasMonster(location)) return "strong";
  let twoAway: number | undefined;
  for (const exit of exitsOf(layout, location)) {
    const near = beside(layout, location, exit);
    if (hasMonster(near)) return "strong";
    for (const further of exitsOf(layout, near)) {
      const far = beside(layout, near, further);
      if (far === twoAway || !hasMonster(far)) continue;
      if (twoAway !== undefined) return "strong";
      twoAway = far;
    }
  }
  return twoAway === undefined ? "none" : "faint";
}
