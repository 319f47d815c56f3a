import type { Direction } from "../direction.ts";
import type { Lock } from "./level.ts";
import type { Item, Seat } from "./position.ts";

export type Harm = "blast" | "ghost" | "riddle";
export type Launch = "spring" | "springboard" | "hit";

/** What a step causes within a level: who, where and what. A plain walk or wait causes nothing. */
export type LevelEvent = { readonly seat: Seat; readonly cell: number } & (
  | { readonly type: "pickup"; readonly thing: Item | "key"; readonly wasDropped: boolean }
  | { readonly type: "drop"; readonly thing: Item | "key" }
  | { readonly type: "switch"; readonly on: boolean }
  | { readonly type: "lean"; readonly direction: Direction; readonly mass: number }
  | { readonly type: "push"; readonly direction: Direction; readonly mass: number; readonly together: boolean }
  /** From `cell`. It comes before the events of the way. */
  | { readonly type: "flight"; readonly launch: Launch; readonly direction: Direction; readonly power: number }
  /** Onto `cell`. */
  | { readonly type: "vault" }
  | { readonly type: "payment"; readonly door: number; readonly keys: number; readonly missing: Lock }
  /** The player goes out. */
  | { readonly type: "door"; readonly door: number }
  | { readonly type: "enter" }
  | { readonly type: "question" }
  | { readonly type: "riddle"; readonly correct: boolean }
  /** `seat` dropped the bomb. */
  | { readonly type: "blast"; readonly destroyed: readonly number[] }
  | { readonly type: "life lost"; readonly cause: Harm }
);

export type PuzzleEvent =
  /** `unseen` says that the cell is dark: show nothing of what is there. */
  | (LevelEvent & { readonly unseen: boolean; readonly points: number })
  /** `level` counts from 1. `steps` includes those that were undone or lost to a restart. */
  | {
      readonly type: "level";
      readonly level: number;
      readonly name: string;
      readonly steps: number;
      readonly points: number;
    }
  | { readonly type: "restart" | "give up"; readonly seat: Seat }
  | { readonly type: "undo" | "won" | "game over" };
