/** The cells of a level while it is being built, and who has claimed them. */

import { FLOOR, GAP, WALL } from "../tiles.ts";
import { type Blueprint, cellsOf } from "./floor-plan.ts";
import { type Gate, onwardOf } from "./gates.ts";

/** A cell and what it must hold. */
export type Claim = readonly [cell: number, tile: string];

export class Site {
  readonly tiles: string[];
  readonly #claimed = new Set<number>();

  constructor(blueprint: Blueprint) {
    this.tiles = new Array(blueprint.width * blueprint.height).fill(WALL);
    for (const cell of blueprint.rooms.flatMap(cellsOf)) this.tiles[cell] = FLOOR;
  }

  isFree(cell: number): boolean {
    return !this.#claimed.has(cell);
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
export function claimsOf(gates: readonly Gate[], gate: Gate, lane: number, turn: 1 | -1): Claim[] | null {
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
