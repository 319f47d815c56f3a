/** The unit of search: a walk to a point of interest and what is done there, played on the engine's own rules. */

import type { LevelEvent } from "../events.ts";
import type { SeatMove } from "../formats/move-list.ts";
import { answerRiddle, play } from "../play.ts";
import type { Action, Player, Position, Seat } from "../position.ts";
import type { Atlas } from "./atlas.ts";
import type { Contact, Walks } from "./walks.ts";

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
