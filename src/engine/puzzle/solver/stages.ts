/** The searches that the solver, the hints and the generator are put together from. */

import type { Level } from "../level.ts";
import { BOTH_SEATS, type Position } from "../position.ts";
import { Atlas } from "./atlas.ts";
import { Budget } from "./budget.ts";
import { errandsFrom, type Repertoire, singleSteps } from "./errands.ts";
import { guess, lowerBound } from "./estimate.ts";
import { noveltyDelay } from "./novelty.ts";
import { isRoute, type Problem, type Route, type SearchResult, search } from "./search.ts";

export type Style = Omit<Repertoire, "seats">;

const SCOUTING = { haste: 3, stepsEach: 8 } as const;

/** Both players are to get out. An open riddle is left for the search to walk into again. */
export function problemOf(level: Level, from: Position, lives: number, nodes: number): Problem {
  return { atlas: new Atlas(level, new Budget(nodes)), start: { ...from, asking: null }, seats: BOTH_SEATS, lives };
}

/** Looks for any win by errands. Only a thorough search will spend a life. */
export function scout(problem: Problem, style: Style = {}): SearchResult {
  const { atlas, seats, lives } = problem;
  const repertoire: Repertoire = { ...style, seats };
  return search(
    { ...problem, lives: style.thorough ? lives : 1 },
    {
      errandsFrom: (position) => errandsFrom(atlas, position, repertoire),
      estimate: guess(atlas, seats, SCOUTING.stepsEach),
      haste: SCOUTING.haste,
      delay: noveltyDelay(atlas, style.thorough === true),
    },
  );
}

/** Looks for a shorter win by errands, with less and less haste, on at most `nodes`. */
export function shorten(problem: Problem, route: Route, nodes: number, style: Style = {}): Route {
  const { atlas, seats } = problem;
  const repertoire: Repertoire = { ...style, seats };
  const estimate = guess(atlas, seats, 0);
  const improve = (best: Route, haste: number, delay?: (position: Position) => number): Route => {
    const result = search(
      { ...problem, lives: best.livesLost + 1 },
      { errandsFrom: (at) => errandsFrom(atlas, at, repertoire), estimate, haste, below: best.steps, delay },
    );
    return isRoute(result) ? result : best;
  };
  return atlas.budget.within(nodes, () => {
    const rough = atlas.budget.within(nodes / 2, () => improve(route, 1.2, noveltyDelay(atlas, false)));
    return improve(rough, 1);
  });
}

/** Tries every single step. A route from it is the shortest there is, and `exhausted` proves that there is none. */
export function exhaust(problem: Problem, below?: number): SearchResult {
  const { atlas, start, seats } = problem;
  return search(problem, {
    errandsFrom: (position) => singleSteps(atlas, position, seats),
    estimate: lowerBound(atlas, start, seats),
    below,
  });
}
