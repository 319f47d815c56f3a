import type { Direction } from "../direction.ts";
import { type Dungeon, HITS_TO_KILL, STARTING_ARROWS } from "./dungeon.ts";
import { beside, exitsOf, isTunnel, nextCave } from "./layout.ts";
import { shortestRoute } from "./routes.ts";
import { smellAt } from "./state.ts";

/** Adds the arrows that a win needs, both for someone who knows the way and for someone who has only the smells. */
export function addNeededArrows(dungeon: Dungeon): Dungeon {
  return armExplorer(armShortestRoute(dungeon));
}

function armShortestRoute(dungeon: Dungeon): Dungeon {
  const arrows = new Map(dungeon.arrows);
  let location = dungeon.start;
  let quiver = STARTING_ARROWS;
  for (const direction of shortestRoute(dungeon, dungeon.start, dungeon.end as number)) {
    quiver += arrows.get(location) ?? 0;
    if (!isTunnel(dungeon, location) && dungeon.monsters.has(nextCave(dungeon, location, direction).cave)) {
      const lacking = Math.max(0, HITS_TO_KILL - quiver);
      if (lacking > 0) arrows.set(location, (arrows.get(location) ?? 0) + lacking);
      quiver += lacking - HITS_TO_KILL;
    }
    location = beside(dungeon, location, direction);
  }
  return { ...dungeon, arrows };
}

/**
 * Plays a careful explorer, who walks wherever the smell is not strong and, when no such way is left, shoots one cave
 * ahead through the oldest untried exit: a miss shows that it is safe, and a hit is followed by a second arrow.
 * The arrows that they lack are laid on their way.
 */
function armExplorer(dungeon: Dungeon): Dungeon {
  const arrows = new Map(dungeon.arrows);
  const alive = new Set(dungeon.monsters);
  const isAlive = (location: number): boolean => alive.has(location);
  const visited = new Set<number>();
  const risky: { from: number; exit: Direction }[] = [];
  let quiver = STARTING_ARROWS;
  let lastVisited = dungeon.start;

  const explore = (origin: number): void => {
    const safe = [origin];
    for (const location of safe) {
      if (visited.has(location)) continue;
      visited.add(location);
      lastVisited = location;
      quiver += arrows.get(location) ?? 0;
      const isRisky = smellAt(dungeon, location, isAlive) === "strong";
      for (const exit of exitsOf(dungeon, location)) {
        if (isRisky) risky.push({ from: location, exit });
        else safe.push(beside(dungeon, location, exit));
      }
    }
  };

  explore(dungeon.start);
  for (const { from, exit } of risky) {
    const next = beside(dungeon, from, exit);
    if (visited.has(next)) continue;
    if (smellAt(dungeon, from, isAlive) === "strong") {
      quiver -= alive.delete(nextCave(dungeon, from, exit).cave) ? HITS_TO_KILL : 1;
      if (quiver < 0) arrows.set(lastVisited, (arrows.get(lastVisited) ?? 0) - quiver);
      quiver = Math.max(0, quiver);
    }
    if (next === dungeon.end) break;
    explore(next);
    if (visited.has(dungeon.end as number)) break;
  }
  return { ...dungeon, arrows };
}
