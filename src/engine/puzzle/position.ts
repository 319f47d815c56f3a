import { type Direction, isDirection } from "../direction.ts";
import { type RandomState, seededRandom } from "../random.ts";
import { cellsHolding, tileAt } from "./grid.ts";
import type { Level } from "./level.ts";
import { FLOOR, SWITCH_ON } from "./tiles.ts";

export type Seat = 0 | 1;
export const BOTH_SEATS: readonly Seat[] = [0, 1];

export type Item = "bomb" | "torch";

/** What a player can do within a level. `enter` steps back in after leaving by a door. */
export type Action = Direction | "wait" | "drop" | "enter";

export interface Player {
  /** For one who is out, the cell they left from. */
  readonly cell: number;
  readonly keys: number;
  readonly item: Item | null;
  readonly out: boolean;
  readonly leaning: Direction | null;
  /** Straight steps so far. Kept only just before a spring cell, so that equal positions compare equal. */
  readonly runUp: { readonly direction: Direction; readonly steps: number } | null;
}

export interface LitBomb {
  readonly cell: number;
  /** Whose steps burn the fuse. */
  readonly seat: Seat;
  /** Steps left: the one that brings it to 0 sets it off. */
  readonly fuse: number;
}

/** All that changes within one level. Immutable and JSON-safe; what a step leaves alone is shared. */
export interface Position {
  readonly grid: string;
  readonly players: readonly [Player, Player];
  readonly bombs: readonly LitBomb[];
  readonly ghosts: readonly number[];
  /** Keys paid to each of the ten locks. */
  readonly paid: readonly number[];
  readonly switchesOn: number;
  /** The riddle that is open, and who may answer it. */
  readonly asking: { readonly seat: Seat; readonly cell: number } | null;
  /** Moves the ghosts. It never changes on a level without any. */
  readonly random: RandomState;
}

export function startPosition(level: Level, seed = ""): Position {
  const player = (cell: number): Player => ({ cell, keys: 0, item: null, out: false, leaning: null, runUp: null });
  return {
    grid: level.grid,
    players: [player(level.starts[0]), player(level.starts[1])],
    bombs: [],
    ghosts: level.ghosts,
    paid: level.locks.map(() => 0),
    switchesOn: cellsHolding(level.grid, SWITCH_ON).length,
    asking: null,
    random: seededRandom(seed).save(),
  };
}

export function isSeat(seat: number): seat is Seat {
  return seat === 0 || seat === 1;
}

export function isAction(move: string): move is Action {
  return isDirection(move) || move === "wait" || move === "drop" || move === "enter";
}

export function partnerOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function isFinished(position: Position): boolean {
  return position.players[0].out && position.players[1].out;
}

export function standsOn(player: Player, cell: number): boolean {
  return player.cell === cell && !player.out;
}

/** Floor with nothing lying on it. Somebody may be standing there. */
export function isBare(position: Position, cell: number): boolean {
  return tileAt(position.grid, cell) === FLOOR && !position.bombs.some((bomb) => bomb.cell === cell);
}

/** Bare floor with no player or ghost on it. */
export function isFree(position: Position, cell: number): boolean {
  const { players, ghosts } = position;
  return isBare(position, cell) && !standsOn(players[0], cell) && !standsOn(players[1], cell) && !ghosts.includes(cell);
}
