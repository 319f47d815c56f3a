import { say, spaced, type Text } from "../../text.ts";
import { isHidden } from "../darkness.ts";
import type { SeatMove } from "../formats/move-list.ts";
import type { Level } from "../level.ts";
import { type Position, startPosition } from "../position.ts";
import type { PuzzleSetup } from "../setup.ts";
import { currentLevel, type PuzzleState } from "../state.ts";
import { movesOf } from "./errand.ts";
import { instructionFor } from "./instruction.ts";
import { disproof } from "./proofs.ts";
import { isPlan, type Plan, type Problem } from "./search.ts";
import { exhaust, findAnyWin, problemOf, shorten } from "./stages.ts";

/** A hint, and what following it comes to. Only `text` is for players: the moves may lead through the dark. */
export interface Advice {
  readonly text: Text;
  readonly moves: readonly SeatMove[];
  /** How many times it says to undo. */
  readonly undos?: number;
}

const NODES = {
  sighted: 350_000,
  scout: 800_000,
  exhaust: 300_000,
  shorten: 300_000,
  undo: 150_000,
  restart: 500_000,
} as const;

const TROUBLES = { lost: say("hint-lost"), unknown: say("hint-no-way"), costly: say("hint-costly") } as const;

/** `earlier[k]` is the state that k + 1 Undos would return to. */
export function hintFor(setup: PuzzleSetup, state: PuzzleState, earlier: readonly PuzzleState[]): Text {
  return adviceFor(setup, state, earlier).text;
}

export function adviceFor(setup: PuzzleSetup, state: PuzzleState, earlier: readonly PuzzleState[]): Advice {
  if (state.status !== "playing") return { text: say("game-ended"), moves: [] };
  const level = currentLevel(setup, state);
  const { position } = state;
  const plan = planFrom(level, position, state.lives);
  if (typeof plan === "string" || plan.livesLost > 0) {
    const trouble = typeof plan === "string" ? plan : "costly";
    const wayBack = findWayBack(level, earlier);
    if (wayBack !== null) return { moves: [], ...wayBack, text: spaced(TROUBLES[trouble], wayBack.text) };
  }
  const instruction = typeof plan === "string" ? null : instructionFor(level, plan.errands);
  if (instruction === null) return { text: say(plan === "lost" ? "hint-hopeless" : "hint-cannot-tell"), moves: [] };
  const { text, legs } = instruction;
  const moves = movesOf(legs);
  if (legs.some(({ events }) => events.some(({ type }) => type === "life lost"))) {
    return { text: spaced(text, say("hint-costs-life")), moves };
  }
  const isHaunted = position.ghosts.some((ghost) => !isHidden(level, position, ghost));
  return { text: isHaunted ? spaced(text, say("hint-mind-ghosts")) : text, moves };
}

/** Plans leave ghosts out, so that they cannot depend on the dice. */
function calmProblem(level: Level, position: Position, lives: number, nodes: number): Problem {
  return problemOf(level, { ...position, ghosts: [] }, lives, nodes);
}

/**
 * The shortest plan that can be found, because what is left of a shortest plan is the shortest from there: hints that
 * are worked out afresh each time then agree. A plan that can be followed by sight is preferred at any length.
 */
function planFrom(level: Level, position: Position, lives: number): Plan | "lost" | "unknown" {
  const problem = calmProblem(level, position, lives, Infinity);
  const { atlas } = problem;
  if (disproof(atlas, position, problem.seats) !== null) return "lost";
  const bySight = level.dark === null ? null : findAnyWin({ ...problem, lives: 1 }, NODES.sighted, true);
  const find = bySight ?? findAnyWin(problem, NODES.scout);
  if (find !== null) return shorten(problem, find, NODES.shorten);
  const result = atlas.budget.within(NODES.exhaust, () => exhaust(problem));
  if (isPlan(result)) return result;
  return result === "exhausted" && position.ghosts.length === 0 ? "lost" : "unknown";
}

/** Finds the fewest Undos by halving, since whatever leads to a position that can be won can itself be won. */
function findWayBack(level: Level, earlier: readonly PuzzleState[]): Omit<Advice, "moves"> | null {
  const canBeWon = (position: Position, nodes: number): boolean => {
    const problem = calmProblem(level, position, 1, nodes);
    if (disproof(problem.atlas, problem.start, problem.seats) !== null) return false;
    return findAnyWin(problem, nodes) !== null || isPlan(exhaust(problem));
  };
  let tooFew = 0;
  let enough = earlier.length + 1;
  // One Undo is the likeliest answer, so it is tried first.
  for (let undos = 1; undos < enough && undos > tooFew; undos = Math.floor((tooFew + enough) / 2)) {
    if (canBeWon((earlier[undos - 1] as PuzzleState).position, NODES.undo)) enough = undos;
    else tooFew = undos;
  }
  if (enough > earlier.length)
    return canBeWon(startPosition(level), NODES.restart) ? { text: say("hint-restart") } : null;
  return { text: say("hint-undo", { count: enough }), undos: enough };
}
