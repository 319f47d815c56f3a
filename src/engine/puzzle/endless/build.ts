/** Gives a sketch its cells, and writes it as a `.screen` file. */

import { DIRECTIONS } from "../../direction.ts";
import type { Random } from "../../random.ts";
import { neighbour, type Rectangle } from "../grid.ts";
import { BOMB, FLOOR, GAP, isSwitch, KEY, SEATS, SWITCH_OFF, TORCH, WALL } from "../tiles.ts";
import { type Blueprint, cellsOf, outlineOf } from "./floor-plan.ts";
import type { Gate } from "./gates.ts";
import { claimsOf, Site } from "./site.ts";
import type { Sketch } from "./sketch.ts";

const DOOR = "1";
const ONE_DARK_IN = 6;

/** The map and its lock, which needs every key and every switch. Null if the parts did not fit together this time. */
export function build(random: Random, sketch: Sketch): string | null {
  const { blueprint, gates, starts, doors, prizes, bombs } = sketch;
  const site = new Site(blueprint);
  const roomAt = (room: number): Rectangle => blueprint.rooms[room] as Rectangle;
  const put = (glyph: string, room: number): boolean =>
    random.shuffled(cellsOf(roomAt(room))).some((cell) => site.claim([[cell, glyph]]));
  const prizeGlyphs = random.pick([[KEY], [KEY, SWITCH_OFF], [KEY, SWITCH_OFF]]);
  const isDark = bombs.length === 0 && random.below(ONE_DARK_IN) === 0;
  const darkRoom = isDark ? prizes.find((room) => !starts.includes(room)) : undefined;
  const isBuilt =
    random.shuffled(gates).every((gate) => gate.design.role === "shut" || placeGate(random, site, gates, gate)) &&
    doors.every((room) => placeDoor(random, site, blueprint, roomAt(room))) &&
    (darkRoom === undefined || (darken(site, roomAt(darkRoom)) && put(TORCH, random.pick(starts)))) &&
    SEATS.every((glyph, seat) => put(glyph, starts[seat] ?? 0)) &&
    prizes.every((room) => put(random.pick(prizeGlyphs), room)) &&
    bombs.every((room) => put(BOMB, room));
  if (!isBuilt) return null;
  for (const room of blueprint.rooms) roughen(random, site, blueprint, room);
  const { tiles } = site;
  const lock = `${DOOR} ${tiles.filter((tile) => tile === KEY).length} ${tiles.filter(isSwitch).length}`;
  return `${crop(blueprint, tiles.join("")).join("\n")}\n\n# door keys switches\n${lock}\n`;
}

function placeGate(random: Random, site: Site, gates: readonly Gate[], gate: Gate): boolean {
  const lanes = Array.from({ length: gate.side.breadth * 2 }, (_, index) => index);
  return random.shuffled(lanes).some((index) => {
    const claims = claimsOf(gates, gate, index >> 1, index % 2 === 0 ? 1 : -1);
    return claims !== null && site.claim(claims);
  });
}

/** A door goes in a wall with only rock behind it, so that it serves one room. */
function placeDoor(random: Random, site: Site, blueprint: Blueprint, room: Rectangle): boolean {
  const isRock = (cell: number): boolean => (site.tiles[cell] ?? WALL) === WALL;
  return random.shuffled(cellsOf(room)).some((cell) =>
    random.shuffled(DIRECTIONS).some((outward) => {
      const door = neighbour(blueprint, cell, outward);
      const openSides = DIRECTIONS.filter((side) => !isRock(neighbour(blueprint, door, side)));
      const isOuter = isRock(door) && openSides.length === 1 && !cellsOf(room).includes(door);
      return (
        isOuter &&
        site.claim([
          [cell, FLOOR],
          [door, DOOR],
        ])
      );
    }),
  );
}

/** `d` is floor that marks a corner of the dark. */
function darken(site: Site, room: Rectangle): boolean {
  const corners = cornersOf(room);
  const diagonals = [corners.slice(0, 2), corners.slice(2)];
  return diagonals.some((cells) => site.claim(cells.map((cell) => [cell, "d"])));
}

/** Fills some spare corners, and cells beside them, with rock or lets them cave in, so that rooms are not all boxes. */
function roughen(random: Random, site: Site, blueprint: Blueprint, room: Rectangle): void {
  const filling = random.pick([WALL, WALL, WALL, WALL, GAP]);
  const sidesOf = (cell: number): number[] => DIRECTIONS.map((side) => neighbour(blueprint, cell, side));
  const isOpen = (cell: number): boolean => site.tiles[cell] !== WALL && site.tiles[cell] !== GAP;
  /** Filling a corner cuts nothing off if the way round it is floor too. */
  const isSpareCorner = (cell: number): boolean => {
    const [first, second, third] = sidesOf(cell).filter(isOpen);
    if (first === undefined || second === undefined || third !== undefined || first + second === 2 * cell) return false;
    return [first, second, first + second - cell].every((around) => site.tiles[around] === FLOOR);
  };
  const cells = cellsOf(room);
  let toFill = random.below(Math.floor(cells.length / 4) + 1);
  for (const cell of [...random.shuffled(cells), ...random.shuffled(cells)]) {
    if (toFill > 0 && site.isFree(cell) && isSpareCorner(cell) && site.claim([[cell, filling]])) toFill--;
  }
}

/** Each is followed or preceded by the one opposite. */
function cornersOf(room: Rectangle): number[] {
  const cells = cellsOf(room);
  return [0, -1, room.width - 1, -room.width].map((index) => cells.at(index) as number);
}

function crop(blueprint: Blueprint, glyphs: string): string[] {
  const { row, column, width, height } = outlineOf(blueprint);
  return Array.from({ length: height }, (_, index) =>
    glyphs.slice((row + index) * blueprint.width + column).slice(0, width),
  );
}
