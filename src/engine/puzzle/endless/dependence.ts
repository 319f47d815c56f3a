/** How far the deeds of a win depend on one another, which is what makes a level hard. */

import type { Seat } from "../position.ts";

/** An errand, or a move in a sketch, as the measure of difficulty sees it. */
export interface Deed {
  /** The same for a deed that is done from elsewhere or later on. */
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
