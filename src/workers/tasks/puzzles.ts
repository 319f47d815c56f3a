import { type Difficulty, type GeneratedLevel, generateLevel } from "../../engine/puzzle/endless/generate.ts";
import type { Level, PuzzleSetup, PuzzleState } from "../../engine/puzzle/index.ts";
import { hintFor } from "../../engine/puzzle/solver/hint.ts";
import { solveLevel, type Verdict } from "../../engine/puzzle/solver/solve.ts";

export function judgeLevel({ level, nodes }: { level: Level; nodes?: number }): Verdict {
  return solveLevel(level, { nodes });
}

export function findHint(input: { setup: PuzzleSetup; state: PuzzleState; earlier: PuzzleState[] }): string {
  return hintFor(input.setup, input.state, input.earlier);
}

export function makeLevel({ difficulty, seed }: { difficulty: Difficulty; seed: string }): GeneratedLevel {
  return generateLevel(difficulty, seed);
}
