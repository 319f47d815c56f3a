/** What a puzzle can tell players about where they stand. */

import { currentLevel, type PuzzleSetup, type PuzzleState } from "../../engine/puzzle/index.ts";
import { isSurelyLost } from "../../engine/puzzle/solver/lost.ts";

export function isLost(setup: PuzzleSetup, state: PuzzleState): boolean {
  return state.status === "playing" && isSurelyLost(currentLevel(setup, state), state.position);
}
