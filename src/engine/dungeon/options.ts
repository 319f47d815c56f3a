import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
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

/** Options with nothing left out, and within their limits. */
export interface FullOptions extends Shape {
  readonly interconnectivity: number;
  readonly mostInterconnectivity: number;
  readonly treasure: number;
  /** Absent: as many as suit the number of caves. */
  readonly monsters: number | undefined;
  readonly mode: Mode;
}

export function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function completeOptions(options: DungeonOptions): FullOptions {
  const { rows = 7, columns = 9, wrapping = false, treasure = 25, monsters, mode = "play" } = options;
  for (const [option, value] of Object.entries({ rows, columns })) {
    if (!isWithin(value, 1, MAX_SIDE)) throw new Refusal(say("dungeon-side-range", { option, most: MAX_SIDE, value }));
  }
  const locations = rows * columns;
  if (locations < MIN_LOCATIONS) {
    throw new Refusal(
      say("dungeon-too-small", { least: MIN_LOCATIONS, most: MAX_SIDE, rows, columns, count: locations }),
    );
  }
  const mostInterconnectivity = possiblePassages({ rows, columns, wrapping }).length - (locations - 1);
  const { interconnectivity = Math.min(Math.floor(locations / 12), mostInterconnectivity >> 1) } = options;
  if (!isWithin(interconnectivity, 0, mostInterconnectivity)) {
    const shape = { rows, columns, borders: wrapping ? "wrapping" : "closed" };
    throw new Refusal(
      say("dungeon-interconnectivity-range", { ...shape, most: mostInterconnectivity, value: interconnectivity }),
    );
  }
  if (!isWithin(treasure, 0, 100)) throw new Refusal(say("dungeon-treasure-range", { value: treasure }));
  // How many caves there are depends on the seed, so the range cannot. Those past the last free cave are left out.
  if (monsters !== undefined && !isWithin(monsters, 0, mode === "play" ? locations - 1 : Number.POSITIVE_INFINITY)) {
    throw new Refusal(say("dungeon-monsters-range", { most: locations - 1, value: monsters }));
  }
  const full = { rows, columns, wrapping, interconnectivity, mostInterconnectivity, treasure, mode };
  return { ...full, monsters: mode === "play" ? monsters : 0 };
}
