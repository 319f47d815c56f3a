import type { Direction } from "../../direction.ts";
import { asSeen } from "../darkness.ts";
import { neighbour, type Size, tileAt } from "../grid.ts";
import { springEffect } from "../mechanics/flight.ts";
import { isInBlast } from "../mechanics/hazards.ts";
import { partnerOf, standsOn } from "../position.ts";
import { DARK } from "../scene.ts";
import type { PuzzleSetup } from "../setup.ts";
import type { PuzzleState } from "../state.ts";
import { FLOOR, GAP, isKey, isWall, SPRING, WALL } from "../tiles.ts";
import { type Attempt, type Decision, makeAttempt, type Progress } from "./attempt.ts";

const SIDES: Record<Direction, readonly Direction[]> = {
  up: ["left", "right"],
  down: ["left", "right"],
  left: ["up", "down"],
  right: ["up", "down"],
};

/** How far the floor runs to one side, and the tile that ends it. */
interface Sightline {
  readonly length: number;
  readonly end: string;
}

/**
 * An arrow press. The first step is taken whatever it does; the rest are plain walking, or onto a key.
 * It ends wherever the player might want to turn: level with an opening or an object, however far to the side.
 * But on a straight way out of a blast area, nobody wants to turn.
 */
export function stride(setup: PuzzleSetup, state: PuzzleState, seat: number, direction: Direction): Attempt {
  let seen = "";
  let previous = 0;
  const attempt = makeAttempt(setup, state, seat, (progress): Decision => {
    const { level, position, taken, events } = progress;
    const { cell } = position.players[progress.seat];
    // Nothing but walking happens within a stride, so one look at the map serves all of it.
    if (taken === 0) seen = asSeen(level, position, DARK).grid;
    else if (events.length > 0 || !isClearAhead(progress, seen, direction)) return undefined;
    else if (
      !isFleeing(progress, seen, direction) &&
      SIDES[direction].some((side) => isNews(look(level, seen, previous, side), look(level, seen, cell, side)))
    ) {
      return undefined;
    }
    previous = cell;
    return direction;
  });
  // Stopping short of death is what a stride is for, so there is nothing to ask unless it is the first step.
  return attempt.fatal !== undefined && attempt.moves.length > 0
    ? { moves: attempt.moves, stopped: attempt.fatal.reason }
    : attempt;
}

function isClearAhead({ level, position, seat }: Progress, seen: string, direction: Direction): boolean {
  const { cell } = position.players[seat];
  const ahead = neighbour(level, cell, direction);
  const tile = tileAt(seen, ahead);
  const isGround = tile === FLOOR || isKey(tile) || isSlackSpring(level, seen, ahead, direction);
  if (seen[cell] === DARK || !isGround) return false;
  if (standsOn(position.players[partnerOf(seat)], ahead)) return false;
  return !isInBlast(level, position.bombs, ahead) || isInBlast(level, position.bombs, cell);
}

function isFleeing({ level, position, seat }: Progress, seen: string, direction: Direction): boolean {
  let { cell } = position.players[seat];
  if (!isInBlast(level, position.bombs, cell)) return false;
  do cell = neighbour(level, cell, direction);
  while (tileAt(seen, cell) === FLOOR && isInBlast(level, position.bombs, cell));
  return tileAt(seen, cell) === FLOOR;
}

/** A spring that runs into the dark may be armed, for all that the player knows. */
function isSlackSpring(size: Size, seen: string, cell: number, direction: Direction): boolean {
  return (
    tileAt(seen, cell) === SPRING && springEffect(size, seen.replaceAll(DARK, WALL), cell, direction).kind === "floor"
  );
}

function look(size: Size, grid: string, from: number, side: Direction): Sightline {
  let length = 0;
  let cell = neighbour(size, from, side);
  for (; tileAt(grid, cell) === FLOOR; cell = neighbour(size, cell, side)) length++;
  return { length, end: tileAt(grid, cell) };
}

function isNews(before: Sightline, now: Sightline): boolean {
  if (isWall(now.end) || now.end === GAP) return now.length > before.length;
  // These come in long rows, of which the start is enough.
  if (now.end === DARK || now.end === SPRING) return now.end !== before.end || now.length !== before.length;
  return true;
}
