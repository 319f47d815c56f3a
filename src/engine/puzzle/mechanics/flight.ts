import type { Direction } from "../../direction.ts";
import type { Launch } from "../events.ts";
import { columnOf, neighbour, rowOf, tileAt } from "../grid.ts";
import { isFree, partnerOf, type Seat, standsOn } from "../position.ts";
import { CRATE, GAP, isDoor, RIDDLE, SOLID, WALL } from "../tiles.ts";
import { bodyAt, slide } from "./crates.ts";
import type { Draft } from "./draft.ts";
import { arrive } from "./inventory.ts";

export interface Flight {
  readonly launch: Launch;
  readonly direction: Direction;
  readonly power: number;
}

/** Throws a player from where they stand. They are never put on a gap, so a short flight ends before it. */
export function fly(draft: Draft, seat: Seat, flight: Flight, range: number = flight.power ** 3): void {
  const { launch, direction, power } = flight;
  let cell = draft.players[seat].cell;
  draft.events.push({ type: "flight", seat, cell, launch, direction, power });
  for (let left = range; left > 0; left--) {
    cell = neighbour(draft.level, cell, direction);
    const tile = tileAt(draft.grid, cell);
    if (tile === GAP) continue;
    if (tile === SOLID || tile === RIDDLE || isDoor(tile)) return;
    if (tile === WALL) {
      vault(draft, seat, flight, cell, left);
      return;
    }
    if (standsOn(draft.players[partnerOf(seat)], cell)) {
      fly(draft, partnerOf(seat), { launch: "hit", direction, power }, left);
      return;
    }
    if (tile === CRATE && !ram(draft, seat, flight, cell)) return;
    arrive(draft, seat, cell);
    if (draft.ghosts.includes(cell)) return;
  }
}

function ram(draft: Draft, seat: Seat, { direction, power }: Flight, cell: number): boolean {
  const body = bodyAt(draft.level, draft.grid, cell);
  if (body.length > power || !slide(draft, body, direction)) return false;
  draft.events.push({ type: "push", seat, cell, direction, mass: body.length, together: false });
  return true;
}

function vault(draft: Draft, seat: Seat, { direction, power }: Flight, wall: number, range: number): void {
  const { level } = draft;
  let landing = wall;
  let thickness = 0;
  for (; tileAt(draft.grid, landing) === WALL; thickness++) landing = neighbour(level, landing, direction);
  if (thickness >= power || thickness >= range || !isFree(draft, landing)) return;
  if (columnOf(level, landing) >= (level.drawnWidths[rowOf(level, landing)] ?? 0)) return;
  arrive(draft, seat, landing);
  draft.events.push({ type: "vault", seat, cell: landing });
}
