/** The chase, after Robert Abbott's Theseus and the Minotaur: its dungeon, and how its monsters move. */

import { DIRECTIONS, type Direction } from "../direction.ts";
import { beside, hasExit, type Layout, type Shape } from "../dungeon/layout.ts";

/** Within these, every position can be searched in an instant, and the board fits a phone. */
export const SIDES = { least: 4, most: 8 } as const;
export const MOST_GEMS = 3;

export const MOVES = [...DIRECTIONS, "wait"] as const;
export type Move = (typeof MOVES)[number];

export const MONSTERS = ["crab", "spider", "snail"] as const;
export type Monster = (typeof MONSTERS)[number];

const HABITS: Record<Monster, { readonly steps: number; readonly isAcrossFirst: boolean }> = {
  crab: { steps: 2, isAcrossFirst: true },
  spider: { steps: 2, isAcrossFirst: false },
  snail: { steps: 1, isAcrossFirst: true },
};

export interface Chase extends Layout {
  readonly start: number;
  readonly exit: number;
  readonly gems: readonly number[];
  /** No two are of one kind. */
  readonly monsters: readonly { readonly kind: Monster; readonly start: number }[];
}

export interface Position {
  readonly player: number;
  /** Their locations, in the order of `Chase.monsters`; several may share one. */
  readonly monsters: readonly number[];
}

export function startOf({ start, monsters }: Pick<Chase, "start" | "monsters">): Position {
  return { player: start, monsters: monsters.map((monster) => monster.start) };
}

/** Its column's letter and its row's number, as the board labels them. */
export function placeName({ columns }: Shape, location: number): string {
  return `${columnName(location % columns)}${Math.floor(location / columns) + 1}`;
}

export function columnName(column: number): string {
  return String.fromCharCode("A".charCodeAt(0) + column);
}

/** Undefined if a wall is in the way. */
export function moved(layout: Layout, from: number, move: Move): number | undefined {
  if (move === "wait") return from;
  return hasExit(layout, from, move) ? beside(layout, from, move) : undefined;
}

/** The directions that lead nearer, the one that it prefers first. None crosses the border, so no monster wraps. */
export function wantedWays({ columns }: Shape, kind: Monster, from: number, player: number): Direction[] {
  const across = (player % columns) - (from % columns);
  const down = Math.floor(player / columns) - Math.floor(from / columns);
  const ways: Direction[] = [];
  if (across !== 0) ways.push(across > 0 ? "right" : "left");
  if (down !== 0) ways.push(down > 0 ? "down" : "up");
  return HABITS[kind].isAcrossFirst ? ways : ways.reverse();
}

/** A monster's turn: the steps that it takes, and where they end. */
export function pursue(layout: Layout, kind: Monster, from: number, player: number): { ways: Direction[]; to: number } {
  const ways: Direction[] = [];
  let to = from;
  while (ways.length < HABITS[kind].steps) {
    const way = wantedWays(layout, kind, to, player).find((wanted) => hasExit(layout, to, wanted));
    if (!way) break;
    ways.push(way);
    to = beside(layout, to, way);
  }
  return { ways, to };
}
