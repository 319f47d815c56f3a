/** What is worth trying from a position. */

import { DIRECTIONS } from "../../direction.ts";
import { darkArea, isHidden } from "../darkness.ts";
import { type Action, isBare, type Position, type Seat } from "../position.ts";
import { CRATE, SPRING } from "../tiles.ts";
import type { Atlas } from "./atlas.ts";
import { bombingTasks, coverTasks } from "./bomb-tasks.ts";
import { joinLean, pushErrands } from "./crate-errands.ts";
import { type Errand, idleAt, type Leg, perform, type Task } from "./errand.ts";
import { springboardErrands, springErrands } from "./flight-errands.ts";
import { doAlone, doWithRoom, walkTask } from "./make-way.ts";

export interface Repertoire {
  /** Who may act. */
  readonly seats: readonly Seat[];
  /** Adds what is seldom of use: short walks to nowhere, dropped keys, bombs on any spot, and standing in a blast. */
  readonly thorough?: boolean;
  /** Leaves out whatever aims at something in the dark, and adds carrying the torch in. */
  readonly sighted?: boolean;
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
      const errand = perform(atlas, idle, { seat, aim: "step", stand: cell, actions: [action], target: cell });
      if (errand !== null) errands.push(errand);
    }
  }
  return errands;
}

/** The errands to each point of interest that a player can walk to. */
export function errandsFrom(atlas: Atlas, position: Position, repertoire: Repertoire): Errand[] {
  const errands = repertoire.seats.flatMap((seat) => errandsOf(atlas, position, seat, repertoire));
  const isSeen = ({ task, before }: Leg): boolean => task.aim !== "use" || !isHidden(atlas.level, before, task.target);
  const isAllowed = (leg: Leg): boolean =>
    repertoire.seats.includes(leg.task.seat) && (!repertoire.sighted || isSeen(leg));
  return errands.filter(({ legs }) => legs.every(isAllowed));
}

function errandsOf(atlas: Atlas, position: Position, seat: Seat, repertoire: Repertoire): Errand[] {
  const idle = idleAt(position);
  if (position.players[seat].out) return singleSteps(atlas, position, [seat]);
  const errands = joinLean(atlas, idle, seat);
  const tasks = sideTasks(atlas, position, seat, repertoire);
  const met = new Set<number>();
  for (const contact of atlas.walksOf(position, seat).contacts) {
    if (atlas.budget.isSpent) break;
    const { cell, from, direction } = contact;
    const tile = position.grid[cell];
    if (tile === CRATE) errands.push(...pushErrands(atlas, idle, seat, contact));
    else if (tile === SPRING) errands.push(...springErrands(atlas, idle, seat, contact));
    else if (!met.has(cell)) {
      const ways = doWithRoom(atlas, idle, { seat, aim: "use", stand: from, actions: [direction], target: cell });
      if (ways.length > 0) met.add(cell);
      errands.push(...ways);
    }
  }
  for (const board of atlas.layoutOf(position.grid).springs) {
    if (!atlas.budget.isSpent) errands.push(...springboardErrands(atlas, idle, seat, board));
  }
  for (const task of tasks) {
    if (task.aim !== "step") errands.push(...doWithRoom(atlas, idle, task));
    else errands.push(...[doAlone(atlas, idle, task)].filter((errand) => errand !== null));
  }
  return errands;
}

/** The tasks that aim at a place and not at an object. */
function sideTasks(atlas: Atlas, position: Position, seat: Seat, { thorough = false, sighted }: Repertoire): Task[] {
  const { level } = atlas;
  const { item, keys } = position.players[seat];
  const { cells } = atlas.walksOf(position, seat);
  const tasks = coverTasks(atlas, position, seat, thorough);
  const wantsFreeHand = item === "torch" && atlas.layoutOf(position.grid).bombs.length > 0;
  if (item === "bomb") tasks.push(...bombingTasks(atlas, position, seat, thorough));
  else if (wantsFreeHand || (thorough && (item !== null || keys > 0))) {
    const stand = cells.find((cell) => isBare(position, cell));
    if (stand !== undefined) tasks.push({ seat, aim: "use", stand, actions: ["drop"], target: stand });
  }
  if (sighted && item === "torch" && darkArea(level, position) !== null) {
    const stand = cells.find((cell) => isHidden(level, position, cell));
    if (stand !== undefined) tasks.push(walkTask(seat, "light", stand));
  }
  if (thorough) tasks.push(...cells.slice(1, 1 + STROLLS).map((stand) => walkTask(seat, "step", stand)));
  return tasks;
}
