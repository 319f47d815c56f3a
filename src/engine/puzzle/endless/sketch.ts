/** A level as rooms and gates only, with no cells yet, and the small random changes by which it grows into a puzzle. */

import type { Random } from "../../random.ts";
import type { Blueprint } from "./blueprint.ts";
import { DESIGNS, type Family, fits, type Gate } from "./gates.ts";

/** Everything but the gates is the room that a thing is in. */
export interface Sketch {
  readonly blueprint: Blueprint;
  /** One for each link of the blueprint. */
  readonly gates: readonly Gate[];
  readonly starts: readonly number[];
  readonly doors: readonly number[];
  /** Keys and switches, all of which the lock needs. */
  readonly prizes: readonly number[];
  readonly bombs: readonly number[];
}

/** For each link, the gates that it may have. Leaving most families out is what makes levels differ. */
export type Theme = readonly (readonly Gate[])[];

const FAMILIES: readonly Family[] = ["crates", "heavy", "riddles", "springboards", "springs", "vaults", "ferries"];
const THINGS = ["starts", "doors", "prizes", "bombs"] as const;

export function randomTheme(random: Random, blueprint: Blueprint, familyCount: number): Theme {
  const families: Family[] = ["plain", ...random.shuffled(FAMILIES).slice(0, familyCount)];
  const designs = DESIGNS.filter(({ family }) => families.includes(family));
  return blueprint.links.map((link) =>
    link.flatMap((side) => designs.map((design) => ({ design, side }))).filter(fits),
  );
}

export function randomSketch(
  random: Random,
  blueprint: Blueprint,
  theme: Theme,
  prizeCount: number,
  hasBomb: boolean,
): Sketch {
  const rooms = (count: number): number[] => Array.from({ length: count }, () => random.below(blueprint.rooms.length));
  return {
    blueprint,
    gates: theme.map((gates) => random.pick(gates)),
    starts: rooms(2),
    doors: rooms(random.pick([1, 1, 2])),
    prizes: rooms(prizeCount),
    bombs: rooms(hasBomb ? 1 : 0),
  };
}

/** Gives `sketch` itself when the draw changes nothing. */
export function vary(random: Random, sketch: Sketch, theme: Theme): Sketch {
  const kind = random.pick(THINGS);
  const rooms = sketch[kind];
  if (rooms.length > 0 && random.below(2) === 0) {
    const [thing, room] = [random.below(rooms.length), random.below(sketch.blueprint.rooms.length)];
    return rooms[thing] === room ? sketch : { ...sketch, [kind]: rooms.with(thing, room) };
  }
  const link = random.below(theme.length);
  const gate = random.pick(theme[link] ?? []);
  return sketch.gates[link] === gate ? sketch : { ...sketch, gates: sketch.gates.with(link, gate) };
}
