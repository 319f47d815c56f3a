/** What keeps a search for any win from drowning in positions that differ only in detail. */

import { darkArea } from "../darkness.ts";
import { OUTSIDE } from "../grid.ts";
import { BOTH_SEATS, type Position } from "../position.ts";
import type { Atlas } from "./atlas.ts";
import { partnerCell } from "./errand.ts";

/** By how many steps a position is put off, according to the most that is new in it. */
export type Delays = Readonly<Record<"newGround" | "newCratePlace" | "nothingNew", number>>;

const DELAYS: Delays = { newGround: 0, newCratePlace: 60, nothingNew: 400 };

/**
 * Equal for positions that differ only in where each player stands on the floor that they can walk.
 * With `crowded`, a partner who blocks a passage cuts that floor short.
 */
export function areaKey(atlas: Atlas, position: Position, crowded = false): string {
  const places = BOTH_SEATS.flatMap((seat) => {
    const { cells, areaHash } = atlas.walksOf(position, seat, crowded ? partnerCell(position, seat) : OUTSIDE);
    const isHurried = position.bombs.some((bomb) => bomb.seat === seat);
    const { cell } = position.players[seat];
    if (isHurried) return [cell, 0];
    return [cells.length, crowded ? cells.reduce((a, b) => Math.min(a, b)) : areaHash];
  });
  return atlas.keyWith(position, [...places, darkArea(atlas.level, position) === null ? 0 : 1]);
}

/** Drops a position whose like has been searched. */
export function repeatFilter(atlas: Atlas, crowded: boolean): (position: Position) => number {
  const searched = new Set<string>();
  return (position) => {
    const key = areaKey(atlas, position, crowded);
    if (searched.has(key)) return Infinity;
    searched.add(key);
    return 0;
  };
}

/** Drops repeats too, and puts off a position that shows nothing new for its progress. */
export function noveltyDelay(atlas: Atlas, crowded: boolean, delays = DELAYS): (position: Position) => number {
  const repeatDelay = repeatFilter(atlas, crowded);
  const seenByProgress = new Map<string, Uint8Array>();
  return (position) => {
    if (repeatDelay(position) > 0) return Infinity;
    const progress = progressOf(atlas, position);
    let seen = seenByProgress.get(progress);
    if (seen === undefined) {
      seen = new Uint8Array(position.grid.length);
      seenByProgress.set(progress, seen);
      atlas.budget.spend(seen.length / 40);
    }
    const walkers = BOTH_SEATS.filter((seat) => markNew(seen, atlas.walksOf(position, seat).cells, 1 << seat));
    const isNewBomb = markNew(
      seen,
      position.bombs.map(({ cell }) => cell),
      4,
    );
    const isNewCratePlace = markNew(seen, atlas.layoutOf(position.grid).crates, 8);
    if (walkers.length > 0 || isNewBomb) return delays.newGround;
    return isNewCratePlace ? delays.newCratePlace : delays.nothingNew;
  };
}

function progressOf(atlas: Atlas, { grid, players, switchesOn, paid, bombs }: Position): string {
  const layout = atlas.layoutOf(grid);
  const loads = players.map(({ item, out }) => `${item}${out}`);
  return `${layout.keys.length} ${layout.bombs.length} ${bombs.length} ${switchesOn} ${loads} ${paid.join("")}`;
}

/** Sets a flag on cells, and says whether any lacked it. */
function markNew(seen: Uint8Array, cells: readonly number[], flag: number): boolean {
  let isNew = false;
  for (const cell of cells) {
    isNew ||= ((seen[cell] ?? 0) & flag) === 0;
    seen[cell] = (seen[cell] ?? 0) | flag;
  }
  return isNew;
}
