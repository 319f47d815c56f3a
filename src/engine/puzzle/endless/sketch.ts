/** A level as rooms and gates only, with no cells yet, and the small random changes by which it grows into a puzzle. */

import type { Random } from "../../random.ts";
import type { Blueprint } from "./blueprint.ts";
import { DESIGNS, fits, type Gate, type GateDesign } from "./gates.ts";

/** Starts, doors, prizes and bombs are each given as the index of their room. */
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

/** For each link, the gates that it may have. */
export type Theme = readonly (readonly Gate[])[];

const THINGS = ["starts", "doors", "prizes", "bombs"] as const;

/** These pass the checks so easily that, left to chance, each would be in most levels. */
const RIVALS: readonly (readonly string[])[] = [
  ["relay", "long pair", "wide pair", "landing", "plug"],
  ["springboard", "spring", "vault", "backstop"],
  ["niche", "shunt"],
];

/** The designs that one level may draw on: of each set of rivals, half at most. */
export function randomDesigns(random: Random): GateDesign[] {
  const omitted = RIVALS.flatMap((kinds) => random.shuffled(kinds).slice(kinds.length >> 1));
  return DESIGNS.filter(({ kind = "" }) => !omitted.includes(kind));
}

export function themeOf(blueprint: Blueprint, designs: readonly GateDesign[]): Theme {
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
  const wall = theme[link]?.find(({ design, side }) => design.role === "shut" && side.thickness === 1);
  if (kind === "bombs" && rooms.length > 0 && wall) return withBlast(random, sketch, theme, wall, link);
  const gate = random.pick(theme[link] ?? []);
  return sketch.gates[link] === gate ? sketch : { ...sketch, gates: sketch.gates.with(link, gate) };
}

/** Adds a wall, a bomb beside it and an escape flight in one change, because none is useful without the others. */
function withBlast(random: Random, sketch: Sketch, theme: Theme, wall: Gate, link: number): Sketch {
  const room = random.pick([wall.side.near, wall.side.far]);
  const escapes = theme.flatMap((gates, index) =>
    gates.flatMap((gate) => (gate.design.role === "leap" && gate.side.near === room ? [{ gate, index }] : [])),
  );
  const way = escapes.length > 0 ? random.pick(escapes) : { gate: wall, index: link };
  return { ...sketch, gates: sketch.gates.with(way.index, way.gate).with(link, wall), bombs: [room] };
}
