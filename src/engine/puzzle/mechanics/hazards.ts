/** Bombs and ghosts, and what they do to a player. */

import { DIRECTIONS } from "../../direction.ts";
import { resumeRandom } from "../../random.ts";
import type { Harm } from "../events.ts";
import { cellsWithin, distance, flood, neighbour, OUTSIDE, type Size, tileAt } from "../grid.ts";
import { BOTH_SEATS, isBare, isFree, type LitBomb, type Position, type Seat } from "../position.ts";
import { CRATE, FLOOR, GAP, isDoor, isItem, isKey, isWall, RIDDLE, WALL } from "../tiles.ts";
import { type Draft, setTile, updatePlayer } from "./draft.ts";

export const FUSE = 5;
export const WALL_RADIUS = 1;
export const BLAST_RADIUS = 3;

export function isInBlast(size: Size, bombs: readonly LitBomb[], cell: number): boolean {
  return bombs.some((bomb) => distance(size, bomb.cell, cell) <= BLAST_RADIUS);
}

/** Burns one step of the fuses of the player who has just stepped, or all of them if they have left. */
export function burnFuses(draft: Draft, seat: Seat): void {
  const { out } = draft.players[seat];
  const burnt = draft.bombs.map((bomb) => (bomb.seat === seat ? { ...bomb, fuse: out ? 0 : bomb.fuse - 1 } : bomb));
  const exploding = burnt.filter((bomb) => bomb.fuse === 0);
  draft.bombs = burnt.filter((bomb) => bomb.fuse > 0);
  if (exploding.length === 0) return;
  for (const bomb of exploding) explode(draft, bomb);
  strike(draft, "blast", (cell) => isInBlast(draft.level, exploding, cell));
}

function explode(draft: Draft, bomb: LitBomb): void {
  const destroyed = cellsWithin(draft.level, bomb.cell, BLAST_RADIUS).filter((cell) => {
    const tile = tileAt(draft.grid, cell);
    if (tile === WALL) return distance(draft.level, bomb.cell, cell) <= WALL_RADIUS;
    return tile === CRATE || isKey(tile) || isItem(tile);
  });
  for (const cell of destroyed) setTile(draft, cell, FLOOR);
  draft.events.push({ type: "blast", seat: bomb.seat, cell: bomb.cell, destroyed });
}

/** Where a ghost could step if no other were in its way: bare floor, with or without a player on it. */
export function ghostReach(size: Size, position: Position, ghost: number): number[] {
  return DIRECTIONS.map((direction) => neighbour(size, ghost, direction)).filter((cell) => isBare(position, cell));
}

export function touchGhosts(draft: Draft): void {
  strike(draft, "ghost", (cell) => draft.ghosts.includes(cell));
}

export function moveGhosts(draft: Draft): void {
  const random = resumeRandom(draft.random);
  const spared = BOTH_SEATS.filter((seat) => wasHurt(draft, seat)).map((seat) => draft.players[seat].cell);
  const ghosts = [...draft.ghosts];
  for (const [index, ghost] of ghosts.entries()) {
    const open = ghostReach(draft.level, draft, ghost).filter(
      (cell) => !ghosts.includes(cell) && !spared.includes(cell),
    );
    if (open.length > 0) ghosts[index] = random.pick(open);
  }
  draft.ghosts = ghosts;
  draft.random = random.save();
  touchGhosts(draft);
}

/** Whether this step has already cost the player a life. It never costs them two. */
function wasHurt(draft: Draft, seat: Seat): boolean {
  return draft.events.some((event) => event.type === "life lost" && event.seat === seat);
}

/** Each player on a cell that is struck loses a life and goes back to their start. */
function strike(draft: Draft, cause: Harm, isStruck: (cell: number) => boolean): void {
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
