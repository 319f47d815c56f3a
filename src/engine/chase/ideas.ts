/** What there is to see in a line: where it stops heading for its next goal, and which monster that traps. */

import type { Direction } from "../direction.ts";
import { distancesFrom } from "../dungeon/routes.ts";
import { type Chase, type Monster, type Position, wantedWays } from "./chase.ts";
import type { Graph, Line } from "./solve.ts";

/** The part of a line that leads to one gem, or to the exit. */
export interface Leg {
  readonly goal: number;
  /** The position before each of its moves. */
  readonly positions: readonly Position[];
  /** For each move, whether it is a detour: a wait, or a step that leads no nearer to the goal. */
  readonly detours: readonly boolean[];
}

/** `chase.gems` are those that are still there. */
export function legsOf(chase: Chase, graph: Graph, line: Line): Leg[] {
  const all = line.positions.map((number) => graph.positions[number] as Position);
  const places = [...all.map(({ player }) => player), chase.exit];
  const ends = [...chase.gems.map((gem) => places.indexOf(gem)).filter((end) => end > 0), all.length];
  return ends
    .sort((a, b) => a - b)
    .map((end, index) => {
      const [start, goal] = [ends[index - 1] ?? 0, places[end] as number];
      const distances = distancesFrom(chase, goal, goal === chase.exit ? undefined : chase.exit);
      const left = (step: number): number => distances[places[step] as number] as number;
      const positions = all.slice(start, end);
      return { goal, positions, detours: positions.map((_, at) => left(start + at + 1) >= left(start + at)) };
    });
}

/** Each run of detours is one idea. */
export function countIdeas({ detours }: Leg): number {
  return detours.filter((isDetour, step) => isDetour && !detours[step - 1]).length;
}

export interface Trap {
  readonly kind: Monster;
  readonly location: number;
  /** The side on which a wall stops it. */
  readonly side: Direction;
}

/** The place where a lured monster stays stuck longest, ignoring stays that end before the leg's first detour. */
export function trapOf(chase: Chase, { positions, detours }: Leg): Trap | undefined {
  let best: (Trap & { turns: number }) | undefined;
  for (const [index, { kind }] of chase.monsters.entries()) {
    const places = positions.map(({ monsters }) => monsters[index] as number);
    for (const [arrival, location] of places.entries()) {
      if (arrival === 0 || location === places[arrival - 1] || location === places[0]) continue;
      const turns = [...places.slice(arrival + 1), -1].findIndex((later) => later !== location);
      if (arrival + turns <= detours.indexOf(true) || turns <= (best?.turns ?? 0)) continue;
      const [side] = wantedWays(chase, kind, location, (positions[arrival + 1] as Position).player);
      best = { kind, location, side: side as Direction, turns };
    }
  }
  return best;
}
