/** Gets a task done with the partner about: round them, or after they have stepped aside. */

import { OUTSIDE } from "../grid.ts";
import { isInBlast } from "../mechanics/bombs.ts";
import { type Action, type Position, partnerOf, type Seat } from "../position.ts";
import type { Atlas } from "./atlas.ts";
import { type Errand, perform, type Task, walkTask } from "./errand.ts";
import type { Walks } from "./walks.ts";

const MOST_WAITS_FOR_GHOSTS = 4;

/** The cell that a player's partner takes up, if any. */
export function partnerCell({ players }: Position, seat: Seat): number {
  const { cell, out } = players[partnerOf(seat)];
  return out ? OUTSIDE : cell;
}

/** Does a task while the partner stays put. */
export function doAlone(atlas: Atlas, errand: Errand, task: Task): Errand | null {
  const { position } = errand;
  const partner = partnerCell(position, task.seat);
  let walks = atlas.walksOf(position, task.seat);
  if (!walks.reaches(task.stand)) return null;
  if (leadsOver(walks, task.stand, partner)) walks = atlas.walksOf(position, task.seat, partner);
  if (!walks.reaches(task.stand)) return null;
  return position.ghosts.length > 0 ? dodgeGhosts(atlas, errand, task, walks) : perform(atlas, errand, task, walks);
}

/** Does a task as things stand, and also with the partner out of its way if they are in it. */
export function doWithRoom(atlas: Atlas, errand: Errand, task: Task): Errand[] {
  const alone = doAlone(atlas, errand, task);
  const ways = alone === null ? [] : [alone];
  const { position } = errand;
  const { seat, stand, needs } = task;
  const partner = partnerCell(position, seat);
  if (partner === OUTSIDE) return ways;
  const walks = atlas.walksOf(position, seat);
  const length = walks.stepsTo(stand) + task.actions.length;
  const leaves = alone?.position.players[seat].out === true;
  const exploding = position.bombs.filter((bomb) => bomb.seat === seat && (leaves || bomb.fuse <= length));
  const isNeeded = (cell: number): boolean =>
    cell === task.target || needs?.includes(cell) === true || isInBlast(atlas.level, exploding, cell);
  const isDirect = alone !== null && alone.steps - errand.steps <= length + 1;
  if (!isNeeded(partner) && (isDirect || !leadsOver(walks, stand, partner))) return ways;
  const route = walks.routeTo(stand);
  const { cells } = atlas.walksOf(position, partnerOf(seat), position.players[seat].cell);
  const refuge = cells.find((cell) => !isNeeded(cell) && !route.includes(cell));
  const aside = refuge === undefined ? null : doAlone(atlas, errand, walkTask(partnerOf(seat), "make-way", refuge));
  const after = aside && doAlone(atlas, aside, task);
  return after === null ? ways : [...ways, after];
}

function leadsOver(walks: Walks, end: number, cell: number): boolean {
  return walks.reaches(cell) && walks.stepsTo(cell) <= walks.stepsTo(end) && walks.routeTo(end).includes(cell);
}

/** Waits a little before setting out, if that lets the player through unhurt. */
function dodgeGhosts(atlas: Atlas, errand: Errand, task: Task, walks: Walks): Errand | null {
  const { cell } = errand.position.players[task.seat];
  const actions: readonly Action[] = ["wait"];
  let ready: Errand | null = errand;
  for (let waits = 0; waits <= MOST_WAITS_FOR_GHOSTS && ready?.livesLost === errand.livesLost; waits++) {
    const done = perform(atlas, ready, task, walks);
    if (done?.livesLost === errand.livesLost) return done;
    ready = perform(atlas, ready, { ...walkTask(task.seat, "step", cell), actions });
  }
  return null;
}
