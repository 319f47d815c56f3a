/** The win that a sketch intends, as stages to look for in the level that was built from it. */

import type { LevelEvent } from "../events.ts";
import { contains, type Rectangle } from "../grid.ts";
import { BOTH_SEATS, isFinished, type Position, type Seat } from "../position.ts";
import type { Atlas } from "../solver/atlas.ts";
import { croppedRooms } from "./floor-plan.ts";
import type { Waypoint } from "./lean-search.ts";
import type { Sketch } from "./sketch.ts";
import { intendedWin } from "./sketch-merit.ts";
import type { SketchMove } from "./sketch-moves.ts";

/** Fewer than this are only the mouth of a gate. */
const CELLS_INSIDE = 3;

export function waypointsOf(atlas: Atlas, sketch: Sketch): Waypoint[] {
  const rooms = croppedRooms(sketch.blueprint);
  const isIn = (room: number, cell: number): boolean => contains(atlas.level, rooms[room] as Rectangle, cell);
  const canWalk = (position: Position, seat: Seat, room: number): boolean =>
    atlas.walksOf(position, seat).cells.filter((cell) => isIn(room, cell)).length >= CELLS_INSIDE;
  const isDone = ({ kind, seat, subject, next }: SketchMove, position: Position): boolean => {
    const { keys, switchesOff } = atlas.layoutOf(position.grid);
    if (kind === "prize") return ![...keys, ...switchesOff].some((cell) => isIn(sketch.prizes[subject] ?? 0, cell));
    if (kind === "bomb") return position.players[seat].item === "bomb";
    if (kind === "leap") return canWalk(position, seat, next.rooms[seat] ?? 0);
    if (kind === "ferry") return BOTH_SEATS.every((flier) => canWalk(position, flier, next.rooms[flier] ?? 0));
    const { near = 0, far = 0 } = sketch.gates[subject]?.side ?? {};
    return position.bombs.length === 0 && canWalk(position, seat, near) && canWalk(position, seat, far);
  };
  const waypoints = intendedWin(sketch).map(
    (move): Waypoint => ({ isReached: (position) => isDone(move, position), allows: (event) => belongs(event, move) }),
  );
  return [...waypoints, { isReached: isFinished, allows: () => true }];
}

/** Flights and bombs cannot be taken back, so each is kept for the move that it was meant for. */
function belongs(event: LevelEvent, { kind, seat }: SketchMove): boolean {
  if (event.type === "drop") return kind === "blast";
  if (event.type !== "flight" || event.power === 1 || kind === "ferry") return true;
  return event.seat === seat && (kind === "leap" || kind === "latch");
}
