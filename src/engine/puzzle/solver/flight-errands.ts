import { DIRECTIONS, type Direction, OPPOSITE } from "../../direction.ts";
import { neighbour, OUTSIDE, type Size, tileAt } from "../grid.ts";
import { LONGEST_RUN_UP, springEffect } from "../mechanics/flight.ts";
import { type Action, partnerOf, type Seat } from "../position.ts";
import { FLOOR, GAP, isWall, SPRING } from "../tiles.ts";
import type { Atlas, Contact } from "./atlas.ts";
import { contactTask, doAlone, doWithRoom, type Errand, partnerCell, type Task, walkTask } from "./errand.ts";

export function springErrands(atlas: Atlas, idle: Errand, seat: Seat, contact: Contact, mustLeave: boolean): Errand[] {
  const { cell, direction } = contact;
  const effect = springEffect(atlas.level, idle.position.grid, cell, direction);
  if (effect.kind !== "spring") return [];
  const power = effect.cells.length;
  const lane = cellsAhead(atlas.level, effect.cells.at(-1) ?? cell, OPPOSITE[direction], power ** 3);
  if (mustLeave && !leadsAway(atlas, idle, seat, lane, power)) return [];
  return launch(
    atlas,
    idle,
    { ...contactTask(seat, contact), needs: [...effect.cells, ...lane] },
    power > 1 ? lane.slice(power) : [],
  );
}

/** Runs onto a `#` from each side and with each run-up that makes it a springboard. */
export function springboardErrands(
  atlas: Atlas,
  idle: Errand,
  seat: Seat,
  springboard: number,
  mustLeave: boolean,
): Errand[] {
  const { level } = atlas;
  const { position } = idle;
  const walks = atlas.walksOf(position, seat);
  const walker = position.players[seat];
  const errands: Errand[] = [];
  for (const direction of DIRECTIONS) {
    if (springEffect(level, position.grid, springboard, direction).kind !== "springboard") continue;
    const runway = cellsAhead(level, springboard, OPPOSITE[direction], LONGEST_RUN_UP);
    for (const [index, stand] of runway.entries()) {
      if (isWall(tileAt(position.grid, stand))) break;
      if (!walks.reaches(stand)) continue;
      const power = index + 1;
      const lane = cellsAhead(level, springboard, direction, power ** 3);
      if (mustLeave && !leadsAway(atlas, idle, seat, lane, power)) continue;
      const run: Action[] = new Array(power).fill(direction);
      const arrival = stand === walker.cell ? walker.runUp?.direction : walks.stepOnto(stand);
      // The walk there would lengthen the run-up, unless a wait breaks it.
      const runs: Action[][] = arrival === direction && power < LONGEST_RUN_UP ? [run, ["wait", ...run]] : [run];
      const needs = [...runway.slice(0, power), ...lane];
      for (const actions of runs) {
        errands.push(...launch(atlas, idle, { seat, aim: "use", stand, actions, target: springboard, needs }, lane));
      }
    }
  }
  return errands;
}

/** Whether a flight along `lane` could meet anything but the floor that the player can walk. */
function leadsAway(atlas: Atlas, { position }: Errand, seat: Seat, lane: readonly number[], power: number): boolean {
  const walks = atlas.walksOf(position, seat);
  let thickness = 0;
  for (const cell of lane) {
    const tile = tileAt(position.grid, cell);
    if (isWall(tile)) thickness++;
    else if (tile !== GAP && tile !== SPRING && !walks.reaches(cell)) return true;
    else if (thickness > 0) return false;
    if (thickness >= power) return false;
  }
  return false;
}

/** The flight as things stand, with its way cleared, and with the partner placed in `lane` to be hit. */
function launch(atlas: Atlas, idle: Errand, task: Task, lane: readonly number[]): Errand[] {
  const errands = doWithRoom(atlas, idle, task);
  if (lane.length < 2 || partnerCell(idle.position, task.seat) === OUTSIDE) return errands;
  for (const spot of catchingSpots(atlas, idle, partnerOf(task.seat), lane)) {
    const lineUp = walkTask(task.seat, "line-up", task.stand);
    const catching = walkTask(partnerOf(task.seat), "catch", spot);
    const hit = doInOrder(atlas, idle, [catching, task]) ?? doInOrder(atlas, idle, [lineUp, catching, task]);
    if (hit !== null) errands.push(hit);
  }
  return errands;
}

/**
 * Along plain floor one spot is as good as the next, so only these are tried on each stretch:
 * its first cell, which leaves the flier behind, and the nearest of the rest, which lands them on it.
 */
function catchingSpots(atlas: Atlas, { position }: Errand, catcher: Seat, lane: readonly number[]): number[] {
  const walks = atlas.walksOf(position, catcher);
  const spots: number[] = [];
  let run = 0;
  for (const cell of lane) {
    if (isWall(tileAt(position.grid, cell))) break;
    run = walks.reaches(cell) && position.grid[cell] === FLOOR ? run + 1 : 0;
    if (run === 1 || run === 2) spots.push(cell);
    else if (run > 2 && walks.stepsTo(cell) < walks.stepsTo(spots.at(-1) ?? cell)) spots[spots.length - 1] = cell;
  }
  return spots.filter((cell) => cell !== position.players[catcher].cell);
}

function doInOrder(atlas: Atlas, idle: Errand, tasks: readonly Task[]): Errand | null {
  return tasks.reduce<Errand | null>((errand, task) => errand && doAlone(atlas, errand, task), idle);
}

function cellsAhead(size: Size, start: number, direction: Direction, most: number): number[] {
  const cells: number[] = [];
  let cell = neighbour(size, start, direction);
  for (; cell !== OUTSIDE && cells.length < most; cell = neighbour(size, cell, direction)) cells.push(cell);
  return cells;
}
