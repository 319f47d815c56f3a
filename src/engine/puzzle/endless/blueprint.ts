/** The bare shape of a level: rooms in rows and columns, and the walls between neighbours where a gate can go. */

import type { Random } from "../../random.ts";
import type { Rectangle, Size } from "../grid.ts";

const MOST_SIZE: Size = { width: 26, height: 13 };

/** The wall between two rooms, as seen from one of them. */
export interface Side {
  /** Rooms, by their place in the blueprint. */
  readonly near: number;
  readonly far: number;
  readonly nearDepth: number;
  readonly farDepth: number;
  readonly thickness: number;
  readonly breadth: number;
  /** The wall's first cell, and what to add to a cell to go through the wall or along it. */
  readonly origin: number;
  readonly forward: number;
  readonly sideways: number;
}

export type Link = readonly [Side, Side];

export interface Blueprint extends Size {
  readonly rooms: readonly Rectangle[];
  readonly links: readonly Link[];
}

/** A stretch of rows or of columns. */
type Span = readonly [start: number, length: number];

const SHAPES: readonly (readonly [columns: number, rows: number])[] = [
  [2, 2],
  [3, 2],
  [4, 2],
  [3, 3],
];
const LEAST_ROOM_SIDE = 3;
const ROOM_EXTRAS = { columns: [0, 1, 1, 1, 1, 2], rows: [0, 1, 1, 1] } as const;
const WALL_EXTRAS = [0, 0, 0, 1, 1, 2] as const;

export function randomBlueprint(random: Random, roomCount: number): Blueprint {
  const fitting = SHAPES.filter(([columns, rows]) => columns * rows >= roomCount && columns * rows <= roomCount * 2);
  const [columnCount, rowCount] = random.pick(fitting);
  const columns = randomSpans(random, columnCount, MOST_SIZE.width, ROOM_EXTRAS.columns);
  const rows = randomSpans(random, rowCount, MOST_SIZE.height, ROOM_EXTRAS.rows);
  const plots = rows.flatMap(([row, height]) => columns.map(([column, width]) => ({ row, column, width, height })));
  const areNeighbours = (a: number, b: number): boolean =>
    b - a === columnCount || (b - a === 1 && b % columnCount !== 0);
  const chosen = [random.below(plots.length)];
  while (chosen.length < roomCount) {
    const isNext = (plot: number): boolean => chosen.some((at) => areNeighbours(at, plot) || areNeighbours(plot, at));
    chosen.push(random.pick([...plots.keys()].filter((plot) => !chosen.includes(plot) && isNext(plot))));
  }
  const rooms = chosen.map((plot) => plots[plot] as Rectangle);
  const links = chosen.flatMap((a, near) =>
    chosen.flatMap((b, far) => (areNeighbours(a, b) ? [linkBetween(rooms, near, far)] : [])),
  );
  return { ...MOST_SIZE, rooms, links };
}

export function cellsOf({ row, column, width, height }: Rectangle): number[] {
  const cells: number[] = [];
  for (let y = row; y < row + height; y++) {
    for (let x = column; x < column + width; x++) cells.push(y * MOST_SIZE.width + x);
  }
  return cells;
}

/** The part of the blueprint that is drawn: the rooms, and one cell of wall around them. */
export function outlineOf({ rooms }: Blueprint): Rectangle {
  const row = Math.min(...rooms.map((room) => room.row)) - 1;
  const column = Math.min(...rooms.map((room) => room.column)) - 1;
  const width = Math.max(...rooms.map((room) => room.column + room.width)) + 1 - column;
  return { row, column, width, height: Math.max(...rooms.map((room) => room.row + room.height)) + 1 - row };
}

/** Where the rooms are on the drawn map. */
export function croppedRooms(blueprint: Blueprint): Rectangle[] {
  const { row, column } = outlineOf(blueprint);
  return blueprint.rooms.map((room) => ({ ...room, row: room.row - row, column: room.column - column }));
}

/** Rooms and the walls between them take turns, in a random order, to grow into the space that is spare. */
function randomSpans(random: Random, count: number, most: number, roomExtras: readonly number[]): Span[] {
  let spare = most - 1 - count * (LEAST_ROOM_SIDE + 1);
  const extras: number[] = new Array(count * 2 - 1).fill(0);
  for (const index of random.shuffled([...extras.keys()])) {
    const extra = Math.min(spare, random.pick(index % 2 === 0 ? roomExtras : WALL_EXTRAS));
    extras[index] = extra;
    spare -= extra;
  }
  const spans: Span[] = [];
  for (let index = 0, start = 1; index < count; index++) {
    const length = LEAST_ROOM_SIDE + (extras[index * 2] ?? 0);
    spans.push([start, length]);
    start += length + 1 + (extras[index * 2 + 1] ?? 0);
  }
  return spans;
}

/** `near` is to the left of `far`, or above it. */
function linkBetween(rooms: readonly Rectangle[], near: number, far: number): Link {
  const [first, second] = [rooms[near], rooms[far]] as [Rectangle, Rectangle];
  const isAcross = first.row === second.row;
  const [nearDepth, farDepth] = isAcross ? [first.width, second.width] : [first.height, second.height];
  const thickness = (isAcross ? second.column - first.column : second.row - first.row) - nearDepth;
  const [forward, sideways] = isAcross ? [1, MOST_SIZE.width] : [MOST_SIZE.width, 1];
  const origin = first.row * MOST_SIZE.width + first.column + nearDepth * forward;
  const shared = { thickness, sideways, breadth: isAcross ? first.height : first.width };
  const farOrigin = origin + (thickness - 1) * forward;
  return [
    { ...shared, near, far, nearDepth, farDepth, origin, forward },
    { ...shared, near: far, far: near, nearDepth: farDepth, farDepth: nearDepth, origin: farOrigin, forward: -forward },
  ];
}
