/** Gives a sketch its cells, and writes it as a `.screen` file. */

import { DIRECTIONS } from "../../direction.ts";
import type { Random } from "../../random.ts";
import { columnOf, neighbour, type Rectangle, rowOf } from "../grid.ts";
import { BOMB, FLOOR, GAP, isSwitch, KEY, SEATS, SWITCH_OFF, TORCH, WALL } from "../tiles.ts";
import { type Blueprint, cellsOf, outlineOf } from "./blueprint.ts";
import { type Gate, onwardOf } from "./gates.ts";
import type { Sketch } from "./sketch.ts";

const DOOR = "1";
const ONE_DARK_IN = 6;

/** The map and its lock, which needs every key and every switch. Null if the parts did not fit together this time. */
export function build(random: Random, sketch: Sketch): string | null {
  const { blueprint, gates, starts, doors, prizes, bombs } = sketch;
  const site = new Site(blueprint);
  const roomAt = (room: number): Rectangle => blueprint.rooms[room] as Rectangle;
  const put = (glyph: string, room: number): boolean =>
    site.nearestFirst(random, roomAt(room)).some((cell) => site.claim([[cell, glyph]]));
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
  return site.nearestFirst(random, room).some((cell) =>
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

/** The four corners, as two diagonally opposite pairs. */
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

/** A cell and what it must hold. */
type Claim = readonly [cell: number, tile: string];

/** The cells of a level while it is being built, and who has claimed them. */
class Site {
  readonly tiles: string[];
  readonly #blueprint: Blueprint;
  readonly #claimed = new Set<number>();

  constructor(blueprint: Blueprint) {
    this.#blueprint = blueprint;
    this.tiles = new Array(blueprint.width * blueprint.height).fill(WALL);
    for (const cell of blueprint.rooms.flatMap(cellsOf)) this.tiles[cell] = FLOOR;
  }

  isFree(cell: number): boolean {
    return !this.#claimed.has(cell);
  }

  /** A room's cells, by how far they are from what it holds already. That keeps the walks between them short. */
  nearestFirst(random: Random, room: Rectangle): number[] {
    const cells = random.shuffled(cellsOf(room));
    const used = cells.filter((cell) => !this.isFree(cell));
    const [size, apart] = [this.#blueprint, (a: number, b: number): number => Math.abs(a - b)];
    const walking = (cell: number): number =>
      used.reduce(
        (sum, other) =>
          sum + apart(rowOf(size, cell), rowOf(size, other)) + apart(columnOf(size, cell), columnOf(size, other)),
        0,
      );
    return cells.sort((a, b) => walking(a) - walking(b));
  }

  /** Takes all of the claims, or none if one clashes. Only floor and wall can be claimed twice. */
  claim(claims: readonly Claim[]): boolean {
    const isShareable = (tile: string): boolean => tile === FLOOR || tile === WALL;
    if (claims.some(([cell, tile]) => !this.isFree(cell) && !(isShareable(tile) && this.tiles[cell] === tile)))
      return false;
    for (const [cell, tile] of claims) {
      this.tiles[cell] = tile;
      this.#claimed.add(cell);
    }
    return true;
  }
}

/** What a gate needs if it is built on a lane, with its rows drawn one way or the other. Null if they stick out. */
function claimsOf(gates: readonly Gate[], gate: Gate, lane: number, turn: 1 | -1): Claim[] | null {
  const { design, side } = gate;
  const { nearDepth, farDepth, thickness, breadth } = side;
  const claims = new Map<number, string>();
  let sticksOut = false;
  const draw = (tiles: string, along: number, across: number, alongStep: number, acrossStep: number): void => {
    for (const [index, tile] of [...tiles].entries()) {
      const place = across + index * acrossStep;
      sticksOut ||= place < 0 || place >= breadth;
      claims.set(side.origin + (along + index * alongStep) * side.forward + place * side.sideways, tile);
    }
  };
  const { through, mouth = "", beyond = "", back = "", alongWall = [], alongFarWall = "", alongBack = "" } = design;
  const onward = design.role === "ferry" ? onwardOf(gates, gate) : undefined;
  const crossing = onward === undefined ? "" : FLOOR.repeat(farDepth) + GAP.repeat(onward.thickness) + FLOOR.repeat(2);
  if (through === GAP) for (let along = 0; along < thickness; along++) draw(GAP.repeat(breadth), along, 0, 0, 1);
  draw(FLOOR + through.repeat(thickness) + FLOOR, -1, lane, 1, 0);
  draw(mouth, 0, lane, -1, 0);
  draw(beyond || crossing, thickness, lane, 1, 0);
  draw(back.padEnd(back === "" ? 0 : nearDepth), -nearDepth, lane, 1, 0);
  for (const [index, row] of alongWall.entries()) draw(row, -1 - index, lane - turn, 0, turn);
  draw(alongFarWall, thickness, lane - turn, 0, turn);
  draw(alongBack, -nearDepth, lane, 0, turn);
  // A doorway behind a spring would leave it nothing to press against.
  if (back !== "") draw(WALL, -nearDepth - 1, lane, 0, 0);
  return sticksOut ? null : [...claims];
}
