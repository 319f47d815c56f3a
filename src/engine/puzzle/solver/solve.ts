import { say, type Text } from "../../text.ts";
import type { SeatMove } from "../formats/move-list.ts";
import type { Level } from "../level.ts";
import { type Position, startPosition } from "../position.ts";
import { LIVES } from "../state.ts";
import { movesOf } from "./errand.ts";
import { disproof } from "./proofs.ts";
import { reorder } from "./reorder.ts";
import { isPlan, type Plan, type Problem } from "./search.ts";
import { exhaust, findAnyWin, problemOf, type Style, shorten } from "./stages.ts";

export type Verdict =
  | {
      readonly verdict: "solved";
      readonly moves: SeatMove[];
      /** Entries in the log, answers to riddles included. */
      readonly steps: number;
      /** Whether no win is shorter. */
      readonly proven: boolean;
    }
  | { readonly verdict: "impossible"; readonly reason: Text }
  | { readonly verdict: "unknown" };

export interface SolveOptions {
  /** On a level with ghosts, the moves win with the dice of this position, and perhaps with no others. */
  readonly from?: Position;
  readonly nodes?: number;
  /** The lives left, of which the last cannot be spent. */
  readonly lives?: number;
}

const DEFAULT_NODES = 2_500_000;

/** The most of the budget that each stage may take. */
const SHARES = { scout: 0.7, exhaust: 0.4, reorder: 0.03, prove: 0.18 } as const;
/** The searches for a shorter win, narrowest first: each gives the next a tighter bound. */
const POLISHES: readonly (readonly [Style, share: number])[] = [
  [{ breadth: "plain", tidy: true }, 0.08],
  [{ breadth: "plain" }, 0.07],
  [{ breadth: "wide" }, 0.04],
];

const NO_WAY = say("level-all-tried");

/** Finds a short win, and one that costs no life if it can. */
export function solveLevel(level: Level, options: SolveOptions = {}): Verdict {
  const { from = startPosition(level), nodes = DEFAULT_NODES, lives = LIVES } = options;
  const problem = problemOf(level, from, lives, nodes);
  const { budget } = problem.atlas;
  const reason = disproof(problem.atlas, problem.start, problem.seats);
  if (reason !== null) return { verdict: "impossible", reason };
  // What holds for one throw of the ghosts' dice proves nothing, and an open riddle is a step already taken.
  const isCertain = from.ghosts.length === 0;
  const canProve = isCertain && from.asking === null;

  const find = findAnyWin(problem, nodes * SHARES.scout);
  if (find === null) {
    const result = budget.within(nodes * SHARES.exhaust, () => exhaust(problem));
    if (isPlan(result)) return solved(result, canProve);
    return result === "exhausted" && isCertain ? { verdict: "impossible", reason: NO_WAY } : { verdict: "unknown" };
  }
  let { plan } = find;
  for (const [style, share] of POLISHES) {
    const breadth = find.style.breadth === "plain" ? style.breadth : find.style.breadth;
    plan = shorten(problem, { plan, style: { ...style, breadth } }, nodes * share);
  }
  plan = reorder(problem, plan, nodes * SHARES.reorder);
  return canProve ? budget.within(nodes * SHARES.prove, () => prove(problem, plan)) : solved(plan, false);
}

function prove(problem: Problem, plan: Plan): Verdict {
  const shorter = exhaust(problem, plan.steps);
  if (!isPlan(shorter)) return solved(plan, shorter === "exhausted");
  return shorter.livesLost <= plan.livesLost ? solved(shorter, true) : solved(plan, false);
}

function solved({ errands, steps }: Plan, proven: boolean): Verdict {
  return { verdict: "solved", moves: movesOf(errands.flatMap(({ legs }) => legs)), steps, proven };
}
