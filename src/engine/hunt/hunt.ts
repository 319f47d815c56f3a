/** A hunt: floors of caves in which monsters are found by the clues that they leave. */

import { exitsOf, isTunnel, type Layout, nextCave } from "../dungeon/layout.ts";

export const MONSTERS = ["wumpus", "ogre", "bat"] as const;
export type Monster = (typeof MONSTERS)[number];

/** What each adds to the number in the caves around it. A bat adds nothing: it is heard along passages instead. */
export const WEIGHT: Record<Monster, number> = { wumpus: 1, ogre: 2, bat: 0 };

export const TOOLS = ["chalk", "longbow", "plumb", "sack"] as const;
export type Tool = (typeof TOOLS)[number];
/** Those of a hunt with split clues. A tally sees too many caves to be told in a few words. */
export const SPLIT_TOOLS: readonly Tool[] = ["longbow", "sack"];

/** Without I, L and O, which pass for numbers. They all fit one menu. */
export const LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ";

export const HEARTS = 2;
export const MOST_HUNTERS = 6;
/** A hoard's gems at first. One slips away with each shot, and each cave that is entered. */
export const HOARD = 12;

/** A floor's map, which the hunters know. */
export interface Caves extends Layout {
  readonly caves: readonly number[];
  /** For each location, the caves among the eight around it. That never reaches across a border. */
  readonly around: readonly (readonly number[])[];
  /** For each cave, the others that its passages lead to, through any tunnels. */
  readonly joined: readonly (readonly number[])[];
}

/** A floor with all that is hidden in it. */
export interface Lairs extends Caves {
  readonly start: number;
  readonly hoard: number;
  readonly monsters: ReadonlyMap<number, Monster>;
  /** Where the clues are split: the caves whose clues go to the second seat. */
  readonly moon?: readonly number[];
}

export interface Floor extends Lairs {
  /** The caves that the start leaves unexplored, in reading order, which is that of their letters. */
  readonly lettered: readonly number[];
}

export interface Hunt {
  readonly floors: readonly Floor[];
}

export function letterOf({ lettered }: Pick<Floor, "lettered">, cave: number): string {
  return LETTERS.charAt(lettered.indexOf(cave));
}

export function cavesIn(layout: Layout): Caves {
  const { columns } = layout;
  const locations = [...layout.exits.keys()];
  const caves = locations.filter((location) => !isTunnel(layout, location));
  const apart = (one: number, other: number): number =>
    Math.max(
      Math.abs(Math.floor(one / columns) - Math.floor(other / columns)),
      Math.abs((one % columns) - (other % columns)),
    );
  const joinedTo = (cave: number): number[] =>
    [...new Set(exitsOf(layout, cave).map((exit) => nextCave(layout, cave, exit).cave))].filter(
      (other) => other !== cave,
    );
  return {
    ...layout,
    caves,
    around: locations.map((location) => caves.filter((cave) => apart(location, cave) === 1)),
    joined: locations.map((location) => (isTunnel(layout, location) ? [] : joinedTo(location))),
  };
}
