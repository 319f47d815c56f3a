/** The unit of search: a walk to a point of interest and what is done there, played on the engine's own rules. */

import type { LevelEvent } from "../events.ts";
import type { SeatMove } from "../formats/move-list.ts";
import { OUTSIDE } from "../grid.ts";
import { isInBlast } from "../mechanics/hazards.ts";
import { answerRiddle, play } from "../play.ts";
import { type Action, type Player, type Position, partnerOf, type Seat } from "../position.ts";
import type { Atlas, Contact, Walks } from "./atlas.ts";

/** Why a player goes somewhere. All but `use` are walks whose point no event shows. */
export type Aim = "use" | "step" | "make-way" | "line-up" | "catch" | "take-cover" | "light";

/**
 * How much a search tries. `wide` adds dropping things for the partner, and every spot where a bomb does some good.
 * `thorough` adds short walks to nowhere, bombs on any spot, and standing in a blast.
 */
export type Breadth = "plain" | "wide" | "thorough";

export interface Task {
  readonly seat: Seat;
  readonly aim: Aim;
  /** Where the walk ends. */
  readonly stand: number;
  readonly actions: readonly Action[];
  /** The cell that it is all about. */
  readonly target: number;
  /** The cells beyond the walk that the partner must keep off. */
  readonly needs?: readonly number[];
}

/** A task as it was played. */
export interface Leg {
  readonly task: Task;
  readonly before: Position;
  readonly moves: readonly Action[];
  readonly events: readonly LevelEvent[];
}

/** One leg, or a few that make sense only together, such as a lean and the push that follows it. */
export interface Errand {
  readonly legs: readonly Leg[];
  readonly position: Position;
  /** Entries in the log, answers to riddles included. */
  readonly steps: number;
  readonly livesLost: number;
}

/** A run-up remembers this many steps, so the end of a walk is always played. */
const REMEMBERED_STEPS = 2;

export function walkTask(seat: Seat, aim: Aim, stand: number): Task {
  return { seat, aim, stand, actions: [], target: stand };
}

export function contactTask(seat: Seat, { cell, from, direction }: Contact): Task {
  return { seat, aim: "use", stand: from, actions: [direction], target: cell };
}

export function dropTask(seat: Seat, stand: number): Task {
  return { seat, aim: "use", stand, actions: ["drop"], target: stand };
}

export function idleAt(position: Position): Errand {
  return { legs: [], position, steps: 0, livesLost: 0 };
}

/** Adds a leg to an errand, unless the rules refuse a step of it. `walks` must lead there past the partner. */
export function perform(atlas: Atlas, errand: Errand, task: Task, walks?: Walks): Errand | null {
  const { level, budget } = atlas;
  const { seat } = task;
  const route = walks?.routeTo(task.stand) ?? [];
  const moves: Action[] = route.map((cell) => (walks as Walks).stepOnto(cell));
  moves.push(...task.actions);
  const skipped = Math.max(0, route.length - stepsToPlay(atlas, errand.position, seat));
  let position = skipped === 0 ? errand.position : placed(errand.position, seat, route[skipped - 1] as number);
  let { steps, livesLost } = errand;
  const events: LevelEvent[] = [];
  budget.spend(route.length / 16);
  for (let index = skipped; index < moves.length; index++) {
    budget.spend(1 + position.ghosts.length);
    let outcome = play(level, position, seat, moves[index] as Action);
    if (outcome.ok && outcome.state.asking !== null) {
      events.push(...outcome.events);
      outcome = answerRiddle(level, outcome.state, seat, true);
      steps++;
    }
    if (!outcome.ok) return null;
    position = outcome.state;
    for (const event of outcome.events) {
      events.push(event);
      if (event.type === "life lost") livesLost++;
      if (event.type === "push" || event.type === "blast") budget.spend(2);
    }
  }
  const leg: Leg = { task, before: errand.position, moves, events };
  return { legs: [...errand.legs, leg], position, steps: steps + moves.length, livesLost };
}

export function movesOf(legs: readonly Leg[]): SeatMove[] {
  return legs.flatMap(({ task, moves }) => moves.map((move) => ({ seat: task.seat, move })));
}

/** How many steps at the end of a walk can change more than the walker's place. */
function stepsToPlay(atlas: Atlas, { grid, ghosts, bombs }: Position, seat: Seat): number {
  if (ghosts.length > 0 || bombs.some((bomb) => bomb.seat === seat)) return Infinity;
  return atlas.layoutOf(grid).springs.length > 0 ? REMEMBERED_STEPS : 0;
}

function placed(position: Position, seat: Seat, cell: number): Position {
  const { grid, players, bombs, ghosts, paid, switchesOn, asking, random } = position;
  const { keys, item } = players[seat];
  const walker: Player = { cell, keys, item, out: false, leaning: null, runUp: null };
  const moved: Position["players"] = seat === 0 ? [walker, players[1]] : [players[0], walker];
  return { grid, players: moved, bombs, ghosts, paid, switchesOn, asking, random };
}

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
