/** Checks a built level against its standard, by the solver and on the real rules. */

import type { Level } from "../level.ts";
import { BOTH_SEATS, isFinished, type Position, partnerOf, type Seat, startPosition } from "../position.ts";
import type { Errand } from "../solver/errand.ts";
import { guess, HOPEFUL } from "../solver/estimate.ts";
import { areaKey, repeatFilter } from "../solver/novelty.ts";
import { disproof } from "../solver/proofs.ts";
import { errandsFrom } from "../solver/repertoire.ts";
import { type Problem, search, UNREACHABLE } from "../solver/search.ts";
import { problemOf } from "../solver/stages.ts";
import { LIVES } from "../state.ts";
import { type Assessment, assess, unitErrands } from "./deeds.ts";
import type { Sketch } from "./sketch.ts";
import type { Standard } from "./standards.ts";
import { guidedWin, prizesLeft, unguidedWin, waypointsOf, withoutDithering } from "./wins.ts";

const NODES = { guided: 20_000, shortcut: 8_000, cooperation: 20_000 } as const;

/** Null unless the level can be won, meets the standard, asks for foresight, and makes each player need the other. */
export function inspect(level: Level, sketch: Sketch, standard: Standard): Assessment | null {
  const problem = problemOf(level, startPosition(level), LIVES, Infinity);
  const { atlas } = problem;
  const { budget } = atlas;
  const intended = budget.within(NODES.guided, () => guidedWin(problem, waypointsOf(atlas, sketch)));
  if (intended === null) return null;
  const assessment = assess(problem, intended);
  const isWorthy =
    meets(assessment, standard) &&
    needsForesight(problem) &&
    budget.within(NODES.cooperation, () => BOTH_SEATS.every((seat) => needsPartner(problem, seat)));
  if (!isWorthy) return null;
  // The cells may allow what the sketch did not foresee, and a level is only as hard as its easiest win.
  const found = budget.within(NODES.shortcut, () => unguidedWin(problem));
  const shortcut = found === null ? assessment : assess(problem, found);
  if (shortcut.dependent >= assessment.dependent) return assessment;
  return meets(shortcut, standard) ? shortcut : null;
}

function meets({ dependent, mechanics }: Assessment, standard: Standard): boolean {
  const [least, most] = standard.dependent;
  const isVaried = mechanics.length >= standard.leastMechanics;
  return dependent >= least && dependent <= most && isVaried;
}

/**
 * A player needs their partner if they cannot get out by their own moves: neither with the partner off the map, nor
 * with the partner standing still at their start. So the partner has to do something, and more than step aside.
 * Says so only after a proof, or a search that has run out of things to try. Running out of budget is a no.
 */
export function needsPartner(problem: Problem, seat: Seat): boolean {
  const { atlas, start } = problem;
  // Only to a flier is a partner who stands still anything but an obstacle.
  const starts = atlas.layoutOf(start.grid).springs.length > 0 ? [start] : [];
  return [withoutPartner(start, seat), ...starts].every((from) => isStuck({ ...problem, start: from, seats: [seat] }));
}

export function withoutPartner(position: Position, seat: Seat): Position {
  const gone = { ...position.players[partnerOf(seat)], out: true };
  return { ...position, players: seat === 0 ? [position.players[0], gone] : [gone, position.players[1]] };
}

function isStuck(problem: Problem): boolean {
  const { atlas, start, seats } = problem;
  if (disproof(atlas, start, seats) !== null) return true;
  const stepsToGo = guess(atlas, seats, HOPEFUL);
  // The hopeful map knows nothing of a partner who is knocked onto a key or a switch.
  const isAlone = start.players.some(({ out }) => out);
  const result = search(problem, {
    errandsFrom: (position) =>
      withoutDithering(problem, position, () => errandsFrom(atlas, position, { seats, breadth: "thorough" })),
    estimate: (position) => (isAlone && stepsToGo(position) >= UNREACHABLE ? UNREACHABLE : 0),
    delay: repeatFilter(atlas, false),
  });
  return result === "exhausted";
}

/** Fewer new cells than this are what moving a crate uncovers, and no gain. */
const CELLS_OF_NEW_GROUND = 3;
/** A gain that takes more looking for than this is not found without thought. */
const NODES_A_GAIN = 3_000;

/**
 * Tells a puzzle from a row of chores: a pair who always take the nearest gain, and never look past it, get stuck.
 * A gain is a key, a switch turned on, new ground to walk, or the win. Either player may be the more eager.
 */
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
