/** What it takes to read, play and show a puzzle. The solver, the generator and finer details are imported by path. */

export { MOST_TYPED_STEPS, parseTypedMoves, writeTypedMoves } from "../typed-moves.ts";
export { type Attempt, runMoves, singleStep } from "./controls/attempt.ts";
export { type DestinationKind, destinations, goTo } from "./controls/go-to.ts";
export { stride } from "./controls/stride.ts";
export type { PuzzleEvent } from "./events.ts";
export { parseMoveList, replayMoves, type SeatMove, writeMoveList } from "./formats/move-list.ts";
export { MAX_LEVEL_BYTES, parseLevel, parseLevelFile } from "./formats/parse-level.ts";
export { parseRiddles, RIDDLE_LIMITS } from "./formats/parse-riddles.ts";
export type { Level } from "./level.ts";
export { levelFaults } from "./lint.ts";
export { answerRiddle, play } from "./play.ts";
export { type Action, isSeat, type Position, partnerOf, type Seat, startPosition } from "./position.ts";
export { answerMove, LETTERS, type Riddle } from "./riddle.ts";
export { puzzleRules, RESTART } from "./rules.ts";
export { DARK, previewScene, type Scene, sceneOf } from "./scene.ts";
export { makeSetup, type NamedLevel, type PuzzleSetup, readLevel, titleOf } from "./setup.ts";
export { currentLevel, LIVES, type PuzzleState } from "./state.ts";
export { SEATS } from "./tiles.ts";
