/** Searches for few deeds, however long the walks between them, as players would who do not grope in the dark. */

import { isHidden } from "../darkness.ts";
import type { LevelEvent } from "../events.ts";
import type { Position } from "../position.ts";
import type { Atlas } from "../solver/atlas.ts";
import { contactTask, type Errand, idleAt, type Leg } from "../solver/errand.ts";
import { errandsFrom } from "../solver/errands.ts";
import { guess, HOPEFUL } from "../solver/estimate.ts";
import { doAlone } from "../solver/make-way.ts";
import { type Delays, noveltyDelay, repeatFilter } from "../solver/novelty.ts";
import { isPlan, type Problem, type Strategy, search } from "../solver/search.ts";
import { UNREACHABLE } from "../solver/terrain.ts";
import type { Contact } from "../solver/walks.ts";
import { KEY, RIDDLE, SWITCH_OFF, TORCH } from "../tiles.ts";

/** A stage on the way to a win, and which events may happen on the way to it. */
export interface Waypoint {
  isReached(position: Position): boolean;
  allows(event: LevelEvent): boolean;
}

const DELAYS: Delays = { newGround: 0, newCratePlace: 3, nothingNew: 100 };
const ERRANDS_A_PRIZE = 2;
const PICKINGS: readonly string[] = [KEY, RIDDLE, SWITCH_OFF, TORCH];

export function prizesLeft(atlas: Atlas, { grid }: Position): number {
  const { keys, switchesOff } = atlas.layoutOf(grid);
  return keys.length + switchesOff.length;
}

export function lastLeg({ legs }: Errand): Leg {
  return legs.at(-1) as Leg;
}

/** The nearest comes last, since of equals the search takes the last first. Each is counted as one step. */
export function unitErrands({ atlas, seats }: Problem, position: Position): Errand[] {
  return errandsFrom(atlas, position, { seats, breadth: "plain", tidy: true, sighted: atlas.level.dark !== null })
    .filter(({ livesLost }) => livesLost === 0)
    .sort((a, b) => b.steps - a.steps)
    .map(({ legs, position }) => ({ legs, position, livesLost: 0, steps: 1 }));
}

/** A win found with no knowledge of the design, or null if the budget is not enough. */
export function unguidedWin(problem: Problem): readonly Errand[] | null {
  const { atlas, seats } = problem;
  const stepsToGo = guess(atlas, seats, HOPEFUL);
  const plan = search(problem, {
    errandsFrom: (position) => withoutDithering(problem, position, () => unitErrands(problem, position)),
    estimate: (position) => (stepsToGo(position) >= UNREACHABLE ? UNREACHABLE : prizesLeft(atlas, position)),
    haste: ERRANDS_A_PRIZE,
    delay: noveltyDelay(atlas, false, DELAYS),
  });
  return isPlan(plan) ? plan.errands : null;
}

/** A win by way of each waypoint in turn. The traps that make a level hard to search are then no trouble. */
export function guidedWin(problem: Problem, waypoints: readonly Waypoint[]): readonly Errand[] | null {
  const { atlas } = problem;
  const errands: Errand[] = [];
  for (const { isReached, allows } of waypoints) {
    const isAllowed = ({ legs }: Errand): boolean => legs.every(({ events }) => events.every(allows));
    const strategy: Strategy = {
      errandsFrom: (position) =>
        withoutDithering(problem, position, () => unitErrands(problem, position).filter(isAllowed)),
      estimate: () => 0,
      delay: repeatFilter(atlas, false),
      isGoal: isReached,
    };
    const plan = search({ ...problem, start: errands.at(-1)?.position ?? problem.start }, strategy);
    if (!isPlan(plan)) return null;
    errands.push(...plan.errands);
  }
  return errands;
}

/** Taking what lies in plain reach never hurts, and doors can wait for the last prize: that spares most of a search. */
export function withoutDithering(problem: Problem, position: Position, allErrands: () => Errand[]): Errand[] {
  const picking = position.bombs.length > 0 ? undefined : nearestPicking(problem, position);
  if (picking !== undefined) return [{ ...picking, steps: 1 }];
  const idle = prizesLeft(problem.atlas, position) > 0 ? ["enter", "payment"] : ["enter"];
  return allErrands().filter((errand) => !idle.includes(lastLeg(errand).events[0]?.type ?? ""));
}

function nearestPicking({ atlas, seats }: Problem, position: Position): Errand | undefined {
  const isWanted = ({ cell }: Contact): boolean =>
    PICKINGS.includes(position.grid.charAt(cell)) && !isHidden(atlas.level, position, cell);
  const errands = seats.flatMap((seat) => {
    const contact = position.players[seat].out ? undefined : atlas.walksOf(position, seat).contacts.find(isWanted);
    return (contact && doAlone(atlas, idleAt(position), contactTask(seat, contact))) ?? [];
  });
  return errands.sort((a, b) => a.steps - b.steps)[0];
}
