import { type Difficulty, type GeneratedLevel, generateLevel } from "../../engine/puzzle/endless/generate.ts";
import type { Level, PuzzleSetup, PuzzleState } from "../../engine/puzzle/index.ts";
import { hintFor } from "../../engine/puzzle/solver/hint.ts";
import { solveLevel, type Verdict } from "../../engine/puzzle/solver/solve.ts";
import type { Text } from "../../engine/text.ts";
import { english } from "../../text/language.ts";

export function judgeLevel({ level, nodes }: { level: Level; nodes?: number }): Verdict {
  return solveLevel(level, { nodes });
}

export function findHint(input: { setup: PuzzleSetup; state: PuzzleState; earlier: PuzzleState[] }): Text {
  return hintFor(input.setup, input.state, input.earlier);
}

export interface EndlessLevel extends Omit<GeneratedLevel, "map" | "title" | "tip"> {
  /** A `.screen` file with a title. */
  readonly text: string;
}

/** The captions are stored in the level's text, so they are in English whoever asks: a seed gives one text. */
export function makeLevel({ difficulty, seed }: { difficulty: Difficulty; seed: string }): EndlessLevel {
  const { map, title, tip, ...solution } = generateLevel(difficulty, seed);
  return { text: `${map}# Title: ${english.plain(title)}\n# Tip: ${english.plain(tip)}\n`, ...solution };
}
