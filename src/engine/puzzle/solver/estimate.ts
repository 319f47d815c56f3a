/** How many steps a position is from a win, judged on the hopeful map. */

import type { Lock } from "../level.ts";
import { missingFor } from "../mechanics/doors.ts";
import type { Position, Seat } from "../position.ts";
import type { Atlas } from "./atlas.ts";
import { doorsOf, hasBombs } from "./proofs.ts";
import { Terrain, UNREACHABLE } from "./terrain.ts";

/** Steps, or `UNREACHABLE` and more for a position that cannot be won. */
export type Estimate = (position: Position) => number;

/** Lighting a bomb, running off and coming back. */
const STEPS_THROUGH_A_WALL = 8;
/** With more things to choose from than this, one of them is near enough to ignore. */
const MOST_ERRANDS_WEIGHED = 12;

interface Chart {
  readonly terrain: Terrain;
  readonly toExit: Int16Array;
}

/** A good guess, which can be too high. Each key or switch still to be had adds `stepsEach`. */
export function guess(atlas: Atlas, seats: readonly Seat[], stepsEach: number): Estimate {
  const doors = doorsOf(atlas.level);
  const locks = [...new Set(doors.map(({ door }) => door))];
  const charts = new Map<number, Chart>();
  const chartOf = (position: Position): Chart => {
    const canBlast = hasBombs(atlas, position);
    const id = atlas.layoutOf(position.grid).wallHash * 2 + (canBlast ? 1 : 0);
    let chart = charts.get(id);
    if (chart === undefined) {
      const terrain = new Terrain(atlas, position.grid, canBlast ? STEPS_THROUGH_A_WALL : null);
      chart = { terrain, toExit: terrain.stepsToAny(doors.map(({ cell }) => cell)) };
      charts.set(id, chart);
    }
    return chart;
  };
  return (position) => {
    const { terrain, toExit } = chartOf(position);
    const { keys, switchesOff } = atlas.layoutOf(position.grid);
    const players = seats.map((seat) => position.players[seat]);
    let walking = 0;
    for (const { cell, out } of players) walking += out ? 0 : (toExit[cell] ?? 0);
    if (walking === 0) return 0;
    /** The least that fetching `wanted` of these adds to the walk: the detour to the farthest of the nearest. */
    const detour = (places: readonly number[], wanted: number): number => {
      if (wanted <= 0) return 0;
      if (wanted > places.length) return UNREACHABLE;
      if (places.length > MOST_ERRANDS_WEIGHED) return wanted;
      atlas.budget.spend(places.length / 4);
      const detours = places.map((place) => {
        const steps = terrain.stepsTo(place);
        let least = UNREACHABLE;
        for (const { cell, out } of players) {
          const there = steps[cell] ?? 0;
          if (there < UNREACHABLE)
            least = Math.min(least, there + (toExit[place] ?? 0) - (out ? -1 : (toExit[cell] ?? 0)));
        }
        return least;
      });
      return detours.sort((a, b) => a - b)[wanted - 1] ?? 0;
    };
    const held = position.players[0].keys + position.players[1].keys;
    let unlocking = UNREACHABLE;
    for (const door of locks) {
      const missing: Lock = missingFor(atlas.level, position, door);
      const toFind = Math.max(0, missing.keys - held);
      const longest = Math.max(detour(keys, toFind), detour(switchesOff, missing.switches));
      unlocking = Math.min(unlocking, longest + stepsEach * (toFind + missing.switches));
    }
    return walking + unlocking;
  };
}

/** Never too high for what follows `start`, so that a search by it proves what it finds. */
export function lowerBound(atlas: Atlas, start: Position, seats: readonly Seat[]): Estimate {
  const inside: Estimate = ({ players }) => seats.filter((seat) => !players[seat].out).length;
  // A lost life carries a player across the map in no steps.
  if (hasBombs(atlas, start) || start.ghosts.length > 0) return inside;
  const steps = guess(atlas, seats, 0);
  if (seats.length < 2 || atlas.layoutOf(start.grid).crates.length < 2) return steps;
  // Pushing together moves both players in one step.
  return (position) => {
    const apart = steps(position);
    return apart >= UNREACHABLE ? apart : Math.ceil(apart / 2);
  };
}
