/** What is worth trying from a position. */

import { DIRECTIONS, isDirection } from "../../direction.ts";
import { darkArea, isHidden } from "../darkness.ts";
import { columnOf, neighbour, rowOf } from "../grid.ts";
import type { Level } from "../level.ts";
import { type Action, isBare, type Position, type Seat } from "../position.ts";
import { CRATE, SPRING } from "../tiles.ts";
import type { Atlas } from "./atlas.ts";
import { bombingTasks, coverTasks } from "./bomb-tasks.ts";
import { isOfUse, joinLean, pushErrands } from "./crate-errands.ts";
import {
  type Breadth,
  contactTask,
  doAlone,
  doWithRoom,
  dropTask,
  type Errand,
  idleAt,
  type Leg,
  perform,
  type Task,
  walkTask,
} from "./errand.ts";
import { springboardErrands, springErrands } from "./flight-errands.ts";

/** What must be visible: the thing that each task aims at, or every step of the way there as well. */
export type Sight = "targets" | "ways";

export interface Repertoire {
  /** Who may act. */
  readonly seats: readonly Seat[];
  readonly breadth: Breadth;
  /** Leaves out what would be done unseen, and adds carrying the torch in. */
  readonly sight?: Sight;
  /** Leaves out the crates that are in nobody's way and far from any spring, and flights to nowhere new. */
  readonly tidy?: boolean;
}

const ACTIONS: readonly Action[] = [...DIRECTIONS, "wait", "drop", "enter"];
const STROLLS = 8;

/** Every step that the rules accept: slow to search, but it misses nothing. */
export function singleSteps(atlas: Atlas, position: Position, seats: readonly Seat[]): Errand[] {
  const idle = idleAt(position);
  const errands: Errand[] = [];
  for (const seat of seats) {
    const { cell, out } = position.players[seat];
    for (const action of ACTIONS) {
      if (out !== (action === "enter")) continue;
      const target = isDirection(action) ? neighbour(atlas.level, cell, action) : cell;
      const errand = perform(atlas, idle, { seat, aim: "step", stand: cell, actions: [action], target });
      if (errand !== null) errands.push(errand);
    }
  }
  return errands;
}

/** The errands to each point of interest that a player can walk to. */
export function errandsFrom(atlas: Atlas, position: Position, repertoire: Repertoire): Errand[] {
  const errands = repertoire.seats.flatMap((seat) => errandsOf(atlas, position, seat, repertoire));
  const { seats, sight } = repertoire;
  const isAllowed = (leg: Leg): boolean =>
    seats.includes(leg.task.seat) && (sight === undefined || isSeen(atlas.level, leg, sight));
  return errands.filter(({ legs }) => legs.every(isAllowed));
}

function isSeen(level: Level, { task, before, moves }: Leg, sight: Sight): boolean {
  if (task.aim === "light" || (sight === "ways" && moves[0] === "enter")) return true;
  if (isHidden(level, before, task.target)) return false;
  let { cell, item } = before.players[task.seat];
  if (sight === "targets" || item === "torch" || darkArea(level, before) === null) return true;
  return moves.filter(isDirection).every((move) => {
    cell = neighbour(level, cell, move);
    return !isHidden(level, before, cell);
  });
}

function errandsOf(atlas: Atlas, position: Position, seat: Seat, repertoire: Repertoire): Errand[] {
  const idle = idleAt(position);
  if (position.players[seat].out) return singleSteps(atlas, position, [seat]);
  const errands = joinLean(atlas, idle, seat);
  const tasks = sideTasks(atlas, position, seat, repertoire);
  // A flight over floor that could be walked saves steps and nothing else.
  const mustLeave = repertoire.tidy === true || repertoire.seats.length === 1;
  const met = new Set<number>();
  for (const contact of atlas.walksOf(position, seat).contacts) {
    if (atlas.budget.isSpent) break;
    const { cell } = contact;
    const tile = position.grid[cell];
    if (tile === CRATE) {
      if (!repertoire.tidy || isOfUse(atlas, position, seat, cell))
        errands.push(...pushErrands(atlas, idle, seat, contact));
    } else if (tile === SPRING) errands.push(...springErrands(atlas, idle, seat, contact, mustLeave));
    else if (!met.has(cell)) {
      const ways = doWithRoom(atlas, idle, contactTask(seat, contact));
      if (ways.length > 0) met.add(cell);
      errands.push(...ways);
    }
  }
  for (const springboard of atlas.layoutOf(position.grid).springs) {
    if (!atlas.budget.isSpent) errands.push(...springboardErrands(atlas, idle, seat, springboard, mustLeave));
  }
  for (const task of tasks) {
    if (task.aim !== "step") errands.push(...doWithRoom(atlas, idle, task));
    else errands.push(...[doAlone(atlas, idle, task)].filter((errand) => errand !== null));
  }
  return errands;
}

/** The tasks that aim at a place and not at an object. */
function sideTasks(atlas: Atlas, position: Position, seat: Seat, { seats, breadth, sight }: Repertoire): Task[] {
  const { level } = atlas;
  const { item } = position.players[seat];
  const { cells } = atlas.walksOf(position, seat);
  const tasks = coverTasks(atlas, position, seat, breadth === "thorough");
  if (item === "bomb") tasks.push(...bombingTasks(atlas, position, seat, breadth));
  else tasks.push(...droppingTasks(atlas, position, seat, seats.length > 1 ? breadth : "plain"));
  if (sight !== undefined && item === "torch" && darkArea(level, position) !== null) {
    const stand = cells.find((cell) => isHidden(level, position, cell));
    if (stand !== undefined) tasks.push(walkTask(seat, "light", stand));
  }
  const strolls = breadth === "thorough" && seats.length > 1 ? cells.slice(1, 1 + STROLLS) : [];
  tasks.push(...strolls.map((stand) => walkTask(seat, "step", stand)));
  return tasks;
}

/** Puts down a torch to free a hand for a bomb, or anything for the partner: close by, or where a flight passes. */
function droppingTasks(atlas: Atlas, position: Position, seat: Seat, breadth: Breadth): Task[] {
  const { level } = atlas;
  const { item, keys } = position.players[seat];
  const { bombs, springs } = atlas.layoutOf(position.grid);
  const isWanted = breadth === "plain" ? item === "torch" && bombs.length > 0 : item !== null || keys > 0;
  if (!isWanted) return [];
  const spots = atlas.walksOf(position, seat).cells.filter((cell) => isBare(position, cell));
  const stands = new Set(spots.slice(0, 1));
  for (const spring of breadth === "plain" ? [] : springs) {
    atlas.budget.spend(spots.length / 20);
    for (const lineOf of [rowOf, columnOf]) {
      const spot = spots.find((cell) => lineOf(level, cell) === lineOf(level, spring));
      if (spot !== undefined) stands.add(spot);
    }
  }
  return [...stands].map((stand) => dropTask(seat, stand));
}
