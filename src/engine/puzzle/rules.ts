/** A whole game over the single-level rules: lives, score, questions and the order of levels. */

import { GIVE_UP, type Rules, refuse, type Step, type StepResult } from "../game.ts";
import { say, truncate } from "../text.ts";
import { isHidden } from "./darkness.ts";
import type { LevelEvent, PuzzleEvent } from "./events.ts";
import { type Level, lockOf } from "./level.ts";
import { bodyAt } from "./mechanics/crates.ts";
import { needsNothing } from "./mechanics/doors.ts";
import { answerRiddle, type LevelOutcome, play } from "./play.ts";
import { isAction, isFinished, isSeat, type Position, type Seat, startPosition } from "./position.ts";
import { answerMove, drawRiddle, LETTERS, type Letter, noteWrongLetter, openRiddle } from "./riddle.ts";
import { type PuzzleSetup, readSetup, writeSetup } from "./setup.ts";
import { beginLevel, currentLevel, LIVES, namedLevelAt, type PuzzleState } from "./state.ts";
import { SEATS } from "./tiles.ts";

export const RESTART = "restart";

type PuzzleOutcome = StepResult<PuzzleState, PuzzleEvent>;

export const puzzleRules: Required<Rules<PuzzleSetup, PuzzleState, PuzzleEvent>> = {
  kind: "puzzle",
  version: 1,
  seats: SEATS,
  milestones: ["door", "riddle", "blast", "life lost", "level"],
  writeSetup,
  readSetup,
  start,
  step,
  undo,
  status: (state) => state.status,
  tally: ({ score, lives, levelIndex, status, riddlesSolved }) => ({
    score,
    lives,
    levels: status === "won" ? levelIndex + 1 : levelIndex,
    riddles: riddlesSolved,
  }),
};

function start(setup: PuzzleSetup, seed: string): PuzzleState {
  const progress = { lives: LIVES, score: 0, riddlesDrawn: 0, riddlesSolved: 0 };
  return { seed, status: "playing", ...progress, ...beginLevel(setup, seed, 0) };
}

function step(setup: PuzzleSetup, before: PuzzleState, { seat, move }: Step): PuzzleOutcome {
  if (before.status !== "playing") return refuse(say("game-ended"));
  if (!isSeat(seat)) return refuse(say("unknown-seat"));
  if (move === GIVE_UP)
    return { ok: true, state: { ...before, status: "given up" }, events: [{ type: GIVE_UP, seat }] };
  const state: PuzzleState = { ...before, levelSteps: before.levelSteps + 1 };
  const level = currentLevel(setup, state);
  if (isAction(move)) return settle(setup, state, play(level, state.position, seat, move));
  if (move === RESTART) return rewind(state, startPosition(level), { type: RESTART, seat });
  const letter = LETTERS.find((candidate) => answerMove(candidate) === move);
  if (letter !== undefined) return answer(setup, state, seat, letter);
  return refuse(say("puzzle-not-a-move", { move: truncate(move, 30) }));
}

function undo(_setup: PuzzleSetup, present: PuzzleState, past: PuzzleState): PuzzleOutcome {
  if (present.status !== "playing") return refuse(say("game-ended"));
  if (past.levelIndex !== present.levelIndex) return refuse(say("puzzle-undo-earlier-level"));
  return rewind(present, past.position, { type: "undo" });
}

/** The ghosts' dice are not rewound, or going back would show their future. */
function rewind(state: PuzzleState, position: Position, event: PuzzleEvent): PuzzleOutcome {
  return { ok: true, state: { ...state, position: { ...position, random: state.position.random } }, events: [event] };
}

function answer(setup: PuzzleSetup, state: PuzzleState, seat: Seat, letter: Letter): PuzzleOutcome {
  const correct = openRiddle(setup, state)?.answer === letter;
  const outcome = answerRiddle(currentLevel(setup, state), state.position, seat, correct);
  return settle(setup, correct ? state : noteWrongLetter(state, letter), outcome);
}

/** Carries what happened in the level over to the game. */
function settle(setup: PuzzleSetup, before: PuzzleState, outcome: LevelOutcome): PuzzleOutcome {
  if (!outcome.ok) return outcome;
  const level = currentLevel(setup, before);
  const events: PuzzleEvent[] = [];
  let state: PuzzleState = { ...before, position: outcome.state };
  const isDark = (cell: number): boolean =>
    isHidden(level, before.position, cell) && isHidden(level, outcome.state, cell);
  // The weight of a body would tell how far it reaches into the dark.
  const isLoadDark = outcome.events.some(
    (event) => "mass" in event && bodyAt(level, before.position.grid, event.cell).some(isDark),
  );
  for (const event of outcome.events) {
    const scoreBefore = state.score;
    state = record(setup, state, event);
    const unseen = isDark(event.cell) || ("mass" in event && isLoadDark);
    events.push({ ...event, unseen, points: state.score - scoreBefore });
  }
  if (state.lives === 0)
    return { ok: true, state: { ...state, status: "lost" }, events: [...events, { type: "game over" }] };
  return isFinished(state.position) ? finishLevel(setup, state, events) : { ok: true, state, events };
}

function record(setup: PuzzleSetup, state: PuzzleState, event: LevelEvent): PuzzleState {
  if (event.type === "question") return drawRiddle(setup, state, event.cell);
  if (event.type === "life lost") return { ...state, lives: Math.max(0, state.lives - 1) };
  const award = awardFor(currentLevel(setup, state), event);
  if (award === null || state.earned.includes(award.id)) return state;
  const riddlesSolved = state.riddlesSolved + (event.type === "riddle" ? 1 : 0);
  return { ...state, score: state.score + award.points, earned: [...state.earned, award.id], riddlesSolved };
}

function finishLevel(setup: PuzzleSetup, state: PuzzleState, earlier: readonly PuzzleEvent[]): PuzzleOutcome {
  const { name } = namedLevelAt(setup, state.levelIndex);
  const level = state.levelIndex + 1;
  const events: PuzzleEvent[] = [
    ...earlier,
    { type: "level", level, name, steps: state.levelSteps, points: POINTS.level },
  ];
  const scored: PuzzleState = { ...state, score: state.score + POINTS.level };
  if (level < setup.levels.length)
    return { ok: true, state: { ...scored, ...beginLevel(setup, state.seed, level) }, events };
  return { ok: true, state: { ...scored, status: "won" }, events: [...events, { type: "won" }] };
}

const POINTS = { riddle: 5, door: 5, key: 2, level: 10 } as const;

interface Award {
  /** Names the thing within its level, so that it pays only once. */
  readonly id: string;
  readonly points: number;
}

function awardFor(level: Level, event: LevelEvent): Award | null {
  switch (event.type) {
    case "pickup":
      return event.thing === "key" && !event.wasDropped ? { id: `key ${event.cell}`, points: POINTS.key } : null;
    case "riddle":
      return event.correct ? { id: `riddle ${event.cell}`, points: POINTS.riddle } : null;
    case "door":
      return needsNothing(lockOf(level, event.door)) ? null : { id: `door ${event.door}`, points: POINTS.door };
    default:
      return null;
  }
}
