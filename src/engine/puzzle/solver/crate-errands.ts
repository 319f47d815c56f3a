import { DIRECTIONS, type Direction, OPPOSITE } from "../../direction.ts";
import { distance, neighbour, tileAt } from "../grid.ts";
import { admitsCrate, bodyAt, FORCE_OF_BOTH } from "../mechanics/crates.ts";
import { type Position, partnerOf, type Seat } from "../position.ts";
import { CRATE, GAP, SOLID, WALL } from "../tiles.ts";
import type { Atlas, Contact } from "./atlas.ts";
import { contactTask, doAlone, doWithRoom, type Errand, type Task } from "./errand.ts";

const BARRIERS: readonly string[] = [WALL, SOLID, GAP, CRATE];

/** Pushes a body one cell: alone, or by leaning on it for the partner to join in. */
export function pushErrands(atlas: Atlas, idle: Errand, seat: Seat, contact: Contact): Errand[] {
  const { cell, direction } = contact;
  const { level } = atlas;
  const { grid } = idle.position;
  const isOpen = (ahead: number): boolean => admitsCrate(grid, ahead);
  atlas.budget.spend(1);
  if (!isOpen(neighbour(level, cell, direction))) return [];
  const body = bodyAt(level, grid, cell);
  atlas.budget.spend(body.length);
  const needs = body.map((part) => neighbour(level, part, direction));
  if (body.length > FORCE_OF_BOTH || !needs.every(isOpen)) return [];
  const task: Task = { ...contactTask(seat, contact), needs };
  return doWithRoom(atlas, idle, task).flatMap((errand) =>
    endsWithPush(errand) ? [errand] : joinLean(atlas, errand, partnerOf(seat)),
  );
}

/** Adds a player's force to their leaning partner's: on the partner's back, or beside them. */
export function joinLean(atlas: Atlas, errand: Errand, seat: Seat): Errand[] {
  const { level } = atlas;
  const { position } = errand;
  const { cell, leaning } = position.players[partnerOf(seat)];
  if (leaning === null || position.players[seat].out) return [];
  return [cell, ...bodyAhead(atlas, position, cell, leaning)].flatMap((target) => {
    const stand = neighbour(level, target, OPPOSITE[leaning]);
    const joined = doAlone(atlas, errand, { seat, aim: "use", stand, actions: [leaning], target });
    return joined !== null && endsWithPush(joined) ? [joined] : [];
  });
}

/** Whether a body borders on ground that the player cannot walk to, or could soon back a spring. */
export function isOfUse(atlas: Atlas, position: Position, seat: Seat, cell: number): boolean {
  const { level } = atlas;
  const { grid } = position;
  if (atlas.layoutOf(grid).springs.some((spring) => distance(level, spring, cell) <= 1)) return true;
  const walks = atlas.walksOf(position, seat);
  const isCutOff = (side: number): boolean => !walks.reaches(side) && !BARRIERS.includes(tileAt(grid, side));
  return bodyAt(level, grid, cell).some((part) => DIRECTIONS.some((side) => isCutOff(neighbour(level, part, side))));
}

function bodyAhead({ level }: Atlas, { grid }: Position, cell: number, direction: Direction): number[] {
  const ahead = neighbour(level, cell, direction);
  const body = tileAt(grid, ahead) === CRATE ? bodyAt(level, grid, ahead) : [];
  return body.length > FORCE_OF_BOTH ? [] : body.filter((part) => part !== ahead);
}

function endsWithPush({ legs }: Errand): boolean {
  return legs.at(-1)?.events.some((event) => event.type === "push") === true;
}
