import { Refusal } from "../refusal.ts";
import { MAX_SIDE, type Mode } from "./dungeon.ts";
import { possiblePassages, type Shape } from "./layout.ts";

const MIN_LOCATIONS = 6;

/** What a player asks for. Whatever is left out is chosen to suit the rest. */
export interface DungeonOptions {
  readonly rows?: number;
  readonly columns?: number;
  readonly wrapping?: boolean;
  readonly interconnectivity?: number;
  /** A percentage of the caves. */
  readonly treasure?: number;
  readonly monsters?: number;
  readonly mode?: Mode;
}

export interface Plan extends Shape {
  readonly interconnectivity: number;
  readonly mostInterconnectivity: number;
  readonly treasure: number;
  /** Absent: as many as suit the number of caves. */
  readonly monsters: number | undefined;
  readonly mode: Mode;
}

export function checkRange(name: string, value: number, least: number, most: number, where = ""): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new Refusal(`${name} must be from ${least} to ${most}${where}, not ${value}.`);
  }
}

export function planDungeon(options: DungeonOptions): Plan {
  const { rows = 7, columns = 9, wrapping = false, treasure = 25, monsters, mode = "play" } = options;
  checkRange("rows", rows, 1, MAX_SIDE);
  checkRange("columns", columns, 1, MAX_SIDE);
  const locations = rows * columns;
  if (locations < MIN_LOCATIONS) {
    const range = `at least ${MIN_LOCATIONS} locations, with 1 to ${MAX_SIDE} rows and columns`;
    throw new Refusal(`A dungeon needs ${range}; ${rows}x${columns} has ${locations}.`);
  }
  const mostInterconnectivity = possiblePassages({ rows, columns, wrapping }).length - (locations - 1);
  const { interconnectivity = Math.min(Math.floor(locations / 12), mostInterconnectivity >> 1) } = options;
  const where = ` for a ${wrapping ? "wrapping " : ""}${rows}x${columns} dungeon`;
  checkRange("interconnectivity", interconnectivity, 0, mostInterconnectivity, where);
  checkRange("treasure", treasure, 0, 100, " percent");
  if (monsters !== undefined && monsters < 0) throw new Refusal(`monsters must be 0 or more, not ${monsters}.`);
  const plan = { rows, columns, wrapping, interconnectivity, mostInterconnectivity, treasure, mode };
  return { ...plan, monsters: mode === "play" ? monsters : 0 };
}
