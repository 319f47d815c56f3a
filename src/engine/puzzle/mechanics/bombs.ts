import { cellsWithin, distance, type Size, tileAt } from "../grid.ts";
import type { LitBomb, Seat } from "../position.ts";
import { CRATE, FLOOR, isItem, isKey, WALL } from "../tiles.ts";
import { type Draft, setTile } from "./draft.ts";
import { strike } from "./harm.ts";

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
