/** Tells a puzzle from a row of chores: a pair who always take the nearest gain, and never look past it, get stuck. */

import { BOTH_SEATS, isFinished, type Position, type Seat } from "../position.ts";
import type { Errand } from "../solver/errand.ts";
import { areaKey } from "../solver/novelty.ts";
import type { Problem } from "../solver/search.ts";
import { prizesLeft, unitErrands } from "./lean-search.ts";

/** Fewer new cells than this are what moving a crate uncovers, and no gain. */
const CELLS_OF_NEW_GROUND = 3;
/** A gain that takes more looking for than this is not found without thought. */
const NODES_A_GAIN = 3_000;

/** A gain is a key, a switch turned on, new ground to walk, or the win. Either player may be the more eager. */
export function needsForesight(problem: Problem): boolean {
  return BOTH_SEATS.some((eager) => !winsInHaste(problem, eager));
}

function winsInHaste(problem: Problem, eager: Seat): boolean {
  const { atlas } = problem;
  const walked = [new Set<number>(), new Set<number>()] as const;
  let fewestPrizes = Infinity;
  const isGain = (position: Position): boolean =>
    isFinished(position) ||
    prizesLeft(atlas, position) < fewestPrizes ||
    BOTH_SEATS.some((seat) => {
      const unwalked = atlas.walksOf(position, seat).cells.filter((cell) => !walked[seat].has(cell));
      return unwalked.length >= CELLS_OF_NEW_GROUND;
    });
  for (let position = problem.start; !isFinished(position); ) {
    for (const seat of BOTH_SEATS) for (const cell of atlas.walksOf(position, seat).cells) walked[seat].add(cell);
    fewestPrizes = Math.min(fewestPrizes, prizesLeft(atlas, position));
    const next = atlas.budget.within(NODES_A_GAIN, () => nearest(problem, position, eager, isGain));
    if (next === undefined) return false;
    position = next;
  }
  return true;
}

/** The gain that the fewest errands lead to. Of equals, even the hasty take a prize before they move on. */
function nearest(
  problem: Problem,
  from: Position,
  eager: Seat,
  isGain: (position: Position) => boolean,
): Position | undefined {
  const { atlas } = problem;
  const rank = ({ legs, position }: Errand): number =>
    2 * prizesLeft(atlas, position) + (legs.at(-1)?.task.seat === eager ? 0 : 1);
  const reached = new Map<string, Position>([[areaKey(atlas, from), from]]);
  for (const position of reached.values()) {
    if (atlas.budget.isSpent) break;
    const errands = unitErrands(problem, position);
    for (const errand of errands.reverse().sort((a, b) => rank(a) - rank(b))) {
      if (isGain(errand.position)) return errand.position;
      const key = areaKey(atlas, errand.position);
      if (!reached.has(key)) reached.set(key, errand.position);
    }
  }
  return undefined;
}
