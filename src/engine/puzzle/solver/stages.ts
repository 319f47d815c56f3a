/** The searches that the solver, the hints and the generator are put together from. */

import type { Level } from "../level.ts";
import { BOTH_SEATS, type Position } from "../position.ts";
import { Atlas, Budget } from "./atlas.ts";
import { guess, HOPEFUL, lowerBound, type Outlook } from "./estimate.ts";
import { noveltyDelay } from "./novelty.ts";
import { errandsFrom, type Repertoire, type Sight, singleSteps } from "./repertoire.ts";
import { isPlan, type Plan, type Problem, type SearchResult, type Strategy, search } from "./search.ts";

export type Style = Omit<Repertoire, "seats">;

/** A win, and the style of search that can find it again. */
export interface Find {
  readonly plan: Plan;
  readonly style: Style;
}

const EAGER: Outlook = { stepsEach: 8, stepsThroughWall: 12 };
const HASTE = { scouting: 3, rough: 1.2 } as const;
/** The most of a scouting budget that each style may take. */
const SHARES: readonly (readonly [Style, share: number])[] = [
  [{ breadth: "plain", tidy: true }, 0.6],
  [{ breadth: "plain" }, 0.5],
  [{ breadth: "wide" }, 0.3],
  [{ breadth: "thorough" }, 0.3],
];

/** Both players are to get out. An open riddle is left for the search to walk into again. */
export function problemOf(level: Level, from: Position, lives: number, nodes: number): Problem {
  return { atlas: new Atlas(level, new Budget(nodes)), start: { ...from, asking: null }, seats: BOTH_SEATS, lives };
}

/** Looks for any win by errands. Only a thorough search will spend a life. */
function scout(problem: Problem, style: Style): SearchResult {
  const { atlas, seats, lives } = problem;
  const isThorough = style.breadth === "thorough";
  return search(
    { ...problem, lives: isThorough ? lives : 1 },
    {
      errandsFrom: errandSource(problem, style),
      estimate: guess(atlas, seats, EAGER),
      haste: HASTE.scouting,
      delay: noveltyDelay(atlas, isThorough),
    },
  );
}

/** Scouts ever more broadly, on at most `nodes`. */
export function findAnyWin(problem: Problem, nodes: number, sight?: Sight): Find | null {
  const { budget } = problem.atlas;
  return budget.within(nodes, () => {
    for (const [unsighted, share] of SHARES) {
      const style: Style = { ...unsighted, sight };
      const plan = budget.within(nodes * share, () => scout(problem, style));
      if (isPlan(plan)) return { plan, style };
    }
    return null;
  });
}

/** Looks for a shorter win by errands on at most `nodes`: first among unlike positions, then among all. */
export function shorten(problem: Problem, { plan, style }: Find, nodes: number): Plan {
  const { atlas, seats } = problem;
  const strategy: Strategy = { errandsFrom: errandSource(problem, style), estimate: guess(atlas, seats, HOPEFUL) };
  const improve = (best: Plan, manner: Partial<Strategy>): Plan => {
    const result = search({ ...problem, lives: best.livesLost + 1 }, { ...strategy, ...manner, below: best.steps });
    return isPlan(result) ? result : best;
  };
  return atlas.budget.within(nodes, () => {
    const manner = { haste: HASTE.rough, delay: noveltyDelay(atlas, false) };
    const rough = atlas.budget.within(nodes / 2, () => improve(plan, manner));
    return improve(rough, {});
  });
}

/** Tries every single step. A plan from it is the shortest there is, and `exhausted` proves that there is none. */
export function exhaust(problem: Problem, below?: number): SearchResult {
  const { atlas, start, seats } = problem;
  return search(problem, {
    errandsFrom: (position) => singleSteps(atlas, position, seats),
    estimate: lowerBound(atlas, start, seats),
    below,
  });
}

function errandSource({ atlas, seats }: Problem, style: Style): Strategy["errandsFrom"] {
  const repertoire: Repertoire = { ...style, seats };
  return (position) => errandsFrom(atlas, position, repertoire);
}
