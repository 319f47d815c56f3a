/** The contract that every game meets. A game is its setup, its seed and its steps; all else is derived. */

import type { Text } from "./text.ts";

/** One entry of a game's log. `move` is lower-case words and numbers, such as `up` or `shoot left 2`. */
export interface Step {
  readonly seat: number;
  readonly move: string;
}

/** Something that a step caused. Each game adds its own fields. */
export interface GameEvent {
  readonly type: string;
}

export type StepResult<State, Event> =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly reason: Text };

export type Status = "playing" | "won" | "lost" | "given up";

/** The move that ends any game. */
export const GIVE_UP = "give up";

/**
 * No function here mutates its input, and `State` survives a round trip through JSON.
 * Once released, rules never change what a step does: a change is a new `version` beside the old one.
 */
export interface Rules<Setup, State, Event extends GameEvent> {
  readonly kind: string;
  readonly version: number;
  /** What each seat is called in an exported file: one word each. */
  readonly seats: readonly string[];
  /** The event types that a replay can skip to. */
  readonly milestones: readonly Event["type"][];

  /** The setup as readable JSON data, for the database and for exported files. */
  writeSetup(setup: Setup): unknown;
  /** The reverse. The data may come from anyone's file: anything unplayable throws a `Refusal`. */
  readSetup(data: unknown): Setup;

  start(setup: Setup, seed: string): State;
  /** Refuses an unknown move, an unknown seat, and any step once the game has ended. */
  step(setup: Setup, state: State, step: Step): StepResult<State, Event>;
  /** Returns to `past`, keeping what may not be taken back. A game without it has no undo. */
  undo?(setup: Setup, present: State, past: State): StepResult<State, Event>;

  status(state: State): Status;
  /** The running results that an exported file is checked against, by one-word names. Includes `score`. */
  tally(state: State): Readonly<Record<string, number>> & { readonly score: number };
}

export function refuse(reason: Text): { readonly ok: false; readonly reason: Text } {
  return { ok: false, reason };
}
