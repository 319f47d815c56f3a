import { type Direction, OPPOSITE } from "../../direction.ts";
import { say } from "../../text.ts";
import { neighbour, type Size, tileAt } from "../grid.ts";
import { type Player, partnerOf, type Seat, standsOn } from "../position.ts";
import { CRATE, FLOOR, GAP, isDoor, isItem, isWall, RIDDLE, SPRING } from "../tiles.ts";
import { push } from "./crates.ts";
import { tryDoor } from "./doors.ts";
import { blocked, type Draft, type Objection, updatePlayer } from "./draft.ts";
import { fly, LONGEST_RUN_UP, runUpAt, runUpWith, springEffect } from "./flight.ts";
import { arrive } from "./inventory.ts";

const WALL_IN_WAY = say("puzzle-wall");
const GAP_IN_WAY = say("puzzle-gap");
const PARTNER_IN_WAY = say("puzzle-partner-in-way");

/** Whether a step onto the cell does nothing but move the walker, if nobody stands there. */
export function isInert(size: Size, grid: string, cell: number, direction: Direction, walker: Player): boolean {
  const tile = tileAt(grid, cell);
  if (tile === SPRING) return springEffect(size, grid, cell, direction).kind === "floor";
  return tile === FLOOR || (isItem(tile) && walker.item !== null);
}

/** A step in a direction, and whatever the cell there makes of it. */
export function walk(draft: Draft, seat: Seat, direction: Direction): Objection {
  const player = draft.players[seat];
  const partner = draft.players[partnerOf(seat)];
  const cell = neighbour(draft.level, player.cell, direction);
  const tile = tileAt(draft.grid, cell);
  if (isWall(tile)) return blocked(draft, cell, WALL_IN_WAY);
  if (tile === GAP) return blocked(draft, cell, GAP_IN_WAY);
  if (isDoor(tile)) return tryDoor(draft, seat, cell);
  if (tile === CRATE) return push(draft, seat, direction, cell);
  if (standsOn(partner, cell)) {
    if (partner.leaning !== direction) return PARTNER_IN_WAY;
    return push(draft, seat, direction, neighbour(draft.level, cell, direction));
  }
  if (tile === RIDDLE) {
    updatePlayer(draft, seat, { leaning: null, runUp: null });
    draft.asking = { seat, cell };
    draft.events.push({ type: "question", seat, cell });
    return undefined;
  }
  const steps = runUpWith(player, direction);
  arrive(draft, seat, cell);
  if (tile === SPRING && launch(draft, seat, direction, steps)) return undefined;
  const runUp = runUpAt(draft.level, draft.grid, cell, direction, steps);
  if (runUp !== null) updatePlayer(draft, seat, { runUp });
  return undefined;
}

/** Throws a player who has stepped onto `#`, unless it is mere floor to them. */
function launch(draft: Draft, seat: Seat, direction: Direction, runUp: number): boolean {
  const { cell } = draft.players[seat];
  const effect = springEffect(draft.level, draft.grid, cell, direction);
  if (effect.kind === "springboard") {
    fly(draft, seat, { launch: "springboard", direction, power: Math.min(runUp, LONGEST_RUN_UP) });
    return true;
  }
  const partner = draft.players[partnerOf(seat)];
  if (effect.kind !== "spring" || effect.cells.some((coil) => standsOn(partner, coil))) return false;
  arrive(draft, seat, effect.cells.at(-1) ?? cell);
  fly(draft, seat, { launch: "spring", direction: OPPOSITE[direction], power: effect.cells.length });
  return true;
}
