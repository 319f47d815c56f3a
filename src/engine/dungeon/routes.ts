import { type Direction, OPPOSITE } from "../direction.ts";
import { beside, exitsOf, type Layout } from "./layout.ts";

/** The number of moves from `origin` to each location, or -1 where there is no way. None leads on from `stop`. */
export function distancesFrom(layout: Layout, origin: number, stop?: number | null): Int32Array {
  const distances = new Int32Array(layout.exits.length).fill(-1);
  distances[origin] = 0;
  const queue = [origin];
  for (const location of queue) {
    if (location === stop) continue;
    for (const exit of exitsOf(layout, location)) {
      const next = beside(layout, location, exit);
      if (distances[next] !== -1) continue;
      distances[next] = (distances[location] as number) + 1;
      queue.push(next);
    }
  }
  return distances;
}

export function shortestRoute(layout: Layout, from: number, to: number): Direction[] {
  const distances = distancesFrom(layout, to);
  const route: Direction[] = [];
  let location = from;
  for (let left = distances[from] as number; left > 0; left--) {
    const here = location;
    const nearer = exitsOf(layout, here).find(
      (exit) => distances[beside(layout, here, exit)] === left - 1,
    ) as Direction;
    route.push(nearer);
    location = beside(layout, here, nearer);
  }
  return route;
}

/** Depth first, walking back out of dead ends, until the last location has been seen. */
export function tourRoute(layout: Layout, from: number): Direction[] {
  const seen = new Set([from]);
  const wayBack: Direction[] = [];
  const route: Direction[] = [];
  let location = from;
  while (seen.size < layout.exits.length) {
    const here = location;
    const fresh = exitsOf(layout, here).find((exit) => !seen.has(beside(layout, here, exit)));
    if (fresh) wayBack.push(OPPOSITE[fresh]);
    const direction = fresh ?? (wayBack.pop() as Direction);
    route.push(direction);
    location = beside(layout, here, direction);
    seen.add(location);
  }
  return route;
}
