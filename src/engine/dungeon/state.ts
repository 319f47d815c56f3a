import type { Direction } from "../direction.ts";
import type { Status } from "../game.ts";
import type { RandomState } from "../random.ts";
import { type BitSet, hasBit } from "./bit-set.ts";
import type { Dungeon, Gem, Sack } from "./dungeon.ts";
import { type Smell, smellAt } from "./smell.ts";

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
  return smellAt(dungeon, state.location, (location) => hasMonster(dungeon, state, location));
}
