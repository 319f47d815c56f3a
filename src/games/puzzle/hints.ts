/** What a puzzle can tell players about where they stand. */

import { currentLevel, type PuzzleSetup, type PuzzleState } from "../../engine/puzzle/index.ts";
import { hintFor } from "../../engine/puzzle/solver/hint.ts";
import { isSurelyLost } from "../../engine/puzzle/solver/lost.ts";
import { lines } from "../../engine/text.ts";
import { caption } from "../../render/stock.ts";
import type { Hint, Play } from "../back-end.ts";

/** The level's idea, if it states one, and then the next move. */
export function hint(
  { setup, state }: Pick<Play<PuzzleSetup, PuzzleState>, "setup" | "state">,
  earlier: readonly PuzzleState[],
): Hint {
  const advice = hintFor(setup, state, earlier);
  const idea = state.status === "playing" && currentLevel(setup, state).hint;
  return { ...advice, text: lines(idea && caption(idea), advice.text) };
}

export function isLost(setup: PuzzleSetup, state: PuzzleState): boolean {
  return state.status === "playing" && isSurelyLost(currentLevel(setup, state), state.position);
}
