import type { Status } from "../game.ts";
import type { Level } from "./level.ts";
import { type Position, startPosition } from "./position.ts";
import type { Letter } from "./riddle.ts";
import type { NamedLevel, PuzzleSetup } from "./setup.ts";

export const LIVES = 3;

/** The question that a `?` has drawn. */
export interface AskedRiddle {
  readonly cell: number;
  /** Its place in the setup's pool. */
  readonly riddle: number;
  readonly wrongLetters: readonly Letter[];
}

/** Undo and restart change only `position`: all the rest is what cannot be taken back. */
export interface PuzzleState {
  readonly seed: string;
  readonly status: Status;
  readonly lives: number;
  readonly score: number;
  readonly riddlesDrawn: number;
  readonly riddlesSolved: number;
  /** The level being played, or the last one at a win. The fields below belong to it. */
  readonly levelIndex: number;
  readonly position: Position;
  readonly levelSteps: number;
  readonly asked: readonly AskedRiddle[];
  /** What has had its points, such as "key 57" or "door 3". */
  readonly earned: readonly string[];
}

type LevelState = Pick<PuzzleState, "levelIndex" | "position" | "levelSteps" | "asked" | "earned">;

export function namedLevelAt(setup: PuzzleSetup, levelIndex: number): NamedLevel {
  const named = setup.levels[levelIndex];
  if (named === undefined) throw new RangeError(`The setup has no level ${levelIndex + 1}`);
  return named;
}

export function currentLevel(setup: PuzzleSetup, state: PuzzleState): Level {
  return namedLevelAt(setup, state.levelIndex).level;
}

export function beginLevel(setup: PuzzleSetup, seed: string, levelIndex: number): LevelState {
  const position = startPosition(namedLevelAt(setup, levelIndex).level, `${seed} ghosts ${levelIndex}`);
  return { levelIndex, position, levelSteps: 0, asked: [], earned: [] };
}
