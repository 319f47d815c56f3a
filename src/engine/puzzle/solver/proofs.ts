/** Reasons, found without searching, why a position cannot be won whatever is played and however the ghosts move. */

import { say, spaced, type Text } from "../../text.ts";
import type { Level } from "../level.ts";
import { missingFor } from "../mechanics/doors.ts";
import { BOTH_SEATS, type Position, type Seat } from "../position.ts";
import { SEATS } from "../tiles.ts";
import type { Atlas } from "./atlas.ts";
import { UNREACHABLE } from "./search.ts";
import { Terrain } from "./terrain.ts";

export interface Doorway {
  readonly cell: number;
  readonly door: number;
}

/** Testing each thing's reach takes a table of its own, so beyond this many they are all taken to be in reach. */
const MOST_THINGS_TRACED = 40;

export function doorsOf(level: Level): Doorway[] {
  return [...level.grid.matchAll(/\d/g)].map((match) => ({ cell: match.index, door: Number(match[0]) }));
}

export function hasBombs(atlas: Atlas, position: Position): boolean {
  return isArmed(position) || atlas.layoutOf(position.grid).bombs.length > 0;
}

/** Why `seats` cannot all get out by their own moves, or null if they might. */
export function disproof(
  atlas: Atlas,
  position: Position,
  seats: readonly Seat[],
  canReach: ReachTest = reachTest(atlas, position, seats),
): Text | null {
  const { level } = atlas;
  const inside = seats.filter((seat) => !position.players[seat].out);
  const countInReach = (cells: readonly number[]): number =>
    cells.length > MOST_THINGS_TRACED
      ? cells.length
      : cells.filter((cell) => canReach(ownersOf(position, seats), [cell])).length;
  const layout = atlas.layoutOf(position.grid);
  const keys = countInReach(layout.keys) + position.players[0].keys + position.players[1].keys;
  const switches = countInReach(layout.switchesOff);
  const shortfall = (door: number): Text | null => {
    const missing = missingFor(level, position, door);
    if (missing.keys > keys) return say("level-keys-out-of-reach", { door, needed: missing.keys, most: keys });
    if (missing.switches <= switches) return null;
    const [needed, most] = [missing.switches + position.switchesOn, switches + position.switchesOn];
    return say("level-switches-out-of-reach", { door, needed, most });
  };
  const doors = doorsOf(level);
  const usable = doors.filter(({ door }) => shortfall(door) === null).map(({ cell }) => cell);
  if (usable.length === 0 && inside.length > 0) {
    return spaced(...[...new Set(doors.map(({ door }) => door))].map(shortfall));
  }
  const stuck = inside.find((seat) => !canReach([seat], usable));
  return stuck === undefined ? null : say("level-door-out-of-reach", { who: SEATS[stuck] });
}

/** A partner who never moves can still be knocked onto a key or a switch. */
function ownersOf({ players }: Position, seats: readonly Seat[]): Seat[] {
  return BOTH_SEATS.filter((seat) => seats.includes(seat) || !players[seat].out);
}

/** Whether one of `seats` might get to one of `targets`. */
export type ReachTest = (seats: readonly Seat[], targets: readonly number[]) => boolean;

export const ALL_IN_REACH: ReachTest = () => true;

export function isArmed({ players, bombs }: Position): boolean {
  return bombs.length > 0 || players[0].item === "bomb" || players[1].item === "bomb";
}

/** A blast opens walls, and a lost life can put a player beyond one: where either can happen, nothing is out of reach. */
function reachTest(atlas: Atlas, position: Position, seats: readonly Seat[]): ReachTest {
  const { grid, players, ghosts } = position;
  const terrain = new Terrain(atlas, grid, null);
  const onFoot: ReachTest = (walkers, targets) => {
    const steps = terrain.stepsToAny(targets);
    return walkers.some((seat) => (steps[players[seat].cell] ?? 0) < UNREACHABLE);
  };
  const canBeArmed = onFoot(ownersOf(position, seats), atlas.layoutOf(grid).bombs);
  return isArmed(position) || canBeArmed || ghosts.length > 0 ? ALL_IN_REACH : onFoot;
}
