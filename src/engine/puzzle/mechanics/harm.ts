import type { Harm } from "../events.ts";
import { flood, OUTSIDE, tileAt } from "../grid.ts";
import { BOTH_SEATS, isFree, type Seat } from "../position.ts";
import { GAP, isDoor, isWall, RIDDLE } from "../tiles.ts";
import { type Draft, updatePlayer } from "./draft.ts";

/** Whether this step has already cost the player a life. It never costs them two. */
export function wasHurt(draft: Draft, seat: Seat): boolean {
  return draft.events.some((event) => event.type === "life lost" && event.seat === seat);
}

/** Each player on a cell that is struck loses a life and goes back to their start. */
export function strike(draft: Draft, cause: Harm, isStruck: (cell: number) => boolean): void {
  const victims = BOTH_SEATS.filter((seat) => {
    const { cell, out } = draft.players[seat];
    return !out && isStruck(cell) && !wasHurt(draft, seat);
  });
  // Both are lifted before either is put down, so that neither is in the way of the other's start.
  for (const seat of victims) {
    draft.events.push({ type: "life lost", seat, cell: draft.players[seat].cell, cause });
    updatePlayer(draft, seat, { cell: OUTSIDE, leaning: null, runUp: null });
  }
  for (const seat of victims) updatePlayer(draft, seat, { cell: homeOf(draft, seat) });
}

/** The free floor nearest the start, on the same side of any wall if there is some. */
function homeOf(draft: Draft, seat: Seat): number {
  const start = draft.level.starts[seat];
  if (isFree(draft, start)) return start;
  const nearest = (passes: (cell: number) => boolean): number | undefined =>
    flood(draft.level, start, passes).find((cell) => isFree(draft, cell));
  // No rule uses floor up, so the map always has a free cell for each player.
  return nearest((cell) => !isBarrier(tileAt(draft.grid, cell))) ?? nearest(() => true) ?? start;
}

function isBarrier(tile: string): boolean {
  return isWall(tile) || isDoor(tile) || tile === GAP || tile === RIDDLE;
}
