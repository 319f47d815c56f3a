import type { Direction } from "../../direction.ts";
import { say } from "../../text.ts";
import { flood, neighbour, type Size, tileAt } from "../grid.ts";
import { BOTH_SEATS, isFree, partnerOf, type Seat, standsOn } from "../position.ts";
import { CRATE, FLOOR } from "../tiles.ts";
import { blocked, type Draft, type Objection, setTile, updatePlayer } from "./draft.ts";
import { arrive } from "./inventory.ts";

export const FORCE_OF_BOTH = 2;

const LEANING_ALONE = say("puzzle-leaning-alone");
const LEANING_IN_VAIN = say("puzzle-leaning-in-vain");
const CRATE_STUCK = say("puzzle-crate-stuck");

/** The cells of the rigid body that the crate on `cell` is part of. Their count is its mass. */
export function bodyAt(size: Size, grid: string, cell: number): number[] {
  return flood(size, cell, (next) => grid[next] === CRATE);
}

/** Whether the tile would let a part of a body move there. Whoever stands on it can step aside. */
export function admitsCrate(grid: string, cell: number): boolean {
  const tile = tileAt(grid, cell);
  return tile === FLOOR || tile === CRATE;
}

/** Moves a body one cell, if all of it has free floor to go to. */
export function slide(draft: Draft, body: readonly number[], direction: Direction): boolean {
  const targets = body.map((cell) => neighbour(draft.level, cell, direction));
  if (!targets.every((cell) => tileAt(draft.grid, cell) === CRATE || isFree(draft, cell))) return false;
  for (const cell of body) if (!targets.includes(cell)) setTile(draft, cell, FLOOR);
  for (const cell of targets) if (!body.includes(cell)) setTile(draft, cell, CRATE);
  return true;
}

/** A walker pushes the body at `cell`, which is just ahead of them or of the partner whose back they push. */
export function push(draft: Draft, seat: Seat, direction: Direction, cell: number): Objection {
  const body = bodyAt(draft.level, draft.grid, cell);
  const mass = body.length;
  const together = mass > 1 && isHelping(draft, partnerOf(seat), direction, body);
  if (mass > (together ? FORCE_OF_BOTH : 1)) {
    if (draft.players[seat].leaning === direction) {
      return blocked(draft, cell, mass === FORCE_OF_BOTH ? LEANING_ALONE : LEANING_IN_VAIN);
    }
    updatePlayer(draft, seat, { leaning: direction, runUp: null });
    draft.events.push({ type: "lean", seat, cell, direction, mass });
    return undefined;
  }
  if (!slide(draft, body, direction)) return blocked(draft, cell, CRATE_STUCK);
  draft.events.push({ type: "push", seat, cell, direction, mass, together });
  for (const mover of together ? BOTH_SEATS : [seat]) {
    arrive(draft, mover, neighbour(draft.level, draft.players[mover].cell, direction));
    // Both keep leaning, so that whoever has the next turn can push on.
    if (together) updatePlayer(draft, mover, { leaning: direction });
  }
  return undefined;
}

function isHelping(draft: Draft, helper: Seat, direction: Direction, body: readonly number[]): boolean {
  const { cell, leaning } = draft.players[helper];
  if (leaning !== direction) return false;
  const ahead = neighbour(draft.level, cell, direction);
  return body.includes(ahead) || standsOn(draft.players[partnerOf(helper)], ahead);
}

/** Ends a lean on a crate that has gone, or on the back of a partner who has stopped leaning. */
export function endEmptyLeans(draft: Draft): void {
  for (const seat of BOTH_SEATS) {
    const { cell, leaning } = draft.players[seat];
    if (leaning === null) continue;
    const partner = draft.players[partnerOf(seat)];
    const ahead = neighbour(draft.level, cell, leaning);
    const isOnBack = standsOn(partner, ahead) && partner.leaning === leaning;
    const support = isOnBack ? neighbour(draft.level, ahead, leaning) : ahead;
    if (tileAt(draft.grid, support) !== CRATE) updatePlayer(draft, seat, { leaning: null });
  }
}
