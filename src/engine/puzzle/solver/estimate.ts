/** How many steps a position is from a win, judged on the hopeful map. */

import { missingFor } from "../mechanics/doors.ts";
import type { Player, Position, Seat } from "../position.ts";
import type { Atlas } from "./atlas.ts";
import { doorsOf, hasBombs } from "./proofs.ts";
import { UNREACHABLE } from "./search.ts";
import { Terrain } from "./terrain.ts";

/** Steps, or `UNREACHABLE` and more for a position that cannot be won. */
export type Estimate = (position: Position) => number;

export interface Outlook {
  /** What each key or switch still to be had adds. */
  readonly stepsEach: number;
  /** What a wall adds while there is a bomb. */
  readonly stepsThroughWall: number;
}

/** A wall costs lighting a bomb, running off and coming back. */
export const HOPEFUL: Outlook = { stepsEach: 0, stepsThroughWall: 8 };

/** With more things to choose from than this, one of them is near enough to ignore. */
const MOST_THINGS_WEIGHED = 12;
/** Each blast calls for a new map. Past this many cells of them, the walls that the level began with must do. */
const MOST_CHARTED_CELLS = 40_000;

interface Chart {
  readonly terrain: Terrain;
  readonly toAnyDoor: Int16Array;
  readonly locks: readonly { readonly door: number; readonly toDoor: Int16Array }[];
}

/** A good guess, which can be too high. Each player needs some door, and somebody must fetch what that door needs. */
export function guess(atlas: Atlas, seats: readonly Seat[], outlook: Outlook): Estimate {
  const chartOf = chartMaker(atlas, outlook);
  return (position) => {
    const players = seats.map((seat) => position.players[seat]);
    if (players.every(({ out }) => out)) return 0;
    const chart = chartOf(position);
    const { keys, switchesOff } = atlas.layoutOf(position.grid);
    const held = position.players[0].keys + position.players[1].keys;
    const walking = players.reduce((sum, player) => sum + stepsOut(chart, player), 0);
    const least = players.map(({ out }): number => (out ? 0 : UNREACHABLE));
    for (const { door, toDoor } of chart.locks) {
      atlas.budget.spend(1);
      const missing = missingFor(atlas.level, position, door);
      const toFind = Math.max(0, missing.keys - held);
      const fetching = Math.max(
        detour(chart, players, keys, toFind),
        detour(chart, players, switchesOff, missing.switches),
      );
      for (const [index, player] of players.entries()) {
        const farther = (toDoor[player.cell] ?? 0) - stepsOut(chart, player);
        const extra = Math.max(farther, fetching) + outlook.stepsEach * (toFind + missing.switches);
        if (toDoor[player.cell] !== UNREACHABLE) least[index] = Math.min(least[index] ?? 0, extra);
      }
    }
    return walking + Math.max(...least);
  };
}

/** Never too high for what follows `start`, so that a search by it proves what it finds. */
export function lowerBound(atlas: Atlas, start: Position, seats: readonly Seat[]): Estimate {
  const inside: Estimate = ({ players }) => seats.filter((seat) => !players[seat].out).length;
  // A lost life carries a player across the map in no steps.
  if (hasBombs(atlas, start) || start.ghosts.length > 0) return inside;
  // A partner who does not act may yet be knocked onto what is needed.
  if (start.players.some(({ out }, seat) => !out && !seats.includes(seat as Seat))) return inside;
  const steps = guess(atlas, seats, HOPEFUL);
  if (seats.length < 2 || atlas.layoutOf(start.grid).crates.length < 2) return steps;
  // Pushing together moves both players in one step.
  return (position) => {
    const apart = steps(position);
    return apart >= UNREACHABLE ? apart : Math.ceil(apart / 2);
  };
}

function stepsOut({ toAnyDoor }: Chart, { cell, out }: Player): number {
  return out ? 0 : (toAnyDoor[cell] ?? 0);
}

/** The least that fetching `wanted` of these adds to the walk: the detour to the farthest of the nearest. */
function detour(chart: Chart, players: readonly Player[], places: readonly number[], wanted: number): number {
  if (wanted <= 0) return 0;
  if (wanted > places.length) return UNREACHABLE;
  if (places.length > MOST_THINGS_WEIGHED) return 0;
  const detours = places.map((place) => {
    const steps = chart.terrain.stepsTo(place);
    const onward = chart.toAnyDoor[place] ?? 0;
    let least = UNREACHABLE;
    for (const player of players) {
      const there = steps[player.cell] ?? 0;
      if (there < UNREACHABLE) least = Math.min(least, there + onward - stepsOut(chart, player));
    }
    return least;
  });
  return detours.sort((a, b) => a - b)[wanted - 1] ?? 0;
}

function chartMaker(atlas: Atlas, { stepsThroughWall }: Outlook): (position: Position) => Chart {
  const doorways = doorsOf(atlas.level);
  const draw = (grid: string, canBlast: boolean): Chart => {
    const terrain = new Terrain(atlas, grid, canBlast ? stepsThroughWall : null);
    const locks = [...new Set(doorways.map(({ door }) => door))].map((door) => ({
      door,
      toDoor: terrain.stepsToAny(doorways.filter((doorway) => doorway.door === door).map(({ cell }) => cell)),
    }));
    const [only] = locks;
    const toAnyDoor = only && locks.length === 1 ? only.toDoor : terrain.stepsToAny(doorways.map(({ cell }) => cell));
    return { terrain, locks, toAnyDoor };
  };
  const charts = new Map<number, Chart>();
  let original: Chart | undefined;
  return (position) => {
    const canBlast = hasBombs(atlas, position);
    const id = atlas.layoutOf(position.grid).wallHash * 2 + (canBlast ? 1 : 0);
    const known = charts.get(id);
    if (known !== undefined) return known;
    if (charts.size * position.grid.length > MOST_CHARTED_CELLS) {
      original ??= draw(atlas.level.grid, true);
      return original;
    }
    const chart = draw(position.grid, canBlast);
    charts.set(id, chart);
    return chart;
  };
}
