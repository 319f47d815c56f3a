import type { Difficulty } from "../../engine/puzzle/endless/generate.ts";
import type { PuzzleEvent, PuzzleSetup, PuzzleState, Seat } from "../../engine/puzzle/index.ts";
import { describeProof } from "../../render/puzzle/words.ts";
import type { Session } from "../../sessions/sessions.ts";
import { english } from "../../text/language.ts";
import type { BoardPress } from "../boards/playable.ts";

export const TURNS = ["alternate", "free", "channel"] as const;
export type Turns = (typeof TURNS)[number];

export interface Par {
  readonly steps: number;
  /** Whether no win is shorter. */
  readonly proven: boolean;
}

/** Where a game's levels come from. */
export interface Course {
  /** How many of the pack's levels come before the game's first. */
  readonly skipped: number;
  /** One for each of the game's levels. */
  readonly pars: readonly (Par | null)[];
  /** The campaign, with its own riddles. */
  readonly isRanked: boolean;
  /** Of an endless level. */
  readonly difficulty?: Difficulty;
}

/** All that a puzzle's board remembers beside the log. The engine knows nothing of turns. */
export interface PuzzleBoard extends Course {
  readonly view: "text" | "picture";
  readonly strides: boolean;
  readonly turns: Turns;
  /** One person plays both characters. */
  readonly solo: boolean;
  /** Who moves next; with free turns, who moved last. */
  readonly turn: Seat;
  /** An idle player's seat, which their partner plays until they are back. */
  readonly covered: Seat | null;
  /** When the holder of each seat last acted. */
  readonly activeAt: readonly [number, number];
  /** A seat whose holder was nudged and has not acted since. */
  readonly nudged: Seat | null;
  /** The length of the log when this level began. */
  readonly levelStart: number;
  /** The levels, by index, on which a hint was shown. */
  readonly hinted: readonly number[];
}

export type PuzzleSession = Session<PuzzleSetup, PuzzleState, PuzzleEvent, PuzzleBoard>;
export type PuzzlePress = BoardPress<PuzzleSession>;

export function newBoard(
  { skipped, pars, isRanked, difficulty }: Course,
  turns: Turns,
  solo: boolean,
  now: number,
): PuzzleBoard {
  const start = {
    view: "text",
    strides: true,
    turn: 0,
    covered: null,
    nudged: null,
    levelStart: 0,
    hinted: [],
  } as const;
  return { ...start, skipped, pars, isRanked, difficulty, turns, solo, activeAt: [now, now] };
}

export function describePar({ steps, proven }: Par): string {
  return `Par ${steps} (${english.plain(describeProof(proven))})`;
}
