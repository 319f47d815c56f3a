/** Chooses what a hint advises: the start of a plan, a riddle's answer, or the way back from a lost position. */

import { say, spaced, type Text } from "../../text.ts";
import type { Level } from "../level.ts";
import { answerRiddle, foresee } from "../play.ts";
import { type Position, type Seat, startPosition } from "../position.ts";
import { openRiddle } from "../riddle.ts";
import type { PuzzleSetup } from "../setup.ts";
import { currentLevel, type PuzzleState } from "../state.ts";
import { SEATS } from "../tiles.ts";
import { instructionFor } from "./instruction.ts";
import { isSurelyLost } from "./lost.ts";
import type { Sight } from "./repertoire.ts";
import { isPlan, type Plan, type Problem } from "./search.ts";
import { exhaust, findAnyWin, problemOf, shorten } from "./stages.ts";

export interface Advice {
  readonly text: Text;
  /** Who is to act first. Undo and Restart are for either. */
  readonly seat?: Seat;
}

type Prospect = Plan | "lost" | "unknown";

const NODES = {
  /** For each of the two kinds of sight. */
  sighted: 175_000,
  scout: 800_000,
  exhaust: 300_000,
  shorten: 300_000,
  undo: 150_000,
  restart: 500_000,
} as const;

const TROUBLES = { lost: say("hint-lost"), unknown: say("hint-no-way"), costly: say("hint-costly") } as const;

/** `earlier[k]` is the state that k + 1 Undos would return to. */
export function hintFor(setup: PuzzleSetup, state: PuzzleState, earlier: readonly PuzzleState[]): Advice {
  if (state.status !== "playing") return { text: say("game-ended") };
  const level = currentLevel(setup, state);
  const { prospect, reply } = weighRiddle(setup, state) ?? { prospect: planFrom(level, state.position, state.lives) };
  if (!isSafe(prospect)) {
    const wayBack = findWayBack(level, earlier);
    if (wayBack !== null)
      return { text: spaced(TROUBLES[typeof prospect === "string" ? prospect : "costly"], wayBack) };
  }
  if (prospect === "lost") return { text: say("hint-hopeless") };
  const legs = prospect === "unknown" ? [] : prospect.errands.flatMap((errand) => errand.legs);
  return reply ?? instructionFor(setup, state, legs) ?? { text: say("hint-cannot-tell") };
}

function isSafe(prospect: Prospect): boolean {
  return typeof prospect !== "string" && prospect.livesLost === 0;
}

/** An open riddle has to be dealt with first. It is answered, unless it is needed where it is, as to stop a flight. */
function weighRiddle(setup: PuzzleSetup, state: PuzzleState): { prospect: Prospect; reply?: Advice } | null {
  const { position, lives } = state;
  const riddle = openRiddle(setup, state);
  if (riddle === null || position.asking === null) return null;
  const level = currentLevel(setup, state);
  const { seat } = position.asking;
  const who = SEATS[seat];
  const answered = answerRiddle(level, position, seat, true);
  const prospect = answered.ok ? planFrom(level, answered.state, lives) : "unknown";
  if (!isSafe(prospect)) {
    const left = foresee(level, position, seat, "wait");
    const isUnhurt = left.ok && left.events.every(({ type }) => type !== "life lost");
    const other = isUnhurt ? planFrom(level, left.state, lives) : "lost";
    if (isSafe(other) || (prospect === "lost" && other !== "lost")) {
      return { prospect: other, reply: { text: say("hint-walk-away", { who }), seat } };
    }
  }
  return { prospect, reply: { text: say("hint-answer", { who, letter: riddle.answer.toUpperCase() }), seat } };
}

/** Plans leave ghosts out, so that they cannot depend on the dice. */
function calmProblem(level: Level, position: Position, lives: number, nodes: number): Problem {
  return problemOf(level, { ...position, ghosts: [] }, lives, nodes);
}

/**
 * The shortest plan that can be found, because what is left of a shortest plan is the shortest from there: hints that
 * are worked out afresh each time then agree. A plan that can be followed by sight is preferred at any length.
 */
function planFrom(level: Level, position: Position, lives: number): Prospect {
  if (isSurelyLost(level, position)) return "lost";
  const problem = calmProblem(level, position, lives, Infinity);
  const { atlas } = problem;
  const bySight = (sight: Sight) =>
    level.dark === null ? null : findAnyWin({ ...problem, lives: 1 }, NODES.sighted, sight);
  const find = bySight("ways") ?? bySight("targets") ?? findAnyWin(problem, NODES.scout);
  if (find !== null) return shorten(problem, find, NODES.shorten);
  const result = atlas.budget.within(NODES.exhaust, () => exhaust(problem));
  if (isPlan(result)) return result;
  return result === "exhausted" && position.ghosts.length === 0 ? "lost" : "unknown";
}

function canBeWon(level: Level, position: Position, nodes: number): boolean {
  const problem = calmProblem(level, position, 1, nodes);
  if (isSurelyLost(level, problem.start)) return false;
  return findAnyWin(problem, nodes) !== null || isPlan(exhaust(problem));
}

/** Finds the fewest Undos by halving, since whatever leads to a position that can be won can itself be won. */
export function undosToWin(level: Level, earlier: readonly PuzzleState[]): number | undefined {
  let tooFew = 0;
  let enough = earlier.length + 1;
  // One Undo is the likeliest answer, so it is tried first.
  for (let undos = 1; undos < enough && undos > tooFew; undos = Math.floor((tooFew + enough) / 2)) {
    if (canBeWon(level, (earlier[undos - 1] as PuzzleState).position, NODES.undo)) enough = undos;
    else tooFew = undos;
  }
  return enough > earlier.length ? undefined : enough;
}

function findWayBack(level: Level, earlier: readonly PuzzleState[]): Text | null {
  const count = undosToWin(level, earlier);
  if (count !== undefined) return say("hint-undo", { count });
  return canBeWon(level, startPosition(level), NODES.restart) ? say("hint-restart") : null;
}
