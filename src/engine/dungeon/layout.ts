import { DIRECTIONS, type Direction, OFFSET, OPPOSITE } from "../direction.ts";
import { say, type Text } from "../text.ts";

/** The keys of the catalogue's `compass` message. */
const COMPASS: Record<Direction, string> = { up: "north", down: "south", left: "west", right: "east" };

export function compassWord(direction: Direction): Text {
  return say("compass", { direction: COMPASS[direction] });
}

export interface Shape {
  readonly rows: number;
  readonly columns: number;
  readonly wrapping: boolean;
}

/** Locations are numbered `row * columns + column` from the top left. */
export interface Layout extends Shape {
  /** For each location, the sum of `EXIT` over its exits. */
  readonly exits: Uint8Array;
}

/** A passage, named by the location whose east or south exit it is. */
export interface Passage {
  readonly from: number;
  readonly direction: "right" | "down";
}

const EXIT: Record<Direction, number> = { up: 1, down: 2, left: 4, right: 8 };
const EXIT_LISTS = Array.from({ length: 16 }, (_, exits) => DIRECTIONS.filter((direction) => exits & EXIT[direction]));

/** A shorter line would wrap onto itself, or double a passage. */
const SHORTEST_WRAPPING_LINE = 3;

/** The location next to another, across the border if need be. */
export function beside({ rows, columns }: Shape, location: number, direction: Direction): number {
  const offset = OFFSET[direction];
  const row = (Math.floor(location / columns) + offset.rows + rows) % rows;
  return row * columns + (((location % columns) + offset.columns + columns) % columns);
}

export function crossesBorder({ rows, columns }: Shape, location: number, direction: Direction): boolean {
  const row = Math.floor(location / columns) + OFFSET[direction].rows;
  const column = (location % columns) + OFFSET[direction].columns;
  return row < 0 || row >= rows || column < 0 || column >= columns;
}

/** Every passage that a dungeon of this shape could have. */
export function possiblePassages(shape: Shape): Passage[] {
  const wraps = {
    right: shape.wrapping && shape.columns >= SHORTEST_WRAPPING_LINE,
    down: shape.wrapping && shape.rows >= SHORTEST_WRAPPING_LINE,
  };
  const passages: Passage[] = [];
  for (let from = 0; from < shape.rows * shape.columns; from++) {
    if (wraps.right || !crossesBorder(shape, from, "right")) passages.push({ from, direction: "right" });
    if (wraps.down || !crossesBorder(shape, from, "down")) passages.push({ from, direction: "down" });
  }
  return passages;
}

export function layoutOf({ rows, columns, wrapping }: Shape, passages: readonly Passage[]): Layout {
  const layout = { rows, columns, wrapping, exits: new Uint8Array(rows * columns) };
  for (const { from, direction } of passages) {
    const to = beside(layout, from, direction);
    layout.exits[from] = (layout.exits[from] as number) | EXIT[direction];
    layout.exits[to] = (layout.exits[to] as number) | EXIT[OPPOSITE[direction]];
  }
  return layout;
}

export function passagesOf(layout: Layout): Passage[] {
  return possiblePassages(layout).filter(({ from, direction }) => hasExit(layout, from, direction));
}

/** One number for a passage, from whichever end it is seen. */
export function passageNumber(shape: Shape, location: number, direction: Direction): number {
  const from = direction === "right" || direction === "down" ? location : beside(shape, location, direction);
  return 2 * from + (direction === "up" || direction === "down" ? 1 : 0);
}

export function hasExit({ exits }: Layout, location: number, direction: Direction): boolean {
  return ((exits[location] as number) & EXIT[direction]) !== 0;
}

export function exitsOf({ exits }: Layout, location: number): readonly Direction[] {
  return EXIT_LISTS[exits[location] as number] as Direction[];
}

export function isTunnel(layout: Layout, location: number): boolean {
  return exitsOf(layout, location).length === 2;
}

export function cavesOf(layout: Layout): number[] {
  return [...layout.exits.keys()].filter((location) => !isTunnel(layout, location));
}

/** The way on through a tunnel that was entered heading in `direction`. */
export function onward(layout: Layout, tunnel: number, direction: Direction): Direction {
  return exitsOf(layout, tunnel).find((exit) => exit !== OPPOSITE[direction]) as Direction;
}

/** The cave that an exit leads to along any tunnels, and the heading on arrival. */
export function nextCave(layout: Layout, from: number, direction: Direction): { cave: number; heading: Direction } {
  let heading = direction;
  let cave = beside(layout, from, heading);
  while (isTunnel(layout, cave) && cave !== from) {
    heading = onward(layout, cave, heading);
    cave = beside(layout, cave, heading);
  }
  return { cave, heading };
}
