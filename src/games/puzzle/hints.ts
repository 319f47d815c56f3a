/** What a puzzle can tell players about where they stand. */

import { currentLevel, type PuzzleEvent, type PuzzleSetup, type PuzzleState } from "../../engine/puzzle/index.ts";
import { hintFor, undosToWin } from "../../engine/puzzle/solver/hint.ts";
import { isSurelyLost } from "../../engine/puzzle/solver/lost.ts";
import { lines } from "../../engine/text.ts";
import { caption } from "../../render/puzzle/captions.ts";
import type { Hints, Play } from "../back-end.ts";
import type { Details } from "./packs.ts";

export const hints: Hints<Play<PuzzleSetup, PuzzleState, PuzzleEvent, Details>, PuzzleState> = {
  /** The level's idea, if it states one, and then the next move. */
  find({ setup, state, details }, earlier) {
    const advice = hintFor(setup, state, earlier);
    const idea = state.status === "playing" && currentLevel(setup, state).hint;
    return { ...advice, text: lines(idea && caption(details, state.levelIndex, "hint", idea), advice.text) };
  },
  isLost: ({ setup, state }) => state.status === "playing" && isSurelyLost(currentLevel(setup, state), state.position),
  undosToWin: ({ setup, state }, earlier) => undosToWin(currentLevel(setup, state), earlier),
};
