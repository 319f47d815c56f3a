/** The unexplored exits of a dungeon, and the ways to them over known ground. It uses only what the player has sensed. */

import type { Direction } from "../direction.ts";
import type { Dungeon } from "./dungeon.ts";
import { beside, exitsOf } from "./layout.ts";
import { type DungeonState, hasBit, type Smell, smellIn } from "./state.ts";

/** Leaves out letters that are, or look like, other symbols of the map. */
const LETTERS = "ABCDFGHJKLNPQRTUWYZ";

export interface Frontier {
  /** The unexplored location. */
  readonly location: number;
  /** Absent for the way out and a wounded monster, which have marks of their own. */
  readonly letter?: string;
  /** It may hold a monster: every known way in smells strong. */
  readonly isRisky: boolean;
  /** The explored location beside it, the way there, and the move from there. */
  readonly from: number;
  readonly way: readonly Direction[];
  readonly last: Direction;
}

/** The smell at an explored location as it is now, which walking back there would tell. */
export function knownSmell(dungeon: Dungeon, state: DungeonState, location: number): Smell | undefined {
  return hasBit(state.visited, location) ? smellIn(dungeon, state, location) : undefined;
}

export function isRisky(dungeon: Dungeon, state: DungeonState, location: number): boolean {
  if (hasBit(state.slain, location)) return false;
  if (hasBit(state.wounded, location)) return true;
  if (hasBit(state.visited, location)) return false;
  const smells = exitsOf(dungeon, location).map((exit) => knownSmell(dungeon, state, beside(dungeon, location, exit)));
  return !smells.includes("none") && !smells.includes("faint");
}

/** The last result is kept, because one board asks for it for its map, its buttons and its menu. */
let cached: { dungeon: Dungeon; state: DungeonState; frontier: Frontier[] } | undefined;

/** The nearest unexplored locations, at most as many as there are letters. */
export function frontierOf(dungeon: Dungeon, state: DungeonState): readonly Frontier[] {
  if (cached?.state !== state || cached.dungeon !== dungeon)
    cached = { dungeon, state, frontier: search(dungeon, state) };
  return cached.frontier;
}

function search(dungeon: Dungeon, state: DungeonState): Frontier[] {
  const cameBy = new Map<number, { from: number; exit: Direction } | undefined>([[state.location, undefined]]);
  const wayTo = (location: number): Direction[] => {
    const way: Direction[] = [];
    for (let step = cameBy.get(location); step; step = cameBy.get(step.from)) way.push(step.exit);
    return way.reverse();
  };
  const found: Frontier[] = [];
  let letters = 0;
  const queue = state.status === "playing" ? [state.location] : [];
  for (const from of queue) {
    for (const exit of exitsOf(dungeon, from)) {
      const location = beside(dungeon, from, exit);
      if (cameBy.has(location)) continue;
      cameBy.set(location, { from, exit });
      const isSlain = hasBit(state.slain, location);
      const isWounded = hasBit(state.wounded, location) && !isSlain;
      if (hasBit(state.visited, location) && !isWounded) queue.push(location);
      else {
        const letter = isWounded || (isSlain && location === dungeon.end) ? undefined : LETTERS.charAt(letters++);
        found.push({
          location,
          letter,
          isRisky: isRisky(dungeon, state, location),
          from,
          way: wayTo(from),
          last: exit,
        });
        if (found.length === LETTERS.length) return found;
      }
    }
  }
  return found;
}
