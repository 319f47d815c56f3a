/** Searches a plan's floor: for the shortest route, which is counted, and for its middle line, which is drawn. */

import { DIAGONAL, distancesTo, type Grid, STRAIGHT } from "./grid.ts";
import { FLOOR, WALL } from "./outline.ts";

const SOURCE = 9;
const UNREACHED_GOAL = 10;

/** The four straight steps, then the diagonal ones. */
function stepsIn({ width }: Grid): number[] {
  return [1, width, -1, -width, width + 1, width - 1, -width - 1, -width + 1];
}

export interface Search {
  /** For each cell that was reached, one more than the number of the step that led there. The others hold 0. */
  readonly trail: Uint8Array;
  /** The fewest steps from any source to any goal. Undefined if there is no way. */
  readonly length: number | undefined;
}

/** A breadth-first search in four directions, until it meets a goal or has gone `farthest` steps. */
export function explore(
  plan: Grid,
  sources: readonly number[],
  goals: readonly number[],
  farthest = plan.cells.length,
): Search {
  const { cells } = plan;
  const steps = stepsIn(plan);
  const trail = new Uint8Array(cells.length);
  for (const goal of goals) trail[goal] = UNREACHED_GOAL;
  let isMet = sources.some((source) => trail[source] === UNREACHED_GOAL);
  for (const source of sources) trail[source] = SOURCE;
  let length = 0;
  for (let frontier = sources; !isMet && length < farthest && frontier.length > 0; length++) {
    const next: number[] = [];
    for (const from of frontier) {
      for (let way = 0; way < 4; way++) {
        const to = from + (steps[way] as number);
        if (cells[to] !== FLOOR) continue;
        if (trail[to] === UNREACHED_GOAL) isMet = true;
        else if (trail[to] !== 0) continue;
        trail[to] = way + 1;
        next.push(to);
      }
    }
    frontier = next;
  }
  for (const goal of goals) if (trail[goal] === UNREACHED_GOAL) trail[goal] = 0;
  return { trail, length: isMet ? length : undefined };
}

/**
 * How many times longer the ways over a piece of floor are than they would be with no walls. It is measured from
 * `first` and from the cell farthest from that, since a maze may lead straight to one of its corners.
 */
export function detourOf({ width, cells }: Grid, first: number): number {
  const queue = new Int32Array(cells.length);
  let [source, most] = [first, 1];
  for (let sweep = 0; sweep < 2; sweep++) {
    const unseen = cells.slice();
    const [row, column] = [Math.floor(source / width), source % width];
    let [walked, straight, end] = [0, 0, 1];
    queue[0] = source;
    for (let next = 0, steps = 0; next < end; steps++) {
      for (const last = end; next < last; next++) {
        source = queue[next] as number;
        walked += steps;
        straight += Math.abs(Math.floor(source / width) - row) + Math.abs((source % width) - column);
        for (let way = 0; way < 4; way++) {
          const to = source + (way & 1 ? width : 1) * (way & 2 ? -1 : 1);
          if (unseen[to] !== FLOOR) continue;
          unseen[to] = WALL;
          queue[end++] = to;
        }
      }
    }
    most = Math.max(most, walked / Math.max(1, straight));
  }
  return most;
}

/** The cells from the source to a goal that was reached. */
export function retrace(plan: Grid, trail: Uint8Array, goal: number): number[] {
  const steps = stepsIn(plan);
  const route = [goal];
  for (let at = goal; trail[at] !== SOURCE; route.push(at)) at -= steps[(trail[at] as number) - 1] as number;
  return route.reverse();
}

const DEAREST = 255;

/** The cells of the start and of the goal, each with its middle first. */
export type Patches = readonly [readonly number[], readonly number[]];

/**
 * The shortest route hugs every corner. This one takes the same corridors, since it stays near that one, but a step
 * costs more the nearer it is to a wall. Costs are small whole numbers, so Dijkstra's queue is a ring of buckets.
 */
export function middleLine(
  plan: Grid,
  shortest: readonly number[],
  ends: Patches,
  corridor: number,
): readonly number[] {
  if (corridor < 3) return shortest;
  const [start, goal] = [ends[0][0] as number, ends[1][0] as number];
  const near = explore(plan, [...shortest, ...ends.flat()], [], Math.ceil(1.5 * corridor)).trail;
  const clearances = distancesTo(plan, WALL);
  const middle = (STRAIGHT * corridor) / 2;
  const prices = Uint8Array.from({ length: 2 * middle + 1 }, (_, clearance) =>
    Math.min(DEAREST, Math.ceil(24 * (middle / clearance) ** 2)),
  );
  const steps = stepsIn(plan);
  const trail = new Uint8Array(near.length);
  const costs = new Uint32Array(near.length);
  const buckets = Array.from({ length: DIAGONAL * DEAREST + 1 }, (): number[] => []);
  trail[start] = SOURCE;
  buckets[0]?.push(start);
  for (let cost = 0, dearest = 0; !trail[goal] || cost < (costs[goal] as number); cost++) {
    // A post may part a gap's middle from the cell that was reached.
    if (cost > dearest) return shortest;
    const bucket = buckets[cost % buckets.length] as number[];
    for (let from = bucket.pop(); from !== undefined; from = bucket.pop()) {
      if (costs[from] !== cost) continue;
      for (let way = 0; way < steps.length; way++) {
        const to = from + (steps[way] as number);
        if (!near[to]) continue;
        // A diagonal step must not slip between two pixels of a wall.
        if (way >= 4 && !(near[from + (steps[way - 4] as number)] && near[from + (steps[(way - 3) % 4] as number)]))
          continue;
        const price = prices[Math.min(clearances[to] as number, prices.length - 1)] as number;
        const total = cost + price * (way < 4 ? STRAIGHT : DIAGONAL);
        if (trail[to] && total >= (costs[to] as number)) continue;
        trail[to] = way + 1;
        costs[to] = total;
        dearest = Math.max(dearest, total);
        buckets[total % buckets.length]?.push(to);
      }
    }
  }
  return retrace(plan, trail, goal);
}
