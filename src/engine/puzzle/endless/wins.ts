/** Searches for wins with few errands, ignoring the length of walks and any target that the dark hides. */

import { isHidden } from "../darkness.ts";
import type { LevelEvent } from "../events.ts";
import { contains, flood, type Rectangle } from "../grid.ts";
import { BOTH_SEATS, isFinished, type Position, type Seat } from "../position.ts";
import type { Atlas, Contact } from "../solver/atlas.ts";
import { contactTask, doAlone, type Errand, idleAt } from "../solver/errand.ts";
import { guess, HOPEFUL } from "../solver/estimate.ts";
import { type Delays, noveltyDelay, repeatFilter } from "../solver/novelty.ts";
import { isPlan, type Problem, type Strategy, search, UNREACHABLE } from "../solver/search.ts";
import { CRATE, GAP, KEY, RIDDLE, SWITCH_OFF, TORCH, WALL } from "../tiles.ts";
import { croppedRooms } from "./blueprint.ts";
import { lastLeg, unitErrands } from "./deeds.ts";
import type { Sketch } from "./sketch.ts";
import { intendedWin, type SketchMove } from "./sketch-play.ts";

/** A stage on the way to a win, and which events may happen on the way to it. */
export interface Waypoint {
  isReached(position: Position): boolean;
  allows(event: LevelEvent): boolean;
}

const DELAYS: Delays = { newGround: 0, newCratePlace: 3, nothingNew: 100 };
const ERRANDS_A_PRIZE = 2;
const BARRIERS: readonly string[] = [WALL, GAP, CRATE];
const PICKINGS: readonly string[] = [KEY, RIDDLE, SWITCH_OFF, TORCH];

export function prizesLeft(atlas: Atlas, { grid }: Position): number {
  const { keys, switchesOff } = atlas.layoutOf(grid);
  return keys.length + switchesOff.length;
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

/** Fewer than this are only the mouth of a gate. */
const CELLS_INSIDE = 3;

/** The win that a sketch intends, as stages to look for in the level that was built from it. */
export function waypointsOf(atlas: Atlas, sketch: Sketch): Waypoint[] {
  const rooms = croppedRooms(sketch.blueprint);
  const isIn = (room: number, cell: number): boolean => contains(atlas.level, rooms[room] as Rectangle, cell);
  const canWalk = (position: Position, seat: Seat, room: number): boolean =>
    atlas.walksOf(position, seat).cells.filter((cell) => isIn(room, cell)).length >= CELLS_INSIDE;
  const areJoined = ({ grid }: Position, one: number, other: number): boolean => {
    const isOpen = (cell: number): boolean => !BARRIERS.includes(grid.charAt(cell));
    const start = [...grid].findIndex((_, cell) => isIn(one, cell) && isOpen(cell));
    return flood(atlas.level, start, isOpen).some((cell) => isIn(other, cell));
  };
  const isDone = ({ kind, seat, subject, next }: SketchMove, position: Position): boolean => {
    const { keys, switchesOff } = atlas.layoutOf(position.grid);
    if (kind === "prize") return ![...keys, ...switchesOff].some((cell) => isIn(sketch.prizes[subject] ?? 0, cell));
    if (kind === "bomb") return position.players[seat].item === "bomb";
    if (kind === "leap" || kind === "lift") return canWalk(position, seat, next.rooms[seat] ?? 0);
    if (kind === "ferry") return BOTH_SEATS.every((flier) => canWalk(position, flier, next.rooms[flier] ?? 0));
    const { near = 0, far = 0 } = sketch.gates[subject]?.side ?? {};
    if (kind === "fuse") {
      const isBlasted = position.bombs.length === 0 && position.players[seat].item !== "bomb";
      return isBlasted && canWalk(position, seat, next.rooms[seat] ?? 0) && areJoined(position, near, far);
    }
    return position.bombs.length === 0 && canWalk(position, seat, near) && canWalk(position, seat, far);
  };
  const waypoints = intendedWin(sketch).map(
    (move): Waypoint => ({ isReached: (position) => isDone(move, position), allows: (event) => belongs(event, move) }),
  );
  return [...waypoints, { isReached: isFinished, allows: () => true }];
}

/** Flights and bombs cannot be taken back, so each is kept for the move that it was meant for. */
function belongs(event: LevelEvent, { kind, seat }: SketchMove): boolean {
  if (event.type === "drop") return kind === "blast" || kind === "fuse";
  if (event.type !== "flight" || event.power === 1 || kind === "ferry") return true;
  return event.seat === seat && ["leap", "lift", "latch", "fuse"].includes(kind);
}
