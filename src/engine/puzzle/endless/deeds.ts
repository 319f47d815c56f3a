/** A level's difficulty: how far the deeds of a win depend on one another. */

import type { LevelEvent } from "../events.ts";
import type { Position, Seat } from "../position.ts";
import type { Errand, Leg } from "../solver/errand.ts";
import { errandsFrom } from "../solver/repertoire.ts";
import type { Plan, Problem } from "../solver/search.ts";

export type Mechanic =
  "crate" | "lean" | "bomb" | "fuse" | "torch" | "riddle" | "spring" | "springboard" | "vault" | "hit";

export interface Assessment extends Dependence {
  readonly mechanics: readonly Mechanic[];
  readonly plan: Plan;
}

export function assess(problem: Problem, errands: readonly Errand[]): Assessment {
  const deeds = errands.map((errand, index) => deedOf(errand, errands.slice(0, index)));
  const alternatives = errands.map(({ legs }) =>
    unitErrands(problem, (legs[0] as Leg).before).map((errand) => deedOf(errand, [])),
  );
  const steps = errands.flatMap(({ legs }) => legs).reduce((sum, leg) => sum + stepsIn(leg), 0);
  const mechanics = [...new Set(errands.flatMap(mechanicsOf))].sort();
  return { ...dependenceOf(deeds, alternatives), mechanics, plan: { errands, steps, livesLost: 0 } };
}

function deedOf(errand: Errand, earlier: readonly Errand[]): Deed {
  const { task, events } = lastLeg(errand);
  const [event] = events;
  return {
    name: `${task.seat} ${task.target} ${event && "direction" in event ? event.direction : event?.type}`,
    seat: task.seat,
    isJoint: mechanicsOf(errand).some((mechanic) => mechanic === "lean" || mechanic === "hit"),
    weight: task.aim === "use" && event !== undefined && isCounted(event, earlier) ? 1 : 0,
  };
}

/** Doors do not count, nor does a switch that was only in the way. A run of pushes one way counts once. */
function isCounted(event: LevelEvent, earlier: readonly Errand[]): boolean {
  if (event.type === "door" || event.type === "payment") return false;
  const before = earlier.map((errand) => lastLeg(errand).events[0]);
  if (event.type === "switch")
    return event.on && !before.some((old) => old?.type === "switch" && old.cell === event.cell);
  if (event.type !== "push") return true;
  const pushed = before.findLast((old) => old?.type === "push");
  return !(pushed?.type === "push" && pushed.direction === event.direction && pushed.mass === event.mass);
}

function stepsIn({ moves, events }: Leg): number {
  return moves.length + events.filter(({ type }) => type === "riddle").length;
}

function mechanicsOf({ legs }: Errand): Mechanic[] {
  return legs.flatMap(({ before, events }): Mechanic[] => {
    const isEscape = before.bombs.length > 0 && events.some(({ type }) => type === "flight");
    return [...events.flatMap(mechanicIn), ...(isEscape ? ["fuse" as const] : [])];
  });
}

function mechanicIn(event: LevelEvent): Mechanic[] {
  if (event.type === "push") return [event.together ? "lean" : "crate"];
  if (event.type === "flight") return event.power > 1 ? [event.launch] : [];
  if (event.type === "pickup") return event.thing === "torch" ? ["torch"] : [];
  if (event.type === "blast") return ["bomb"];
  return event.type === "riddle" || event.type === "vault" ? [event.type] : [];
}

export function lastLeg({ legs }: Errand): Leg {
  return legs.at(-1) as Leg;
}

/** The safe errands at a cost of one step each, nearest last because the search breaks ties by taking the last. */
export function unitErrands({ atlas, seats }: Problem, position: Position): Errand[] {
  return errandsFrom(atlas, position, {
    seats,
    breadth: "plain",
    tidy: true,
    sight: atlas.level.dark === null ? undefined : "targets",
  })
    .filter(({ livesLost }) => livesLost === 0)
    .sort((a, b) => b.steps - a.steps)
    .map(({ legs, position }) => ({ legs, position, livesLost: 0, steps: 1 }));
}

/** An errand, or a move in a sketch, as the measure of difficulty sees it. */
export interface Deed {
  /** Identifies the deed, wherever and whenever it is done from. */
  readonly name: string | number;
  readonly seat: Seat;
  /** Whether it takes both players. */
  readonly isJoint: boolean;
  /** How many deeds it counts for. */
  readonly weight: number;
}

export interface Dependence {
  /** Deeds that take both players, or that could not be done until an earlier one was. */
  readonly dependent: number;
  /** Deeds that take both players, or that one of the partner's made possible. */
  readonly shared: number;
}

/** `alternatives[n]` holds all that could have been done in place of `deeds[n]`. */
export function dependenceOf(deeds: readonly Deed[], alternatives: readonly (readonly Deed[])[]): Dependence {
  let dependent = 0;
  let shared = 0;
  for (const [index, { name, seat, isJoint, weight }] of deeds.entries()) {
    const enabler = deeds.findLast((_, at) => at < index && !alternatives[at]?.some((other) => other.name === name));
    if (weight === 0 || (enabler === undefined && !isJoint)) continue;
    dependent += weight;
    if (isJoint || enabler?.seat !== seat) shared++;
  }
  return { dependent, shared };
}
